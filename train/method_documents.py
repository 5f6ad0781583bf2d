"""Writes the stitched English documents that the transparent methods are selected and calibrated on.

python train/method_documents.py DATA FOLDER
"""

import json
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path
from random import Random

from trainer.corpora import OPEN, Corpus, load
from trainer.documents import lay_out
from trainer.stitch import Plan, Stitched, draw, stitch

# Five writers need this much from each text.
LONG_TEXT_WORDS = 700


def counted(corpora: list[Corpus], count: int, rng: Random) -> Iterator[Stitched]:
    """As in the thesis's second task: 2, 3, 4 and 5 authors equally often, at any length."""
    long = [Corpus(each.source, [text for text in each.texts if text.words >= LONG_TEXT_WORDS]) for each in corpora]
    long = [corpus for corpus in long if len(corpus.by_author) >= 40]
    for index in range(count):
        corpus, plan = long[index // 4 % len(long)], Plan(rng.randint(1000, 2600), 2 + index % 4)
        while (document := stitch(corpus, rng.choice(corpus.texts), plan, rng)).authors != plan.authors:
            pass
        yield document


def even_odds(corpora: list[Corpus], count: int, rng: Random, book: bool = False) -> Iterator[Stitched]:
    """Every corpus counts alike, since a false alarm matters as much in a rare genre. Fiction has only one corpus."""
    weights = [1 + 2 * corpus.source.fiction for corpus in corpora]
    while count > 0:
        # These methods cannot tell a subject from a writer, so one writer on several subjects is kept rare.
        document = draw(rng.choices(corpora, weights)[0], rng, other_subjects=rng.random() < 0.1, book=book)
        if document.balanced:
            count -= 1
            yield document


def write(path: Path, documents: Iterable[Stitched], rng: Random) -> None:
    with path.open("w", encoding="utf-8") as lines:
        for index, stitched in enumerate(documents):
            document = lay_out(stitched, rng)
            authors = dict(zip(document.starts, document.authors, strict=True))
            segments = [{"start": start, "author": authors[start]} for start in (0, *document.changes)]
            print(
                json.dumps({"id": f"{document.corpus}-{index}", "text": document.text, "segments": segments}),
                file=lines,
            )


def main(data: Path, folder: Path) -> None:
    rng = Random(0)
    english = [pair for source in OPEN if (pair := load(data, source))[0].texts[0].language == "en"]
    training, held_out = ([pair[side] for pair in english] for side in (0, 1))
    write(folder / "selection.jsonl", counted(training, 480, rng), rng)
    write(folder / "calibration.jsonl", [*even_odds(training, 2400, rng), *even_odds(training, 200, rng, True)], rng)
    write(folder / "ensemble.jsonl", [*even_odds(held_out, 1800, rng), *even_odds(held_out, 120, rng, True)], rng)


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
