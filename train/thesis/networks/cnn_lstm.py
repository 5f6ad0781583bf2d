"""Time-distributed convolutions, and an LSTM over the segments."""

from torch import Tensor, nn

from ..layers import HIDDEN, Network, Segments


class CnnLstm(Network):
    inputs, width = ("tokens",), HIDDEN

    def __init__(self) -> None:
        super().__init__()
        self.segments = Segments()
        self.lstm = nn.LSTM(self.segments.width, HIDDEN, batch_first=True)

    def forward(self, tokens: Tensor) -> Tensor:
        _, (last, _) = self.lstm(self.segments(tokens))
        return last[0]
