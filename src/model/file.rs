//! Reads the ONNX files that train/ writes. docs/model.md describes the formats.

use serde::de::DeserializeOwned;
use tract_onnx::pb::tensor_proto::DataType;
use tract_onnx::pb::tensor_shape_proto::{Dimension, dimension};
use tract_onnx::pb::{GraphProto, ModelProto, ValueInfoProto, type_proto};
use tract_onnx::prelude::*;
use tract_onnx::tract_core::internal::{TractErrorContext, ensure};

const CHECKSUM_KEY: &[u8] = b"manyhands.crc32\x12\x08";

/// A damaged file is refused before tract sees it, since a panic there cannot be caught in wasm, and since a changed
/// weight would give wrong answers without any error.
pub fn open(bytes: &[u8]) -> TractResult<ModelProto> {
    let (checked, checksum) = bytes
        .split_last_chunk::<8>()
        .filter(|(checked, _)| checked.ends_with(CHECKSUM_KEY))
        .context("it is not a manyhands model, or it is cut short")?;
    ensure!(format!("{:08x}", crc32fast::hash(checked)).as_bytes() == checksum, "it is corrupt: its checksum is wrong");
    onnx().proto_model_for_read(&mut &*bytes)
}

pub fn metadata<T: DeserializeOwned>(proto: &ModelProto, key: &str) -> TractResult<T> {
    let entry =
        proto.metadata_props.iter().find(|entry| entry.key == key).with_context(|| format!("it lacks {key}"))?;
    serde_json::from_str(&entry.value).with_context(|| format!("its {key} is malformed"))
}

/// A table is stored as signed bytes, with one scale for all of them.
pub fn take_table(proto: &mut ModelProto, name: &str) -> TractResult<Vec<f32>> {
    let scale: f32 = metadata(proto, &format!("manyhands.{name}_scale"))?;
    let tensors = &mut proto.graph.as_mut().context("it has no graph")?.initializer;
    let index = tensors.iter().position(|tensor| tensor.name == name).with_context(|| format!("it lacks {name}"))?;
    Ok(tensors.remove(index).raw_data.iter().map(|byte| f32::from(byte.cast_signed()) * scale).collect())
}

/// A size that depends on the text is `None`.
pub type Shape = Vec<Option<usize>>;

pub fn inputs(proto: &ModelProto) -> TractResult<Vec<(&str, Shape)>> {
    declared(proto)?.input.iter().map(|input| Ok((input.name.as_str(), shape(input)?))).collect()
}

fn shape(input: &ValueInfoProto) -> TractResult<Shape> {
    let size = |dimension: &Dimension| match dimension.value {
        Some(dimension::Value::DimValue(size)) => Some(size as usize),
        _ => None,
    };
    let tensor = input.r#type.as_ref().and_then(|kind| kind.value.as_ref());
    let floats = tensor.map(|type_proto::Value::TensorType(tensor)| tensor);
    let shape =
        floats.filter(|tensor| tensor.elem_type == DataType::Float as i32).and_then(|tensor| tensor.shape.as_ref());
    Ok(shape
        .with_context(|| format!("its input `{}` is not an array of floats", input.name))?
        .dim
        .iter()
        .map(size)
        .collect())
}

pub fn expect_shape(input: &str, found: &[Option<usize>], expected: &[Option<usize>]) -> TractResult<()> {
    let spell = |shape: &[Option<usize>]| {
        Vec::from_iter(shape.iter().map(|size| size.map_or("n".into(), |size| size.to_string()))).join(", ")
    };
    ensure!(found == expected, "its input `{input}` has the shape [{}], not [{}]", spell(found), spell(expected));
    Ok(())
}

pub fn expect_outputs(proto: &ModelProto, expected: &[&str]) -> TractResult<()> {
    let names = declared(proto)?.output.iter().map(|output| &output.name);
    ensure!(names.eq(expected), "its outputs are not {}", expected.join(", "));
    Ok(())
}

fn declared(proto: &ModelProto) -> TractResult<&GraphProto> {
    proto.graph.as_ref().context("it has no graph")
}

pub fn graph(mut proto: ModelProto) -> TractResult<TypedModel> {
    // The metadata would otherwise be copied into the graph's properties.
    proto.metadata_props.clear();
    onnx().model_for_proto_model(&proto)?.into_typed()
}
