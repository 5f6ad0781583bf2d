"""Stitches documents of one or several authors from single-author texts.

A document's length is drawn before its number of authors, so that length says nothing about the count.
"""

from dataclasses import dataclass
from random import Random

from .corpora import Corpus, Text

FEWEST_SEGMENT_WORDS = 50
BOOK_WORDS = 4500


@dataclass
class Stitched:
    corpus: str
    language: str
    # Each paragraph with its author, numbered from 0.
    paragraphs: list[tuple[int, str]]
    # Indices of paragraphs that do not follow from the one before, whoever wrote them.
    breaks: list[int]
    # The texts that each author's paragraphs came from.
    sources: list[list[Text]]
    # False where the corpus has no one-author text of this length, so that length would give the verdict away.
    balanced: bool = True

    @property
    def authors(self) -> int:
        return len({author for author, _ in self.paragraphs})


@dataclass(frozen=True)
class Plan:
    words: int
    authors: int
    # Each writer's passages may come from their texts on other subjects.
    other_subjects: bool = False
    # A one-author document may skip about in its text.
    gaps: bool = False
    intrusion: bool = False
    # The least number of turns, for a book whose writers alternate by chapter.
    chapters: int = 0


class _Reader:
    """Takes runs of paragraphs from one text, never the same one twice."""

    def __init__(self, text: Text) -> None:
        self.text = text
        self.next = 0

    def skip_to(self, share: float, needed: int) -> None:
        """Moves on to that share of the text, as far as still leaves the needed words."""
        before = sum(self.text.lengths[: self.next])
        goal = min(share * self.text.words, self.text.words - needed)
        while self.next < len(self.text.lengths) - 1 and before + self.text.lengths[self.next] / 2 <= goal:
            before += self.text.lengths[self.next]
            self.next += 1

    def take(self, words: int) -> tuple[list[str], int]:
        start, taken = self.next, 0
        for length in self.text.lengths[start:]:
            if taken >= min(words, FEWEST_SEGMENT_WORDS) and taken + length / 2 > words:
                break
            taken += length
            self.next += 1
        return self.text.paragraphs[start : self.next], taken


def _rivals(corpus: Corpus, anchor: Text, count: int, prolific: bool, rng: Random) -> list[Text]:
    """Texts by other writers, from the anchor's own group where it has any."""
    chosen = {anchor.author: anchor}
    group = corpus.by_group[anchor.group]
    pools = [group, corpus.texts] if len(group) <= 1 or count > 5 else [group]
    for pool in pools if rng.random() < 0.85 else [corpus.texts]:
        candidates = rng.sample(pool, min(len(pool), 4 * count))
        if prolific:
            candidates.sort(key=lambda text: -corpus.supply(text.author))
        for text in candidates:
            if len(chosen) < count:
                chosen.setdefault(text.author, text)
    return list(chosen.values()) if len(chosen) >= min(count, 2) else _rivals(corpus, anchor, count, prolific, rng)


def _turns(plan: Plan, authors: int, rng: Random) -> list[tuple[int, float]]:
    """Who writes each segment, and what share of the document it is."""
    if plan.intrusion and authors == 2:
        share = max(rng.uniform(0.04, 0.14), 70 / plan.words)
        before = rng.uniform(0.05, 0.95) * (1 - share)
        return [(0, before), (1, share), (0, 1 - share - before)]
    order = list(range(authors))
    if authors == 1:
        order *= rng.choice([2, 2, 2, 3, 4]) if plan.other_subjects or plan.gaps else 1
    again = 0.45 + 0.1 * (plan.words > 1500)
    while authors > 1 and (len(order) < plan.chapters or (rng.random() < again and len(order) < plan.words / 130)):
        at = rng.randint(1, len(order))
        # Whoever has written much is likelier to write more.
        if returning := [author for author in [*order, *range(authors)] if author not in order[at - 1 : at + 1]]:
            order.insert(at, rng.choice(returning))
    weights = [rng.gammavariate(3.5, 1) for _ in order]
    return [(author, weight / sum(weights)) for author, weight in zip(order, weights, strict=True)]


def stitch(corpus: Corpus, anchor: Text, plan: Plan, rng: Random) -> Stitched:
    firsts = _rivals(corpus, anchor, plan.authors, plan.words >= BOOK_WORDS and not corpus.source.fiction, rng)
    turns = _turns(plan, len(firsts), rng)
    readers = [[_Reader(text)] for text in firsts]
    spares = [[text for text in corpus.by_author[first.author] if text is not first] for first in firsts]
    for first, texts in zip(firsts, spares, strict=True):
        rng.shuffle(texts)
        # The last is used first: another subject when one is wanted, else more of the same work.
        texts.sort(key=lambda text, first=first: (text.topic == first.topic) != plan.other_subjects)  # type: ignore[misc]
    # In a real joint text, whoever writes the ending writes an ending.
    aligned = rng.random() < 0.4
    document = Stitched(corpus.source.name, anchor.language, [], [], [])
    done, seen = 0.0, set[int]()
    for index, (author, share) in enumerate(turns):
        wanted = round(share * plan.words)
        needed = round(plan.words * sum(later for writer, later in turns[index:] if writer == author))
        returns = author in seen
        if returns and plan.other_subjects and spares[author]:
            readers[author].append(_Reader(spares[author].pop()))
        elif returns and plan.gaps and len(firsts) == 1:
            readers[author][-1].take(rng.randint(40, 200))
        reader = readers[author][-1]
        if aligned or reader.next == 0:
            reader.skip_to(done if aligned else rng.random() * (rng.random() < 0.75), needed)
        while True:
            paragraphs, taken = readers[author][-1].take(wanted)
            document.breaks.append(len(document.paragraphs))
            document.paragraphs += [(author, paragraph) for paragraph in paragraphs]
            wanted -= taken
            if wanted < 300 or not spares[author] or not (plan.other_subjects or plan.words >= BOOK_WORDS):
                break
            readers[author].append(_Reader(spares[author].pop()))
        done += share
        seen.add(author)
    document.sources = [[reader.text for reader in own] for own in readers]
    return document


def _author_count(words: int, rng: Random) -> int:
    if words >= BOOK_WORDS:
        return int(2 * (min(5 + words / 1200, 24) / 2) ** rng.random() ** 1.3)
    most = 3 if words < 750 else 4 if words < 1200 else 5 if words < 3000 else 7
    if rng.random() < 0.1:
        most += 2
    return rng.randint(2, max(2, min(most if rng.random() < 0.8 else 2, words // 100)))


def _anchor(corpus: Corpus, several_subjects: bool, rng: Random) -> Text:
    """Longer texts are drawn more often, since real documents are seldom as short as a forum post."""
    texts = rng.choices(corpus.texts, k=12)
    if several_subjects:
        texts = [text for text in texts if len(corpus.by_author[text.author]) > 1] or texts
    return rng.choices(texts, [min(text.words, 1500 - 800 * several_subjects) ** 1.7 for text in texts])[0]


def draw(corpus: Corpus, rng: Random, other_subjects: bool | None = None, book: bool = False) -> Stitched:
    """One document, as likely to have one author as several."""
    if other_subjects is None:
        other_subjects = rng.random() < (0.15 if corpus.source.fiction else 0.45)
    anchor = _anchor(corpus, other_subjects or book, rng)
    own = corpus.by_author[anchor.author]
    other_subjects = other_subjects and any(text.topic != anchor.topic for text in own)
    supply = corpus.supply(anchor.author) if other_subjects or book else anchor.words
    if book:
        words = round(BOOK_WORDS * 9 ** rng.random())
    else:
        words = min(round(rng.lognormvariate(6.5 if other_subjects else 7.1, 0.65)), 4000)
    # Some documents are longer than any one writer of the corpus could fill.
    balanced = supply >= BOOK_WORDS and rng.random() < 0.6 if book else supply > 1000 or rng.random() > 0.04
    words = max(min(words, supply) if balanced else words, 120)
    authors = 1 if balanced and rng.random() < 0.5 else _author_count(words, rng)
    intrusion = authors > 1 and 900 < words < BOOK_WORDS and balanced and rng.random() < 0.12
    if not balanced and book:
        words = max(min(words, supply * authors * 3 // 4), BOOK_WORDS)
    chapters = words // rng.randint(600, 3000) if book and rng.random() < 0.7 else 0
    plan = Plan(words, 2 if intrusion else authors, other_subjects, rng.random() < 0.12, intrusion, chapters)
    document = stitch(corpus, anchor, plan, rng)
    document.balanced = balanced
    return document
