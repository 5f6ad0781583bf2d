"""Groups examples with the same number of units, so that the network needs no padding and no masks."""

from dataclasses import dataclass
from itertools import groupby
from random import Random

import numpy as np
import torch
from scipy.sparse import coo_array
from torch import Tensor

from .examples import Example, Ints

MOST_PAIRS = 6000
MOST_DOCUMENTS = 16


@dataclass
class Batch:
    examples: list[Example]

    @property
    def units(self) -> int:
        return self.examples[0].units

    def stack(self, name: str) -> Tensor:
        return torch.from_numpy(np.stack([getattr(example, name) for example in self.examples]))


def batches(examples: list[Example]) -> list[Batch]:
    result = []
    for units, group in groupby(sorted(examples, key=lambda example: example.units), lambda example: example.units):
        alike = list(group)
        size = max(1, min(MOST_PAIRS // units**2, MOST_DOCUMENTS))
        result += [Batch(alike[start : start + size]) for start in range(0, len(alike), size)]
    return result


def steps(examples: list[Example], documents: int, rng: Random) -> list[list[Batch]]:
    """Deals the batches into steps of about that many documents, so that each step sees several sizes."""
    hands: list[list[Batch]] = [[] for _ in range(max(1, round(len(examples) / documents)))]
    shuffled = batches(examples)
    rng.shuffle(shuffled)
    for batch in sorted(shuffled, key=lambda batch: -len(batch.examples)):
        min(hands, key=lambda hand: sum(len(held.examples) for held in hand)).append(batch)
    rng.shuffle(hands)
    return [hand for hand in hands if hand]


def sparse(entries: list[Ints], sizes: list[int], rows: int) -> coo_array:
    """One matrix from table rows to every example's units or pairs, one example after another."""
    offsets = np.cumsum([0, *sizes]).tolist()
    weights = np.concatenate([entry[:, 2] for entry in entries]).view(np.float32)
    targets = np.concatenate([entry[:, 1] + offset for entry, offset in zip(entries, offsets, strict=False)])
    sources = np.concatenate([entry[:, 0] for entry in entries])
    return coo_array((weights, (targets, sources)), shape=(offsets[-1], rows))
