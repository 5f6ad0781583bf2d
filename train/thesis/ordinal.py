"""Cheng's ordinal regression: output k says that there are more authors than the k-th of the counts."""

import torch
from torch import Tensor
from torch.nn.functional import pad


def encode(authors: Tensor, counts: range) -> Tensor:
    return (authors[:, None] > torch.tensor(counts[:-1])).float()


def decode(more: Tensor, counts: range) -> Tensor:
    """The count at the first probability below a half.

    The thesis answers its two tasks apart. Here that means judging the later outputs given that the first one holds.
    """
    first = more[:, :1]
    passed = (first >= 0.5).float() * (_falling(more) >= first / 2).float()
    return counts.start + passed.sum(1)


def probabilities(more: Tensor, counts: range) -> Tensor:
    """Of 1, 2, 3… authors."""
    falling = _falling(more)
    return pad(pad(falling, (1, 0), value=1) - pad(falling, (0, 1)), (counts.start - 1, 0))


def _falling(more: Tensor) -> Tensor:
    """Nothing makes a network's outputs agree. ONNX lacks a running minimum."""
    return torch.stack([more[:, : end + 1].amin(1) for end in range(more.shape[1])], 1)
