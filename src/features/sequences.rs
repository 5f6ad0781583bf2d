//! What a counting network may read of a document. Training gets the same values from `manyhands-lab sequences`.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::stylometry::{Group, Lexicon, Sheet};
use super::terms::Lowered;
use super::tfidf;
use crate::cluster::unit_distances;
use crate::text::Document;

/// The thesis's limits. A longer text is read by every second or third sentence, so that its end counts too.
const MOST_TOKENS: usize = 7000;
const SEGMENT_TOKENS: usize = 200;
const MOST_SENTENCES: usize = 256;
const SENTENCE_TOKENS: usize = 32;
/// Rounding up gives few different shapes, so that training can batch documents and needs no other padding.
const SENTENCES_ROUNDED_TO: usize = 32;
const MOST_CHARACTERS: usize = 32 * ROW_CHARACTERS;
const ROW_CHARACTERS: usize = 1024;
const WINDOWS: usize = 32;
const STYLOMETRIC_FEATURES: usize = 442;

const PADDING: f32 = 0.0;
const UNKNOWN_WORD: f32 = 1.0;
const FIRST_WORD: u32 = 2;

/// A matrix of floats. docs/model.md describes each.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Sequence {
    Tokens,
    Sentences,
    Characters,
    Stylometry,
    Tfidf,
}

impl Sequence {
    pub const ALL: [Self; 5] = [Self::Tokens, Self::Sentences, Self::Characters, Self::Stylometry, Self::Tfidf];

    pub fn name(self) -> &'static str {
        ["tokens", "sentences", "characters", "stylometry", "tfidf"][self as usize]
    }

    /// The rows, unless they depend on the text, and the columns.
    pub fn shape(self) -> (Option<usize>, usize) {
        match self {
            Self::Tokens => (None, SEGMENT_TOKENS),
            Self::Sentences => (None, SENTENCE_TOKENS),
            Self::Characters => (None, ROW_CHARACTERS),
            Self::Stylometry => (Some(WINDOWS), STYLOMETRIC_FEATURES),
            Self::Tfidf => (Some(WINDOWS), 2 * WINDOWS),
        }
    }

    /// Row by row. The document must have a sentence.
    pub fn of(self, document: &Document, words: &Words, lexicon: &Lexicon) -> Vec<f32> {
        match self {
            Self::Tokens => words.tokens(document),
            Self::Sentences => words.sentences(document),
            Self::Characters => characters(document),
            Self::Stylometry => stylometry(document, lexicon),
            Self::Tfidf => tfidf_distances(document),
        }
    }
}

/// The tokens, in lower case, that have an embedding of their own.
#[derive(serde::Deserialize)]
#[serde(from = "Vec<String>")]
pub struct Words(FxHashMap<String, u32>);

impl From<Vec<String>> for Words {
    fn from(words: Vec<String>) -> Self {
        Self(words.into_iter().zip(FIRST_WORD..).collect())
    }
}

impl Words {
    fn numbered(&self, document: &Document, stride: usize) -> Vec<Vec<f32>> {
        let text = Lowered::new(document);
        let number = |word| self.0.get(word).map_or(UNKNOWN_WORD, |&number| number as f32);
        let numbers: Vec<_> = text.words.iter().map(number).collect();
        let sentence = |index| text.tokens(index).iter().map(|token| numbers[text.number(token) as usize]).collect();
        (0..document.sentences.len()).step_by(stride).map(sentence).collect()
    }

    fn tokens(&self, document: &Document) -> Vec<f32> {
        let sentences = self.numbered(document, document.tokens.len().div_ceil(MOST_TOKENS));
        in_rows(sentences.concat(), SEGMENT_TOKENS, MOST_TOKENS)
    }

    /// The padding comes first in each row, so that an encoder ends on the sentence.
    fn sentences(&self, document: &Document) -> Vec<f32> {
        let sentences = self.numbered(document, document.sentences.len().div_ceil(MOST_SENTENCES));
        let mut rows = vec![[PADDING; SENTENCE_TOKENS]; sentences.len().next_multiple_of(SENTENCES_ROUNDED_TO)];
        for (row, tokens) in rows.iter_mut().zip(&sentences) {
            let kept = tokens.len().min(SENTENCE_TOKENS);
            row[SENTENCE_TOKENS - kept..].copy_from_slice(&tokens[..kept]);
        }
        rows.into_flattened()
    }
}

/// ASCII codes, with the last one for all other characters.
fn characters(document: &Document) -> Vec<f32> {
    let text = Lowered::new(document);
    let read = |stride| {
        let sentences = (0..document.sentences.len()).step_by(stride);
        sentences.flat_map(|sentence| text.characters(sentence).chain([' '.into()])).map(|code| code.min(127) as f32)
    };
    in_rows(read(read(1).count().div_ceil(MOST_CHARACTERS)).collect(), ROW_CHARACTERS, MOST_CHARACTERS)
}

fn in_rows(mut values: Vec<f32>, columns: usize, most: usize) -> Vec<f32> {
    values.resize(values.len().next_multiple_of(columns).min(most), PADDING);
    values
}

/// Each overlaps the next by half.
fn windows(document: &Document) -> Vec<Range<usize>> {
    let edge = |index: usize| index * document.sentences.len() / (WINDOWS + 1);
    (0..WINDOWS).map(|index| edge(index)..edge(index + 2).max(edge(index) + 1)).collect()
}

fn stylometry(document: &Document, lexicon: &Lexicon) -> Vec<f32> {
    let windows = windows(document);
    let sheet = Sheet::new(document, &windows, lexicon);
    let mut columns = Vec::new();
    for group in Group::ALL {
        let start = columns.len();
        columns.extend(sheet.columns(group).into_iter().map(|column| column.values));
        if let Some(terms) = group.commonest_terms() {
            columns.resize(start + terms, vec![0.0; WINDOWS]);
        }
    }
    (0..WINDOWS).flat_map(|window| columns.iter().map(move |values| values[window])).collect()
}

/// A document's tf-idf vectors have its own terms as axes, so only their distances mean the same in every document.
fn tfidf_distances(document: &Document) -> Vec<f32> {
    let windows = windows(document);
    let [words, characters] = [tfidf::of_words, tfidf::of_characters].map(|of| unit_distances(&of(document, &windows)));
    (0..WINDOWS).flat_map(|window| [&words[window], &characters[window]]).flatten().copied().collect()
}
