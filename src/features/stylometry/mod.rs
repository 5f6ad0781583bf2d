//! The 25 groups of stylometric features in Table .1 of Müller's thesis.

mod frequencies;
mod lexicon;
mod richness;
mod sheet;
pub mod tagger;
mod totals;

pub use lexicon::{Lexicon, WordLists, is_stop_word};
use serde::{Deserialize, Serialize};
pub use sheet::Sheet;

use crate::cluster::Square;

macro_rules! groups {
    ($($group:ident),*) => {
        /// In the table's order.
        #[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
        #[serde(rename_all = "kebab-case")]
        pub enum Group { $($group),* }

        impl Group {
            pub const ALL: [Self; 25] = [$(Self::$group),*];
        }
    };
}

groups! {
    WordBigrams, CharacterTrigrams, CharacterBigrams, SichelS, FunctionWords, ContentWords, LinsearWrite,
    FleschReadingEase, SentenceLengths, Digits, Tags, MeanWordLength, Punctuation, SpecialCharacters, TagTrigrams,
    Capitals, MeanSentenceCharacters, MeanFrequencyClass, MeanSentenceWords, MeanSyllables, WordLengths, StopWords,
    ColemanLiau, Smog, YuleK
}

/// One feature's value in each window.
#[derive(Debug, Clone)]
pub struct Column {
    /// What is counted, such as a word. Empty in a group of one feature.
    pub item: String,
    pub values: Vec<f32>,
}

impl Sheet<'_> {
    pub fn columns(&self, group: Group) -> Vec<Column> {
        match group {
            Group::WordBigrams => self.word_bigrams(),
            Group::CharacterTrigrams => self.character_grams(3),
            Group::CharacterBigrams => self.character_grams(2),
            Group::SichelS => self.richness(richness::Spectrum::sichel_s),
            Group::FunctionWords => self.function_words(),
            Group::ContentWords => self.content_words(),
            Group::LinsearWrite => self.formula(totals::Totals::linsear_write),
            Group::FleschReadingEase => self.formula(totals::Totals::flesch_reading_ease),
            Group::SentenceLengths => self.sentence_lengths(),
            Group::Digits => self.formula(|totals| totals.digits / totals.characters),
            Group::Tags => self.tag_shares(),
            Group::MeanWordLength => self.formula(|totals| totals.word_characters / totals.words),
            Group::Punctuation => self.marks(frequencies::PUNCTUATION),
            Group::SpecialCharacters => self.marks(frequencies::SPECIAL_CHARACTERS),
            Group::TagTrigrams => self.tag_trigrams(),
            Group::Capitals => self.formula(|totals| totals.capitals / totals.characters),
            Group::MeanSentenceCharacters => self.formula(|totals| totals.characters / totals.sentences),
            Group::MeanFrequencyClass => self.mean_of_words(|word| self.lexicon.frequency_class(word).into()),
            Group::MeanSentenceWords => self.formula(|totals| totals.words / totals.sentences),
            Group::MeanSyllables => self.formula(|totals| totals.syllables / totals.words),
            Group::WordLengths => self.word_lengths(),
            Group::StopWords => self.mean_of_words(|word| is_stop_word(word).into()),
            Group::ColemanLiau => self.formula(totals::Totals::coleman_liau),
            Group::Smog => self.formula(totals::Totals::smog),
            Group::YuleK => self.richness(richness::Spectrum::yule_k),
        }
    }

    /// The dot products of the windows' vectors, once each feature has mean 0 and variance 1 over the windows.
    pub fn products(&self, groups: &[Group]) -> Square {
        let size = self.windows.len();
        let mut sums = vec![0.0; size * size];
        for Column { mut values, .. } in groups.iter().flat_map(|&group| self.columns(group)) {
            crate::cluster::standardise(&mut values);
            for (row, value) in sums.chunks_exact_mut(size).zip(&values) {
                row.iter_mut().zip(&values).for_each(|(sum, other)| *sum += value * other);
            }
        }
        Square::from_fn(size, |i, j| sums[i * size + j])
    }
}
