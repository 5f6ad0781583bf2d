"""Runs `manyhands-lab`, which does all the reading of text."""

import json
import os
import subprocess
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[2]


@cache
def executable() -> str:
    """`MANYHANDS_LAB` names a copy, so that a long run is safe from rebuilds."""
    if given := os.environ.get("MANYHANDS_LAB"):
        return given
    subprocess.run(["cargo", "build", "--release", "--features", "lab"], cwd=ROOT, check=True)
    return str(ROOT / "target" / "release" / "manyhands-lab")


def run(arguments: list[str | Path], lines: Iterable[Any] = ()) -> str:
    given = "".join(json.dumps(line) + "\n" for line in lines)
    command = [executable(), *arguments]
    return subprocess.run(command, input=given, stdout=subprocess.PIPE, encoding="utf-8", check=True).stdout
