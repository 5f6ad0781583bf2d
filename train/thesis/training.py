"""Cross-validation: a network for each fold, trained on the others."""

import json
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import asdict, dataclass
from functools import partial
from pathlib import Path
from random import Random

import torch
from torch import Tensor, nn
from torch.nn.functional import binary_cross_entropy_with_logits

from trainer.fitting import Lot, fit
from trainer.optimizer import Optimizer

from . import ordinal
from .committee import Committee, Member
from .examples import Dataset, Example, batches, epochs, stack
from .experiments import Experiment
from .networks.autoencoder_cnn import Autoencoder, DeepCnn

LOT = 4096
DECAY = 0.05
# Each fold's network answers this many documents of that fold.
HELD_OUT = 1000
# Encoding is slow, so the deep CNN gets only every so many of the documents.
ENCODED_ONE_IN = 4
AUTOENCODER_DOCUMENTS_ONE_IN = 5


@dataclass
class Outcome:
    FILE = "outcome.json"

    # Of one processor core. A run that was resumed counts from there.
    minutes: float
    # Documents by their number in the dataset, each with its ordinal outputs from the network that never saw it.
    held_out: list[tuple[int, list[float]]]

    @staticmethod
    def read(folder: Path) -> "Outcome":
        return Outcome(**json.loads((folder / Outcome.FILE).read_text()))


def train(
    model: nn.Module,
    loss: Callable[[list[Example]], Tensor],
    stream: list[Example],
    inputs: Sequence[str],
    per_step: int,
    rate: float,
    checkpoint: Path,
) -> None:
    def step(batch: list[Example]) -> float:
        cost = loss(batch)
        torch.autograd.backward(cost * len(batch) / per_step)
        return cost.item()

    def lots(done: int) -> Iterator[Lot]:
        for start in range(done, len(stream), LOT):
            lot: Lot = [partial(step, batch) for batch in batches(stream[start : start + LOT], inputs, per_step)]
            yield Random(start).sample(lot, len(lot))

    fit(Optimizer(model, [], 0, [(list(model.parameters()), rate, DECAY)]), lots, LOT, len(stream), checkpoint)


def _encode(examples: list[Example], documents: int, folder: Path) -> Autoencoder:
    """Trains the autoencoder, and gives each example its codes."""
    autoencoder, inputs = Autoencoder(), ["sentences"]
    stream = epochs(examples, documents, Random(0))
    checkpoint = folder / "autoencoder.pt"
    train(autoencoder, lambda batch: autoencoder.loss(*stack(batch, inputs)), stream, inputs, 1, 0.005, checkpoint)
    for example in examples:
        with torch.no_grad():
            example.inputs["codes"] = autoencoder(*stack([example], inputs))[0].numpy()
    return autoencoder


def _member(experiment: Experiment, examples: list[Example], seed: int, checkpoint: Path) -> Member:
    member, inputs = Member(experiment.network(), experiment.counts), experiment.network.inputs

    def loss(batch: list[Example]) -> Tensor:
        truth = ordinal.encode(torch.tensor([example.document.authors for example in batch]), experiment.counts)
        return binary_cross_entropy_with_logits(member(*stack(batch, inputs)), truth)

    stream = epochs(examples, experiment.documents, Random(seed))
    train(member, loss, stream, inputs, experiment.per_step, experiment.rate, checkpoint)
    return member


def _of_counts(examples: list[Example], counts: range) -> list[Example]:
    """A choice between two counts gets as many documents of each."""
    if len(counts) > 2:
        return examples
    groups = [[example for example in examples if example.document.authors == count] for count in counts]
    return [example for pair in zip(*groups, strict=False) for example in pair]


def cross_validate(experiment: Experiment, dataset: Dataset, folder: Path) -> Committee:
    """Writes `model.onnx` and `outcome.json`."""
    folder.mkdir(parents=True, exist_ok=True)
    began, examples, encoder = time.process_time(), _of_counts(dataset.examples, experiment.counts), None
    if experiment.network is DeepCnn:
        examples = examples[::ENCODED_ONE_IN]
        encoder = _encode(examples, 1 + experiment.documents // AUTOENCODER_DOCUMENTS_ONE_IN, folder)
    members, held_out, inputs = [], [], experiment.network.inputs
    for fold in range(experiment.folds):
        others = [example for example in examples if example.document.fold != fold]
        members.append(_member(experiment, others, fold, folder / f"fold-{fold}.pt"))
        own = [example for example in examples if example.document.fold == fold][:HELD_OUT]
        for batch in batches(own, inputs, experiment.per_step):
            with torch.no_grad():
                more = members[-1](*stack(batch, inputs)).sigmoid()
            held_out += list(zip([example.number for example in batch], more.tolist(), strict=True))
    committee = Committee(members, encoder)
    committee.save(dataset, folder / "model.onnx")
    (folder / Outcome.FILE).write_text(json.dumps(asdict(Outcome((time.process_time() - began) / 60, held_out))))
    return committee
