"""Trains each architecture for a few steps, and runs its file in the lab and in the package."""

import json
import subprocess
from dataclasses import replace

import onnx
import pytest

from thesis.committee import FORMAT
from thesis.documents import Labelled
from thesis.examples import dataset, stack
from thesis.experiments import COUNTING, SUBTASKS
from thesis.training import Outcome, cross_validate
from trainer import export, lab
from trainer.fitting import set_up

BOTH, GAMER, NATURALIST = (path.read_text(encoding="utf-8") for path in sorted(lab.ROOT.glob("tests/texts/*.txt")))
# From a single segment to more than the networks read.
TEXTS = [GAMER[:700], NATURALIST, BOTH, "\n\n".join([BOTH] * 7 + [BOTH.upper()] * 3)]
EXPERIMENTS = {**COUNTING, "3-or-4": SUBTASKS["3-or-4"]}
PACKAGE = """
import { readFileSync } from "node:fs";
import { createAnalyzer } from "manyhands";
const [model, questions] = JSON.parse(readFileSync(0, "utf8"));
const analyzer = createAnalyzer({ model, worker: false });
const ask = ({ text, options }) => analyzer.then((loaded) => loaded.analyze(text, options));
const failure = ({ code, message }) => ({ code, message });
console.log(JSON.stringify(await Promise.all(questions.map((question) => ask(question).catch(failure)))));
"""


def in_package(questions, model):
    command, given = ["node", "--input-type=module", "-e", PACKAGE], json.dumps([str(model), questions])
    return json.loads(subprocess.check_output(command, input=given, cwd=lab.ROOT, encoding="utf-8"))


@pytest.fixture(scope="module")
def small(tmp_path_factory):
    """The labels mean nothing."""
    labelled = [Labelled(TEXTS[index % len(TEXTS)], 1 + index % 5, index // 10) for index in range(20)]
    return dataset(labelled, tmp_path_factory.mktemp("inputs"))


def trained(name, small, folder):
    set_up(0)
    return cross_validate(replace(EXPERIMENTS[name], documents=8, per_step=2, folds=2), small, folder)


@pytest.fixture(scope="module")
def three_or_four(small, tmp_path_factory):
    folder = tmp_path_factory.mktemp("model")
    trained("3-or-4", small, folder)
    return folder / "model.onnx"


@pytest.mark.parametrize("name", EXPERIMENTS)
def test_tract_agrees_with_pytorch(name, small, tmp_path):
    committee, examples, model = trained(name, small, tmp_path), small.examples[: len(TEXTS)], tmp_path / "model.onnx"
    questions = [example.document.question(0) for example in examples]
    for answers in (lab.answers(questions, "--model", model), in_package(questions, model)):
        for example, answer in zip(examples, answers, strict=True):
            probabilities, authors = committee(*stack([example], committee.inputs))
            assert answer["countProbabilities"] == pytest.approx(probabilities[0].tolist(), abs=1e-4)
            assert answer["authorCount"] == authors.item()
        assert len({tuple(answer["countProbabilities"]) for answer in answers}) > 1
    assert Outcome.read(tmp_path).held_out


def test_what_the_caller_knows_overrules_the_count(three_or_four):
    cut = BOTH.index("\n\n") + 2
    given = [{}, {"authors": 2}, {"authors": 1}, {"boundaries": [cut]}, {"boundaries": []}]
    unaided, two, one, bounded, whole = in_package([{"text": BOTH, "options": each} for each in given], three_or_four)
    assert (unaided["verdict"], unaided["reason"]) == ("undecided", "weak-evidence")
    assert [answer["authorCount"] for answer in (two, one, whole)] == [2, 1, 1]
    assert two["countProbabilities"] == unaided["countProbabilities"]
    assert [segment["start"] for segment in bounded["segments"]] == [0, cut]


def test_options_that_need_more_than_a_count_are_refused(three_or_four):
    given = [{"method": "ensemble"}, {"knownWriters": [{"name": "A", "text": GAMER}]}]
    for failure in in_package([{"text": BOTH, "options": each} for each in given], three_or_four):
        assert failure["code"] == "invalid-option" and "only counts" in failure["message"]


def rename(graph):
    graph.input[0].name = "pixels"


def narrow(graph):
    graph.input[1].type.tensor_type.shape.dim[2].dim_value = 100


def retype(graph):
    graph.input[0].type.tensor_type.elem_type = onnx.TensorProto.INT64


@pytest.mark.parametrize(
    ("change", "version", "cause"),
    [
        (rename, FORMAT, "input `pixels` is none of tokens"),
        (narrow, FORMAT, "input `stylometry` has the shape [1, 32, 100], not [1, 32, 442]"),
        (retype, FORMAT, "input `tokens` is not an array of floats"),
        (lambda graph: graph.output.pop(), FORMAT, "outputs are not probabilities, authors"),
        (lambda graph: None, export.FORMAT, "inputs are not style, overlap"),
        (lambda graph: None, 3, "format 3"),
    ],
)
def test_a_model_with_the_wrong_inputs_is_a_typed_error(change, version, cause, small, three_or_four, tmp_path):
    proto, wrong = onnx.load(three_or_four), tmp_path / "wrong.onnx"
    proto.ClearField("metadata_props")
    change(proto.graph)
    wrong.write_bytes(export.file(proto, format=version, words=small.words))
    [failure] = in_package([{"text": BOTH}], wrong)
    assert failure["code"] == "invalid-model" and cause in failure["message"]
