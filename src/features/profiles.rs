//! Rates of the commonest words, the classic test of authorship. It reads the whole of a known writer's sample, and so
//! gains from long ones where the network cannot.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::grams::{Grams, Kind, is_kind};

const WORDS: usize = 150;
/// The variances of the root of a word's relative rate: between writers, and between one writer's texts.
const BETWEEN_WRITERS: f32 = 0.01;
const BETWEEN_TEXTS: f32 = 0.06;
/// A sample counts as one text for each so many tokens, up to a limit.
const TEXT_TOKENS: f32 = 500.0;
const MOST_TEXTS: f32 = 24.0;

#[derive(Default)]
struct Counts {
    by_word: FxHashMap<u32, f32>,
    tokens: f32,
}

impl Counts {
    fn of(grams: &Grams, sentences: Range<usize>) -> Self {
        let mut counts = Self::default();
        for sentence in &grams.document.sentences[sentences] {
            counts.tokens += sentence.tokens.len() as f32;
            grams.of_sentence(sentence, |gram| {
                if is_kind(gram.key, Kind::Word) {
                    *counts.by_word.entry(gram.key).or_default() += 1.0;
                }
            });
        }
        counts
    }

    fn count(&self, word: u32) -> f32 {
        self.by_word.get(&word).copied().unwrap_or(0.0)
    }
}

pub struct Profiles {
    /// Each common word with its mean rate over the writers and the document.
    rates: Vec<(u32, f32)>,
    parts: Vec<Counts>,
    writers: Vec<Counts>,
}

/// The root of a count relative to its expectation, and that root's variance from sampling alone.
fn relative_root(count: f32, expected: f32) -> (f32, f32) {
    (((count + 0.25) / (expected + 0.25)).sqrt(), 1.0 / (4.0 * expected + 1.0))
}

impl Profiles {
    /// `parts` are ranges of the document's sentences.
    pub fn new(document: &Grams, parts: impl Iterator<Item = Range<usize>>, samples: &[Grams]) -> Self {
        let whole = |grams: &Grams| Counts::of(grams, 0..grams.document.sentences.len());
        let writers: Vec<_> = samples.iter().map(whole).collect();
        let mut rates: FxHashMap<u32, f32> = FxHashMap::default();
        for counts in writers.iter().chain([&whole(document)]) {
            for (&word, count) in &counts.by_word {
                *rates.entry(word).or_default() += count / counts.tokens / (writers.len() + 1) as f32;
            }
        }
        let mut rates: Vec<_> = rates.into_iter().collect();
        rates.sort_by(|a, b| b.1.total_cmp(&a.1).then(a.0.cmp(&b.0)));
        rates.truncate(WORDS);
        Self { rates, parts: parts.map(|part| Counts::of(document, part)).collect(), writers }
    }

    /// For each writer, the log-likelihood of these parts together, less the mean of that over the writers.
    pub fn leads(&self, parts: &[usize]) -> Vec<f32> {
        let tokens: f32 = parts.iter().map(|&part| self.parts[part].tokens).sum();
        let mut fits = vec![0.0; self.writers.len()];
        for &(word, rate) in &self.rates {
            let (seen, noise) =
                relative_root(parts.iter().map(|&part| self.parts[part].count(word)).sum(), tokens * rate);
            for (fit, writer) in fits.iter_mut().zip(&self.writers) {
                let (sampled, sample_noise) = relative_root(writer.count(word), writer.tokens * rate);
                let doubt = sample_noise + BETWEEN_TEXTS / (writer.tokens / TEXT_TOKENS).clamp(1.0, MOST_TEXTS);
                let trust = BETWEEN_WRITERS / (BETWEEN_WRITERS + doubt);
                let variance = trust * doubt + BETWEEN_TEXTS + noise;
                *fit -= ((seen - 1.0 - trust * (sampled - 1.0)).powi(2) / variance + variance.ln()) / 2.0;
            }
        }
        let mean = fits.iter().sum::<f32>() / fits.len() as f32;
        fits.into_iter().map(|fit| fit - mean).collect()
    }
}
