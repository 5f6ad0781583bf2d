"""The documents that the networks are trained on, each in one fold."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path
from random import Random
from typing import Any

from trainer import corpora
from trainer.corpora import Corpus
from trainer.stitch import Plan, Stitched, stitch

FOLDS = 5
MOST_AUTHORS = 5
# The English corpora that have long texts, with their shares of the documents.
SHARES = {
    "gutenberg_essays": 3,
    "eltec_eng": 2.5,
    "articles": 2,
    "oanc_slate": 2,
    "congress": 1,
    "peps": 0.7,
    "journal_articles": 0.7,
}
FEWEST_WORDS, MOST_WORDS = 1200, 2600
FEWEST_RIVAL_WORDS = 700
MOST_TRIES = 100


@dataclass
class Labelled:
    text: str
    authors: int
    fold: int

    def question(self, name: int) -> dict[str, Any]:
        return {"id": name, "text": self.text, "options": {"language": "en"}}


def _of_fold(corpus: Corpus, fold: int) -> Corpus:
    """Folds share no writer, or a network that knew the writers by heart would score well in cross-validation."""
    long = [text for text in corpus.texts if text.words >= FEWEST_RIVAL_WORDS]
    writers = set(list(dict.fromkeys(text.author for text in long))[fold::FOLDS])
    return Corpus(corpus.source, [text for text in long if text.author in writers])


def _stitched(corpus: Corpus, authors: int, rng: Random) -> Stitched:
    """The length is one that a single writer could fill, so it says nothing about the count."""
    anchors = [text for text in corpus.texts if text.words >= FEWEST_WORDS]
    for anchor in rng.choices(anchors, k=MOST_TRIES):
        plan = Plan(min(anchor.words, rng.randint(FEWEST_WORDS + 200, MOST_WORDS)), authors)
        if (document := stitch(corpus, anchor, plan, rng)).authors == authors:
            return document
    raise SystemExit(f"{corpus.source.name} has too few writers with long texts")


def shuffled(documents: list[Stitched], rng: Random) -> Iterator[Stitched]:
    """The thesis's augmentation: the segments of a few writers, each from another document, in a new order.

    A new document draws on those of one corpus and of its own count, or its genres or length would give the count away.
    """
    alike = defaultdict(list)
    for document in documents:
        alike[document.corpus, document.authors].append(document)
    while True:
        model = rng.choice(documents)
        drawn = rng.choices(alike[model.corpus, model.authors], k=model.authors)
        writers = [(document, rng.randrange(model.authors)) for document in drawn]
        sources = [document.sources[writer] for document, writer in writers]
        if len({texts[0].author for texts in sources}) < model.authors:
            continue
        segments = [
            [(author, paragraph) for _, paragraph in run]
            for author, (document, writer) in enumerate(writers)
            for wrote, run in groupby(document.paragraphs, lambda paragraph: paragraph[0])
            if wrote == writer
        ]
        rng.shuffle(segments)
        yield Stitched(model.corpus, "en", [paragraph for run in segments for paragraph in run], [], sources)


def like_pan19(data: Path, count: int, augmented: int) -> Iterator[Labelled]:
    """Half have one author, and the rest 2 to 5 equally often."""
    rng = Random(0)
    whole = [corpora.load(data, source)[0] for source in corpora.OPEN if source.name in SHARES]
    shares = [SHARES[corpus.source.name] for corpus in whole]
    for fold in range(FOLDS):
        drawn = rng.choices([_of_fold(corpus, fold) for corpus in whole], shares, k=count // FOLDS)
        documents = [_stitched(corpus, rng.choice([1, rng.randint(2, MOST_AUTHORS)]), rng) for corpus in drawn]
        more = shuffled(documents, rng)
        for document in documents + [next(more) for _ in range(augmented // FOLDS)]:
            yield Labelled("\n\n".join(paragraph for _, paragraph in document.paragraphs), document.authors, fold)


def pan18(folder: Path) -> Iterator[Labelled]:
    """Its truth names no writers and no count, so the folds are by document, and 2 stands for several authors."""
    for index, row in enumerate(corpora.rows(folder / "pan18.jsonl.gz")):
        yield Labelled(row["text"], 1 + row["truth"]["changes"], index % FOLDS)
