//! Turns the caller's string into the prose that the methods read.

mod abbreviations;
mod assemble;
mod fold;
mod lexer;
mod piece;
mod reflow;
mod sentences;

use std::ops::Range;

use serde::{Deserialize, Serialize};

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
    pub fn read(text: &str, _options: &crate::Options) -> crate::Result<Self> {
        let lexer::Lexed { pieces, lines, mut forms, length } = lexer::lex(text);
        let opens = |line: &&piece::Line| {
            line.after_blank || !pieces[line.first].is_lower() || pieces[line.first - 1].is_terminal()
        };
        let mut starts: Vec<_> = lines.iter().filter(opens).map(|line| line.first).collect();
        starts.push(pieces.len());
        let mut paragraphs: Vec<_> = starts.windows(2).map(|pair| pieces[pair[0]..pair[1]].to_vec()).collect();
        paragraphs.iter_mut().for_each(|paragraph| reflow::join_dots(paragraph, &mut forms));
        let mut assembler = assemble::Assembler::new(&forms, pieces.len());
        paragraphs.iter().for_each(|paragraph| assembler.add_paragraph(paragraph));
        Ok(Self { length, ..assembler.document })
    }
}
