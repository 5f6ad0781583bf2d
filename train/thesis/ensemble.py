"""The thesis's ensemble: its three best clustering methods and two of its networks, for the count among 2 to 5."""

from typing import Any

import numpy as np
import torch
from sklearn.linear_model import LogisticRegression

from trainer import lab
from trainer.examples import Floats, Ints

from . import ordinal
from .documents import MOST_AUTHORS
from .examples import Dataset
from .training import Outcome

CLUSTERERS = ("tfidf-chars", "tfidf-words", "kmeans")
NETWORKS = ("text-stylometry-cnn", "cnn-cnn")


def if_several(probabilities: Floats) -> Floats:
    """From the probabilities of 1, 2, 3… authors to those of 2 to 5, given that it is one of them."""
    several = probabilities[:, 1:MOST_AUTHORS] + np.float32(1e-6)
    return several / several.sum(1, keepdims=True)


def opinions(texts: list[str], *arguments: Any, method: str = "neural") -> Floats:
    """What the core answers, as `if_several` gives it."""
    questions = [{"id": 0, "text": text, "options": {"method": method, "language": "en"}} for text in texts]
    found = [answer["countProbabilities"][:MOST_AUTHORS] for answer in lab.answers(questions, *arguments)]
    return if_several(np.array(found, dtype=np.float32))


def _clusterers(texts: list[str]) -> list[Floats]:
    return [opinions(texts, method=method) for method in CLUSTERERS]


def counts(
    dataset: Dataset, outcomes: dict[str, Outcome], texts: list[str], networks: dict[str, Floats]
) -> dict[str, Ints]:
    """By regression and by averaging. `networks` has each one's opinions of `texts`."""
    held_out = [dict(outcomes[name].held_out) for name in NETWORKS]
    several = [dataset.examples[number] for number in held_out[0] if dataset.examples[number].document.authors > 1]
    learned = _clusterers([example.document.text for example in several])
    for outputs in held_out:
        more = torch.tensor([outputs[example.number] for example in several])
        learned.append(if_several(ordinal.probabilities(more, range(1, MOST_AUTHORS + 1)).numpy()))
    regression = LogisticRegression(max_iter=1000)
    regression.fit(np.hstack(learned), [example.document.authors for example in several])
    members = _clusterers(texts) + [networks[name] for name in NETWORKS]
    return {
        "logistic regression": regression.predict(np.hstack(members)),
        "averaging": 2 + np.mean(members, 0).argmax(1),
    }
