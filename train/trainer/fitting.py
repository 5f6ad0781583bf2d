"""The training loop."""

from itertools import islice
from pathlib import Path
from random import Random

import torch
from tqdm import tqdm

from . import batches, examples
from .corpora import Corpus
from .documents import training_documents
from .model import Model, Recipe
from .optimizer import Optimizer


def fit(model: Model, recipe: Recipe, corpora: list[Corpus], vocabulary: Path, checkpoint: Path) -> None:
    """Saves a checkpoint after every lot of documents, and goes on from one that is already there."""
    optimizer, done = Optimizer(model, recipe), 0
    if checkpoint.exists():
        saved = torch.load(checkpoint)
        model.load_state_dict(saved["model"])
        optimizer.load(saved["optimizer"])
        done = saved["done"]
    rng = Random(recipe.seed + done)
    documents = islice(training_documents(corpora, rng), max(0, recipe.documents - done))
    model.train()
    with tqdm(total=recipe.documents, initial=done, unit="doc", mininterval=10) as progress:
        for lot in examples.export(documents, vocabulary):
            losses = []
            steps = batches.steps(lot, recipe.documents_per_step, rng)
            size = min(examples.LOT, recipe.documents - done)
            for index, step in enumerate(steps):
                losses.append(model.learn(step, recipe.evening * (done >= recipe.evening_from)))
                optimizer.step((done + size * index / len(steps)) / recipe.documents)
            done += size
            partial = checkpoint.with_suffix(".partial")
            torch.save({"model": model.state_dict(), "optimizer": optimizer.state(), "done": done}, partial)
            partial.replace(checkpoint)
            progress.set_postfix(loss=sum(losses) / len(losses), refresh=False)
            progress.update(size)
