"""Convolutions with squeeze-and-excitation over the text and over the stylometric windows."""

import torch
from torch import Tensor, nn

from ..layers import FEATURES, HIDDEN, Convolutions, Network, Scaling, WordConvolutions, dense


class TextStylometryCnn(Network):
    inputs, width = ("tokens", "stylometry"), HIDDEN

    def __init__(self) -> None:
        super().__init__()
        self.text = WordConvolutions(300, (3, 7, 11))
        self.dropout = nn.Dropout(0.3)
        self.scaling = Scaling(dropout=0.3)
        self.style = Convolutions(FEATURES, (2, 4, 6))
        self.dense = dense(self.text.width + self.style.width)

    def forward(self, tokens: Tensor, stylometry: Tensor) -> Tensor:
        text, style = self.dropout(self.text(tokens.flatten(1))), self.style(self.scaling(stylometry))
        return self.dense(torch.cat([text, style], 1))
