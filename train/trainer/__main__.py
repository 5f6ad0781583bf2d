"""Trains, exports, calibrates and scores a model: `python -m trainer --data DIR`."""

import argparse
import json
from collections.abc import Iterator
from dataclasses import asdict, fields, replace
from itertools import count, islice
from pathlib import Path
from random import Random

import torch

from . import calibration, card, corpora, examples, export, golden, validation
from .documents import training_documents
from .fitting import Lot, fit, set_up
from .model import Model, Recipe


def _arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="trainer", description=__doc__)
    parser.add_argument("--data", type=Path, required=True, help="holds open/, pan/ and, if used, non-commercial/")
    parser.add_argument("--run", type=Path, default=Path("runs/default"), help="for checkpoints; a run resumes there")
    parser.add_argument("--out", type=Path, help="for the model, its figures and golden vectors (default: the run's)")
    parser.add_argument("--classroom", action="store_true", help="also train on the non-commercial corpora")
    parser.add_argument("--start-from", type=Path, help="a finished run, whose vocabulary and weights this one takes")
    parser.add_argument("--leave-out", nargs="+", default=[], metavar="CORPUS", help="only score on these, as transfer")
    parser.add_argument("--validation-scale", type=float, default=1, help="scales the number of validation documents")
    for setting in fields(Recipe):
        parser.add_argument(f"--{setting.name.replace('_', '-')}", type=type(setting.default), default=setting.default)
    return parser.parse_args()


def main() -> None:
    arguments = _arguments()
    recipe = Recipe(**{setting.name: getattr(arguments, setting.name) for setting in fields(Recipe)})
    run: Path = arguments.run
    out: Path = arguments.out or run
    for folder in (run, out):
        folder.mkdir(parents=True, exist_ok=True)
    set_up(recipe.seed)

    # A genre that is not trained on tests transfer. The non-commercial ones serve for that wherever they are at hand.
    at_hand = [source for source in corpora.NON_COMMERCIAL if source.file(arguments.data).exists()]
    wanted = [*corpora.OPEN, *(corpora.NON_COMMERCIAL if arguments.classroom else ())]
    used = [source for source in wanted if source.name not in arguments.leave_out]
    splits = {source.name: corpora.load(arguments.data, source) for source in used}
    left_out = [replace(source, held_out=1) for source in dict.fromkeys(wanted + at_hand) if source not in used]
    unseen = {source.name: corpora.load(arguments.data, source)[1] for source in left_out}
    training = [split[0] for split in splits.values()]

    vocabulary = run / "vocabulary.json"
    if arguments.start_from:
        vocabulary.write_bytes((arguments.start_from / vocabulary.name).read_bytes())
    elif not vocabulary.exists():
        vocabulary.write_text(examples.choose_vocabulary(training, recipe.grams))
    model = Model(recipe, vocabulary.read_text())
    if arguments.start_from:
        model.load_state_dict(torch.load(arguments.start_from / "checkpoint.pt")["model"])

    def lots(done: int) -> Iterator[Lot]:
        rng = Random(recipe.seed + done)
        documents = islice(training_documents(training, rng), max(0, recipe.documents - done))
        for start, lot in zip(count(done, examples.LOT), examples.export(documents, vocabulary)):
            yield model.lot(lot, recipe, recipe.evening * (start >= recipe.evening_from), rng)

    fit(model.optimizer(recipe), lots, examples.LOT, recipe.documents, run / "checkpoint.pt")

    graph = export.graph(model, vocabulary.read_text(), non_commercial=arguments.classroom)
    raw, finished = run / "uncalibrated.onnx", out / "model.onnx"
    raw.write_bytes(export.file(graph, calibration=calibration.RAW))
    suites = validation.suites({name: split[1] for name, split in splits.items()}, unseen, arguments.validation_scale)
    fitted = calibration.fit([(suite, suite.answers(raw)) for suite in suites if suite.calibrates])
    finished.write_bytes(export.file(graph, calibration=fitted))
    (out / "golden.json").write_text(json.dumps(golden.vectors(model, vocabulary, fitted)) + "\n")
    figures = card.figures(asdict(recipe), fitted, [(suite, suite.answers(finished)) for suite in suites])
    (out / "validation.md").write_text(figures)
    print(figures)


if __name__ == "__main__":
    main()
