//! Matches the document's authors with the writers of the given samples.

use std::ops::Range;

use super::survey::Survey;
use crate::cluster::{Affinities, Square, best};

/// The log-odds that a sample must beat to be preferred to "someone else".
const STRANGER_LOG_ODDS: f32 = -1.0;

pub struct Matches {
    writers: usize,
    /// For each block, the probability of each known writer and, last, of someone else.
    blocks: Vec<Vec<f32>>,
}

impl Matches {
    pub fn new(survey: &Survey, blocks: &[Range<usize>]) -> Self {
        let writers = survey.sample_writers.last().map_or(0, |last| last + 1);
        let log_odds = |unit: usize, writer: usize| {
            let row = survey.scores.same[unit][survey.units.len()..].iter().zip(&survey.sample_writers);
            let own: Vec<f32> = row.filter(|(_, owner)| **owner == writer).map(|(score, _)| *score).collect();
            own.iter().sum::<f32>() / own.len() as f32
        };
        let chances = |block: &Range<usize>| {
            let scores = (0..writers).map(|writer| survey.mean_over(block.clone(), |unit| log_odds(unit, writer)));
            let odds: Vec<f32> = scores.chain([STRANGER_LOG_ODDS]).map(|score| score.min(30.0).exp()).collect();
            let total: f32 = odds.iter().sum();
            odds.into_iter().map(|odds| odds / total).collect()
        };
        Self { writers, blocks: blocks.iter().map(chances).collect() }
    }

    /// Blocks that match the same sample belong together, and those that match different samples do not.
    pub fn sharpen(&self, affinities: &mut Affinities) {
        affinities.same = Square::from_fn(self.blocks.len(), |i, j| {
            let (left, right, same) = (&self.blocks[i], &self.blocks[j], affinities.same[i][j]);
            let one_known: f32 = (0..self.writers).map(|writer| left[writer] * right[writer]).sum();
            let by_samples = one_known + left[self.writers] * right[self.writers] * same;
            if i == j { 1.0 } else { same.midpoint(by_samples) }
        });
    }

    /// For each label, the expected words of each known writer and of someone else.
    fn votes(&self, labels: &[usize], weights: &[f32]) -> Vec<Vec<f32>> {
        let mut votes = vec![vec![0.0; self.writers + 1]; labels.iter().max().map_or(0, |last| last + 1)];
        for ((&label, chances), weight) in labels.iter().zip(&self.blocks).zip(weights) {
            votes[label].iter_mut().zip(chances).for_each(|(vote, chance)| *vote += weight * chance);
        }
        votes
    }

    /// Joins the labels that match one known writer. Several authors stay several.
    pub fn merge_namesakes(&self, labels: &mut [usize], weights: &[f32]) {
        let choices: Vec<_> = self.votes(labels, weights).into_iter().map(best).collect();
        let merged = |label: usize| match choices[label] {
            Some(writer) if writer < self.writers => choices.len() + writer,
            _ => label,
        };
        if labels.iter().any(|&label| merged(label) != merged(labels[0])) {
            labels.iter_mut().for_each(|label| *label = merged(*label));
        }
    }

    /// The known writer of each label. No two labels get the same one, and the strongest claim is served first.
    pub fn names(&self, labels: &[usize], weights: &[f32]) -> Vec<Option<usize>> {
        let votes = self.votes(labels, weights);
        let mut claims = Vec::new();
        for (label, votes) in votes.iter().enumerate() {
            let likely = (0..self.writers).filter(|&writer| votes[writer] > votes[self.writers]);
            claims.extend(likely.map(|writer| (votes[writer], label, writer)));
        }
        claims.sort_by(|a, b| b.0.total_cmp(&a.0));
        let mut names = vec![None; votes.len()];
        for (_, label, writer) in claims {
            if names[label].is_none() && !names.contains(&Some(writer)) {
                names[label] = Some(writer);
            }
        }
        names
    }
}
