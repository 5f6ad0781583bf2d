"""The tables and the network together, and the loss that they are trained on."""

from dataclasses import dataclass
from functools import partial
from random import Random

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import binary_cross_entropy_with_logits

from .batches import Batch, steps
from .examples import Example
from .fitting import Lot
from .network import IN_DOCUMENT, ITSELF, MOST_AUTHORS, PREVIOUS, Network, Outputs
from .optimizer import Group, Optimizer
from .tables import Tables


@dataclass(frozen=True)
class Recipe:
    """The defaults made the shipped weights."""

    grams: int = 14000
    style_width: int = 48
    overlap_width: int = 12
    width: int = 48
    channels: int = 24
    blocks: int = 3
    dropout: float = 0.25
    documents: int = 600_000
    documents_per_step: int = 64
    matrix_rate: float = 0.006
    table_rate: float = 0.007
    table_decay: float = 0.08
    # See `_evened`. It starts after this many documents.
    evening: float = 0.5
    evening_from: int = 343_040
    seed: int = 0


def _evened(style: Tensor, overlap: Tensor, share: float) -> tuple[Tensor, Tensor]:
    """Makes that share of the documents look like a plainer, more repetitive genre than any in the corpora, so that
    the network does not take plainness for proof of one writer."""
    documents, channels = overlap.shape[:2]
    chosen = (torch.rand(documents, 1, 1) < share).float()
    plainer = 1 - chosen * 0.5 * torch.rand(documents, 1, 1)
    gains = 0.7 * torch.rand(documents, 1, 1) + 0.2 * torch.randn(documents, channels // 2, 1).repeat(1, 2, 1)
    return style * plainer, overlap * (chosen * gains).exp()[..., None]


class Model(nn.Module):
    def __init__(self, recipe: Recipe, vocabulary: str) -> None:
        super().__init__()
        self.tables = Tables(vocabulary, recipe.style_width, recipe.overlap_width, recipe.dropout)
        self.network = Network(recipe.style_width, recipe.overlap_width, recipe.width, recipe.channels, recipe.blocks)

    def forward(self, batches: list[Batch]) -> list[Outputs]:
        return [
            self.network(*summed, batch.stack("passage_facts"), batch.stack("pair_facts"))
            for batch, summed in zip(batches, self.tables(batches), strict=True)
        ]

    def optimizer(self, recipe: Recipe) -> Optimizer:
        dense, tables = list(self.network.parameters()), self.tables
        matrices = [weights for weights in dense if weights.ndim == 2 and min(weights.shape) >= 8]
        groups: list[Group] = [
            ([weights for weights in dense if all(weights is not matrix for matrix in matrices)], 0.003, 0),
            ([tables.own_style], recipe.table_rate, recipe.table_decay),
            ([tables.own_overlap], recipe.table_rate, recipe.table_decay),
            ([tables.family_overlap, tables.kind_overlap], 0.02, 0),
        ]
        return Optimizer(self, list(matrices), recipe.matrix_rate, groups)

    def lot(self, examples: list[Example], recipe: Recipe, evening: float, rng: Random) -> Lot:
        return [partial(self.learn, step, evening) for step in steps(examples, recipe.documents_per_step, rng)]

    def learn(self, batches: list[Batch], evening: float) -> float:
        """Adds the gradient of the mean loss. Each batch goes back through the network while it is in cache."""
        documents = sum(len(batch.examples) for batch in batches)
        sums, gradients, total = [], [], 0.0
        for batch, summed in zip(batches, self.tables(batches), strict=True):
            style, overlap = (tensor.detach().requires_grad_() for tensor in summed)
            loss = self._loss(batch, *_evened(style, overlap, evening)) / documents
            torch.autograd.backward(loss)
            total += loss.item()
            sums += summed
            gradients += [style.grad, overlap.grad]
        torch.autograd.backward(sums, gradients)
        return total

    def _loss(self, batch: Batch, style: Tensor, overlap: Tensor) -> Tensor:
        facts, examples = batch.stack("pair_facts"), batch.examples
        outputs, sames, changes = self.network.stages(style, overlap, batch.stack("passage_facts"), facts)
        same = torch.from_numpy(np.stack([example.shares @ example.shares.T for example in examples])).clamp(0, 1)
        mains = np.stack([example.shares.argmax(1) for example in examples])
        change = torch.from_numpy(mains != np.roll(mains, 1, axis=1)).float()
        mixed = torch.from_numpy(np.stack([example.shares.max(1) < 0.88 for example in examples])).float()
        own = facts[:, IN_DOCUMENT].amax(2)

        pair_weights = (1 - facts[:, ITSELF]) * torch.maximum(own[:, None], own[..., None])
        # A long document has more to teach, but not in proportion to its pairs.
        pair_weights *= batch.units**0.5 / 3 / pair_weights.sum((1, 2), keepdim=True)
        change_weights = facts[:, PREVIOUS].sum(2) * 0.5 / batch.units**0.5

        counts = torch.tensor([min(example.authors, MOST_AUTHORS) for example in examples])[:, None]
        thresholds = torch.arange(1, MOST_AUTHORS)
        count_weights = (counts >= thresholds) * 0.3 * (3 / counts).clamp(max=1) ** 0.5
        count_weights[:, 0] = torch.tensor([0.6 * (e.document.balanced and not e.document.zoom) for e in examples])

        def cost(logits: Tensor, truth: Tensor, weights: Tensor) -> Tensor:
            return binary_cross_entropy_with_logits(logits, truth, weights, reduction="sum")

        loss = cost(outputs.same, same, pair_weights) + cost(outputs.change, change, change_weights)
        loss += cost(outputs.mixed, mixed, own * 0.2 / batch.units**0.5)
        loss += cost(outputs.more, (counts > thresholds).float(), count_weights)
        for early_same, early_change in zip(sames, changes, strict=True):
            loss += 0.2 * cost(early_same, same, pair_weights) + 0.1 * cost(early_change, change, change_weights)
        return loss
