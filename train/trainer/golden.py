"""Golden vectors: what PyTorch makes of fixed texts, for the native and wasm tests to match."""

from pathlib import Path
from typing import Any

import torch

from . import examples, lab
from .batches import Batch
from .documents import Document
from .model import Model

TEXTS = lab.ROOT / "tests" / "texts"


@torch.no_grad()
def vectors(model: Model, vocabulary: Path, calibration: dict[str, Any]) -> dict[str, Any]:
    """In the terms of an `Analysis`, so that the tests need nothing but the public interface."""
    paths = sorted(TEXTS.glob("*.txt"))
    documents = [Document("golden", "en", path.read_text(encoding="utf-8"), [0], [0], True) for path in paths]
    [exported] = examples.export(documents, vocabulary)
    bands = [calibration["english"]["shortest"], *calibration["english"]["longer"]]
    result = {}
    for path, example, outputs in zip(paths, exported, model([Batch([each]) for each in exported]), strict=True):
        band = [band for band in bands if band["from_words"] <= example.words.sum()][-1]
        result[path.name] = {
            "multiAuthorProbability": _rounded(band["slope"] * outputs.more[0, 0] + band["intercept"]),
            "changes": [_rounded(change) for change in outputs.change[0, 1:]],
            "sameAuthorAsFirst": [_rounded(same) for same in outputs.same[0, 0, 1:]],
        }
    return result


def _rounded(log_odds: torch.Tensor) -> float:
    return round(float(log_odds.sigmoid()), 6)
