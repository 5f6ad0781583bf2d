"""Fits the probabilities and picks the verdicts' thresholds, on held-out writers."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np
from scipy.optimize import linear_sum_assignment
from scipy.special import logit
from sklearn.linear_model import LogisticRegression

from .documents import Document
from .validation import Answer, Suite

# Italian has no training data; its false-alarm rate is measured on the benchmark alone.
LANGUAGES = ["en", "de", "fr", "es", "pt", "it"]
ENGLISH_BANDS = [0, 250, 450, 800, 1500, 4500]
OTHER_BANDS = [0, 700, 4500]
# The most false alarms allowed: over all one-author documents, and in any one suite.
POOLED_FALSE_ALARMS, SUITE_FALSE_ALARMS = 0.02, 0.05
# The most multi-author documents that may be called `single`.
MISSED = 0.05
# However well validation goes, a verdict needs these odds.
LEAST_FOR_MULTIPLE, MOST_FOR_SINGLE = 0.8, 0.3
FEWEST_FOR_A_RATE = 100

_RAW_BAND = {"from_words": 0, "slope": 1, "intercept": 0, "single": 0.5, "multiple": 0.5, "false_alarm_rate": 0}
_RAW_BANDS = {"shortest": _RAW_BAND, "longer": []}
# Leaves the network's scores as they are.
RAW = {
    "languages": LANGUAGES,
    "english": _RAW_BANDS,
    "other": _RAW_BANDS,
    "sole_confidence": [1, 0],
    "confidence": [1, 0, 0],
}


@dataclass
class _Case:
    suite: str
    document: Document
    answer: Answer


def _log_odds(probability: Any) -> Any:
    return logit(np.clip(probability, 1e-6, 1 - 1e-6))


def _bands(cases: list[_Case], starts: list[int]) -> dict[str, Any]:
    """Each band of lengths has its own scale. On that scale the thresholds are shared, which keeps them steady."""
    scores = _log_odds([case.answer["multiAuthorProbability"] for case in cases])
    several = np.array([len(set(case.document.authors)) > 1 for case in cases])
    suites = np.array([case.suite for case in cases])
    lengths = np.digitize([case.answer["words"] for case in cases], starts) - 1
    # A suite with only one kind of document would shift the odds, so it counts for the thresholds alone.
    two_sided = np.isin(suites, suites[several])
    bands, chances = [], np.zeros(len(cases))
    for index, start in enumerate(starts):
        own = lengths == index
        fit = LogisticRegression(C=1, class_weight="balanced").fit(
            scores[own & two_sided, None], several[own & two_sided]
        )
        chances[own] = fit.predict_proba(scores[own, None])[:, 1]
        bands.append({"from_words": start, "slope": float(fit.coef_[0, 0]), "intercept": float(fit.intercept_[0])})

    honest = [chances[~several & (suites == suite)] for suite in set(suites)]
    limits = [np.quantile(own, 1 - SUITE_FALSE_ALARMS) for own in honest if len(own) >= FEWEST_FOR_A_RATE]
    multiple = float(max(LEAST_FOR_MULTIPLE, np.quantile(chances[~several], 1 - POOLED_FALSE_ALARMS), *limits))
    single = min(MOST_FOR_SINGLE, float(np.quantile(chances[several], MISSED)))
    for index, band in enumerate(bands):
        alarms = chances[~several & (lengths == index)] >= multiple
        # Never zero: a few hundred documents cannot show that.
        band.update(single=single, multiple=multiple, false_alarm_rate=float((alarms.sum() + 1) / (len(alarms) + 1)))
    return {"shortest": bands[0], "longer": bands[1:]}


def _segments(case: _Case) -> Iterator[tuple[float, float]]:
    """Each segment's raw confidence, and the share of it that is right under the best matching of labels."""
    segments, document = case.answer["segments"], case.document
    truth = np.repeat(document.authors, np.diff([*document.starts, len(document.text)]))
    held = np.array([np.bincount(truth[s["start"] : s["end"]], minlength=truth.max() + 1) for s in segments])
    overlap = np.zeros((case.answer["authorCount"], truth.max() + 1))
    np.add.at(overlap, [segment["author"] - 1 for segment in segments], held)
    match = dict(zip(*linear_sum_assignment(overlap, maximize=True), strict=True))
    for segment, counts in zip(segments, held, strict=True):
        author = match.get(segment["author"] - 1)
        yield segment["confidence"], 0.0 if author is None else counts[author] / counts.sum()


def _confidence(cases: list[_Case]) -> list[float]:
    """Slope, intercept, and the weight of the count's logarithm."""
    if not cases:
        raise SystemExit("The network finds one author always or never, so it cannot be calibrated: train it longer.")
    rows = [
        (_log_odds(raw), np.log(case.answer["authorCount"]), right) for case in cases for raw, right in _segments(case)
    ]
    inputs, right = np.array(rows)[:, :2], np.array(rows)[:, 2]
    outcomes = np.repeat([1, 0], len(right))
    fit = LogisticRegression(C=10).fit(np.tile(inputs, (2, 1)), outcomes, np.concatenate([right, 1 - right]))
    return [float(fit.coef_[0, 0]), float(fit.intercept_[0]), float(fit.coef_[0, 1])]


def fit(answered: list[tuple[Suite, list[Answer]]]) -> dict[str, Any]:
    """The answers must come from a model with the `RAW` calibration."""
    cases = [
        _Case(suite.name, document, answer)
        for suite, answers in answered
        for document, answer in zip(suite.documents, answers, strict=True)
        if answer.get("reason") != "too-short"
    ]
    return {
        "languages": LANGUAGES,
        "english": _bands([case for case in cases if case.document.language == "en"], ENGLISH_BANDS),
        "other": _bands([case for case in cases if case.document.language != "en"], OTHER_BANDS),
        "sole_confidence": _confidence([case for case in cases if case.answer["authorCount"] == 1])[:2],
        "confidence": _confidence([case for case in cases if case.answer["authorCount"] > 1]),
    }
