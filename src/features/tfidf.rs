//! tf-idf, with a document's windows as the collection.

use std::ops::Range;

use super::terms::{Lowered, Terms};
use crate::cluster::Square;
use crate::text::Document;

/// A longer text is read by every second or third sentence, which bounds the cost.
const MOST_WORDS_READ: usize = 150_000;

/// The dot products of the windows' vectors over words.
pub fn of_words(document: &Document, windows: &[Range<usize>]) -> Square {
    let lowered = Lowered::new(document);
    products(&Terms::new(read(document, |sentence| lowered.word_numbers(sentence)), 1..=1), windows)
}

/// The same over character 3-, 4- and 5-grams.
pub fn of_characters(document: &Document, windows: &[Range<usize>]) -> Square {
    let lowered = Lowered::new(document);
    products(&Terms::new(read(document, |sentence| lowered.characters(sentence)), 3..=5), windows)
}

fn read<Symbols: Iterator<Item = u32>>(
    document: &Document,
    symbols: impl Fn(usize) -> Symbols,
) -> impl Iterator<Item = impl Iterator<Item = u32>> {
    let stride = document.words().div_ceil(MOST_WORDS_READ).max(1);
    (0..document.sentences.len()).map(move |index| (index % stride == 0).then(|| symbols(index)).into_iter().flatten())
}

fn products(terms: &Terms, windows: &[Range<usize>]) -> Square {
    // Each term's windows with its count in them, one term after another.
    let mut uses = Vec::new();
    let (mut counts, mut ends) = (vec![0_u32; terms.distinct()], vec![0; terms.distinct() + 1]);
    for (window, sentences) in windows.iter().enumerate() {
        let used = terms.used_in(sentences.clone());
        used.iter().for_each(|&term| counts[term as usize] += 1);
        for &term in used {
            if let count @ 1.. = std::mem::take(&mut counts[term as usize]) {
                uses.push((term, window as u32, count as f32));
                ends[term as usize + 1] += 1;
            }
        }
    }
    (1..ends.len()).for_each(|term| ends[term] += ends[term - 1]);
    let mut postings = vec![(0, 0.0); uses.len()];
    for (term, window, count) in uses {
        postings[ends[term as usize]] = (window, count);
        ends[term as usize] += 1;
    }

    let size = windows.len();
    // Smoothed as in scikit-learn, so that a term in every window still counts.
    let idf: Vec<f32> = (0..=size).map(|spread| ((1 + size) as f32 / (1 + spread) as f32).ln() + 1.0).collect();
    let (mut lower, mut start) = (vec![0.0; size * size], 0);
    for &end in &ends[..terms.distinct()] {
        let postings = &postings[std::mem::replace(&mut start, end)..end];
        for (index, &(later, count)) in postings.iter().enumerate() {
            let (row, weight) = (&mut lower[later as usize * size..][..size], count * idf[postings.len()].powi(2));
            postings[..=index].iter().for_each(|&(earlier, count)| row[earlier as usize] += weight * count);
        }
    }
    Square::from_fn(size, |i, j| lower[i.max(j) * size + i.min(j)])
}
