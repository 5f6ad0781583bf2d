"""The training corpora, and their split into training and held-out writers."""

import gzip
import json
import re
import zlib
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal

Grouping = Literal["subject", "venue", "none"]


@dataclass(frozen=True)
class Source:
    path: str
    # Its share of the training documents, before normalising.
    weight: float
    # What writers of one group have in common.
    grouping: Grouping
    # Small corpora hold out a larger share, so that their validation figures mean something.
    held_out: float = 0.15
    fiction: bool = False

    @property
    def name(self) -> str:
        return Path(self.path).name

    def file(self, data: Path) -> Path:
        return data / f"{self.path}.jsonl.gz"


OPEN = (
    Source("pan/pan21", 19, "subject", 0.04),
    Source("open/openreview", 17, "subject", 0.06),
    Source("open/articles", 17, "venue", 0.12),
    Source("open/oanc_slate", 11, "none", 0.08),
    Source("open/congress", 8, "subject", 0.1),
    Source("open/proposals", 2, "venue"),
    Source("open/peps", 1.5, "none"),
    Source("open/journal_articles", 1.5, "none"),
    Source("open/gutenberg_essays", 4, "venue"),
    Source("open/essay_br", 3, "subject"),
    Source("open/eltec_eng", 3, "none", fiction=True),
    Source("open/eltec_deu", 1, "none", fiction=True),
    Source("open/eltec_fra", 1.3, "none", fiction=True),
    Source("open/eltec_spa", 1.2, "none", fiction=True),
    Source("open/eltec_por", 1.3, "none", fiction=True),
    Source("open/russian_novels", 0.4, "none", 0.25, fiction=True),
)
NON_COMMERCIAL = (
    Source("non-commercial/persuade", 60, "subject", 0.05),
    Source("non-commercial/ellipse", 25, "subject", 0.12),
    Source("non-commercial/micusp", 10, "venue"),
)


@dataclass
class Text:
    author: str
    topic: str
    group: str
    language: str
    paragraphs: list[str]
    lengths: list[int] = field(init=False)
    words: int = field(init=False)

    def __post_init__(self) -> None:
        self.lengths = [paragraph.count(" ") + 1 for paragraph in self.paragraphs]
        self.words = sum(self.lengths)


class Corpus:
    def __init__(self, source: Source, texts: list[Text]) -> None:
        self.source = source
        self.texts = texts
        self.by_author = _index(texts, lambda text: text.author)
        self.by_group = _index(texts, lambda text: text.group)

    def supply(self, author: str) -> int:
        return sum(text.words for text in self.by_author[author])


def _index(texts: list[Text], key: Callable[[Text], str]) -> dict[str, list[Text]]:
    index = defaultdict(list)
    for text in texts:
        index[key(text)].append(text)
    return dict(index)


# Without astral characters, Python's offsets and the core's UTF-16 offsets are the same.
_ASTRAL = re.compile("[\U00010000-\U0010ffff]")


def _paragraphs(paragraphs: list[str]) -> list[str]:
    return [clean for paragraph in paragraphs if (clean := " ".join(_ASTRAL.sub("", paragraph).split()))]


def _thread_texts(row: dict[str, Any]) -> Iterator[Text]:
    """A PAN 2021 document is one thread; its writers' user ids are listed in order of appearance."""
    users = list(dict.fromkeys(row["truth"]["structure"]))
    units = list(zip(row["text"].split("\n"), row["truth"]["paragraph-authors"], strict=True))
    for number, user in enumerate(users, 1):
        paragraphs = _paragraphs([unit for unit, author in units if author == number])
        yield Text(f"{row['truth']['site']}/{user}", str(row["id"]), str(row["id"]), "en", paragraphs)


def rows(path: Path) -> Iterator[dict[str, Any]]:
    with gzip.open(path, "rt", encoding="utf-8", newline="\n") as lines:
        yield from map(json.loads, lines)


def _texts(data: Path, source: Source) -> Iterator[Text]:
    for row in rows(source.file(data)):
        if "truth" in row:
            yield from _thread_texts(row)
        else:
            topic = row["topic"] or ""
            group = "" if source.grouping == "none" else topic.split(":")[0]
            yield Text(row["author"], topic, group, row["lang"], _paragraphs(row["text"].split("\n\n")))


def load(data: Path, source: Source) -> tuple[Corpus, Corpus]:
    """The training and the validation texts. No writer is in both."""
    texts = [text for text in _texts(data, source) if text.words >= 30]
    # Where a group is only a few writers on one subject, it is held out whole, or validation would have no rivals.
    if source.name in ("pan21", "openreview"):
        groups = _sample({text.group for text in texts}, source.held_out)
        validation = [text for text in texts if text.group in groups]
    else:
        authors = _sample({text.author for text in texts}, source.held_out)
        validation = [text for text in texts if text.author in authors]
    held_out = {text.author for text in validation}
    return Corpus(source, [text for text in texts if text.author not in held_out]), Corpus(source, validation)


def _sample(names: set[str], share: float) -> set[str]:
    ranked = sorted(names, key=lambda name: (zlib.crc32(name.encode()), name))
    return set(ranked[: max(2, round(len(ranked) * share))])
