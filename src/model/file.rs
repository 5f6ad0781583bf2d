//! Reads the ONNX file that train/ writes. docs/model.md describes the format.

use serde::de::DeserializeOwned;
use tract_onnx::pb::ModelProto;
use tract_onnx::prelude::*;
use tract_onnx::tract_core::internal::{TractErrorContext, ensure};

use super::table::Table;
use super::{Model, elementwise};
use crate::features::Vocabulary;

const FORMAT: u32 = 1;
const CHECKSUM_KEY: &[u8] = b"manyhands.crc32\x12\x08";

pub fn read(bytes: &[u8]) -> TractResult<Model> {
    verify(bytes)?;
    let onnx = onnx();
    let mut proto = onnx.proto_model_for_read(&mut &*bytes)?;
    let format: u32 = metadata(&proto, "manyhands.format")?;
    ensure!(format == FORMAT, "it has format {format}, and this version reads format {FORMAT}");
    let vocabulary: Vocabulary = metadata(&proto, "manyhands.vocabulary")?;
    let calibration = metadata(&proto, "manyhands.calibration")?;

    let style = take_table(&mut proto, "style_table")?;
    let overlap: Vec<f32> = take_table(&mut proto, "log_overlap_table")?.into_iter().map(f32::exp).collect();
    let rows = vocabulary.row_count();
    let tables = Table::new(&style, rows).zip(Table::new(&overlap, rows));
    let (style, overlap) = tables.context("its tables do not fit its vocabulary")?;

    // The metadata would otherwise be copied into the graph's properties.
    proto.metadata_props.clear();
    let mut graph = onnx.model_for_proto_model(&proto)?.into_typed()?;
    // Decluttering is skipped: it splits each product of a concatenation into many, and makes this graph 4 times slower.
    graph.optimize()?;
    elementwise::speed_up(&mut graph);
    Ok(Model { vocabulary, calibration, style, overlap, network: graph.into_runnable()? })
}

/// A damaged file is refused before tract sees it, since a panic there cannot be caught in wasm, and since a changed
/// weight would give wrong answers without any error.
fn verify(bytes: &[u8]) -> TractResult<()> {
    let (checked, checksum) = bytes
        .split_last_chunk::<8>()
        .filter(|(checked, _)| checked.ends_with(CHECKSUM_KEY))
        .context("it is not a manyhands model, or it is cut short")?;
    ensure!(format!("{:08x}", crc32fast::hash(checked)).as_bytes() == checksum, "it is corrupt: its checksum is wrong");
    Ok(())
}

fn metadata<T: DeserializeOwned>(proto: &ModelProto, key: &str) -> TractResult<T> {
    let entry =
        proto.metadata_props.iter().find(|entry| entry.key == key).with_context(|| format!("it lacks {key}"))?;
    serde_json::from_str(&entry.value).with_context(|| format!("its {key} is malformed"))
}

/// A table is stored as signed bytes, with one scale for all of them.
fn take_table(proto: &mut ModelProto, name: &str) -> TractResult<Vec<f32>> {
    let scale: f32 = metadata(proto, &format!("manyhands.{name}_scale"))?;
    let tensors = &mut proto.graph.as_mut().context("it has no graph")?.initializer;
    let index = tensors.iter().position(|tensor| tensor.name == name).with_context(|| format!("it lacks {name}"))?;
    Ok(tensors.remove(index).raw_data.iter().map(|byte| f32::from(byte.cast_signed()) * scale).collect())
}
