"""A trial: Conneau et al.'s nine-layer VDCNN over characters, at a quarter of its width."""

from itertools import pairwise

from torch import Tensor, nn

from ..layers import HIDDEN, Network, dense

WIDTHS = (16, 16, 32, 64, 128)
KEPT = 8


def _convolution(channels: int, filters: int) -> list[nn.Module]:
    return [nn.Conv1d(channels, filters, 3, padding=1, bias=False), nn.BatchNorm1d(filters), nn.ReLU()]


class Vdcnn(Network):
    inputs, width = ("characters",), HIDDEN

    def __init__(self) -> None:
        super().__init__()
        self.embedding = nn.Embedding(128, 16)
        layers: list[nn.Module] = [nn.Conv1d(16, WIDTHS[0], 3, padding=1)]
        for channels, filters in pairwise(WIDTHS):
            layers += [*_convolution(channels, filters), *_convolution(filters, filters), nn.MaxPool1d(3, 2, padding=1)]
        self.layers = nn.Sequential(*layers[:-1])
        self.dense = nn.Sequential(dense(WIDTHS[-1] * KEPT), dense(HIDDEN))

    def forward(self, characters: Tensor) -> Tensor:
        maps = self.layers(self.embedding(characters.flatten(1).long()).transpose(1, 2))
        return self.dense(maps.topk(KEPT).values.flatten(1))
