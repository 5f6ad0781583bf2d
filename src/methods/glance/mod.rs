//! Khan's method (2018): halve the text again and again, and report a change where two halves match too little.

mod profile;

use std::collections::{BTreeSet, VecDeque};
use std::iter::{from_fn, once};

pub use profile::Reader;
use serde::{Deserialize, Serialize};

use super::Task;
use super::guess::{Block, Guess};
use crate::cluster::Square;

/// Without a limit the cost would outgrow the text, and any book would have one weak match among its thousands.
const MOST_LEVELS: usize = 3;

#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub struct Glance {
    /// The lowest match score of one writer's two halves.
    pub alpha: usize,
    /// The fewest sentences whose halves are halved again.
    pub beta: usize,
}

/// One comparison of two halves.
pub struct Halving {
    /// The sentence that the halves share.
    pub middle: usize,
    pub score: usize,
    pub words: usize,
}

/// The whole text's comes first.
pub fn halvings(reader: &Reader, beta: usize) -> Vec<Halving> {
    let sentences = &reader.document.sentences;
    let mut halvings = Vec::new();
    let mut level = Vec::from_iter(once(0..sentences.len()));
    for _ in 0..MOST_LEVELS {
        for whole in std::mem::take(&mut level) {
            let middle = whole.start.midpoint(whole.end);
            let halves = [whole.start..middle + 1, middle..whole.end];
            let [first, second] = halves.clone().map(|half| reader.profile(half));
            let words = sentences[whole.clone()].iter().map(|sentence| sentence.words).sum();
            halvings.push(Halving { middle, score: first.score(&second), words });
            level.extend(halves.into_iter().filter(|_| whole.len() >= beta.max(4)));
        }
    }
    halvings
}

impl Glance {
    pub fn sees_change(self, halvings: &[Halving]) -> bool {
        halvings.iter().any(|halving| halving.score < self.alpha)
    }

    /// The paper only says whether there is a change. Here, a new author starts at each of the weakest matches.
    pub fn guess(self, task: &Task) -> Guess {
        let reader = Reader::new(task.document);
        let mut halvings = halvings(&reader, self.beta);
        let (whole, several) = (halvings[0].score, self.sees_change(&halvings));
        let words = halvings[0].words;
        halvings.sort_by_key(|halving| halving.score);
        let logarithm = |count: usize| (count.max(1) as f32).ln();
        let weakest = &halvings[0];
        let signs = vec![weakest.score as f32, logarithm(weakest.words), whole as f32, logarithm(words)];

        let allowed = |middle: usize| match &task.boundaries {
            Some(boundaries) => nearest(boundaries, middle),
            None => Some(middle),
        };
        let mut changes = BTreeSet::new();
        let ranked = halvings.iter().map(|halving| halving.middle).chain(middles(task.document.sentences.len()));
        for cut in ranked.filter_map(allowed) {
            if changes.insert(cut) && changes.len() + 1 >= task.authors.unwrap_or(2) {
                break;
            }
        }
        let scored = halvings.iter().filter_map(|halving| allowed(halving.middle));
        let cuts = Vec::from_iter(BTreeSet::from_iter(scored.chain(changes.iter().copied())));
        let sections = task.sections(&cuts);
        let profiles: Vec<_> = sections.iter().map(|section| reader.profile(section.sentences.clone())).collect();
        let compared: Vec<_> = sections.iter().map(|section| section.sentences.start).collect();
        let blocks = sections.into_iter().zip(&compared).map(|(passage, start)| Block {
            passage,
            author: changes.range(..=start).count(),
            support: 1.0,
        });
        let distances =
            Square::from_fn(profiles.len(), |i, j| if j < i { -(profiles[i].score(&profiles[j]) as f32) } else { 0.0 });
        Guess { signs, several: Some(several), blocks: blocks.collect(), compared, distances }
    }
}

fn nearest(sorted: &[usize], goal: usize) -> Option<usize> {
    let after = sorted.partition_point(|&value| value < goal);
    sorted[after.saturating_sub(1)..].iter().take(2).copied().min_by_key(|value| value.abs_diff(goal))
}

/// Every sentence but the first: the middle one, then those at the quarters, and so on.
fn middles(sentences: usize) -> impl Iterator<Item = usize> {
    let mut queue = VecDeque::from_iter(once(0..sentences));
    from_fn(move || {
        let whole = queue.pop_front()?;
        let middle = whole.start.midpoint(whole.end);
        queue.extend([whole.start..middle, middle..whole.end].into_iter().filter(|half| half.len() > 1));
        Some(middle)
    })
}
