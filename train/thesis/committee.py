"""The folds' networks as one model, and its file."""

from pathlib import Path

import torch
from torch import Tensor, nn

from trainer import export

from . import ordinal
from .examples import INPUTS, Dataset, stack
from .layers import Network

FORMAT = 2


class Member(nn.Module):
    def __init__(self, network: Network, counts: range) -> None:
        super().__init__()
        self.network, self.counts = network, counts
        self.outputs = nn.Linear(network.width, len(counts) - 1)

    def forward(self, *inputs: Tensor) -> Tensor:
        return self.outputs(self.network(*inputs))


class Committee(nn.Module):
    """Averages its members' ordinal outputs. With an `encoder`, they read the codes that it makes of the sentences."""

    def __init__(self, members: list[Member], encoder: nn.Module | None) -> None:
        super().__init__()
        self.members, self.encoder, self.counts = nn.ModuleList(members), encoder, members[0].counts
        self.inputs = ("sentences",) if encoder else members[0].network.inputs

    def forward(self, *inputs: Tensor) -> tuple[Tensor, Tensor]:
        read = [self.encoder(*inputs)] if self.encoder else inputs
        more = torch.stack([member(*read).sigmoid() for member in self.members]).mean(0)
        return ordinal.probabilities(more, self.counts), ordinal.decode(more, self.counts)

    def save(self, dataset: Dataset, path: Path) -> None:
        example = tuple(stack(dataset.examples[:1], self.inputs))
        axes = {name: INPUTS[name] for name in self.inputs}
        graph = export.trace(self.eval(), example, axes, ["probabilities", "authors"], "rows")
        path.write_bytes(export.file(graph, format=FORMAT, words=dataset.words))
