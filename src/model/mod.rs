//! A model file: the network, its look-up tables, its vocabulary and its calibration.

mod calibration;
mod elementwise;
mod file;
mod table;

use std::sync::Arc;

pub use calibration::{Band, Calibration};
use table::Table;
use tract_onnx::prelude::*;

use crate::cluster::Square;
use crate::features::{Inputs, PAIR_FACTS, PASSAGE_FACTS, Unit, Vocabulary};
use crate::{Error, Result};

const STYLE_WIDTH: usize = 48;
const OVERLAP_WIDTH: usize = 12;

/// What the network makes of some units. Every value is a log-odds.
#[derive(Debug, Clone)]
pub struct Scores {
    /// One writer wrote both units.
    pub same: Square,
    /// The writer changes before this unit.
    pub change: Vec<f32>,
    /// The writer changes inside this unit.
    pub mixed: Vec<f32>,
    /// There are more than 1, 2, 3… authors, given at least that many.
    pub more: Vec<f32>,
}

pub struct Model {
    pub vocabulary: Vocabulary,
    pub calibration: Calibration,
    style: Table<STYLE_WIDTH>,
    overlap: Table<OVERLAP_WIDTH>,
    network: Arc<TypedRunnableModel>,
}

fn invalid(error: TractError) -> Error {
    Error::InvalidModel(format!("{error:#}"))
}

impl Model {
    pub fn load(bytes: &[u8]) -> Result<Self> {
        file::read(bytes).map_err(invalid)
    }

    /// Needs two units or more.
    pub fn score(&self, units: &[Unit]) -> Result<Scores> {
        self.run(&Inputs::new(units, &self.vocabulary)).map_err(invalid)
    }

    fn run(&self, inputs: &Inputs) -> TractResult<Scores> {
        let units = inputs.units;
        let outputs = self.network.run(tvec![
            Tensor::from_shape(&[1, units, STYLE_WIDTH], self.styles(inputs).as_flattened())?.into(),
            Tensor::from_shape(&[1, 2 * OVERLAP_WIDTH, units, units], &self.overlaps(inputs))?.into(),
            Tensor::from_shape(&[1, units, PASSAGE_FACTS], &inputs.passage_facts)?.into(),
            Tensor::from_shape(&[1, PAIR_FACTS, units, units], &inputs.pair_facts)?.into(),
        ])?;
        let values = outputs.iter().map(|output| Ok(output.try_as_plain_ram()?.as_slice::<f32>()?.to_vec()));
        match <[_; 4]>::try_from(values.collect::<TractResult<Vec<_>>>()?) {
            Ok([same, change, mixed, more])
                if [same.len(), change.len(), mixed.len()] == [units * units, units, units]
                    && !more.is_empty()
                    && [&same, &change, &mixed, &more].into_iter().flatten().all(|value| value.is_finite()) =>
            {
                Ok(Scores { same: Square::from_fn(units, |i, j| same[i * units + j]), change, mixed, more })
            }
            _ => Err(TractError::msg("its network does not give the four outputs of a manyhands model")),
        }
    }

    fn styles(&self, inputs: &Inputs) -> Vec<[f32; STYLE_WIDTH]> {
        let mut styles = vec![[0.0; STYLE_WIDTH]; inputs.units];
        inputs.each_use(|row, unit, rate| self.style.add_row(&mut styles[unit], row, rate));
        styles
    }

    /// Channels first: the plain sums, then those weighted by exclusiveness.
    fn overlaps(&self, inputs: &Inputs) -> Vec<f32> {
        let units = inputs.units;
        let mut sums = vec![[[0.0; OVERLAP_WIDTH]; 2]; units * units];
        inputs.each_overlap(|row, pair, exclusiveness| {
            let [plain, exclusive] = &mut sums[pair];
            self.overlap.add_row(plain, row, 1.0);
            self.overlap.add_row(exclusive, row, exclusiveness);
        });
        let mut channels = vec![0.0; 2 * OVERLAP_WIDTH * units * units];
        for i in 0..units {
            for j in 0..i {
                for (channel, &sum) in channels.chunks_exact_mut(units * units).zip(sums[i * units + j].as_flattened())
                {
                    (channel[i * units + j], channel[j * units + i]) = (sum, sum);
                }
            }
        }
        channels
    }
}
