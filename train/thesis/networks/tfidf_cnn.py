"""A trial: tf-idf in place of embeddings. The distances between the windows' vectors are read as a picture."""

import torch
from torch import Tensor, nn

from ..layers import FILTERS, Network

WINDOWS = 32


class TfidfCnn(Network):
    inputs, width = ("tfidf",), FILTERS

    def __init__(self) -> None:
        super().__init__()
        self.layers = nn.Sequential(
            *(nn.Conv2d(2, 16, 3, padding=1), nn.ReLU()),
            *(nn.Conv2d(16, 32, 3, 2, padding=1), nn.ReLU()),
            *(nn.Conv2d(32, FILTERS, 3, 2, padding=1), nn.ReLU()),
            *(nn.Conv2d(FILTERS, FILTERS, 3, padding=1), nn.ReLU()),
        )
        # Windows that overlap are alike whoever wrote them.
        self.apart = nn.Buffer(((torch.arange(WINDOWS)[:, None] - torch.arange(WINDOWS)).abs() > 1).float())

    def forward(self, tfidf: Tensor) -> Tensor:
        distances = tfidf.view(-1, WINDOWS, 2, WINDOWS).transpose(1, 2)
        usual = (distances * self.apart).sum(3, keepdim=True) / self.apart.sum(1, keepdim=True)
        return self.layers(20 * (distances - (usual + usual.transpose(2, 3)) / 2) * self.apart).mean((2, 3))
