"""What the architectures share."""

import torch
from torch import Tensor, nn
from torch.nn.functional import embedding_bag

from .examples import VOCABULARY

FILTERS = 64
FEATURES = 442
HIDDEN = 256


class Network(nn.Module):
    """Turns its `inputs` into a vector of `width` values, on which a fully connected layer sets the ordinal outputs."""

    inputs: tuple[str, ...]
    width: int


class Excitation(nn.Module):
    """Squeeze-and-excitation, and then the global maximum, of `[batch, steps, filters]` before its ReLU."""

    def __init__(self) -> None:
        super().__init__()
        squeezed = FILTERS // 16
        self.gate = nn.Sequential(nn.Linear(FILTERS, squeezed), nn.ReLU(), nn.Linear(squeezed, FILTERS), nn.Sigmoid())

    def forward(self, maps: Tensor) -> Tensor:
        maps = maps.relu()
        # A gate is positive, so it may come after the maximum, where it costs next to nothing.
        return self.gate(maps.mean(1)) * maps.max(1).values


class Convolutions(nn.Module):
    """Side by side over `[batch, steps, channels]`, each with its `Excitation`."""

    def __init__(self, channels: int, sizes: tuple[int, ...]) -> None:
        super().__init__()
        self.filters = nn.ModuleList(nn.Conv1d(channels, FILTERS, size) for size in sizes)
        self.excitations = nn.ModuleList(Excitation() for _ in sizes)
        self.width = FILTERS * len(sizes)

    def convolve(self, steps: Tensor, filters: nn.Conv1d) -> Tensor:
        return filters(steps.transpose(1, 2)).transpose(1, 2)

    def forward(self, steps: Tensor) -> Tensor:
        pairs = zip(self.filters, self.excitations, strict=True)
        return torch.cat([excitation(self.convolve(steps, filters)) for filters, excitation in pairs], 1)  # type: ignore[arg-type]


class WordConvolutions(Convolutions):
    """The same over embedded tokens, `[batch, steps]`."""

    def __init__(self, dimensions: int, sizes: tuple[int, ...]) -> None:
        super().__init__(dimensions, sizes)
        self.embedding = nn.Embedding(VOCABULARY, dimensions)
        nn.init.normal_(self.embedding.weight, std=0.1)

    def convolve(self, steps: Tensor, filters: nn.Conv1d) -> Tensor:
        if torch.onnx.is_in_onnx_export():
            return super().convolve(self.embedding(steps.long()), filters)
        # A batch has far more tokens than the vocabulary has words, so each word is multiplied out only once.
        size = filters.kernel_size[0]
        table = torch.einsum("wd,fds->swf", self.embedding.weight, filters.weight).flatten(0, 1)
        rows = steps.long().unfold(1, size, 1) + VOCABULARY * torch.arange(size)
        return embedding_bag(rows.flatten(0, 1), table, mode="sum").unflatten(0, rows.shape[:2]) + filters.bias


class Segments(nn.Module):
    """The time-distributed block: a vector for each segment of `[batch, segments, tokens]`."""

    def __init__(self) -> None:
        super().__init__()
        self.convolutions = WordConvolutions(50, (1, 2, 3))
        self.width = self.convolutions.width
        # Maxima are all large and alike. Uncentred, they teach the later layers nothing in the time there is.
        self.centring = nn.BatchNorm1d(self.width, affine=False)

    def forward(self, tokens: Tensor) -> Tensor:
        vectors = self.convolutions(tokens.flatten(0, 1))
        # A lone segment has no spread of its own, so the running figures centre it.
        self.centring.train(self.training and len(vectors) > 1)
        return self.centring(vectors).view(len(tokens), -1, self.width)


class Scaling(nn.Module):
    """Standardises the roots of the stylometric features, by what training has seen of them so far.

    Standardising within each document, as the clustering does, hides how unevenly a word is spread.
    """

    def __init__(self, dropout: float) -> None:
        super().__init__()
        self.dropout = nn.Dropout(dropout)
        self.seen = nn.Buffer(torch.zeros(()))
        self.mean, self.square = nn.Buffer(torch.zeros(FEATURES)), nn.Buffer(torch.zeros(FEATURES))

    def forward(self, stylometry: Tensor) -> Tensor:
        roots = stylometry.abs().sqrt()
        if self.training:
            self.seen.add_(len(roots))
            self.mean.lerp_(roots.mean((0, 1)), len(roots) / self.seen)
            self.square.lerp_(roots.square().mean((0, 1)), len(roots) / self.seen)
        spread = (self.square - self.mean.square()).abs().sqrt()
        return self.dropout((roots - self.mean) / (spread + 0.01))


def block(channels: int, filters: int, stride: int) -> nn.Sequential:
    """Two convolutions of size three, and pooling over three steps."""
    first, second = nn.Conv1d(channels, filters, 3, padding=1), nn.Conv1d(filters, filters, 3, padding=1)
    for convolution in (first, second):
        # With PyTorch's smaller weights, the signal dies out in a deep stack.
        nn.init.kaiming_uniform_(convolution.weight, a=0.5)
    return nn.Sequential(first, nn.ReLU(), second, nn.ReLU(), nn.MaxPool1d(3, stride, padding=1))


def dense(inputs: int) -> nn.Sequential:
    return nn.Sequential(nn.Dropout(0.1), nn.Linear(inputs, HIDDEN), nn.ReLU())
