//! Runs the network over a document of any length, at a cost linear in it.

use std::ops::Range;

use crate::features::Unit;
use crate::features::grams::Grams;
use crate::features::passages::{self, Passage};
use crate::methods::{Progress, report};
use crate::model::{Comparer, Scores};
use crate::{MOST_AUTHORS, Result};

/// One run compares every pair of its units, so a longer document is pooled into this many.
const MOST_UNITS: usize = 64;
const MOST_BOOK_UNITS: usize = 128;
const BOOK_UNIT_WORDS: usize = 800;
/// The first pass over a long document scores this many passages a run, and sees a margin on either side.
const WINDOW: usize = 16;
const MARGIN: usize = 2;
/// No one writer in the training data has more words, so the network would take sheer length for several authors.
const MOST_WORDS_JUDGED: usize = 20_000;
const PART_WORDS: usize = 13_000;
const PART_UNITS: usize = 48;
/// In passages.
const PART_OVERLAP: usize = 25;
/// Added to the change score at a given boundary, so that pooling removes those cuts last.
const BOUNDARY_LOG_ODDS: f32 = 1000.0;

const _: () = assert!(MOST_AUTHORS <= MOST_UNITS);

pub struct Reader<'a> {
    pub model: &'a Comparer,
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
    pub scores: Scores,
    /// For a very long text, the log-odds of several authors. `scores` then takes it for granted that there are several.
    pub judged_in_parts: Option<f32>,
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
            report(progress, 0.1 + 0.5 * start as f32 / passages.len() as f32)?;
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
        let mut survey = Survey { passages, change, mixed, ..pooled };
        if self.grams.document.words() > MOST_WORDS_JUDGED {
            survey.judged_in_parts = Some(self.judge_in_parts(&survey, progress)?);
        }
        Ok(survey)
    }

    /// The log-odds of several authors, from overlapping parts. The odds are averaged, so one clear change is enough,
    /// while a longer book gets no more chances of a false one.
    fn judge_in_parts(&self, survey: &Survey, progress: Progress) -> Result<f32> {
        let passages = survey.passages.len();
        let parts = (self.grams.document.words() / PART_WORDS).max(2);
        let mut odds = 0.0;
        for part in 0..parts {
            report(progress, 0.7 + 0.25 * part as f32 / parts as f32)?;
            let start = part * passages / parts;
            let range =
                start.saturating_sub(PART_OVERLAP)..((part + 1) * passages / parts).max(start + 2).min(passages);
            let units = passages::pool(&survey.passages[range.clone()], &survey.change[range], PART_UNITS);
            odds += self.score(&units)?.more[0].min(30.0).exp() / parts as f32;
        }
        Ok(odds.ln())
    }

    /// For a document with more known authors than passages.
    pub fn survey_sentences(&self) -> Result<Survey> {
        let sentences = &self.grams.document.sentences;
        let each: Vec<_> = Passage::of(sentences, 0..sentences.len()).each_sentence(sentences).collect();
        self.compare(passages::pool(&each, &vec![0.0; each.len()], MOST_UNITS))
    }

    pub fn score(&self, passages: &[Passage]) -> Result<Scores> {
        self.model.score(&Unit::own(self.grams, passages).collect::<Vec<_>>())
    }

    fn compare(&self, passages: Vec<Passage>) -> Result<Survey> {
        let scores = self.score(&passages)?;
        Ok(Survey {
            change: scores.change.clone(),
            mixed: scores.mixed.clone(),
            units: passages.clone(),
            passages,
            scores,
            judged_in_parts: None,
        })
    }
}
