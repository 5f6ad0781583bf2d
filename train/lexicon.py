"""Prints what `manyhands-lab lexicon` needs: word lists, and English texts that spaCy has tagged.

python train/lexicon.py DATA | manyhands-lab lexicon -o models/methods/lexicon.bin

Needs spacy with en_core_web_sm, and wordfreq.
"""

import json
import math
import sys
from collections import Counter
from pathlib import Path
from random import Random

import spacy
import wordfreq
from spacy.tokens import Doc

from trainer.corpora import OPEN, load
from trainer.documents import sample_of

# Petrov, Das and McDonald's mapping from the Penn Treebank's tags. The rest are punctuation.
PENN_TAGS = {
    "ADJ": "JJ JJR JJS AFX",
    "ADP": "IN",
    "ADV": "RB RBR RBS WRB",
    "CONJ": "CC",
    "DET": "DT EX PDT WDT",
    "NOUN": "NN NNP NNPS NNS",
    "NUM": "CD",
    "PRON": "PRP PRP$ WP WP$",
    "PRT": "POS RP TO",
    "VERB": "MD VB VBD VBG VBN VBP VBZ",
    "X": "ADD FW LS SYM UH XX",
}
UNIVERSAL = {penn: tag for tag, group in PENN_TAGS.items() for penn in group.split()}
CLOSED_CLASSES = {"ADP", "AUX", "CCONJ", "DET", "PART", "PRON", "SCONJ"}
FUNCTION_WORDS = 150
FREQUENCY_CLASSES = 15
SAMPLE_WORDS = 300
# Samples from each corpus, of training and of held-out writers.
SAMPLES = (140, 14)


def function_words(documents: list[Doc]) -> list[str]:
    """The commonest words that are mostly used as members of a closed class."""
    words = [token for document in documents for token in document if token.is_alpha]
    uses = Counter(token.lower_ for token in words)
    closed = Counter(token.lower_ for token in words if token.pos_ in CLOSED_CLASSES)
    # spaCy cuts "can't" and "won't" in two, and the core does not.
    chosen = [word for word, count in closed.most_common() if 2 * count > uses[word] and word not in ("ca", "wo", "nt")]
    return chosen[:FUNCTION_WORDS]


def frequency_classes() -> list[str]:
    """Class n holds the words that are about 2^n times rarer than the commonest."""
    frequencies = wordfreq.get_frequency_dict("en")
    top = max(frequencies.values())
    classes: list[list[str]] = [[] for _ in range(FREQUENCY_CLASSES)]
    for word, frequency in frequencies.items():
        if (rank := int(math.log2(top / frequency))) < FREQUENCY_CLASSES and word[0].isalpha():
            classes[rank].append(word)
    return [" ".join(sorted(words)) for words in classes]


def main(data: Path) -> None:
    rng = Random(0)
    tagger = spacy.load("en_core_web_sm", exclude=["parser", "ner", "lemmatizer"])
    splits: tuple[list[Doc], list[Doc]] = ([], [])
    for source in OPEN:
        for split, corpus, count in zip(splits, load(data, source), SAMPLES, strict=True):
            if corpus.texts[0].language == "en":
                texts = rng.sample(corpus.texts, min(len(corpus.texts), count * (1 + source.fiction)))
                split += tagger.pipe(sample_of([text], SAMPLE_WORDS) for text in texts)

    def tagged(document: Doc) -> dict[str, object]:
        return {"text": document.text, "tags": {token.idx: UNIVERSAL.get(token.tag_, ".") for token in document}}

    training, held_out = ([tagged(document) for document in split] for split in splits)
    lists = {"functionWords": function_words(splits[0]), "frequencyClasses": frequency_classes()}
    json.dump({"lists": lists, "training": training, "heldOut": held_out}, sys.stdout)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
