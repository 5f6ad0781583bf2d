//! Runs the network over a document of any length, at a cost linear in it.

use std::ops::Range;

use crate::features::grams::Grams;
use crate::features::passages::{self, Passage};
use crate::features::{Unit, sample_units};
use crate::methods::Progress;
use crate::model::{Model, Scores};
use crate::{Error, MOST_AUTHORS, Result};

/// One run compares every pair of its units, so a longer document is pooled into this many.
const MOST_UNITS: usize = 64;
const MOST_BOOK_UNITS: usize = 128;
const BOOK_UNIT_WORDS: usize = 800;
/// The first pass over a long document scores this many passages a run, and sees a margin on either side.
const WINDOW: usize = 20;
const MARGIN: usize = 4;
/// Added to the change score at a given boundary, so that pooling removes those cuts last.
const BOUNDARY_LOG_ODDS: f32 = 1000.0;

const _: () = assert!(MOST_AUTHORS <= MOST_UNITS);

pub struct Reader<'a> {
    pub model: &'a Model,
    pub grams: &'a Grams<'a>,
    pub samples: &'a [Grams<'a>],
}

pub struct Survey {
    pub passages: Vec<Passage>,
    /// For each passage, the log-odds of a change before it, and inside it.
    pub change: Vec<f32>,
    pub mixed: Vec<f32>,
    /// The passages, pooled where there are too many.
    pub units: Vec<Passage>,
    /// The known writer of each row of `scores` after those of `units`.
    pub sample_writers: Vec<usize>,
    pub scores: Scores,
}

impl Survey {
    pub fn weight(&self, unit: usize) -> f32 {
        self.units[unit].words.max(1) as f32
    }

    pub fn mean_over(&self, units: Range<usize>, value: impl Fn(usize) -> f32) -> f32 {
        let total: f32 = units.clone().map(|unit| self.weight(unit)).sum();
        units.map(|unit| self.weight(unit) * value(unit)).sum::<f32>() / total
    }
}

impl Reader<'_> {
    pub fn survey(&self, boundaries: Option<&[usize]>, progress: Progress) -> Result<Survey> {
        let boundaries = boundaries.unwrap_or_default();
        let passages = passages::cut(&self.grams.document.sentences, boundaries);
        if passages.len() <= MOST_UNITS {
            return self.compare(passages);
        }
        let (mut change, mut mixed) = (Vec::new(), Vec::new());
        for start in (0..passages.len()).step_by(WINDOW) {
            if progress(0.1 + 0.7 * start as f32 / passages.len() as f32).is_break() {
                return Err(Error::Aborted);
            }
            let end = (start + WINDOW).min(passages.len());
            let first = start.saturating_sub(MARGIN);
            let scores = self.score(&passages[first..(end + MARGIN).min(passages.len())])?;
            change.extend(&scores.change[start - first..end - first]);
            mixed.extend(&scores.mixed[start - first..end - first]);
        }
        let given = |passage: &Passage| f32::from(boundaries.binary_search(&passage.sentences.start).is_ok());
        let cuts: Vec<f32> =
            passages.iter().zip(&change).map(|(p, change)| change + BOUNDARY_LOG_ODDS * given(p)).collect();
        let count = (self.grams.document.words() / BOOK_UNIT_WORDS).max(boundaries.len() + 1);
        let pooled = self.compare(passages::pool(&passages, &cuts, count.clamp(MOST_UNITS, MOST_BOOK_UNITS)))?;
        Ok(Survey { passages, change, mixed, ..pooled })
    }

    /// For a document with more known authors than passages.
    pub fn survey_sentences(&self) -> Result<Survey> {
        let sentences = &self.grams.document.sentences;
        let each: Vec<_> = Passage::of(sentences, 0..sentences.len()).each_sentence(sentences).collect();
        self.compare(passages::pool(&each, &vec![0.0; each.len()], MOST_UNITS))
    }

    /// Scores a few passages apart from the rest of the document.
    pub fn score(&self, passages: &[Passage]) -> Result<Scores> {
        self.model.score(&Unit::own(self.grams, passages).collect::<Vec<_>>())
    }

    fn compare(&self, passages: Vec<Passage>) -> Result<Survey> {
        let units: Vec<_> = Unit::own(self.grams, &passages).chain(sample_units(self.samples)).collect();
        let scores = self.model.score(&units)?;
        Ok(Survey {
            change: scores.change[..passages.len()].to_vec(),
            mixed: scores.mixed[..passages.len()].to_vec(),
            sample_writers: units.iter().filter_map(|unit| unit.known_writer).collect(),
            units: passages.clone(),
            passages,
            scores,
        })
    }
}
