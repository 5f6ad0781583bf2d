"""The two look-up tables. The core sums their rows itself, since a sparse sum is far cheaper than any ONNX graph."""

import json
from typing import Any

import numpy as np
import torch
from scipy.sparse import coo_array
from torch import Tensor, nn

from .batches import Batch, sparse

# As in src/features/grams.rs.
KINDS, RARITIES = 10, 8
CLASSES = KINDS * RARITIES * 2


class _SumRows(torch.autograd.Function):
    """SciPy's sparse product is several times as fast as `embedding_bag`, whose backward pass sorts."""

    @staticmethod
    def forward(context: Any, table: Tensor, matrix: coo_array) -> Tensor:
        context.matrix = matrix
        return torch.from_numpy(matrix @ table.detach().numpy())

    @staticmethod
    def backward(context: Any, *gradients: Tensor) -> tuple[Tensor, None]:
        return torch.from_numpy(context.matrix.T @ gradients[0].contiguous().numpy()), None


class Tables(nn.Module):
    """`style` says what using a gram reveals of a writer, and `overlap` what it means that two passages share it."""

    family: Tensor
    kind: Tensor
    scale: Tensor

    def __init__(self, vocabulary: str, style_width: int, overlap_width: int, dropout: float) -> None:
        super().__init__()
        keys = torch.tensor(json.loads(vocabulary)["grams"])
        ranks = torch.arange(len(keys))
        kinds = torch.cat([torch.arange(CLASSES) // (RARITIES * 2), keys % 16])
        # A gram's own overlap row is a correction to that of its family: grams of its kind and about its frequency.
        bands = (torch.log2(ranks / 64 + 1)).long().clamp(max=RARITIES - 1)
        self.register_buffer("family", torch.cat([torch.arange(CLASSES), CLASSES + (keys % 16) * RARITIES + bands]))
        self.register_buffer("kind", kinds)
        # Common grams add up over a passage, so their rows must stay smaller.
        self.register_buffer(
            "scale", torch.cat([torch.full((CLASSES,), 0.3), ((ranks + 30) / 1000).clamp(max=1) ** 0.3])
        )
        self.dropout = dropout
        self.own_style = nn.Parameter(torch.randn(len(kinds), style_width) * 0.02)
        self.own_overlap = nn.Parameter(torch.zeros(len(kinds), overlap_width))
        self.family_overlap = nn.Parameter(torch.randn(CLASSES + KINDS * RARITIES, overlap_width) * 0.2)
        # Each channel starts out listening to one kind of gram.
        listens = torch.arange(KINDS)[:, None] == torch.arange(overlap_width) % (KINDS - 1)
        self.kind_overlap = nn.Parameter(listens * 3.0 - 3.5)

    def style(self) -> Tensor:
        return self.own_style * self.scale[:, None] * self._kept()

    def log_overlap(self) -> Tensor:
        shared = self.kind_overlap.index_select(0, self.kind) + self.family_overlap.index_select(0, self.family)
        return shared + self.own_overlap * self._kept()

    def _kept(self) -> Tensor:
        """Drops whole rows, so that no gram becomes indispensable."""
        return nn.functional.dropout(torch.ones(len(self.kind), 1), self.dropout, self.training)

    def forward(self, batches: list[Batch]) -> list[tuple[Tensor, Tensor]]:
        """For each batch, `[documents, units, style]` and `[documents, 2 * overlap, units, units]`."""
        examples = [example for batch in batches for example in batch.examples]
        rows = len(self.kind)
        uses = sparse([example.uses for example in examples], [example.units for example in examples], rows)
        exclusive = sparse([example.overlaps for example in examples], [example.units**2 for example in examples], rows)
        plain = coo_array((np.ones_like(exclusive.data), exclusive.coords), shape=exclusive.shape)
        weights = self.log_overlap().exp()
        styles = _SumRows.apply(self.style(), uses).split([len(batch.examples) * batch.units for batch in batches])
        overlaps = torch.cat([_SumRows.apply(weights, plain), _SumRows.apply(weights, exclusive)], 1)
        result = []
        pairs = overlaps.split([len(batch.examples) * batch.units**2 for batch in batches])
        for batch, style, lower in zip(batches, styles, pairs, strict=True):
            square = lower.view(len(batch.examples), batch.units, batch.units, -1)
            both = (square + square.transpose(1, 2)).permute(0, 3, 1, 2).contiguous()
            result.append((style.view(len(batch.examples), batch.units, -1), both))
        return result
