"""A sequence-to-sequence autoencoder makes each sentence a vector, and a deep CNN reads those."""

import torch
from torch import Tensor, nn
from torch.nn.functional import cross_entropy

from ..examples import VOCABULARY
from ..layers import Network, block

CODE, LAYERS, EMBEDDING = 200, 2, 64
FILTERS, BLOCKS = 128, 8


def _lstm() -> nn.LSTM:
    return nn.LSTM(EMBEDDING, CODE // LAYERS, LAYERS, batch_first=True)


class Autoencoder(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.embedding = nn.Embedding(VOCABULARY, EMBEDDING)
        self.encoder, self.decoder = _lstm(), _lstm()
        self.words = nn.Linear(CODE // LAYERS, VOCABULARY)

    def _encode(self, sentences: Tensor) -> Tensor:
        _, (last, _) = self.encoder(self.embedding(sentences.flatten(0, 1).long()))
        return last

    def forward(self, sentences: Tensor) -> Tensor:
        """`[batch, sentences, tokens]` to `[batch, sentences, CODE]`."""
        return self._encode(sentences).transpose(0, 1).reshape(len(sentences), -1, CODE)

    def loss(self, sentences: Tensor) -> Tensor:
        """The words come back in reverse, as Sutskever et al. found easier."""
        code, words = self._encode(sentences), sentences.flatten(0, 1).long().flip(1)
        before = torch.cat([torch.zeros_like(words[:, :1]), words[:, :-1]], 1)
        states, _ = self.decoder(self.embedding(before), (code, code))
        return cross_entropy(self.words(states[words > 0]), words[words > 0])


class DeepCnn(Network):
    """Pooling steps by two, since eight poolings by three would need 6,561 sentences."""

    inputs, width = ("codes",), FILTERS

    def __init__(self) -> None:
        super().__init__()
        self.blocks = nn.Sequential(*(block(each, FILTERS, stride=2) for each in [CODE] + [FILTERS] * (BLOCKS - 1)))

    def forward(self, codes: Tensor) -> Tensor:
        return self.blocks(codes.transpose(1, 2)).amax(2)
