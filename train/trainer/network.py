"""The network: a vector for each unit and one for each pair of units, refined together.

Pair tensors are `[documents, channels, units, units]`, so that pooling over units is a plain matrix product.
"""

from itertools import pairwise
from typing import NamedTuple, cast

import torch
from torch import Tensor, nn
from torch.nn.functional import relu

# As in src/features/inputs.rs.
PASSAGE_FACTS, PAIR_FACTS = 12, 12
ITSELF, PREVIOUS, NEXT, EARLIER, INVERSE_SIZE, CLOSENESS, IN_DOCUMENT = range(7)
HABITS = slice(2, 6)
MOST_AUTHORS = 24


class Outputs(NamedTuple):
    """All are log-odds."""

    # One writer wrote both units.
    same: Tensor
    # The writer changes before this unit, and inside it.
    change: Tensor
    mixed: Tensor
    # There are more than k authors, given at least k, for k from 1.
    more: Tensor


def _merge_last(tensor: Tensor, merged: int = -1) -> Tensor:
    """`flatten(2)`, with plain numbers for the sizes, which keeps shape arithmetic out of the exported graph."""
    return tensor.reshape(len(tensor), -1 if merged > 0 else int(tensor.shape[1]), merged)


class PairLayers(nn.Module):
    """Linear layers over the channels of each pair, with a ReLU between any two."""

    def __init__(self, *widths: int) -> None:
        super().__init__()
        self.layers = nn.ModuleList(nn.Linear(*shape) for shape in pairwise(widths))

    def forward(self, pairs: Tensor) -> Tensor:
        flat = _merge_last(pairs)
        for index, layer in enumerate(cast(list[nn.Linear], self.layers)):
            flat = relu(flat) if index else flat
            if torch.onnx.is_in_onnx_export():
                flat = layer.weight[None] @ flat + layer.bias[None, :, None]
            else:
                flat = torch.baddbmm(layer.bias[:, None], layer.weight.expand(len(flat), -1, -1), flat)
        return flat.view(len(flat), int(flat.shape[1]), pairs.shape[2], pairs.shape[2])


class Outer(nn.Module):
    """Pair channels from the two units' vectors, each a bilinear form of low rank."""

    def __init__(self, width: int, channels: int, rank: int) -> None:
        super().__init__()
        self.shape = (channels, rank)
        self.left, self.right = nn.Linear(width, channels * rank), nn.Linear(width, channels * rank)

    def forward(self, units: Tensor) -> Tensor:
        left, right = (side(units).view(len(units), -1, *self.shape) for side in (self.left, self.right))
        return left.permute(0, 2, 1, 3) @ right.permute(0, 2, 3, 1) * self.shape[1] ** -0.5


def _pool(pairs: Tensor, weights: Tensor) -> Tensor:
    """For each unit, weighted sums of its row: `[documents, units, weightings * channels]`."""
    sums = weights.permute(0, 2, 1, 3) @ pairs.permute(0, 2, 3, 1)
    return _merge_last(sums, int(weights.shape[1]) * int(pairs.shape[1]))


class Block(nn.Module):
    """Guesses which units belong together, then pools the evidence over those groups."""

    HEADS, POOLED = 2, 4

    def __init__(self, width: int, channels: int) -> None:
        super().__init__()
        self.read = PairLayers(channels, self.HEADS * (1 + self.POOLED))
        self.unit_in = nn.Linear(width * (1 + self.HEADS) + channels * (3 + self.HEADS), 2 * width)
        self.unit_out = nn.Linear(2 * width, width)
        self.norm = nn.LayerNorm(width)
        self.change = nn.Linear(width, 1)
        self.outer = Outer(width, 7, 8)
        self.pairs = PairLayers(channels + 3 * self.HEADS * self.POOLED + 8, channels * 4 // 3, channels)

    def forward(self, units: Tensor, pairs: Tensor, facts: Tensor, around: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        scores, *values = self.read(pairs).split([self.HEADS] + [self.POOLED] * self.HEADS, 1)
        attention = scores.softmax(3)
        heads = attention.split([1] * self.HEADS, 1)
        company = _merge_last((attention @ units[:, None]).transpose(1, 2), self.HEADS * int(units.shape[2]))
        seen = torch.cat([units, company, _pool(pairs, torch.cat([around, attention], 1))], 2)
        units = self.norm(units + self.unit_out(relu(self.unit_in(seen))))

        change = self.change(units)
        changes_so_far = facts[:, EARLIER] @ change.sigmoid()
        unbroken = (-(changes_so_far - changes_so_far.transpose(1, 2)).abs()).exp()[:, None]
        evidence = [pairs, unbroken, self.outer(units)]
        for head, value in zip(heads, values, strict=True):
            group_to_unit = head @ value
            evidence += [group_to_unit, group_to_unit.transpose(2, 3), group_to_unit @ head.transpose(2, 3)]
        pairs = pairs + self.pairs(torch.cat(evidence, 1))
        return units, pairs, change[..., 0]


class Network(nn.Module):
    def __init__(self, style_width: int, overlap_width: int, width: int, channels: int, blocks: int) -> None:
        super().__init__()
        self.style = nn.Sequential(
            nn.Linear(style_width + PASSAGE_FACTS, 2 * width), nn.ReLU(), nn.Linear(2 * width, width)
        )
        self.norm = nn.LayerNorm(width)
        self.likeness = Outer(style_width + HABITS.stop - HABITS.start + width, channels // 6, 24)
        self.pairs = PairLayers(4 * overlap_width + PAIR_FACTS + channels // 6, 2 * channels, channels)
        self.blocks = nn.ModuleList(Block(width, channels) for _ in range(blocks))
        self.same = PairLayers(channels, 1)
        self.unit_head = nn.Sequential(nn.Linear(width + 3 * channels + 1, width), nn.ReLU())
        self.marks = nn.Linear(width, 2)
        self.count = nn.Sequential(nn.Linear(2 * width + 2, width), nn.ReLU(), nn.Linear(width, MOST_AUTHORS - 1))
        with torch.no_grad():
            self.likeness.right.load_state_dict(self.likeness.left.state_dict())

    def _same(self, pairs: Tensor) -> Tensor:
        one_way: Tensor = self.same(pairs)[:, 0]
        return one_way + one_way.transpose(1, 2)

    def stages(
        self, style: Tensor, overlap: Tensor, passage_facts: Tensor, facts: Tensor
    ) -> tuple[Outputs, list[Tensor], list[Tensor]]:
        """The outputs, and the earlier stages' guesses at `same` and `change`, which training also scores."""
        in_document = facts[:, IN_DOCUMENT, None]
        own = 1 - passage_facts[..., :1]
        own_count = own.sum(1, keepdim=True)
        # The network sees only how units differ from the document's mean. Shown the genre, it learns each corpus's own
        # odds, and misjudges a genre that it has not met.
        voice = torch.cat([4 * style, passage_facts[..., HABITS]], 2)
        voice = voice - (voice * own).sum(1, keepdim=True) / own_count
        layout = [passage_facts[..., : HABITS.start], passage_facts[..., HABITS.stop :]]
        units = self.norm(self.style(torch.cat([voice, *layout], 2)))

        # Square roots give counts an even variance. Beside each stands what chance alone would give.
        shared = (overlap * facts[:, INVERSE_SIZE, None] + 0.02).sqrt()
        row_means = shared.mean(3, keepdim=True)
        expected = row_means @ (row_means / row_means.mean(2, keepdim=True)).transpose(2, 3)
        pairs = self.pairs(
            torch.cat([shared - expected, expected, facts, self.likeness(torch.cat([voice, units], 2))], 1)
        )

        around = torch.cat([facts[:, PREVIOUS : NEXT + 1], in_document / own_count[:, None]], 1)
        sames, changes = [], []
        for block in self.blocks:
            if self.training:
                sames.append(self._same(pairs))
            units, pairs, change = block(units, pairs, facts, around)
            changes.append(change)

        same = self._same(pairs)
        # A unit that is one of m by its writer counts for 1/m of an author.
        fraction = own / ((same.sigmoid() * (in_document[:, 0] - facts[:, ITSELF] * own)).sum(2, keepdim=True) + 1)
        summary = self.unit_head(torch.cat([units, _pool(pairs, around), fraction], 2))
        change, mixed = self.marks(summary).split([1, 1], 2)
        summary = summary * own
        totals = torch.cat([fraction.sum(1), own_count[:, 0]], 1).log()
        more = self.count(torch.cat([summary.sum(1) / own_count[:, 0], summary.amax(1), totals], 1))
        return Outputs(same, change[..., 0], mixed[..., 0], more), sames, changes

    def forward(self, style: Tensor, overlap: Tensor, passage_facts: Tensor, pair_facts: Tensor) -> Outputs:
        return self.stages(style, overlap, passage_facts, pair_facts)[0]
