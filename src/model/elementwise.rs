//! Plain loops for the graph's sums and products. Where sizes are symbolic, tract falls back on strided iteration, which
//! in wasm takes ten times as long as the matrix products around it.

use tract_onnx::tract_core::internal::*;
use tract_onnx::tract_core::ops::binary::TypedBinOp;
use tract_onnx::tract_core::ops::math::{Add, Mul, Sub};

/// Call it on an optimised graph, so that it takes only what tract could not fuse.
pub fn speed_up(graph: &mut TypedModel) {
    for node in &mut graph.nodes {
        let Some(general) = node.op_as::<TypedBinOp>() else { continue };
        if node.outputs[0].fact.datum_type == f32::datum_type()
            && (general.0.is::<Add>() || general.0.is::<Sub>() || general.0.is::<Mul>())
        {
            node.op = Box::new(Elementwise(general.clone()));
        }
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
struct Elementwise(TypedBinOp);

impl Op for Elementwise {
    fn name(&self) -> StaticName {
        self.0.name()
    }

    op_as_typed_op!();
}

impl TypedOp for Elementwise {
    fn output_facts(&self, inputs: &[&TypedFact]) -> TractResult<TVec<TypedFact>> {
        self.0.output_facts(inputs)
    }

    as_op!();
}

impl EvalOp for Elementwise {
    op_out_of_plan!();

    fn eval(&self, context: &EvalContext, mut inputs: TVec<TValue>) -> TractResult<TVec<TValue>> {
        let subtracts = self.0.0.is::<Sub>();
        if !subtracts && inputs[0].len() < inputs[1].len() {
            inputs.swap(0, 1);
        }
        // The right side must repeat along the left, as one matrix does under each channel.
        let repeated = inputs[1].shape().iter().skip_while(|&&size| size == 1).copied().collect::<TVec<_>>();
        if inputs[1].len() == 0 || !inputs[0].shape().ends_with(&repeated) {
            return self.0.eval(context, inputs);
        }
        let (left, right) = args_2!(inputs);
        let mut result = left.into_tensor();
        let mut view = result.try_as_plain_ram_mut()?;
        let (left, right) = (view.as_slice_mut::<f32>()?, right.try_as_plain_ram()?.as_slice::<f32>()?);
        match () {
            () if subtracts => combine(left, right, |a, b| a - b),
            () if self.0.0.is::<Add>() => combine(left, right, |a, b| a + b),
            () => combine(left, right, |a, b| a * b),
        }
        Ok(tvec!(result.into_tvalue()))
    }
}

fn combine(left: &mut [f32], right: &[f32], operation: impl Fn(f32, f32) -> f32) {
    match *right {
        [scalar] => left.iter_mut().for_each(|value| *value = operation(*value, scalar)),
        _ => {
            for chunk in left.chunks_exact_mut(right.len()) {
                chunk.iter_mut().zip(right).for_each(|(value, &other)| *value = operation(*value, other));
            }
        }
    }
}
