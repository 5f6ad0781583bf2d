//! An English part-of-speech tagger: a greedy averaged perceptron over hashed clues.

use crate::text::Document;

/// The universal tags of Petrov, Das and McDonald.
pub const TAGS: [&str; 12] = ["ADJ", "ADP", "ADV", "CONJ", "DET", "NOUN", "NUM", "PRON", "PRT", "VERB", "X", "."];
const ROW_BITS: u32 = 15;
pub const ROWS: usize = 1 << ROW_BITS;
/// One signed byte for each row and tag.
pub const WEIGHTS: usize = ROWS * TAGS.len();

/// The rows whose weights are added up to tag one token.
pub type Clues = [usize; 20];

pub struct Tagger {
    rows: Vec<[u8; TAGS.len()]>,
}

impl Tagger {
    pub fn new(weights: &[u8; WEIGHTS]) -> Self {
        Self { rows: weights.as_chunks().0.to_vec() }
    }

    /// For each token, an index into `TAGS`.
    pub fn tag(&self, document: &Document) -> Vec<u8> {
        each_token(document, |_, clues| {
            choose(clues.iter().map(|&row| self.rows[row].map(|byte| byte.cast_signed().into())))
        })
    }
}

/// The tag with the largest sum of weights.
pub fn choose(rows: impl Iterator<Item = [i32; TAGS.len()]>) -> u8 {
    let sums = rows.fold([0; TAGS.len()], |sums, row| std::array::from_fn(|tag| sums[tag] + row[tag]));
    (0..TAGS.len()).max_by_key(|&tag| sums[tag]).unwrap_or(0) as u8
}

/// Asks for each token's tag in turn, since the tags so far are among the next token's clues.
pub fn each_token(document: &Document, mut tag: impl FnMut(usize, &Clues) -> u8) -> Vec<u8> {
    let forms: Vec<_> = document.forms.iter().map(|form| Spelling::of(form)).collect();
    let mut tags = Vec::with_capacity(document.tokens.len());
    for sentence in &document.sentences {
        let tokens = &document.tokens[sentence.tokens.clone()];
        let [mut last, mut before_last] = [TAGS.len() as u32; 2];
        for index in 0..tokens.len() {
            let at = |shift: isize| tokens.get(index.wrapping_add_signed(shift));
            let [far_left, left, own, right, far_right] =
                [-2, -1, 0, 1, 2].map(|shift| at(shift).map_or(&Spelling::NONE, |token| &forms[token.form as usize]));
            let clues = [
                (own.word, 0),
                (own.start, 0),
                (own.endings[0], 0),
                (own.endings[1], 0),
                (own.endings[2], 0),
                (own.endings[3], 0),
                (own.shape, u32::from(index == 0)),
                (last, 0),
                (last, before_last),
                (own.word, last),
                (own.endings[1], last),
                (far_left.word, 0),
                (left.word, 0),
                (left.endings[2], 0),
                (right.word, 0),
                (right.endings[1], 0),
                (right.shape, own.shape),
                (right.word, last),
                (right.endings[1], own.word),
                (far_right.word, 0),
            ];
            let chosen = tag(tags.len(), &std::array::from_fn(|kind| row(kind, clues[kind])));
            (before_last, last) = (last, chosen.into());
            tags.push(chosen);
        }
    }
    tags
}

fn row(kind: usize, (first, second): (u32, u32)) -> usize {
    let mix = |state: u64, value: u32| (state.rotate_left(32) ^ u64::from(value)).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    (mix(mix(mix(0, kind as u32 + 1), first), second) >> (64 - ROW_BITS)) as usize
}

/// Hashes of a form's parts.
struct Spelling {
    word: u32,
    start: u32,
    /// Of one to four bytes.
    endings: [u32; 4],
    shape: u32,
}

impl Spelling {
    const NONE: Self = Self { word: 0, start: 0, endings: [0; 4], shape: 0 };

    fn of(form: &str) -> Self {
        let lower = form.to_lowercase().into_bytes();
        let pack = |bytes: &[u8]| bytes.iter().fold(0, |packed, &byte| packed << 8 | u32::from(byte));
        let class =
            |c: char| 1 + u8::from(c.is_alphabetic()) + u8::from(c.is_uppercase()) + 3 * u8::from(c.is_numeric());
        Self {
            word: crc32fast::hash(&lower),
            start: pack(&lower[..lower.len().min(3)]),
            endings: [1, 2, 3, 4].map(|length| pack(&lower[lower.len().saturating_sub(length)..])),
            shape: pack(&[form.chars().next(), form.chars().next_back()].map(|end| end.map_or(0, class))),
        }
    }
}
