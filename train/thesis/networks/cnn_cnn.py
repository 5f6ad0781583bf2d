"""Time-distributed convolutions, and three blocks of convolutions over the segments."""

from torch import Tensor, nn

from ..layers import FILTERS, Network, Segments, block


class CnnCnn(Network):
    inputs, width = ("tokens",), FILTERS

    def __init__(self) -> None:
        super().__init__()
        self.segments = Segments()
        channels = (self.segments.width, FILTERS, FILTERS)
        self.blocks = nn.Sequential(*(block(each, FILTERS, stride=3) for each in channels))

    def forward(self, tokens: Tensor) -> Tensor:
        return self.blocks(self.segments(tokens).transpose(1, 2)).amax(2)
