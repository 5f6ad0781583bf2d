//! Cuts a document into passages: the units that are compared, and between which the writer may change.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::ops::Range;

use crate::text::Sentence;

/// A shorter paragraph says too little alone and joins the next.
const FEWEST_WORDS: usize = 25;
/// A longer paragraph is cut into equal parts.
const MOST_WORDS: usize = 110;
/// A longer paragraph has probably lost its breaks, so it is cut finely enough to find them again.
const UNBROKEN_WORDS: usize = 350;
const UNBROKEN_PART_WORDS: usize = 50;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Passage {
    pub sentences: Range<usize>,
    pub words: usize,
}

impl Passage {
    pub fn of(sentences: &[Sentence], range: Range<usize>) -> Self {
        Self { words: sentences[range.clone()].iter().map(|sentence| sentence.words).sum(), sentences: range }
    }

    pub fn absorb(&mut self, next: &Self) {
        self.sentences.end = next.sentences.end;
        self.words += next.words;
    }

    pub fn each_sentence<'a>(&self, sentences: &'a [Sentence]) -> impl Iterator<Item = Self> + use<'a> {
        self.sentences.clone().map(|index| Self::of(sentences, index..index + 1))
    }
}

/// Passages that tile the sentences, with a cut before each of `boundaries`. Two sentences give at least two passages.
pub fn cut(sentences: &[Sentence], boundaries: &[usize]) -> Vec<Passage> {
    let starts = [0].iter().chain(boundaries);
    let ends = boundaries.iter().copied().chain([sentences.len()]);
    let passages: Vec<_> = starts.zip(ends).flat_map(|(&start, end)| cut_section(sentences, start..end)).collect();
    match passages.as_slice() {
        [only] => pool(&only.each_sentence(sentences).collect::<Vec<_>>(), &vec![0.0; sentences.len()], 2),
        _ => passages,
    }
}

/// Follows the paragraphs where they are of a useful size.
fn cut_section(sentences: &[Sentence], range: Range<usize>) -> Vec<Passage> {
    let mut passages: Vec<Passage> = Vec::new();
    let mut start = range.start;
    for paragraph in sentences[range].chunk_by(|_, next| !next.opens_paragraph) {
        let paragraph = Passage::of(sentences, start..start + paragraph.len());
        start = paragraph.sentences.end;
        let part_words = if paragraph.words > UNBROKEN_WORDS { UNBROKEN_PART_WORDS } else { MOST_WORDS };
        for part in equal_parts(sentences, &paragraph, paragraph.words.div_ceil(part_words)) {
            match passages.last_mut() {
                Some(last) if last.words < FEWEST_WORDS => last.absorb(&part),
                _ => passages.push(part),
            }
        }
    }
    if let [.., before, last] = passages.as_mut_slice()
        && last.words < FEWEST_WORDS
    {
        before.absorb(last);
        passages.pop();
    }
    passages
}

/// At most `count` parts of whole sentences. A sentence goes to the part that holds its middle.
pub fn equal_parts(sentences: &[Sentence], whole: &Passage, count: usize) -> Vec<Passage> {
    let mut parts: Vec<Passage> = Vec::new();
    let (mut words_before, mut current) = (0, 0);
    for sentence in whole.each_sentence(sentences) {
        let part = (2 * words_before + sentence.words) as u64 * count as u64 / (2 * whole.words + 1) as u64;
        words_before += sentence.words;
        match parts.last_mut() {
            Some(last) if part == current => last.absorb(&sentence),
            _ => parts.push(sentence),
        }
        current = part;
    }
    parts
}

/// Joins neighbours until `count` are left. Short passages with no sign of a change between them go first.
/// `change[i]` is the log-odds that the writer changes before passage `i`.
pub fn pool(passages: &[Passage], change: &[f32], count: usize) -> Vec<Passage> {
    // How much a doubling of size counts against a join, in log-odds.
    const SIZE_WEIGHT: f32 = 2.0;
    let cost = |left: &Passage, right: &Passage, change: f32| {
        let harmonic_words = (left.words as f32 * right.words as f32) / (left.words + right.words + 1) as f32;
        ((change + SIZE_WEIGHT * (harmonic_words + 1.0).log2()) * 1024.0) as i32
    };
    let total = passages.len();
    let mut pools: Vec<Option<Passage>> = passages.iter().cloned().map(Some).collect();
    let mut previous: Vec<usize> = (0..total).map(|index| index.saturating_sub(1)).collect();
    let mut next: Vec<usize> = (1..=total).collect();
    let mut joins: BinaryHeap<_> =
        (1..total).map(|right| Reverse((cost(&passages[right - 1], &passages[right], change[right]), right))).collect();
    let mut left_over = total;
    while left_over > count
        && let Some(Reverse((queued_cost, right))) = joins.pop()
    {
        let left = previous[right];
        let Ok([Some(kept), slot]) = pools.get_disjoint_mut([left, right]) else { continue };
        let Some(joined) = slot else { continue };
        // Pools only grow, so a stale cost is too low and can be corrected when it comes up.
        let current_cost = cost(kept, joined, change[right]);
        if current_cost > queued_cost {
            joins.push(Reverse((current_cost, right)));
            continue;
        }
        kept.absorb(joined);
        *slot = None;
        next[left] = next[right];
        if let Some(link) = previous.get_mut(next[right]) {
            *link = left;
        }
        left_over -= 1;
    }
    pools.into_iter().flatten().collect()
}
