//! The n-grams of a document's characters, words or tags. None crosses the end of a sentence.

use std::ops::{Range, RangeInclusive};

use rustc_hash::FxHashMap;

use crate::text::{Document, Token, TokenKind};

/// Holds any character, and any word's number. Five symbols fit in a key.
const SYMBOL_BITS: usize = 25;
const _: () = assert!(crate::text::MAX_TOKENS < 1 << SYMBOL_BITS);

/// A document in lower case.
pub struct Lowered<'a> {
    pub document: &'a Document,
    /// Each distinct token, by first appearance.
    pub words: Vec<String>,
    word_of_form: Vec<u32>,
}

impl<'a> Lowered<'a> {
    pub fn new(document: &'a Document) -> Self {
        let mut numbers = FxHashMap::with_capacity_and_hasher(document.forms.len(), Default::default());
        let number = |form: &String| {
            let next = numbers.len() as u32;
            *numbers.entry(form.to_lowercase()).or_insert(next)
        };
        let word_of_form = document.forms.iter().map(number).collect();
        let mut words = vec![String::new(); numbers.len()];
        numbers.into_iter().for_each(|(word, number)| words[number as usize] = word);
        Self { document, words, word_of_form }
    }

    pub fn tokens(&self, sentence: usize) -> &'a [Token] {
        &self.document.tokens[self.document.sentences[sentence].tokens.clone()]
    }

    /// Indexes `words`.
    pub fn number(&self, token: &Token) -> u32 {
        self.word_of_form[token.form as usize]
    }

    /// The numbers of a sentence's words, without its marks.
    pub fn word_numbers(&self, sentence: usize) -> impl Iterator<Item = u32> {
        self.tokens(sentence).iter().filter(|token| token.kind != TokenKind::Mark).map(|token| self.number(token))
    }

    /// With one space wherever the text has white space.
    pub fn characters(&self, sentence: usize) -> impl Iterator<Item = u32> {
        self.tokens(sentence).iter().enumerate().flat_map(|(index, token)| {
            let space = (token.spaced && index > 0).then_some(' ');
            space.into_iter().chain(self.words[self.number(token) as usize].chars()).map(u32::from)
        })
    }
}

/// Terms are numbered by first appearance.
pub struct Terms {
    uses: Vec<u32>,
    sentence_starts: Vec<usize>,
    keys: Vec<u128>,
}

impl Terms {
    /// `lengths` end at 5 or less.
    pub fn new(sentences: impl Iterator<Item = impl Iterator<Item = u32>>, lengths: RangeInclusive<usize>) -> Self {
        let mut terms = Self { uses: Vec::new(), sentence_starts: vec![0], keys: Vec::new() };
        let mut numbers = FxHashMap::default();
        for symbols in sentences {
            let mut recent = 0_u128;
            symbols.enumerate().for_each(|(index, symbol)| {
                recent = recent << SYMBOL_BITS | u128::from(symbol + 1);
                for length in *lengths.start()..(index + 1).min(*lengths.end()) + 1 {
                    let key = recent & ((1 << (SYMBOL_BITS * length)) - 1);
                    terms.uses.push(*numbers.entry(key).or_insert_with(|| {
                        terms.keys.push(key);
                        terms.keys.len() as u32 - 1
                    }));
                }
            });
            terms.sentence_starts.push(terms.uses.len());
        }
        terms
    }

    pub fn distinct(&self) -> usize {
        self.keys.len()
    }

    pub fn used_in(&self, sentences: Range<usize>) -> &[u32] {
        &self.uses[self.sentence_starts[sentences.start]..self.sentence_starts[sentences.end]]
    }

    /// Of equally common terms, the earlier one comes first.
    pub fn commonest(&self, count: usize) -> Vec<usize> {
        let mut ranked: Vec<_> = (0..self.distinct() as u64).map(|term| (u32::MAX, term)).collect();
        self.uses.iter().for_each(|&term| ranked[term as usize].0 -= 1);
        lowest(ranked, count).into_iter().map(|term| term as usize).collect()
    }

    pub fn symbols(&self, term: usize) -> impl Iterator<Item = u32> + use<> {
        let key = self.keys[term];
        let symbol = move |place: usize| (key >> (SYMBOL_BITS * place)) as u32 & ((1 << SYMBOL_BITS) - 1);
        (0..5).rev().filter_map(move |place| symbol(place).checked_sub(1))
    }
}

/// The terms of lowest rank, in order. A count's complement ranks the commonest first.
pub fn lowest(mut ranked: Vec<(u32, u64)>, kept: usize) -> Vec<u64> {
    if kept < ranked.len() {
        ranked.select_nth_unstable(kept);
        ranked.truncate(kept);
    }
    ranked.sort_unstable();
    ranked.into_iter().map(|(_, term)| term).collect()
}
