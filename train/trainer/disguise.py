"""Chooses which of the quirks a training document gets. One-author documents get them as often as the others."""

import re
from collections import Counter
from itertools import pairwise
from random import Random

from . import quirks
from .corpora import Corpus
from .stitch import Stitched

Paragraphs = list[tuple[int, str]]


class Disguiser:
    def __init__(self, corpora: list[Corpus], rng: Random) -> None:
        self.rng = rng
        spreads: dict[str, Counter[str]] = {}
        for corpus in corpora:
            for text in rng.choices(corpus.texts, k=150):
                words = re.findall(r"[^\W\d_]{2,}", " ".join(text.paragraphs)[:3000])
                spreads.setdefault(text.language, Counter()).update(sorted({word for word in words if word.islower()}))
        # For each language, the words that most texts use, each with its rank.
        self.everyday = {
            language: {word: rank for rank, (word, _) in enumerate(spread.most_common(1200))}
            for language, spread in spreads.items()
        }

    def one_subject(self, stitched: Stitched) -> Paragraphs:
        short = len(stitched.paragraphs) < 40
        return quirks.share_subject(stitched.paragraphs, self.everyday[stitched.language], self.rng, pet_phrases=short)

    def many_subjects(self, stitched: Stitched, chapter_words: int) -> Paragraphs:
        """Gives each chapter a subject of its own, which may run on past a change of writer."""
        paragraphs, cuts, words = stitched.paragraphs, [0], 0
        for index, (_, paragraph) in enumerate(paragraphs):
            ends = self.rng.random() < 0.75 if index in stitched.breaks else words > chapter_words
            if ends and words:
                cuts.append(index)
                words = 0
            words += paragraph.count(" ")
        everyday = self.everyday[stitched.language]
        chapters = (paragraphs[start:end] for start, end in pairwise([*cuts, len(paragraphs)]))
        return [paragraph for chapter in chapters for paragraph in quirks.share_subject(chapter, everyday, self.rng)]

    def apply(self, stitched: Stitched, corpus: Corpus, book: bool) -> None:
        rng, fiction = self.rng, corpus.source.fiction
        if fiction and rng.random() < (0.7 if book else 0.3):
            stitched.paragraphs = quirks.share_names(stitched.paragraphs)
        # Pupils' essays need no help to be careless or on one subject.
        careful = stitched.language == "en" and not fiction and not corpus.source.path.startswith("non-commercial")
        luck = rng.random()
        prompted = luck < (0.35 if book else 0.3 * careful)
        if prompted:
            stitched.paragraphs = self.one_subject(stitched)
        elif book and luck > 0.7:
            stitched.paragraphs = self.many_subjects(stitched, rng.randint(800, 2500))
        if careful and not book and rng.random() < (0.5 if prompted else 0.1):
            writers = [quirks.Carelessness.draw(rng) for _ in stitched.sources]
            stitched.paragraphs = [(author, writers[author].apply(text, rng)) for author, text in stitched.paragraphs]
        if rng.random() < (0.3 if fiction else 0.04):
            cipher = quirks.cipher(rng)
            stitched.paragraphs = [(author, text.translate(cipher)) for author, text in stitched.paragraphs]
