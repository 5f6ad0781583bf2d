//! What the stages of reading pass to each other.

use std::borrow::Cow;

use rustc_hash::FxHashMap;

use super::clues::Typing;
use super::{ExcludedKind, TokenKind};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Case {
    Lower,
    Upper,
    None,
}

/// A token before anything is excluded.
#[derive(Debug, Clone, Copy)]
pub struct Piece {
    pub form: u32,
    pub start: u32,
    pub end: u32,
    /// The folded character of a mark, and NUL for a word or a number.
    pub mark: char,
    pub kind: TokenKind,
    /// Of the first letter.
    pub case: Case,
    pub spaced: bool,
    pub typing: Option<Typing>,
    pub left_out: Option<ExcludedKind>,
}

impl Piece {
    pub fn is_mark(&self) -> bool {
        self.kind == TokenKind::Mark
    }

    pub fn is_word(&self) -> bool {
        self.kind == TokenKind::Word
    }

    pub fn is_number(&self) -> bool {
        self.kind == TokenKind::Number
    }

    pub fn is_upper(&self) -> bool {
        self.case == Case::Upper
    }

    pub fn is_lower(&self) -> bool {
        self.case == Case::Lower
    }

    pub fn is_terminal(&self) -> bool {
        matches!(self.mark, '.' | '!' | '?' | '…' | '。' | '！' | '？' | '؟' | '۔' | '।' | '։' | '።')
    }

    pub fn is_quote(&self) -> bool {
        matches!(self.mark, '"' | '\'')
    }
}

pub fn count_words(pieces: &[Piece]) -> usize {
    pieces.iter().filter(|piece| !piece.is_mark()).count()
}

/// Whether the last mark, closing quotes and brackets aside, ends a sentence.
pub fn ends_sentence(pieces: &[Piece]) -> bool {
    let is_closer = |piece: &&Piece| piece.is_quote() || matches!(piece.mark, ')' | ']' | '_' | '*');
    pieces.iter().rev().take(4).find(|piece| !is_closer(piece)).is_some_and(Piece::is_terminal)
}

/// Whether it opens with a bullet, or with a number or letter such as `2.` or `(b)`.
pub fn is_list_item(pieces: &[Piece], forms: &Forms) -> bool {
    match pieces {
        [first, next, ..] if matches!(first.mark, '—' | '*' | '+') => next.spaced,
        [first, ..] if matches!(first.mark, '•' | '◦' | '▪' | '‣' | '·' | '●' | '\u{f0b7}') => true,
        [open, label, close, ..] if open.mark == '(' => close.mark == ')' && forms.of(label).len() <= 2,
        [label, close, ..] if label.is_number() => matches!(close.mark, '.' | ')') && forms.of(label).len() <= 2,
        [label, close, ..] => close.mark == ')' && forms.of(label).len() == 1,
        _ => false,
    }
}

/// Leaves out those pieces that no earlier rule has claimed.
pub fn leave_out(pieces: &mut [Piece], kind: ExcludedKind) {
    for piece in pieces {
        piece.left_out.get_or_insert(kind);
    }
}

/// Numbers each distinct form. Most forms are slices of the text, and cost no allocation.
#[derive(Default)]
pub struct Forms<'a> {
    ids: FxHashMap<Cow<'a, str>, u32>,
    texts: Vec<Cow<'a, str>>,
}

impl<'a> Forms<'a> {
    pub fn with_capacity(capacity: usize) -> Self {
        Self {
            ids: FxHashMap::with_capacity_and_hasher(capacity, Default::default()),
            texts: Vec::with_capacity(capacity),
        }
    }

    pub fn find(&self, text: &str) -> Option<u32> {
        self.ids.get(text).copied()
    }

    pub fn borrow(&mut self, text: &'a str) -> u32 {
        self.find(text).unwrap_or_else(|| self.add(Cow::Borrowed(text)))
    }

    pub fn copy(&mut self, text: &str) -> u32 {
        self.find(text).unwrap_or_else(|| self.add(Cow::Owned(text.to_owned())))
    }

    fn add(&mut self, text: Cow<'a, str>) -> u32 {
        let id = self.texts.len() as u32;
        self.ids.insert(text.clone(), id);
        self.texts.push(text);
        id
    }

    pub fn of(&self, piece: &Piece) -> &str {
        &self.texts[piece.form as usize]
    }

    /// The form in lower case, for looking it up in a list of short words. Empty if it is too long for any.
    pub fn lower<'b>(&self, piece: &Piece, buffer: &'b mut [u8; 24]) -> &'b str {
        let text = self.of(piece);
        let Some(lower) = buffer.get_mut(..text.len()) else { return "" };
        lower.copy_from_slice(text.as_bytes());
        lower.make_ascii_lowercase();
        str::from_utf8(lower).unwrap_or_default()
    }

    pub fn len(&self) -> usize {
        self.texts.len()
    }
}
