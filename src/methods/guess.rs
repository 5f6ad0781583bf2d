//! A transparent method's answer before it is calibrated.

use super::Task;
use crate::cluster::{Square, mean, standardise};
use crate::features::passages::Passage;

/// Who wrote what, if several people did, and the evidence on whether they did.
pub struct Guess {
    /// The inputs of the method's one-author test.
    pub signs: Vec<f32>,
    /// The answer of a method whose paper has its own rule for it.
    pub several: Option<bool>,
    /// They tile the sentences.
    pub blocks: Vec<Block>,
    /// The first sentence of each row of `distances`.
    pub compared: Vec<usize>,
    /// Only what lies below the diagonal is read.
    pub distances: Square,
}

pub struct Block {
    pub passage: Passage,
    /// From 0, by first appearance.
    pub author: usize,
    /// The share of the votes that went to that author.
    pub support: f32,
}

impl Guess {
    pub fn authors(&self) -> usize {
        self.blocks.iter().map(|block| block.author + 1).max().unwrap_or(1)
    }

    pub fn words_by_author(&self) -> Vec<usize> {
        let mut words = vec![0; self.authors()];
        self.blocks.iter().for_each(|block| words[block.author] += block.passage.words);
        words
    }

    /// Each run of one author's blocks, with the signs of whether it is attributed rightly.
    pub fn turns(&self) -> Vec<(&[Block], [f32; 4])> {
        let by_author = self.words_by_author();
        let total = by_author.iter().sum::<usize>().max(1) as f32;
        let with_signs = |run| {
            let run: &[Block] = run;
            let (own, words) = (by_author[run[0].author], run.iter().map(|block| block.passage.words).sum::<usize>());
            let support = mean(run.iter().map(|block| block.support));
            (run, [support, own as f32 / total, words as f32 / own.max(1) as f32, (by_author.len() as f32).ln()])
        };
        self.blocks.chunk_by(|a, b| a.author == b.author).map(with_signs).collect()
    }

    /// Each block's first sentence but the document's, with the signs of a change before it.
    pub fn cuts(&self) -> impl Iterator<Item = (usize, [f32; 4])> {
        self.blocks.array_windows().map(|[before, after]| {
            let (changes, support) = (f32::from(before.author != after.author), before.support + after.support);
            (after.passage.sentences.start, [changes, support, changes * support, (self.blocks.len() as f32).ln()])
        })
    }

    /// Each `(i, j)` of `compared` with `j < i`, row by row, with the signs of two different writers.
    pub fn pairs(&self) -> Vec<((usize, usize), [f32; 2])> {
        let size = self.compared.len();
        let pairs: Vec<_> = (0..size).flat_map(|i| (0..i).map(move |j| (i, j))).collect();
        let mut distances: Vec<_> = pairs.iter().map(|&(i, j)| self.distances[i][j]).collect();
        standardise(&mut distances);
        let signs = |((i, j), distance)| ((i, j), [distance, ((i - j) as f32 / size as f32).ln()]);
        pairs.into_iter().zip(distances).map(signs).collect()
    }
}

impl Task<'_> {
    /// The stretches between some sentences, which are in order and without 0.
    pub(super) fn sections(&self, cuts: &[usize]) -> Vec<Passage> {
        let sentences = &self.document.sentences;
        let ends = cuts.iter().copied().chain([sentences.len()]);
        [0].iter().chain(cuts).zip(ends).map(|(&start, end)| Passage::of(sentences, start..end)).collect()
    }
}
