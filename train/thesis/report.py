"""Scores the exported models, through the core, and writes the tables in docs/methods.md."""

import re
import time
from collections.abc import Iterable, Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import torch

from trainer import corpora, lab
from trainer.examples import Floats
from trainer.markdown import Row, table

from . import embedded_clustering, ensemble, ordinal
from .documents import MOST_AUTHORS, Labelled, pan18
from .examples import Dataset, dataset
from .experiments import COUNTING, PAN18, SUBTASKS, Experiment
from .training import Outcome

BENCHMARKS = ("papers", "nonfiction", "fiction")
SEVERAL = range(2, MOST_AUTHORS + 1)
ENSEMBLES = {"logistic regression": "0.40 / 0.36 / 0.73", "averaging": "0.36 / 0.34 / 0.70"}
EMBEDDED_CLUSTERING_DOCUMENTS = 60_000


def _figures(documents: list[Labelled], counts: Iterable[int]) -> list[float]:
    gold = ({"text": "", "truth": {"authors": document.authors}} for document in documents)
    figures = lab.figures(gold, ({"authors": int(count)} for count in counts))
    return [figures[name] for name in ("count_multi", "count_multi_f1", "oci")]


def _decoded(opinions: Floats) -> list[int]:
    """The thesis's decoding, where the first output is known to hold."""
    more = torch.from_numpy(opinions).flip(1).cumsum(1).flip(1)
    return ordinal.decode(more, range(1, MOST_AUTHORS + 1)).int().tolist()


def _budget(experiment: Experiment, outcome: Outcome) -> str:
    return f"{experiment.folds} × {experiment.documents:,}, {outcome.minutes:.0f} min"


def _cross_validated(training: Dataset, outcome: Outcome) -> float:
    numbers, more = zip(*outcome.held_out, strict=True)
    truth = np.array([training.examples[number].document.authors for number in numbers])
    opinions = ensemble.if_several(ordinal.probabilities(torch.tensor(more), range(1, MOST_AUTHORS + 1)).numpy())
    return float((truth == _decoded(opinions))[truth > 1].mean())


def _embedded_clustering(training: Dataset, documents: list[Labelled]) -> Row:
    began = time.process_time()
    with TemporaryDirectory() as folder:
        encoder = embedded_clustering.pretrain(training.examples, EMBEDDED_CLUSTERING_DOCUMENTS, Path(folder, "pt"))
        counts = [embedded_clustering.count(encoder, each) for each in dataset(documents, Path(folder)).examples]
    budget = f"1 × {EMBEDDED_CLUSTERING_DOCUMENTS:,}, {(time.process_time() - began) / 60:.0f} min"
    return ["Trial: deep embedded clustering", *_figures(documents, counts), "", "", budget, "left open"]


def _scores(documents: list[Labelled], opinions: Floats) -> list[float]:
    return [*_figures(documents, _decoded(opinions)), _figures(documents, 2 + opinions.argmax(1))[0]]


def _counting(run: Path, training: Dataset, documents: list[Labelled]) -> Iterator[Row]:
    texts = [document.text for document in documents]
    outcomes = {name: Outcome.read(run / name) for name in COUNTING}
    opinions = {name: ensemble.opinions(texts, "--model", run / name / "model.onnx") for name in COUNTING}
    for name, experiment in COUNTING.items():
        figures = [*_scores(documents, opinions[name]), _cross_validated(training, outcomes[name])]
        yield [experiment.title, *figures, _budget(experiment, outcomes[name]), experiment.published]
    yield _embedded_clustering(training, documents)
    for name, counts in ensemble.counts(training, outcomes, texts, opinions).items():
        yield [f"Ensemble by {name}", *_figures(documents, counts), "", "", "", ENSEMBLES[name]]
    yield ["**The default weights**", *_scores(documents, ensemble.opinions(texts)), "", "", ""]

    chance = _figures(documents * len(SEVERAL), (count for count in SEVERAL for _ in documents))
    yield ["Chance", *chance, "", "", "", "0.25 / 0.25 / 0.86"]
    constants = {count: _figures(documents, [count] * len(documents)) for count in SEVERAL}
    best = min(SEVERAL, key=lambda count: constants[count][-1])
    yield [f"Best constant: {best} authors", *constants[best], "", "", "", ""]


def _choice(experiment: Experiment, folder: Path, documents: list[Labelled]) -> Row:
    groups = [[document for document in documents if document.authors == count] for count in experiment.counts]
    even = [document for pair in zip(*groups, strict=False) for document in pair]
    answers = lab.answers((document.question(0) for document in even), "--model", folder / "model.onnx")
    accuracy = np.mean([answer["authorCount"] == each.authors for answer, each in zip(answers, even, strict=True)])
    budget = _budget(experiment, Outcome.read(folder))
    return [experiment.title, float(accuracy), str(len(even)), budget, experiment.published]


def write(page: Path, run: Path, training: Dataset, benchmarks: Path) -> None:
    rows = (row for name in BENCHMARKS for row in corpora.rows(benchmarks / f"{name}.jsonl.gz"))
    documents = [Labelled(row["text"], len({segment["author"] for segment in row["segments"]}), 0) for row in rows]
    choices = [_choice(experiment, run / name, documents) for name, experiment in SUBTASKS.items()]
    choices.append(_choice(PAN18, run / "pan18", list(pan18(benchmarks))))
    counting = _counting(run, training, [document for document in documents if document.authors > 1])
    tables = {
        "networks": table(["", "Accuracy", "Macro-F1", "OCI", "Likeliest", "Folds", "Budget", "The thesis"], counting),
        "choices": table(["Task", "Accuracy", "Documents", "Budget", "The thesis"], choices),
    }
    text = page.read_text(encoding="utf-8")
    for name, written in tables.items():
        text = re.sub(f"(?s)(?<=<!-- {name} -->\n).*?(?=<!-- end -->)", written + "\n", text, count=1)
    page.write_text(text, encoding="utf-8")
