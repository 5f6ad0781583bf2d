"""Turns stitched paragraphs into finished documents: laid out, disguised, and with known writers' samples."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from random import Random

from .corpora import Corpus, Text
from .disguise import Disguiser
from .stitch import Stitched, draw

# The core's own limits on the units of one run.
MOST_UNITS, MOST_BOOK_UNITS = 64, 128
# Corpora with enough text by one writer to make a short book.
PROLIFIC = ("articles", "congress", "gutenberg_essays", "peps", "micusp")


@dataclass
class Document:
    corpus: str
    language: str
    text: str
    # Where each paragraph starts, and who wrote it.
    starts: list[int]
    authors: list[int]
    balanced: bool
    # Each known writer's author number, which may be nobody's in the text, and sample.
    samples: list[tuple[int, str]] = field(default_factory=list)
    # See `manyhands-lab features`.
    units: int = MOST_UNITS
    seams: list[int] = field(default_factory=list)
    zoom: list[int] = field(default_factory=list)

    @property
    def changes(self) -> list[int]:
        pairs = zip(self.starts[1:], self.authors, self.authors[1:], strict=False)
        return [start for start, before, after in pairs if before != after]


def lay_out(stitched: Stitched, rng: Random, run_on: float = 0) -> Document:
    """`run_on` is the chance that a paragraph break is lost."""
    pieces, starts, length = [], [], 0
    for _, paragraph in stitched.paragraphs:
        starts.append(length)
        pieces.append(paragraph + (" " if rng.random() < run_on else "\n\n"))
        length += len(pieces[-1])
    authors = [author for author, _ in stitched.paragraphs]
    return Document(stitched.corpus, stitched.language, "".join(pieces).rstrip(), starts, authors, stitched.balanced)


def sample_of(texts: list[Text], words: int) -> str:
    paragraphs = []
    for text in texts:
        for paragraph, length in zip(text.paragraphs, text.lengths, strict=True):
            if words > 0:
                paragraphs.append(paragraph)
                words -= length
    return "\n\n".join(paragraphs)


def other_texts(corpus: Corpus, used: list[Text]) -> list[Text]:
    """The writer's texts on subjects that the document does not touch."""
    topics = {text.topic for text in used}
    return [text for text in corpus.by_author[used[0].author] if text.topic not in topics]


def _samples(corpus: Corpus, stitched: Stitched, rng: Random) -> list[tuple[int, str]]:
    writers = [(author, other_texts(corpus, used)) for author, used in enumerate(stitched.sources)]
    writers = [(author, texts) for author, texts in writers if texts and rng.random() < 0.9][:6]
    if not writers:
        return []
    taken = {used[0].author for used in stitched.sources}
    # Absent writers are drawn from the same venue, or the venue alone would tell them apart.
    pool = corpus.by_group[stitched.sources[0][0].group] if corpus.source.grouping == "venue" else corpus.texts
    for text in rng.choices(pool, k=rng.choice([0, 1, 1, 2, 3])):
        if text.author not in taken:
            taken.add(text.author)
            writers.append((len(stitched.sources) + len(taken), corpus.by_author[text.author]))
    words = rng.choice([400, 700, 1000, 1000, 2500])
    return [(author, sample_of(rng.sample(texts, len(texts)), words)) for author, texts in writers]


def _training_document(corpus: Corpus, disguiser: Disguiser, rng: Random) -> Document:
    book = rng.random() < (0.12 if corpus.source.fiction else 0.02 if corpus.source.name in PROLIFIC else 0.002)
    stitched = draw(corpus, rng, book=book)
    samples = _samples(corpus, stitched, rng) if rng.random() < 0.15 else []
    if not samples:
        disguiser.apply(stitched, corpus, book)
    run_on = rng.choices([0, 0.4, 1], [84, 7, 9])[0]
    document = lay_out(stitched, rng, run_on)
    document.samples = samples
    words = document.text.count(" ")
    if book or (words > 900 and rng.random() < 0.08):
        document.units = max(6, min(words // round(150 * 9 ** rng.random()), MOST_BOOK_UNITS))
    # The first pass over a long text finds most real breaks, and some that are not there.
    found = [index for index in stitched.breaks if index < len(document.starts) and rng.random() < 0.7]
    document.seams = [document.starts[index] for index in found] + rng.choices(document.starts, k=words // 800)
    if run_on and not book and rng.random() < 0.4:
        # Near a change, but one-author documents get as many, so that zooming gives nothing away.
        places = document.changes or rng.choices(document.starts, k=rng.randint(1, 3))
        document.zoom = [
            max(0, place + shift + rng.randint(-120, 120)) for place in places[:3] for shift in (-150, 150)
        ]
    return document


def training_documents(corpora: list[Corpus], rng: Random) -> Iterator[Document]:
    weights = [corpus.source.weight for corpus in corpora]
    disguiser = Disguiser(corpora, rng)
    while True:
        yield _training_document(rng.choices(corpora, weights)[0], disguiser, rng)
