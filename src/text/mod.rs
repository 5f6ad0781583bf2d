//! Turns the caller's string into the prose that the methods read.

mod abbreviations;
mod assemble;
mod clues;
mod exclude;
mod fold;
mod given;
mod iso639;
mod language;
mod layout;
mod lexer;
mod limits;
mod piece;
mod sentences;

use std::ops::Range;

use serde::{Deserialize, Serialize};

pub use self::limits::{MAX_LENGTH, MAX_TOKENS, MAX_WORDS};
use crate::{Options, Result};

/// A stretch of the caller's string, in UTF-16 units.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Span {
    pub start: usize,
    pub end: usize,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum ExcludedKind {
    Quotation,
    Reference,
    Structure,
    Code,
    /// Prose in another language than the document's.
    Foreign,
    /// Named by the `exclude` option.
    Manual,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct ExcludedSpan {
    pub start: usize,
    pub end: usize,
    pub kind: ExcludedKind,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Genre {
    #[default]
    Auto,
    Fiction,
    Nonfiction,
}

/// A typing habit that changes at `offset`, from one form to another.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
pub struct FormattingClue {
    pub offset: usize,
    /// Such as `quotes`, `dashes` or `sentence-spacing`.
    pub habit: &'static str,
    /// In plain words, such as "curly quotes".
    pub before: &'static str,
    pub after: &'static str,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum TokenKind {
    Word,
    Number,
    Mark,
}

#[derive(Debug, Clone)]
pub struct Token {
    /// Index into `Document::forms`.
    pub form: u32,
    pub kind: TokenKind,
    /// Whether white space comes before it.
    pub spaced: bool,
    /// UTF-16 offsets into the caller's string.
    pub start: u32,
    pub end: u32,
}

#[derive(Debug, Clone)]
pub struct Sentence {
    /// Never empty. The ranges of a document's sentences tile its tokens.
    pub tokens: Range<usize>,
    /// Where a segment that opens with this sentence starts.
    pub start: usize,
    /// Tokens that are not marks.
    pub words: usize,
    pub opens_paragraph: bool,
}

/// The prose of a text, with its typography folded and everything excluded taken out.
#[derive(Debug, Clone, Default)]
pub struct Document {
    /// Each distinct folded token, with its case, so that work on a form is done once.
    pub forms: Vec<String>,
    pub tokens: Vec<Token>,
    pub sentences: Vec<Sentence>,
    /// In order, and not overlapping.
    pub excluded: Vec<ExcludedSpan>,
    pub excluded_words: usize,
    pub clues: Vec<FormattingClue>,
    pub language: Option<String>,
    /// Of the caller's string, in UTF-16 units.
    pub length: usize,
}

impl Document {
    /// Words of prose.
    pub fn words(&self) -> usize {
        self.sentences.iter().map(|sentence| sentence.words).sum()
    }

    /// Fails if the text is over a limit, or if an option does not fit it.
    pub fn read(text: &str, options: &Options) -> Result<Self> {
        let length = limits::measure(text)?;
        given::check_offsets(options, length)?;
        let declared = options.language.as_deref().map(iso639::parse).transpose()?;

        let mut lexed = lexer::lex(text, &given::cuts(text, options))?;
        given::apply(&mut lexed.pieces, options);
        let mut draft = layout::reflow(lexed, options);
        exclude::exclude(&mut draft, options);
        let language = language::identify(&mut draft, declared, options);
        Ok(Self { clues: clues::find(&draft), language, length, ..assemble::assemble(&draft, options) })
    }
}
