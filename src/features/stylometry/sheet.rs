//! Adds up counts over windows, at a cost that does not grow with their overlap.

use std::cell::OnceCell;
use std::ops::Range;

use super::totals::Totals;
use super::{Column, Lexicon};
use crate::features::terms::Lowered;
use crate::text::Document;

/// A document, ready to be measured window by window.
pub struct Sheet<'a> {
    pub(super) text: Lowered<'a>,
    pub(super) lexicon: &'a Lexicon,
    /// Their starts and their ends both rise.
    pub(super) windows: &'a [Range<usize>],
    pub(super) totals: Vec<Totals>,
    tags: OnceCell<Vec<u8>>,
}

impl<'a> Sheet<'a> {
    pub fn new(document: &'a Document, windows: &'a [Range<usize>], lexicon: &'a Lexicon) -> Self {
        let mut sheet =
            Self { text: Lowered::new(document), lexicon, windows, totals: Vec::new(), tags: OnceCell::new() };
        sheet.totals = sheet.count_totals();
        sheet
    }

    pub(super) fn sentences(&self) -> Range<usize> {
        0..self.text.document.sentences.len()
    }

    pub(super) fn tags(&self, sentence: usize) -> &[u8] {
        let document = self.text.document;
        &self.tags.get_or_init(|| self.lexicon.tagger.tag(document))[document.sentences[sentence].tokens.clone()]
    }

    /// For each window, `width` sums. `add` adds one sentence to running sums.
    pub(super) fn sums(&self, width: usize, add: impl Fn(usize, &mut [f64])) -> Vec<Vec<f64>> {
        let (mut running, mut sums) = (vec![0.0; width], Vec::new());
        let mut closed = 0;
        for sentence in self.sentences() {
            while self.windows.get(sums.len()).is_some_and(|window| window.start == sentence) {
                sums.push(running.clone());
            }
            add(sentence, &mut running);
            while self.windows.get(closed).is_some_and(|window| window.end == sentence + 1) {
                sums[closed].iter_mut().zip(&running).for_each(|(sum, now)| *sum = now - *sum);
                closed += 1;
            }
        }
        sums
    }

    /// For each item, its share of the things that `things` gives for a window's sentences. A thing is the index of
    /// its item, or `None` if it only counts towards the whole.
    pub(super) fn shares<Things: Iterator<Item = Option<usize>>>(
        &self,
        items: Vec<String>,
        things: impl Fn(usize) -> Things,
    ) -> Vec<Column> {
        let rest = items.len();
        let sums =
            self.sums(rest + 1, |sentence, sums| things(sentence).for_each(|item| sums[item.unwrap_or(rest)] += 1.0));
        columns(items, &sums, sums.iter().map(|sums| sums.iter().sum()).collect())
    }

    /// The same counts over the number of words.
    pub(super) fn per_word(&self, items: Vec<String>, add: impl Fn(usize, &mut [f64])) -> Vec<Column> {
        let sums = self.sums(items.len(), add);
        columns(items, &sums, self.totals.iter().map(|totals| totals.words).collect())
    }
}

fn columns(items: Vec<String>, sums: &[Vec<f64>], wholes: Vec<f64>) -> Vec<Column> {
    let rates = |index: usize| sums.iter().zip(&wholes).map(|(sums, whole)| or_zero(sums[index] / whole)).collect();
    items.into_iter().enumerate().map(|(index, item)| Column { item, values: rates(index) }).collect()
}

/// A window may have no words, and then no rates.
pub(super) fn or_zero(value: f64) -> f32 {
    if value.is_finite() { value as f32 } else { 0.0 }
}

pub(super) fn only_column(values: impl Iterator<Item = f64>) -> Vec<Column> {
    vec![Column { item: String::new(), values: values.map(or_zero).collect() }]
}
