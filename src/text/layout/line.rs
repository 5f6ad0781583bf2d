//! A line that is not blank, as it was typed.

use std::ops::Range;

use crate::text::{ExcludedKind, fold};

#[derive(Debug, Clone, Default)]
pub struct Line<'a> {
    /// Never empty.
    pub pieces: Range<usize>,
    /// Without white space at either end.
    pub text: &'a str,
    /// In columns. The width includes the indent.
    pub indent: usize,
    pub width: usize,
    pub after_blank: bool,
    pub turns_page: bool,
    pub ends_in_soft_hyphen: bool,
    /// Set if the whole line is known not to be prose.
    pub kind: Option<ExcludedKind>,
}

impl<'a> Line<'a> {
    pub fn open(first: usize, after_blank: bool, turns_page: bool) -> Self {
        Self { pieces: first..first, after_blank, turns_page, ..Self::default() }
    }

    pub fn close(&mut self, end: usize, typed: &'a str, ends_in_soft_hyphen: bool) {
        self.pieces.end = end;
        self.text = typed.trim_start_matches(|c| fold::is_space(c) || fold::is_invisible(c));
        let indent = &typed[..typed.len() - self.text.len()];
        self.indent = columns(indent) + 3 * indent.matches('\t').count();
        self.width = self.indent + columns(self.text);
        self.ends_in_soft_hyphen = ends_in_soft_hyphen;
    }

    /// The width that this line would have with the first word of `next` on it.
    pub fn reach(&self, next: &Line) -> usize {
        self.width + 1 + next.first_word_width()
    }

    pub fn first_word_width(&self) -> usize {
        columns(self.text.split(' ').next().unwrap_or_default())
    }
}

fn columns(text: &str) -> usize {
    if text.is_ascii() {
        return text.len();
    }
    let shown = text.chars().filter(|&c| c.is_ascii() || !fold::is_invisible(c) && !fold::is_combining(c));
    shown.map(|c| fold::ligature(c).len().max(1)).sum()
}
