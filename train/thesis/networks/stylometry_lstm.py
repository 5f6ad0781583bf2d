"""One LSTM over the stylometric windows."""

from torch import Tensor, nn

from ..layers import FEATURES, HIDDEN, Network, Scaling


class StylometryLstm(Network):
    inputs, width = ("stylometry",), HIDDEN

    def __init__(self) -> None:
        super().__init__()
        self.scaling = Scaling(dropout=0.5)
        self.lstm = nn.LSTM(FEATURES, HIDDEN, batch_first=True)

    def forward(self, stylometry: Tensor) -> Tensor:
        _, (last, _) = self.lstm(self.scaling(stylometry))
        return last[0]
