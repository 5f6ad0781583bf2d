"""Labelled network inputs, exported by the Rust core."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np
from numpy.typing import NDArray

from . import lab
from .corpora import Corpus
from .documents import Document, sample_of

LOT = 1024

Floats = NDArray[np.float32]
Ints = NDArray[np.int32]


@dataclass
class Example:
    document: Document
    passage_facts: Floats
    pair_facts: Floats
    # Rows of (table row, unit or pair, the bits of a float weight).
    uses: Ints
    overlaps: Ints
    # For each unit, the share of its words that each author wrote.
    shares: Floats
    words: Floats
    own_units: int

    @property
    def units(self) -> int:
        return len(self.shares)

    @property
    def authors(self) -> int:
        return int((self.shares[: self.own_units].sum(0) > 0).sum())


def choose_vocabulary(corpora: list[Corpus], grams: int) -> str:
    rng = Random(0)
    texts = []
    for corpus in corpora:
        writers = list(corpus.by_author.values())
        for own in rng.sample(writers, min(len(writers), 3000)):
            # A corpus of few writers gives more of each, so that its language's rarer words are seen.
            text = sample_of(rng.sample(own, len(own)), 500 if len(writers) > 100 else 4000)
            weight = corpus.source.weight**0.5 * (1 if len(writers) > 100 else 0.3)
            texts.append({"corpus": corpus.source.name, "weight": weight, "language": own[0].language, "text": text})
    return lab.run(["vocabulary", "--grams", str(grams)], texts)


def _label(document: Document, arrays: list[Ints]) -> Example | None:
    known_writers, sentence_units, sentence_starts, sentence_words, passage_facts, pair_facts, uses, overlaps = arrays
    units, own_units = len(known_writers), int((known_writers < 0).sum())
    if own_units < 2:
        return None
    writers = np.array([author for author, _ in document.samples], dtype=np.int32)
    words = np.zeros((units, max([*document.authors, *writers]) + 1), dtype=np.float32)
    authors = np.array(document.authors)[np.searchsorted(document.starts, sentence_starts, side="right") - 1]
    np.add.at(words, (sentence_units, authors), sentence_words + 1e-3)
    words[np.arange(own_units, units), writers[known_writers[own_units:]]] = 600
    return Example(
        document,
        passage_facts.view(np.float32).reshape(units, -1),
        pair_facts.view(np.float32).reshape(-1, units, units),
        uses.reshape(-1, 3),
        overlaps.reshape(-1, 3),
        words / words.sum(1, keepdims=True),
        words.sum(1),
        own_units,
    )


def _request(document: Document) -> dict[str, Any]:
    request = {name: getattr(document, name) for name in ("text", "language", "units", "seams", "zoom")}
    return {**request, "samples": [text for _, text in document.samples]}


def _export(documents: list[Document], vocabulary: Path) -> Iterator[Example]:
    with TemporaryDirectory() as folder:
        exported = Path(folder) / "features"
        lab.export(["features", "--vocabulary", vocabulary], map(_request, documents), exported)
        arrays = lab.arrays(np.fromfile(exported, dtype="<i4"))
    for document in documents:
        if example := _label(document, list(islice(arrays, 8))):
            yield example


def export(documents: Iterable[Document], vocabulary: Path) -> Iterator[list[Example]]:
    """Examples in lots, which are large enough to be sorted into batches of equal size."""
    source = iter(documents)
    while lot := list(islice(source, LOT)):
        yield list(_export(lot, vocabulary))
