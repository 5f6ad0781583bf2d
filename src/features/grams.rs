//! Grams: the hashed words, letter runs and patterns that a sentence is made of.
//! Trained weights are keyed by these hashes, so any change here needs new weights.

use super::Vocabulary;
use crate::text::{Document, Sentence, TokenKind};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Word,
    WordPair,
    WordTriple,
    /// Four letters of a word, counting its two edges.
    Letters,
    /// A mask keeps a short word and only the ending of a longer one, which stands in for its part of speech.
    Mask,
    MaskPair,
    MaskTriple,
    /// Case, punctuation and spacing around a mark or a capital.
    Shapes,
    /// A sentence's length and commas.
    Build,
    /// How a passage opens and closes.
    Edge,
}

pub const KINDS: usize = Kind::Edge as usize + 1;
/// Bands of word frequency, from the commonest words to those that the vocabulary lacks.
pub const RARITIES: usize = 8;
/// A gram that has no weights of its own takes those of its class: its kind, its rarest word, and names or none.
pub const CLASSES: usize = KINDS * RARITIES * 2;

#[derive(Debug, Clone, Copy)]
pub struct Gram {
    /// A hash, with the kind in its low four bits.
    pub key: u32,
    pub class: u8,
}

impl Gram {
    fn new(kind: Kind, hash: u64, rarity: u8, named: bool) -> Self {
        let key = (mix(hash, kind as u64) >> 32) as u32 & !15 | kind as u32;
        Self { key, class: (kind as u8 * RARITIES as u8 + rarity) * 2 + u8::from(named) }
    }
}

pub fn is_kind(key: u32, kind: Kind) -> bool {
    key & 15 == kind as u32
}

fn mix(hash: u64, more: u64) -> u64 {
    (hash.rotate_left(29) ^ more).wrapping_mul(0x9e37_79b9_7f4a_7c15)
}

fn hash(letters: &[char]) -> u64 {
    letters.iter().fold(1, |hash, &letter| mix(hash, letter.into()))
}

/// What is known of a token's spelling, worked out once for all its occurrences.
#[derive(Debug, Clone, Copy, Default)]
struct Form {
    word: u64,
    mask: u64,
    shape: u64,
    letter_grams: (u32, u32),
    letters: u8,
    rarity: u8,
    capital: bool,
    comma: bool,
}

/// A document, ready to give the grams of any of its sentences.
pub struct Grams<'a> {
    pub document: &'a Document,
    forms: Vec<Form>,
    letter_grams: Vec<Gram>,
}

impl<'a> Grams<'a> {
    pub fn new(document: &'a Document, vocabulary: &Vocabulary) -> Self {
        const LONGEST_WORD: usize = 30;
        let mut letter_grams = Vec::new();
        let (mut cased, mut padded) = (Vec::new(), Vec::new());
        let describe = |text: &String| {
            cased.clear();
            cased.extend(text.chars().take(LONGEST_WORD).map(|c| if c.is_numeric() { '0' } else { c }));
            padded.clear();
            padded.push(' ');
            padded.extend(cased.iter().flat_map(|c| c.to_lowercase()));
            padded.push(' ');
            let word = hash(&padded);
            let is_word = cased.iter().any(|c| c.is_alphabetic());
            let capitals = cased.iter().filter(|c| c.is_uppercase()).count().min(2) as u64;
            let rarity = if is_word { vocabulary.rarity(Gram::new(Kind::Word, word, 0, false).key) } else { 0 };
            let first = letter_grams.len() as u32;
            if is_word && cased.len() > 3 {
                let grams = padded.windows(4).map(|run| Gram::new(Kind::Letters, hash(run), rarity, capitals > 0));
                letter_grams.extend(grams);
            }
            Form {
                word,
                mask: if cased.len() <= 3 { hash(&cased) } else { mix(hash(&padded[padded.len() - 3..]), capitals) },
                shape: if is_word { capitals + 1 } else { hash(&cased[..cased.len().min(1)]) },
                letter_grams: (first, letter_grams.len() as u32),
                letters: cased.len() as u8,
                rarity,
                capital: capitals > 0,
                comma: text == ",",
            }
        };
        let forms = document.forms.iter().map(describe).collect();
        Self { document, forms, letter_grams }
    }

    pub fn of_sentence(&self, sentence: &Sentence, mut visit: impl FnMut(Gram)) {
        // The default form marks the start of the sentence.
        let [mut far, mut near] = [Form::default(); 2];
        let mut commas = 0;
        for (index, token) in self.document.tokens[sentence.tokens.clone()].iter().enumerate() {
            let mut form = self.forms[token.form as usize];
            // A capital that opens a sentence is no sign of a name.
            form.capital &= index > 0;
            let lower_case = form.shape == 1;
            if !token.spaced {
                form.shape = mix(form.shape, 1);
            }
            commas += u64::from(form.comma);

            let (rarity, named) = (form.rarity, form.capital);
            visit(Gram::new(Kind::Word, form.word, rarity, named));
            if form.letters > 3 || !lower_case && token.kind == TokenKind::Word {
                visit(Gram::new(Kind::Mask, form.mask, 0, named));
            }
            let (first, end) = form.letter_grams;
            self.letter_grams[first as usize..end as usize].iter().copied().for_each(&mut visit);

            let (rarity, named) = (rarity.max(near.rarity), named || near.capital);
            visit(Gram::new(Kind::WordPair, mix(near.word, form.word), rarity, named));
            visit(Gram::new(Kind::MaskPair, mix(near.mask, form.mask), 0, named));
            if [far.shape, near.shape, form.shape] != [1; 3] {
                visit(Gram::new(Kind::Shapes, mix(mix(mix(1, far.shape), near.shape), form.shape), 0, named));
            }
            if index > 0 {
                let (rarity, named) = (rarity.max(far.rarity), named || far.capital);
                visit(Gram::new(Kind::WordTriple, mix(mix(far.word, near.word), form.word), rarity, named));
                visit(Gram::new(Kind::MaskTriple, mix(mix(far.mask, near.mask), form.mask), 0, named));
            }
            [far, near] = [near, form];
        }
        let length = (sentence.words.min(64) * 2).isqrt() as u64;
        visit(Gram::new(Kind::Build, mix(1, length), 0, false));
        visit(Gram::new(Kind::Build, mix(mix(2, length / 2), commas.min(5)), 0, false));
    }

    /// The opening and the close of a run of sentences, which tell whether it follows from what came before.
    pub fn of_edges(&self, sentences: &[Sentence]) -> impl Iterator<Item = Gram> {
        let form = |token: usize| self.forms[self.document.tokens[token].form as usize];
        sentences.first().zip(sentences.last()).into_iter().flat_map(move |(first, last)| {
            let opening = form(first.tokens.start);
            let second = form((first.tokens.start + 1).min(first.tokens.end - 1));
            [mix(1, opening.word), mix(mix(2, opening.word), second.word), mix(3, form(last.tokens.end - 1).shape)]
                .map(|hash| Gram::new(Kind::Edge, hash, 0, false))
        })
    }

    /// The letters in a sentence's words.
    pub fn letters(&self, sentence: &Sentence) -> usize {
        let words = self.document.tokens[sentence.tokens.clone()].iter().filter(|token| token.kind != TokenKind::Mark);
        words.map(|token| usize::from(self.forms[token.form as usize].letters)).sum()
    }
}
