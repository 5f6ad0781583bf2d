"""Writes the model file. docs/model.md describes the format."""

import io
import json
import warnings
import zlib
from typing import Any

import numpy as np
import onnx
import torch
from onnx import helper, numpy_helper
from torch import Tensor, nn

from .model import Model
from .network import PAIR_FACTS, PASSAGE_FACTS, Outputs

FORMAT = 1
INPUTS = {"style": [1], "overlap": [2, 3], "passage_facts": [1], "pair_facts": [2, 3]}
# Quantisation steps, in standard deviations of each table. Coarser steps compress better.
STEPS = {"style_table": 0.1, "log_overlap_table": 0.04}


def _quantise(table: Tensor, step: float) -> tuple[Tensor, float]:
    scale = max(float(table.std()) * step, float(table.abs().max()) / 127)
    return (table / scale).round().to(torch.int8), scale


@torch.no_grad()
def round_weights(model: Model) -> dict[str, tuple[Tensor, float]]:
    """Rounds the model in place to what the file holds, and returns the tables as bytes with their scales."""
    model.eval()
    for weights in model.network.parameters():
        # Sixteen zero bits in each weight cost next to nothing once gzipped.
        weights.copy_(weights.bfloat16())
    tables = model.tables
    style = _quantise(tables.style(), STEPS["style_table"])
    overlap = _quantise(tables.log_overlap(), STEPS["log_overlap_table"])
    tables.own_style.copy_(style[0] * style[1] / tables.scale[:, None])
    tables.own_overlap.add_(overlap[0] * overlap[1] - tables.log_overlap())
    return {"style_table": style, "log_overlap_table": overlap}


def trace(
    network: nn.Module, example: tuple[Tensor, ...], inputs: dict[str, list[int]], outputs: list[str], size: str
) -> onnx.ModelProto:
    """`inputs` gives the axes of each whose size depends on the text, and `size` names that size."""
    exported = io.BytesIO()
    with warnings.catch_warnings(action="ignore"):
        torch.onnx.export(
            network,
            example,
            exported,  # type: ignore[arg-type]
            dynamo=False,
            opset_version=17,
            input_names=list(inputs),
            output_names=outputs,
            dynamic_axes={name: dict.fromkeys(axes, size) for name, axes in inputs.items()},
        )
    proto = onnx.load_from_string(exported.getvalue())
    for output in proto.graph.output:
        # The exporter names output sizes that tract would rather work out itself.
        output.type.tensor_type.ClearField("shape")
    return proto


def graph(model: Model, vocabulary: str, non_commercial: bool = False) -> onnx.ModelProto:
    """The model without its calibration. `model` is rounded to match."""
    tables = round_weights(model)
    units = 7
    example = (
        torch.zeros(1, units, model.tables.own_style.shape[1]),
        torch.zeros(1, 2 * model.tables.own_overlap.shape[1], units, units),
        torch.zeros(1, units, PASSAGE_FACTS),
        torch.zeros(1, PAIR_FACTS, units, units),
    )
    proto = trace(model.network, example, INPUTS, list(Outputs._fields), "units")
    metadata = {"manyhands.format": str(FORMAT), "manyhands.vocabulary": vocabulary.strip()}
    metadata["model_license"] = "CC-BY-NC-SA-4.0" if non_commercial else "CC-BY-SA-4.0"
    for name, (table, scale) in tables.items():
        proto.graph.initializer.append(numpy_helper.from_array(table.numpy().astype(np.int8), name))
        metadata[f"manyhands.{name}_scale"] = repr(scale)
    helper.set_model_props(proto, metadata)
    return proto


def file(proto: onnx.ModelProto, **metadata: Any) -> bytes:
    """Protocol buffers merge when joined, which lets the checksum be the last eight bytes."""
    tail = onnx.ModelProto()
    entries = {f"manyhands.{key}": json.dumps(value) for key, value in metadata.items()}
    helper.set_model_props(tail, {**entries, "manyhands.crc32": "0" * 8})
    checked: bytes = (proto.SerializeToString() + tail.SerializeToString())[:-8]
    return checked + f"{zlib.crc32(checked):08x}".encode()
