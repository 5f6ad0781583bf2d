"""Documents by held-out writers, in suites that each test one thing."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path
from random import Random
from typing import Any

from . import lab, quirks
from .corpora import Corpus
from .disguise import Disguiser
from .documents import Document, lay_out, other_texts, sample_of
from .stitch import Plan, Stitched, draw, stitch

Answer = dict[str, Any]


@dataclass
class Suite:
    name: str
    documents: list[Document]
    # Whether the calibration is fitted on it.
    calibrates: bool = True
    options: Callable[[Document], dict[str, Any]] = field(default=lambda _: {})

    def answers(self, model: Path) -> list[Answer]:
        questions = [{"id": n, "text": d.text, "options": self.options(d)} for n, d in enumerate(self.documents)]
        return lab.answers(questions, "--model", model)


def figures(documents: list[Document], answers: list[Answer]) -> dict[str, float]:
    """The benchmark's figures, as `manyhands-lab eval` computes them."""

    def gold(document: Document) -> dict[str, Any]:
        turns = zip(document.starts, document.authors, strict=True)
        return {"text": document.text, "segments": [{"start": start, "author": author} for start, author in turns]}

    return lab.figures(map(gold, documents), answers)


def _drawn(corpora: list[Corpus], rng: Random, other_subjects: bool = False, book: bool = False) -> Iterator[Stitched]:
    while True:
        stitched = draw(rng.choice(corpora), rng, other_subjects, book)
        if stitched.balanced:
            yield stitched


def _scenes(corpora: list[Corpus], rng: Random) -> Iterator[Stitched]:
    """A novelist's change of subject: passages from far apart in one book, or from two books."""
    while True:
        corpus = rng.choice(corpora)
        plan = Plan(rng.randint(700, 3500), 1 if rng.random() < 0.5 else rng.randint(2, 5), other_subjects=True)
        yield stitch(corpus, rng.choice(corpus.texts), plan, rng)


def _whole_texts(corpora: list[Corpus], rng: Random) -> list[Document]:
    texts = [(corpus, text) for corpus in corpora for text in rng.sample(corpus.texts, min(len(corpus.texts), 150))]
    return [
        Document(corpus.source.name, text.language, "\n\n".join(text.paragraphs), [0], [0], True)
        for corpus, text in texts
        if text.words >= 100
    ]


def _group_papers(corpora: list[Corpus], rng: Random) -> Iterator[Document]:
    """Three to five writers, each with 1,000 words from their other texts as a sample."""

    def enough(corpus: Corpus) -> Corpus:
        spare = [text for text in corpus.texts if sum(other.words for other in other_texts(corpus, [text])) >= 1000]
        return Corpus(corpus.source, [text for text in spare if text.words >= 400])

    writers = [(corpus, enough(corpus)) for corpus in corpora]
    while True:
        corpus, prolific = rng.choice(writers)
        stitched = stitch(prolific, rng.choice(prolific.texts), Plan(1900, rng.randint(3, 5)), rng)
        if stitched.authors >= 3:
            document = lay_out(stitched, rng)
            document.samples = [
                (n, sample_of(other_texts(corpus, used), 1000)) for n, used in enumerate(stitched.sources)
            ]
            yield document


def suites(held_out: dict[str, Corpus], unseen: dict[str, Corpus], scale: float) -> list[Suite]:
    """`unseen` holds whole genres that the weights were not trained on. They test transfer and calibrate nothing."""
    rng = Random(1)
    disguiser = Disguiser(list(held_out.values()), rng)

    def having(*names: str) -> list[Corpus]:
        return [held_out[name] for name in names if name in held_out]

    def suite(name: str, count: int, source: Iterator[Stitched], run_on: float = 0, calibrates: bool = True) -> Suite:
        return Suite(
            name, [lay_out(stitched, rng, run_on) for stitched in islice(source, round(count * scale))], calibrates
        )

    def prompted(stitched: Stitched) -> Stitched:
        stitched.paragraphs = disguiser.one_subject(stitched)
        return stitched

    def edited(stitched: Stitched) -> Stitched:
        """Writers of one book share its people and revise one another, so much of it reads like the first of them."""
        own = held_out[stitched.corpus].by_author[stitched.sources[0][0].author]
        used = {paragraph for _, paragraph in stitched.paragraphs}
        spare = [paragraph for text in own for paragraph in text.paragraphs if paragraph not in used]
        share = rng.uniform(0, 0.9)
        stitched.paragraphs = [
            (author, spare.pop(0) if author and spare and rng.random() < share else paragraph)
            for author, paragraph in stitched.paragraphs
        ]
        stitched.paragraphs = quirks.share_names(stitched.paragraphs)
        return stitched

    english = [corpus for corpus in held_out.values() if corpus.texts[0].language == "en"]
    articles = having("articles", "oanc_slate", "congress")
    papers = having("gutenberg_essays", "journal_articles", "peps", "proposals", "micusp")
    foreign = having("eltec_deu", "eltec_fra", "eltec_spa", "eltec_por")
    group_papers = list(islice(_group_papers(having("articles", "congress", "micusp"), rng), round(150 * scale)))
    result = [
        suite("reviews", 900, _drawn(having("openreview"), rng)),
        suite("forum answers", 400, _drawn(having("pan21"), rng)),
        suite("one prompt, simulated", 700, map(prompted, _drawn(articles, rng))),
        suite("changing subjects", 1200, _drawn(having("articles", "congress", "micusp"), rng, other_subjects=True)),
        suite("articles", 600, _drawn(articles, rng)),
        suite("papers", 400, _drawn(papers, rng)),
        suite("fiction", 300, _drawn(having("eltec_eng"), rng)),
        suite("fiction, not English", 700, _drawn(foreign, rng)),
        suite("essays, Portuguese", 400, _drawn(having("essay_br"), rng)),
        suite(
            "books",
            120,
            map(edited, _drawn(having("eltec_eng", "eltec_eng", "gutenberg_essays", "congress"), rng, book=True)),
        ),
        suite("books, not English", 80, map(edited, _drawn(foreign, rng, book=True))),
        Suite("whole texts", _whole_texts(english, rng)),
        suite("no paragraph breaks", 200, _drawn(papers, rng), run_on=1, calibrates=False),
        Suite("group papers", group_papers, False),
        Suite("group papers, count known", group_papers, False, lambda d: {"authors": len(set(d.authors))}),
        Suite("group papers, with samples", group_papers, False, _known_writers),
    ]
    result += [suite(name, 1000, _drawn([held_out[name]], rng)) for name in ("persuade", "ellipse") if name in held_out]
    result += [suite(f"{name} (unseen)", 400, _drawn([c], rng), calibrates=False) for name, c in unseen.items()]
    return [*result, suite("changing scenes, not English", 700, _scenes(foreign, rng))]


def _known_writers(document: Document) -> dict[str, Any]:
    return {"knownWriters": [{"name": str(author), "text": text} for author, text in document.samples]}
