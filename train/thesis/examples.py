"""The networks' inputs, exported by the Rust core."""

import json
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from random import Random

import numpy as np
import torch
from torch import Tensor

from trainer import lab
from trainer.examples import Floats

from .documents import Labelled

# In the order of `manyhands-lab sequences`, with the axes whose size depends on the text.
INPUTS = {"tokens": [1], "sentences": [1], "characters": [1], "stylometry": [], "tfidf": []}
# With the padding and the unknown word.
VOCABULARY = 2000
CHOSEN_FROM = 2000


@dataclass
class Example:
    number: int
    document: Labelled
    inputs: dict[str, Floats]


@dataclass
class Dataset:
    words: list[str]
    examples: list[Example]


def dataset(documents: Iterable[Labelled], folder: Path) -> Dataset:
    """`documents` is read only if `folder` does not hold them yet."""
    listed, words, exported = folder / "documents.jsonl", folder / "words.json", folder / "inputs.bin"
    if not listed.exists():
        folder.mkdir(parents=True, exist_ok=True)
        made = list(documents)
        questions = [document.question(index) for index, document in enumerate(made)]
        some = questions[:: max(1, len(made) // CHOSEN_FROM)]
        words.write_text(lab.run(["words", "--count", str(VOCABULARY - 2)], some), encoding="utf-8")
        lab.export(["sequences", "--words", words], questions, exported)
        listed.write_text(lab.json_lines(map(vars, made)))
    arrays = lab.arrays(np.asarray(np.memmap(exported, dtype="<i4", mode="r")))

    def matrix() -> Floats:
        shape = next(arrays)
        return next(arrays).view(np.float32).reshape(shape)

    with listed.open() as lines:
        labelled = [Labelled(**json.loads(line)) for line in lines]
    examples = [Example(number, each, {name: matrix() for name in INPUTS}) for number, each in enumerate(labelled)]
    return Dataset(json.loads(words.read_text(encoding="utf-8")), examples)


def batches(examples: Iterable[Example], inputs: Sequence[str], size: int) -> list[list[Example]]:
    """Examples whose inputs have the same shapes, so that a network sees no more padding than it will in use."""
    alike = defaultdict(list)
    for example in examples:
        alike[tuple(len(example.inputs[name]) for name in inputs)].append(example)
    return [group[start : start + size] for group in alike.values() for start in range(0, len(group), size)]


def stack(batch: list[Example], inputs: Sequence[str]) -> list[Tensor]:
    return [torch.from_numpy(np.stack([example.inputs[name] for example in batch])) for name in inputs]


def epochs(examples: list[Example], total: int, rng: Random) -> list[Example]:
    return [each for _ in range(0, total, len(examples)) for each in rng.sample(examples, len(examples))][:total]
