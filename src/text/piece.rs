//! What the stages of reading pass to each other.

use std::borrow::Cow;

use rustc_hash::FxHashMap;

use super::TokenKind;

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

/// A line that is not blank, as it was typed.
#[derive(Debug, Clone, Copy, Default)]
pub struct Line {
    /// Index of its first piece.
    pub first: usize,
    pub after_blank: bool,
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

    pub fn len(&self) -> usize {
        self.texts.len()
    }
}
