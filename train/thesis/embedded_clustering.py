"""A trial: Xie et al.'s deep embedded clustering of a document's stylometric windows. It learns from no count."""

from copy import deepcopy
from pathlib import Path
from random import Random

import torch
from sklearn.cluster import KMeans
from sklearn.metrics import silhouette_score
from torch import Tensor, nn
from torch.nn.functional import dropout, kl_div, mse_loss

from .documents import MOST_AUTHORS
from .examples import Example, epochs, stack
from .layers import FEATURES
from .training import train

HIDDEN, EMBEDDED = 128, 10
INPUTS = ["stylometry"]
REFINING_STEPS, STEPS_PER_TARGET = 40, 10


def _windows(batch: list[Example]) -> Tensor:
    """Each feature is standardised over its document, as for the other clustering methods."""
    [windows] = stack(batch, INPUTS)
    return (windows - windows.mean(1, keepdim=True)) / (windows.std(1, keepdim=True) + 1e-4)


def _layers(inputs: int, outputs: int) -> nn.Sequential:
    return nn.Sequential(nn.Linear(inputs, HIDDEN), nn.ReLU(), nn.Linear(HIDDEN, outputs))


def pretrain(examples: list[Example], documents: int, checkpoint: Path) -> nn.Module:
    """The encoder of a denoising autoencoder."""
    autoencoder = nn.Sequential(_layers(FEATURES, EMBEDDED), _layers(EMBEDDED, FEATURES))

    def loss(batch: list[Example]) -> Tensor:
        windows = _windows(batch)
        return mse_loss(autoencoder(dropout(windows, 0.2)), windows)

    train(autoencoder, loss, epochs(examples, documents, Random(0)), INPUTS, 16, 0.002, checkpoint)
    return autoencoder[0]


def _memberships(points: Tensor, centres: Tensor) -> Tensor:
    nearness = 1 / (1 + (points[:, None] - centres).square().sum(2))
    return nearness / nearness.sum(1, keepdim=True)


def _refined_labels(encoder: nn.Module, windows: Tensor, clusters: int) -> Tensor:
    start = KMeans(clusters, n_init=3, random_state=0).fit(encoder(windows).detach().numpy())
    centres = nn.Parameter(torch.tensor(start.cluster_centers_))
    optimizer = torch.optim.SGD([centres, *encoder.parameters()], 0.01, momentum=0.9)
    for step in range(REFINING_STEPS):
        memberships = _memberships(encoder(windows), centres)
        if step % STEPS_PER_TARGET == 0:
            sharpened = memberships.detach().square() / memberships.detach().sum(0)
            target = sharpened / sharpened.sum(1, keepdim=True)
        optimizer.zero_grad()
        torch.autograd.backward(kl_div(memberships.log(), target, reduction="batchmean"))
        optimizer.step()
    return memberships.argmax(1)


def count(encoder: nn.Module, example: Example) -> int:
    """The silhouette chooses among 2 to 5. It is taken before the refining, which pulls any clusters apart."""
    windows = _windows([example])[0]
    points = encoder(windows).detach().numpy()

    def silhouette(clusters: int) -> float:
        labels = _refined_labels(deepcopy(encoder), windows, clusters)
        return silhouette_score(points, labels) if len(set(labels.tolist())) == clusters else -1

    return max(range(2, MOST_AUTHORS + 1), key=silhouette)
