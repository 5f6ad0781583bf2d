//! The default method: the network compares every passage with every other, and the labels are fitted to its scores.

mod known_writers;
mod placing;
mod survey;

use std::ops::Range;

use known_writers::Matches;
use survey::{Reader, Survey};

use super::{Finding, Progress, Task, Turn};
use crate::Result;
use crate::cluster::{Affinities, Square, best, renumber};
use crate::features::grams::Grams;
use crate::model::Comparer;
use crate::odds::probability;

pub fn find(model: &Comparer, task: &Task, progress: Progress) -> Result<Finding> {
    let document = task.document;
    let samples: Vec<_> = task.samples.iter().map(|sample| Grams::new(sample, &model.vocabulary)).collect();
    let reader = Reader { model, grams: &Grams::new(document, &model.vocabulary), samples: &samples };
    let mut survey = reader.survey(task.boundaries, progress)?;

    let band = model.calibration.band(document.language.as_deref(), document.words());
    let several = band.probability(survey.judged_in_parts.unwrap_or(survey.scores.more[0]));
    let counts = count_probabilities(several, &survey.scores.more[1..]);
    if task.authors.is_some_and(|authors| authors > survey.units.len()) {
        survey = reader.survey_sentences()?;
    }

    let blocks = blocks(&survey, task.boundaries);
    let mut affinities = affinities(&survey, &blocks);
    let matches =
        (!samples.is_empty()).then(|| Matches::new(&reader, &survey, &blocks, &affinities.weights)).transpose()?;
    let likeliest = if several > 0.5 { likeliest_of_several(&counts).min(blocks.len()) } else { 1 };
    let mut labels = match (task.authors, &matches) {
        (None, Some(matches)) if several > band.single => matches.partition(&affinities, &counts, likeliest),
        (known, _) => affinities.partition(known.unwrap_or(likeliest)),
    };
    let authors = renumber(&mut labels).len();
    if survey.judged_in_parts.is_some() && authors == 1 {
        affinities.same = Square::from_fn(blocks.len(), |i, j| 1.0 - several * (1.0 - affinities.same[i][j]));
    }

    let mut turns = Vec::new();
    let mut start = 0;
    for run in labels.chunk_by(|a, b| a == b) {
        let raw = raw_confidence(&affinities, &labels, start..start + run.len(), authors).unwrap_or(1.0 - several);
        let sentence = survey.units[blocks[start].start].sentences.start;
        // With one author known to have written it all, nothing can be misattributed.
        let confidence = if task.authors == Some(1) { 1.0 } else { model.calibration.confidence(raw, authors) };
        turns.push(Turn { sentence, author: run[0], confidence });
        start += run.len();
    }
    if task.boundaries.is_none() {
        placing::place_changes(&reader, &survey, &mut turns)?;
    }

    let changes = survey.passages.iter().zip(&survey.change).skip(1);
    Ok(Finding {
        counts,
        turns,
        known_writers: matches.map_or_else(|| vec![None; authors], |matches| matches.names(&labels)),
        changes: changes.map(|(passage, &change)| (passage.sentences.start, probability(change))).collect(),
        compared: blocks.iter().map(|block| survey.units[block.start].sentences.start).collect(),
        same_author: affinities.same,
    })
}

/// Ordinal decoding: each count is reached only by passing all the smaller ones.
fn count_probabilities(several: f32, more: &[f32]) -> Vec<f32> {
    let mut counts = vec![1.0 - several];
    let mut at_least = several;
    for &more in more {
        counts.push(at_least * probability(-more));
        at_least *= probability(more);
    }
    counts.push(at_least);
    counts
}

/// A large count is never known exactly, so it is credited with its neighbours' probability too.
pub(super) fn likeliest_of_several(counts: &[f32]) -> usize {
    let near = |count: usize| counts[count - 1 - count / 7..].iter().take(1 + 2 * (count / 7)).sum();
    2 + best((2..=counts.len()).map(near)).unwrap_or(0)
}

/// The runs of units that must have one author.
fn blocks(survey: &Survey, boundaries: Option<&[usize]>) -> Vec<Range<usize>> {
    let mut blocks: Vec<Range<usize>> = Vec::new();
    for (index, unit) in survey.units.iter().enumerate() {
        match blocks.last_mut() {
            Some(last) if boundaries.is_some_and(|at| at.binary_search(&unit.sentences.start).is_err()) => {
                last.end += 1
            }
            _ => blocks.push(index..index + 1),
        }
    }
    blocks
}

fn affinities(survey: &Survey, blocks: &[Range<usize>]) -> Affinities {
    let same = |i: usize, j: usize| {
        let towards = |row: usize| survey.mean_over(blocks[j].clone(), |column| survey.scores.same[row][column]);
        if i == j { 1.0 } else { probability(survey.mean_over(blocks[i].clone(), towards)) }
    };
    Affinities {
        same: Square::from_fn(blocks.len(), same),
        change: blocks.iter().map(|block| probability(survey.scores.change[block.start])).collect(),
        weights: blocks.iter().map(|block| block.clone().map(|unit| survey.weight(unit)).sum()).collect(),
    }
}

/// How much more a run resembles its own author's blocks than the other authors'.
fn raw_confidence(affinities: &Affinities, labels: &[usize], run: Range<usize>, authors: usize) -> Option<f32> {
    let likeness = |author: usize| {
        affinities.mean_between(run.clone(), (0..labels.len()).filter(|&block| labels[block] == author))
    };
    let own = labels[run.start];
    if authors == 1 {
        return likeness(own);
    }
    let rivals: f32 = (0..authors).filter(|&author| author != own).filter_map(likeness).sum();
    // A lone block has nothing of its author's to resemble.
    let own = likeness(own).unwrap_or(0.5);
    Some(own / (own + rivals).max(f32::MIN_POSITIVE))
}
