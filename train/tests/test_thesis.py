from dataclasses import replace
from random import Random

import pytest
import torch
from thesis import documents, ordinal
from thesis.documents import Labelled
from thesis.examples import dataset, stack
from thesis.experiments import COUNTING, SUBTASKS
from thesis.training import Outcome, cross_validate
from trainer import lab
from trainer.corpora import Text
from trainer.fitting import set_up
from trainer.stitch import Stitched

TEXTS = [path.read_text(encoding="utf-8") for path in sorted((lab.ROOT / "tests" / "texts").glob("*.txt"))]
EXPERIMENTS = {**COUNTING, "3-or-4": SUBTASKS["3-or-4"]}


@pytest.fixture(scope="module")
def small(tmp_path_factory):
    """The labels mean nothing. The texts run from one segment to more than the networks read."""
    texts = [TEXTS[1][:700], *TEXTS, "\n\n".join(TEXTS) * 4]
    labelled = [Labelled(texts[index % len(texts)], 1 + index % 5, index // 10) for index in range(20)]
    return dataset(labelled, tmp_path_factory.mktemp("inputs"))


def trained(name, small, folder):
    set_up(0)
    return cross_validate(replace(EXPERIMENTS[name], documents=8, per_step=2, folds=2), small, folder)


@pytest.mark.parametrize("name", EXPERIMENTS)
def test_tract_agrees_with_pytorch(name, small, tmp_path):
    committee, examples = trained(name, small, tmp_path), small.examples[: len(TEXTS) + 2]
    answers = lab.answers((each.document.question(0) for each in examples), "--model", tmp_path / "model.onnx")
    for example, answer in zip(examples, answers, strict=True):
        probabilities, authors = committee(*stack([example], committee.inputs))
        assert answer["countProbabilities"] == pytest.approx(probabilities[0].tolist(), abs=1e-4)
        assert answer["authorCount"] == authors.item()
    assert len({tuple(answer["countProbabilities"]) for answer in answers}) > 1
    assert Outcome.read(tmp_path).held_out


def test_ordinal_encoding_is_that_of_the_thesis():
    counts, authors = range(1, 5), torch.tensor([1, 2, 3, 4])
    encoded = ordinal.encode(authors, counts)
    assert encoded.tolist() == [[0, 0, 0], [1, 0, 0], [1, 1, 0], [1, 1, 1]]
    assert ordinal.decode(encoded, counts).tolist() == [1, 2, 3, 4]
    assert ordinal.probabilities(encoded, counts).tolist() == torch.eye(4).tolist()


def test_decoding_stops_at_the_first_output_that_fails():
    more = torch.tensor([[0.4, 0.9, 0.9], [0.9, 0.2, 0.9], [0.6, 0.4, 0.1]])
    assert ordinal.decode(more, range(1, 5)).tolist() == [1, 2, 3]


def test_augmentation_keeps_segments_whole_and_writers_apart():
    def stitched(number):
        writers = [f"{number}a", f"{number}b"]
        paragraphs = [(author, f"{writers[author]} {index}") for index, author in enumerate([0, 0, 1, 0])]
        return Stitched("corpus", "en", paragraphs, [], [[Text(writer, "", "", "en", [])] for writer in writers])

    made = documents.shuffled([stitched(number) for number in range(4)], Random(0))
    for document in (next(made) for _ in range(50)):
        pairs = {(author, paragraph.split()[0]) for author, paragraph in document.paragraphs}
        assert document.authors == len(pairs) == len({writer for _, writer in pairs}) == 2
        order = "".join(paragraph[-1] for _, paragraph in document.paragraphs)
        assert order.count("0") == order.count("01")
