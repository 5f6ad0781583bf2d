"""Disguises that widen the open corpora, which hold few careless writers and few languages."""

import re
import zlib
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from itertools import takewhile
from random import Random
from string import ascii_lowercase

_CONFUSED = {"their": "there", "are": "is", "than": "then", "too": "to"}
# Slips that school pupils and learners make, as a pattern and what it becomes.
_SLIPS: list[tuple[re.Pattern[str], Callable[[re.Match[str]], str]]] = [
    (re.compile(r"\bI\b"), lambda _: "i"),
    (re.compile(r"(?<=\w)['’](?=\w)"), lambda _: ""),
    (re.compile(r"[.?] [A-Z]"), lambda match: match[0].lower()),
    (re.compile(r"\. ([A-Z])"), lambda match: ", " + match[1].lower()),
    (re.compile(r"\. ([A-Z])"), lambda match: " and " + match[1].lower()),
    (re.compile(r"\. ([A-Z])"), lambda match: " " + match[1].lower()),
    (re.compile(r", "), lambda _: " "),
    (re.compile(r", "), lambda _: " "),
    (re.compile(r"([,.]) "), lambda match: match[1]),
    (re.compile(r"([,.]) "), lambda match: f" {match[1]} "),
    (re.compile(r" (?=(?:because|that|and|but|when) )"), lambda _: ", "),
    (re.compile(r" (?:the|an?) "), lambda _: " "),
    (re.compile(r"(?<=[a-z]{3}[^s])s\b"), lambda _: ""),
    (re.compile(r"(?<=[a-z]{3})ed\b"), lambda _: ""),
    (re.compile(r"\b(?:their|are|than|too)\b"), lambda match: _CONFUSED[match[0]]),
]
_LONG_WORD = re.compile(r"\b[a-z]{5,}\b")
_NAME = re.compile(r"(?<=[a-zà-ÿ,] )[A-Z][a-zà-ÿ]{2,}\b")
_CAPITALISED = re.compile(r"\b[A-Z][a-zà-ÿ]{2,}\b")


@dataclass
class Carelessness:
    """One writer's slips. Each is made at its own rate, and a word tends to be misspelt the same way."""

    rates: dict[int, float]
    misspelling: float
    salt: int

    @classmethod
    def draw(cls, rng: Random) -> "Carelessness":
        level = rng.random()
        rates = {slip: rng.random() ** 2 * 0.7 for slip in range(len(_SLIPS)) if rng.random() < 0.3 * level}
        return cls(rates, 0.14 * rng.random() ** 2, rng.getrandbits(30))

    def apply(self, paragraph: str, rng: Random) -> str:
        for slip, rate in self.rates.items():
            paragraph = _sometimes(*_SLIPS[slip], rate, paragraph, rng)
        return _LONG_WORD.sub(lambda match: self._spell(match[0], rng), paragraph)

    def _spell(self, word: str, rng: Random) -> str:
        luck = zlib.crc32(word.encode(), self.salt)
        if luck % 1000 >= 1000 * self.misspelling or rng.random() < 0.3:
            return word
        at = 1 + (luck >> 10) % (len(word) - 2)
        head, letter, tail = word[:at], word[at], word[at + 1 :]
        vowel = "aeiou"[(luck >> 16) % 5]
        spellings = [head + tail, head + 2 * letter + tail, head + vowel + tail, head + tail[0] + letter + tail[1:]]
        return [*spellings, word.capitalize()][(luck >> 22) % 5]


def _sometimes(
    pattern: re.Pattern[str], slip: Callable[[re.Match[str]], str], rate: float, text: str, rng: Random
) -> str:
    return pattern.sub(lambda match: slip(match) if rng.random() < rate else match[0], text)


def cipher(rng: Random) -> dict[int, int]:
    """Swapping the letters makes a language that the vocabulary has never seen."""
    letters = "".join(rng.sample(ascii_lowercase, len(ascii_lowercase)))
    return str.maketrans(ascii_lowercase + ascii_lowercase.upper(), letters + letters.upper())


def share_names(paragraphs: list[tuple[int, str]]) -> list[tuple[int, str]]:
    """Gives every writer the first one's characters, as in a novel written by several hands."""
    counts: dict[int, Counter[str]] = {}
    for author, paragraph in paragraphs:
        counts.setdefault(author, Counter()).update(_NAME.findall(paragraph))
    ranked = {author: [name for name, _ in names.most_common(30)] for author, names in counts.items()}
    cast = ranked[paragraphs[0][0]]
    renames = {author: dict(zip(names, cast, strict=False)) for author, names in ranked.items()}
    return [(author, _rename(paragraph, renames[author])) for author, paragraph in paragraphs]


def _rename(paragraph: str, names: dict[str, str]) -> str:
    return _CAPITALISED.sub(lambda match: names.get(match[0], match[0]), paragraph)


_CONTENT_WORD = re.compile(r"\b[^\W\d_]{4,}")
_ENDINGS = ("ing", "ed", "s")


def share_subject(
    paragraphs: list[tuple[int, str]], everyday: dict[str, int], rng: Random, pet_phrases: bool = False
) -> list[tuple[int, str]]:
    """Makes every writer harp on the same few words and phrases, as pupils do who answer one prompt.

    `everyday` ranks the language's commonest words. Each rarer word is replaced in the same way throughout, so a
    writer's own repetitions survive. With `pet_phrases`, each writer also has a few phrases of their own.
    """
    words = " ".join(paragraph for _, paragraph in paragraphs).split()
    kept_rank, rate, salt = rng.choice([250, 400, 700]), rng.uniform(0.25, 0.95), rng.getrandbits(30)
    starts = [at for at, word in enumerate(words) if word.isalpha() and everyday.get(word.lower(), 999) > 150]
    if len(starts) < 10:
        return paragraphs

    def phrases(count: int, lengths: list[int]) -> list[str]:
        runs = [words[at : at + rng.choice(lengths)] for at in rng.choices(starts, k=count)]
        return [" ".join(takewhile(str.isalpha, run)) for run in runs]

    prompt = phrases(rng.randint(4, 12), [1, 1, 1, 1, 1, 2, 2, 3])
    pets = {author: phrases(rng.randint(3, 8), [1, 1, 2, 3, 4]) for author in sorted({a for a, _ in paragraphs})}
    pet_share = rng.uniform(0, 0.16) if pet_phrases else 0
    plain = rng.sample(list(everyday)[100:], rng.randint(20, 200))
    prompt_share = rng.uniform(0.2, 0.55)

    @cache
    def replace(word: str, author: int) -> str:
        lower = word.lower()
        luck = zlib.crc32(lower.encode(), salt)
        if everyday.get(lower, kept_rank) < kept_rank or lower.endswith("ly") or luck % 100 >= 100 * rate:
            return word
        ending = next((ending for ending in _ENDINGS if lower.endswith(ending)), "")
        pool = prompt if (luck >> 8) % 100 < 100 * prompt_share and ending in ("", "s") else plain
        if (luck >> 3) % 101 < 100 * pet_share:
            pool = pets[author]
        elif ending and pool is plain:
            pool = [other for other in plain if other.endswith(ending)] or plain
        # Squaring favours the first of the pool, as real word frequencies do.
        new = pool[int(len(pool) * ((luck >> 16) / 65536) ** 2)]
        return new if word.islower() else new[0].upper() + new[1:]

    def rewrite(author: int, text: str) -> str:
        return _CONTENT_WORD.sub(lambda match: replace(match[0], author), text)

    return [(author, rewrite(author, text)) for author, text in paragraphs]
