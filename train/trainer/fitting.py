"""The training loop."""

from collections.abc import Callable, Iterator
from pathlib import Path

import torch
from tqdm import tqdm

from .optimizer import Optimizer

# The steps between two checkpoints. Each adds its gradient and returns its loss.
Lot = list[Callable[[], float]]


def set_up(seed: int) -> None:
    # The tensors are too small for threads to help.
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    torch.manual_seed(seed)


def fit(optimizer: Optimizer, lots: Callable[[int], Iterator[Lot]], size: int, total: int, checkpoint: Path) -> None:
    """Trains on `total` documents, in lots of `size`, and goes on from a checkpoint that is already there.

    `lots` is told how many documents are done, and gives the rest.
    """
    model, done = optimizer.model, 0
    if checkpoint.exists():
        saved = torch.load(checkpoint)
        model.load_state_dict(saved["model"])
        optimizer.load(saved["optimizer"])
        done = saved["done"]
    model.train()
    with tqdm(total=total, initial=done, unit="doc", mininterval=10) as progress:
        for lot in lots(done):
            losses, size = [], min(size, total - done)
            for index, step in enumerate(lot):
                losses.append(step())
                optimizer.step((done + size * index / len(lot)) / total)
            done += size
            partial = checkpoint.with_suffix(".partial")
            torch.save({"model": model.state_dict(), "optimizer": optimizer.state(), "done": done}, partial)
            partial.replace(checkpoint)
            progress.set_postfix(loss=sum(losses) / len(losses), refresh=False)
            progress.update(size)
    model.eval()
