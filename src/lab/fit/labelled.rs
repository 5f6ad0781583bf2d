use std::ops::Range;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use manyhands::Options;
use manyhands::cluster::{best, label_count, renumber};
use manyhands::methods::Task;
use manyhands::methods::guess::Block;
use manyhands::text::{Document, Sentence};
use rayon::prelude::*;

use crate::eval::Gold;
use crate::eval::segments::numbered;
use crate::json_lines;

/// A document with the true author of each sentence.
pub struct Labelled {
    pub document: Document,
    pub authors: Vec<usize>,
    pub count: usize,
}

impl Labelled {
    /// Leaves out documents that are too short for a verdict.
    pub fn read_all(path: &Path) -> Result<Vec<Self>> {
        let gold: Vec<Gold> = json_lines::read_file(path)?;
        let read = gold.par_iter().map(|gold| Self::new(gold).context(gold.id.clone()));
        let mut all: Vec<Self> = read.collect::<Result<_>>()?;
        all.retain(|one| !manyhands::is_too_short(&one.document));
        ensure!(!all.is_empty(), "{} has no document that is long enough", path.display());
        Ok(all)
    }

    fn new(gold: &Gold) -> Result<Self> {
        ensure!(!gold.segments.is_empty(), "it has no segments");
        let document = Document::read(&gold.text, &Options::default())?;
        let utf16 = |points: usize| gold.text.chars().take(points).map(char::len_utf16).sum::<usize>();
        let starts: Vec<_> = gold.segments.iter().map(|segment| utf16(segment.start)).collect();
        let numbers = numbered(&gold.segments);
        let author = |sentence: &Sentence| {
            let offset = document.tokens[sentence.tokens.start].start as usize;
            numbers[starts.partition_point(|&start| start <= offset).saturating_sub(1)]
        };
        let mut authors: Vec<_> = document.sentences.iter().map(author).collect();
        Ok(Self { count: renumber(&mut authors).len(), document, authors })
    }

    pub fn task(&self) -> Task<'_> {
        Task { document: &self.document, authors: None, boundaries: None, samples: &[] }
    }

    /// The true and the guessed author of each word.
    pub fn words(&self, blocks: &[Block]) -> (Vec<usize>, Vec<usize>) {
        let sentences = blocks.iter().flat_map(|block| block.passage.sentences.clone().map(|at| (at, block.author)));
        let words = |(at, author): (usize, usize)| {
            std::iter::repeat_n((self.authors[at], author), self.document.sentences[at].words)
        };
        sentences.flat_map(words).unzip()
    }

    /// Each true author's share of the words of some sentences.
    pub fn shares(&self, sentences: Range<usize>) -> Vec<f32> {
        let mut words = vec![0.0; label_count(&self.authors)];
        sentences.for_each(|at| words[self.authors[at]] += self.document.sentences[at].words as f32);
        words.iter().map(|own| own / words.iter().sum::<f32>().max(1.0)).collect()
    }

    pub fn main_author(&self, sentences: Range<usize>) -> Option<usize> {
        best(self.shares(sentences))
    }
}
