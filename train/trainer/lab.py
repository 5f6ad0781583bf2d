"""Runs `manyhands-lab`, which does all the reading of text."""

import json
import os
import subprocess
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np
from numpy.typing import NDArray

ROOT = Path(__file__).resolve().parents[2]


@cache
def executable() -> str:
    """`MANYHANDS_LAB` names a copy, so that a long run is safe from rebuilds."""
    if given := os.environ.get("MANYHANDS_LAB"):
        return given
    subprocess.run(["cargo", "build", "--release", "--features", "lab"], cwd=ROOT, check=True)
    return str(ROOT / "target" / "release" / "manyhands-lab")


def json_lines(values: Iterable[Any]) -> str:
    return "".join(json.dumps(value) + "\n" for value in values)


def run(arguments: Sequence[str | Path], lines: Iterable[Any] = ()) -> str:
    command = [executable(), *arguments]
    return subprocess.run(command, input=json_lines(lines), stdout=subprocess.PIPE, encoding="utf-8", check=True).stdout


def answers(questions: Iterable[Any], *arguments: str | Path) -> list[dict[str, Any]]:
    return [json.loads(line) for line in run(["answer", *arguments], questions).splitlines()]


def figures(gold: Iterable[dict[str, Any]], answers: Iterable[dict[str, Any]]) -> dict[str, float]:
    """Scores each answer against the gold line in the same place."""
    with TemporaryDirectory() as folder:
        paths = [Path(folder, "gold.jsonl"), Path(folder, "answers.jsonl")]
        for path, lines in zip(paths, (gold, answers), strict=True):
            path.write_text(json_lines({**line, "id": number} for number, line in enumerate(lines)))
        return json.loads(run(["eval", *paths]))


def export(arguments: Sequence[str | Path], lines: Iterable[Any], path: Path) -> None:
    with path.open("wb") as out:
        subprocess.run([executable(), *arguments], input=json_lines(lines).encode(), stdout=out, check=True)


def arrays(values: NDArray[np.int32]) -> Iterator[NDArray[np.int32]]:
    """In an export, each array comes after its length."""
    at = 0
    while at < len(values):
        end = at + 1 + int(values[at])
        yield values[at + 1 : end]
        at = end
