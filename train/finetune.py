"""Fine-tunes a finished run on one PAN corpus. The result suits that task alone, and is not for the package."""

import argparse
from collections.abc import Iterator
from dataclasses import replace
from itertools import accumulate
from pathlib import Path
from random import Random
from typing import Any

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits

from trainer import batches, calibration, corpora, examples, export, lab
from trainer.documents import Document
from trainer.fitting import Lot, fit, set_up
from trainer.model import Model, Recipe
from trainer.network import ITSELF, PREVIOUS

# Tells `manyhands-lab features` that each line is one of PAN's units.
LINES_AS_UNITS = 0
# One document in this many is kept for the thresholds.
HELD_OUT = 10


class ChangeModel(Model):
    """From 2023 on the truth has only the changes, so nobody knows who wrote two runs that do not touch."""

    def _loss(self, batch: batches.Batch, style: Tensor, overlap: Tensor) -> Tensor:
        facts = batch.stack("pair_facts")
        outputs, sames, changes = self.network.stages(style, overlap, batch.stack("passage_facts"), facts)
        runs = torch.from_numpy(np.stack([example.shares.argmax(1) for example in batch.examples]))
        apart = (runs[:, None] - runs[..., None]).abs()
        same, change = (apart == 0).float(), (runs != runs.roll(1, 1)).float()
        pair_weights = (apart <= 1) * (1 - facts[:, ITSELF]) * 0.1 / batch.units
        change_weights = facts[:, PREVIOUS].sum(2) * 0.2

        def cost(same_logits: Tensor, change_logits: Tensor) -> Tensor:
            pairs = binary_cross_entropy_with_logits(same_logits, same, pair_weights, reduction="sum")
            return pairs + binary_cross_entropy_with_logits(change_logits, change, change_weights, reduction="sum")

        early = sum(cost(*stage) for stage in zip(sames, changes, strict=True))
        # The optimizer expects a gradient for every weight, those of the unused outputs too.
        return cost(outputs.same, outputs.change) + 0.2 * early + 0 * (outputs.mixed.sum() + outputs.more.sum())


def document(row: dict[str, Any]) -> Document:
    truth = row["truth"]
    authors = truth.get("paragraph-authors") or list(accumulate(truth["changes"], initial=0))
    lengths = [len(line.encode("utf-16-le")) // 2 + 1 for line in row["text"].split("\n")]
    if len(lengths) != len(authors):
        raise SystemExit(f"{row['id']} has {len(lengths)} lines, but its truth has {len(authors)} units")
    starts = list(accumulate(lengths[:-1], initial=0))
    return Document("pan", "en", row["text"], starts, authors, "multi-author" in truth, units=LINES_AS_UNITS)


def arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path, help='gzipped lines of {"id", "text", "truth"}')
    parser.add_argument("--year", type=int, choices=range(2021, 2026), required=True)
    parser.add_argument("--start-from", type=Path, required=True, help="holds checkpoint.pt and vocabulary.json")
    parser.add_argument("--out", type=Path, required=True, help="for model.onnx and thresholds.json")
    parser.add_argument("--epochs", type=int, default=3)
    parser.add_argument("--rate", type=float, default=0.7, help="scales the learning rates of the first training")
    return parser.parse_args()


def main() -> None:
    given, rng = arguments(), Random(0)
    set_up(0)
    rows = list(corpora.rows(given.corpus))
    rng.shuffle(rows)
    held_out, training = rows[: len(rows) // HELD_OUT], rows[len(rows) // HELD_OUT :]

    usual, vocabulary = Recipe(), given.start_from / "vocabulary.json"
    # At their usual rate, the tables learn a small corpus by heart.
    table_rate = usual.table_rate * given.rate / 10
    recipe = replace(usual, matrix_rate=usual.matrix_rate * given.rate, table_rate=table_rate)
    model = (Model if "paragraph-authors" in rows[0]["truth"] else ChangeModel)(recipe, vocabulary.read_text())
    model.load_state_dict(torch.load(given.start_from / "checkpoint.pt")["model"])
    pool = [example for lot in examples.export(map(document, training), vocabulary) for example in lot]

    def epochs(done: int) -> Iterator[Lot]:
        for _ in range(done // len(pool), given.epochs):
            yield model.lot(rng.sample(pool, len(pool)), recipe, 0, rng)

    given.out.mkdir(parents=True, exist_ok=True)
    fit(model.optimizer(recipe), epochs, len(pool), given.epochs * len(pool), given.out / "checkpoint.pt")

    weights, gold = given.out / "model.onnx", given.out / "held-out.jsonl"
    graph = export.graph(model, vocabulary.read_text())
    # PAN's later corpora state no licence, so none can be claimed for these weights.
    for entry in graph.metadata_props:
        if entry.key == "model_license":
            entry.value = "NOASSERTION"
    weights.write_bytes(export.file(graph, calibration=calibration.RAW))
    gold.write_text(lab.json_lines(held_out))
    (given.out / "thresholds.json").write_text(
        lab.run(["pan-fit", "--year", str(given.year), "--model", weights, gold])
    )


if __name__ == "__main__":
    main()
