//! The network that compares passages, with its look-up tables, its vocabulary and its calibration.

use std::sync::Arc;

use tract_onnx::pb::ModelProto;
use tract_onnx::prelude::*;
use tract_onnx::tract_core::internal::{TractErrorContext, ensure};

use super::table::Table;
use super::{Calibration, elementwise, file, floats, invalid};
use crate::Result;
use crate::cluster::Square;
use crate::features::grams::CLASSES;
use crate::features::{Inputs, PAIR_FACTS, PASSAGE_FACTS, Unit, Vocabulary};

const STYLE_WIDTH: usize = 48;
const OVERLAP_WIDTH: usize = 12;
const INPUTS: [(&str, &[Option<usize>]); 4] = [
    ("style", &[Some(1), None, Some(STYLE_WIDTH)]),
    ("overlap", &[Some(1), Some(2 * OVERLAP_WIDTH), None, None]),
    ("passage_facts", &[Some(1), None, Some(PASSAGE_FACTS)]),
    ("pair_facts", &[Some(1), Some(PAIR_FACTS), None, None]),
];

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

pub struct Comparer {
    pub vocabulary: Vocabulary,
    pub calibration: Calibration,
    style: Table<STYLE_WIDTH>,
    overlap: Table<OVERLAP_WIDTH>,
    network: Arc<TypedRunnableModel>,
}

impl Comparer {
    pub(super) fn read(mut proto: ModelProto) -> TractResult<Self> {
        let (inputs, names) = (file::inputs(&proto)?, INPUTS.map(|(name, _)| name));
        ensure!(inputs.iter().map(|(name, _)| *name).eq(names), "its inputs are not {}", names.join(", "));
        for ((name, found), (_, expected)) in inputs.iter().zip(INPUTS) {
            file::expect_shape(name, found, expected)?;
        }
        file::expect_outputs(&proto, &["same", "change", "mixed", "more"])?;

        let vocabulary: Vocabulary = file::metadata(&proto, "manyhands.vocabulary")?;
        let calibration = file::metadata(&proto, "manyhands.calibration")?;
        let style = file::take_table(&mut proto, "style_table")?;
        let overlap: Vec<f32> = file::take_table(&mut proto, "log_overlap_table")?.into_iter().map(f32::exp).collect();
        let rows = vocabulary.row_count();
        let tables = Table::new(&style, rows).zip(Table::new(&overlap, rows));
        let (style, overlap) = tables.context("its tables do not fit its vocabulary")?;

        let mut graph = file::graph(proto)?;
        // Decluttering is skipped: it splits each product of a concatenation into many, and makes this graph 4 times slower.
        graph.optimize()?;
        elementwise::speed_up(&mut graph);
        Ok(Self { vocabulary, calibration, style, overlap, network: graph.into_runnable()? })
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
        let [same, change, mixed, more] = floats(outputs)?;
        let fitting = [same.len(), change.len(), mixed.len()] == [units * units, units, units] && !more.is_empty();
        ensure!(fitting, "its outputs have the wrong shapes");
        Ok(Scores { same: Square::from_fn(units, |i, j| same[i * units + j]), change, mixed, more })
    }

    fn styles(&self, inputs: &Inputs) -> Vec<[f32; STYLE_WIDTH]> {
        let mut styles = vec![[0.0; STYLE_WIDTH]; inputs.units];
        // Most grams have only their class's row, which is then added once for all of them.
        let mut class_rates = vec![[0.0; CLASSES]; inputs.units];
        inputs.each_use(|row, unit, rate| match class_rates[unit].get_mut(row) {
            Some(sum) => *sum += rate,
            None => self.style.add_row(&mut styles[unit], row, rate),
        });
        for (style, rates) in styles.iter_mut().zip(&class_rates) {
            let used = rates.iter().enumerate().filter(|&(_, &rate)| rate > 0.0);
            used.for_each(|(row, &rate)| self.style.add_row(style, row, rate));
        }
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
