"""Trains the thesis's networks, and scores them: `python -m thesis --data DIR --benchmarks DIR`."""

import argparse
from pathlib import Path

from trainer import lab
from trainer.fitting import set_up

from . import documents, report
from .examples import dataset
from .experiments import EXPERIMENTS, PAN18
from .training import Outcome, cross_validate

STITCHED, AUGMENTED = 30_000, 5_000


def main() -> None:
    parser = argparse.ArgumentParser(prog="thesis", description=__doc__)
    parser.add_argument("--data", type=Path, required=True, help="holds open/ and pan/")
    parser.add_argument("--run", type=Path, default=Path("runs/thesis"), help="for the models; a run resumes there")
    parser.add_argument("--only", nargs="+", choices=EXPERIMENTS, default=EXPERIMENTS, help="what to train")
    parser.add_argument("--benchmarks", type=Path, help="with this, docs/methods.md gets the scores of a whole run")
    given = parser.parse_args()

    stitched = dataset(documents.like_pan19(given.data, STITCHED, AUGMENTED), given.run / "stitched-inputs")
    for name in given.only:
        if not (given.run / name / Outcome.FILE).exists():
            print(name, flush=True)
            set_up(0)
            experiment, pan18 = EXPERIMENTS[name], documents.pan18(given.data / "pan")
            training = dataset(pan18, given.run / "pan18-inputs") if experiment is PAN18 else stitched
            cross_validate(experiment, training, given.run / name)
    if given.benchmarks:
        set_up(0)
        report.write(lab.ROOT / "docs" / "methods.md", given.run, stitched, given.benchmarks)


if __name__ == "__main__":
    main()
