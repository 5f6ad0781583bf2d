//! A network that only counts authors, such as the thesis's.

use std::sync::Arc;

use tract_onnx::pb::ModelProto;
use tract_onnx::prelude::*;
use tract_onnx::tract_core::internal::{TractErrorContext, ensure};

use super::{file, floats, invalid};
use crate::features::sequences::{Sequence, Words};
use crate::features::stylometry::Lexicon;
use crate::text::Document;
use crate::{MOST_AUTHORS, Result};

pub struct Counter {
    words: Words,
    inputs: Vec<Sequence>,
    network: Arc<TypedRunnableModel>,
}

pub struct Count {
    /// Of 1, 2, 3… authors.
    pub probabilities: Vec<f32>,
    pub authors: usize,
}

impl Counter {
    pub(super) fn read(proto: ModelProto) -> TractResult<Self> {
        let words = file::metadata(&proto, "manyhands.words")?;
        let known = Sequence::ALL.map(Sequence::name).join(", ");
        let input = |(name, sizes): (&str, Vec<Option<usize>>)| {
            let sequence = Sequence::ALL.into_iter().find(|sequence| sequence.name() == name);
            let sequence = sequence.with_context(|| format!("its input `{name}` is none of {known}"))?;
            let (rows, columns) = sequence.shape();
            file::expect_shape(name, &sizes, &[Some(1), rows, Some(columns)]).map(|()| sequence)
        };
        let inputs = file::inputs(&proto)?.into_iter().map(input).collect::<TractResult<_>>()?;
        file::expect_outputs(&proto, &["probabilities", "authors"])?;
        Ok(Self { words, inputs, network: file::graph(proto)?.into_optimized()?.into_runnable()? })
    }

    pub fn count(&self, document: &Document, lexicon: &Lexicon) -> Result<Count> {
        self.run(document, lexicon).map_err(invalid)
    }

    fn run(&self, document: &Document, lexicon: &Lexicon) -> TractResult<Count> {
        let tensor = |sequence: &Sequence| {
            let (values, columns) = (sequence.of(document, &self.words, lexicon), sequence.shape().1);
            Ok(Tensor::from_shape(&[1, values.len() / columns, columns], &values)?.into())
        };
        let [probabilities, authors] =
            floats(self.network.run(self.inputs.iter().map(tensor).collect::<TractResult<_>>()?)?)?;
        ensure!(
            (2..=MOST_AUTHORS).contains(&probabilities.len())
                && probabilities.iter().all(|probability| (0.0..=1.0).contains(probability))
                && (probabilities.iter().sum::<f32>() - 1.0).abs() < 0.001,
            "its `probabilities` are not those of 1, 2, 3… authors"
        );
        let authors = (1..=probabilities.len()).find(|&count| authors == [count as f32]);
        Ok(Count { probabilities, authors: authors.context("its `authors` is not one of the counts")? })
    }
}
