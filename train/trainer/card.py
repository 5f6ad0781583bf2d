"""The generated part of a model's card: its recipe, its thresholds and its validation figures."""

from itertools import pairwise
from typing import Any

from . import validation
from .calibration import ENGLISH_BANDS
from .markdown import Row, table
from .validation import Answer, Suite

COLUMNS = ["auc", "brier", "false_alarms", "cleared", "caught", "missed", "count_multi", "misattributed", "change_f1"]


def _row(name: str, cases: list[tuple[Any, Answer]]) -> Row:
    found = validation.figures([document for document, _ in cases], [answer for _, answer in cases])
    return [name, str(len(cases)), *(found.get(column, "") for column in COLUMNS)]


def figures(recipe: dict[str, Any], calibration: dict[str, Any], answered: list[tuple[Suite, list[Answer]]]) -> str:
    cases = [(suite, list(zip(suite.documents, answers, strict=True))) for suite, answers in answered]
    english = [case for suite, own in cases if suite.calibrates for case in own if case[0].language == "en"]
    by_length = [
        _row(f"from {start}", [case for case in english if start <= case[1]["words"] < end])
        for start, end in pairwise([*ENGLISH_BANDS, 10**9])
    ]
    thresholds = [
        [name, str(band["from_words"]), *(band[key] for key in ("single", "multiple", "false_alarm_rate"))]
        for name, key in (("English", "english"), ("Other", "other"))
        for band in [calibration[key]["shortest"], *calibration[key]["longer"]]
    ]
    return f"""# Validation

Written by the trainer. Every document is by writers held out of training. The calibration is fitted on the same
documents, apart from the unseen genres, the group papers and those with no paragraph breaks, so the
[benchmark](../../docs/accuracy.md) is the independent test. [The lab](../../docs/lab.md#scoring) defines the figures.

Recipe: {", ".join(f"`{name}` {value}" for name, value in recipe.items())}.

## By genre

{table(["Suite", "Documents", *COLUMNS], (_row(suite.name, own) for suite, own in cases))}

## By length, in English

{table(["Words", "Documents", *COLUMNS], by_length)}

## Thresholds

{table(["Language", "From words", "`single` up to", "`multiple` from", "False alarms"], thresholds)}
"""
