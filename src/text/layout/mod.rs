//! Recovers paragraphs from lines. Later stages see the same paragraphs however the text was wrapped.

mod blocks;
mod furniture;
mod hyphens;
mod line;
mod wraps;

use std::ops::Range;

pub use self::line::Line;
use self::{hyphens::Hyphens, wraps::Wraps};
use super::ExcludedKind;
use super::fold::ELLIPSIS;
use super::lexer::Lexed;
use super::piece::{Forms, Piece, count_words, is_list_item};
use crate::Options;

#[derive(Debug, Clone)]
pub struct Paragraph {
    /// Never empty.
    pub pieces: Range<usize>,
    pub words: usize,
    pub is_wrapped: bool,
    pub first_indent: usize,
    /// Of the line that is indented least.
    pub indent: usize,
    pub after_blank: bool,
    /// Set if the whole paragraph is known not to be the writer's prose.
    pub kind: Option<ExcludedKind>,
}

impl Paragraph {
    /// Longer than a heading or a line of verse.
    pub fn is_long(&self) -> bool {
        self.words > 20
    }
}

/// A text on its way to becoming a document.
pub struct Draft<'a> {
    pub forms: Forms<'a>,
    pub pieces: Vec<Piece>,
    /// They tile the pieces.
    pub paragraphs: Vec<Paragraph>,
    /// Page numbers and running heads, kept apart so that sentences run on past them.
    pub furniture: Vec<Piece>,
}

pub fn reflow<'a>(lexed: Lexed<'a>, options: &Options) -> Draft<'a> {
    let Lexed { pieces, mut lines, forms } = lexed;
    blocks::mark(&mut lines, &pieces);
    let keeps_furniture = options.include.contains(&ExcludedKind::Structure);
    let furniture = if keeps_furniture { Vec::new() } else { furniture::remove(&mut lines, &pieces, &forms) };
    let wraps = Wraps::new(&lines, &pieces);
    let hyphens = Hyphens::new(&lines, &pieces, &forms, wraps.is_exact());

    let mut draft = Draft { forms, pieces: Vec::with_capacity(pieces.len()), paragraphs: Vec::new(), furniture };
    let (mut first, mut words) = (0, 0);
    for (at, line) in lines.iter().enumerate() {
        let own = &pieces[line.pieces.clone()];
        let is_wrapped = at > 0 && wraps.continues(first, at, &draft.forms);
        if is_wrapped || at > 0 && draft.was_cut_short(words, line, own) {
            draft.extend_paragraph(&lines[at - 1], line, own, &hyphens, is_wrapped);
        } else {
            draft.open_paragraph(line, own);
        }
        if !is_wrapped {
            (first, words) = (at, 0);
        }
        words += count_words(own);
    }
    draft.close_paragraph();
    draft.uncover_furniture();
    draft
}

impl Draft<'_> {
    pub fn of(&self, paragraph: &Paragraph) -> &[Piece] {
        &self.pieces[paragraph.pieces.clone()]
    }

    /// Whether the last `words` words stop in mid-sentence and `line` goes on, blank line or not.
    fn was_cut_short(&self, words: usize, line: &Line, own: &[Piece]) -> bool {
        let (Some(paragraph), Some(last)) = (self.paragraphs.last(), self.pieces.last()) else { return false };
        let dangles = matches!(last.mark, ',' | '-') || wraps::dangles(&self.pieces, &self.forms);
        own[0].is_lower()
            && paragraph.kind.or(line.kind).is_none()
            && (dangles || last.is_lower() && ((5..=20).contains(&words) || line.turns_page))
            && !is_list_item(own, &self.forms)
    }

    fn open_paragraph(&mut self, line: &Line, own: &[Piece]) {
        self.close_paragraph();
        let Line { indent, after_blank, kind, .. } = *line;
        let pieces = self.pieces.len()..self.pieces.len();
        self.paragraphs.push(Paragraph {
            pieces,
            words: 0,
            is_wrapped: false,
            first_indent: indent,
            indent,
            after_blank,
            kind,
        });
        self.pieces.extend_from_slice(own);
    }

    fn extend_paragraph(&mut self, previous: &Line, line: &Line, own: &[Piece], hyphens: &Hyphens, is_wrapped: bool) {
        let Some(paragraph) = self.paragraphs.last_mut() else { return };
        paragraph.is_wrapped |= is_wrapped;
        paragraph.indent = paragraph.indent.min(line.indent);
        paragraph.kind = paragraph.kind.filter(|_| line.kind.is_some());
        let (seam, start) = (self.pieces.len(), paragraph.pieces.start);
        let quote_marks =
            if self.pieces[start].mark == '>' { own.iter().take_while(|piece| piece.mark == '>').count() } else { 0 };
        self.pieces.extend_from_slice(&own[quote_marks..]);

        let (last, Some(&next)) = (self.pieces[seam - 1], self.pieces.get(seam)) else { return };
        let left = if previous.ends_in_soft_hyphen && last.is_word() && next.is_word() {
            seam - 1
        } else if last.mark != '-' || last.spaced || next.is_mark() || hyphens::suspends_hyphen(self.forms.of(&next)) {
            return;
        } else if hyphens::halves(&self.pieces[start..], seam - start)
            .is_some_and(|(left, right)| hyphens.broke_a_word(left, right, &self.forms))
        {
            seam - 2
        } else {
            self.pieces[seam].spaced = false;
            return;
        };
        self.join_word(left, seam);
    }

    fn join_word(&mut self, left: usize, right: usize) {
        const LONGEST_WORD: usize = 100;
        let (first, second) = (self.pieces[left], self.pieces[right]);
        if first.left_out == second.left_out && self.forms.of(&first).len() <= LONGEST_WORD {
            let form = self.forms.copy(&[self.forms.of(&first), self.forms.of(&second)].concat());
            self.pieces[left] = Piece { form, end: second.end, ..first };
            self.pieces.drain(left + 1..=right);
        }
    }

    /// A piece that was joined across a page break must not cover the page number.
    fn uncover_furniture(&mut self) {
        let mut pieces = self.pieces.iter_mut().peekable();
        for other in &self.furniture {
            while let Some(piece) = pieces.next_if(|piece| piece.start < other.start) {
                piece.end = piece.end.min(other.start);
            }
        }
    }

    /// Counts the last paragraph, and makes each `. . .` in it one piece.
    fn close_paragraph(&mut self) {
        let Some(paragraph) = self.paragraphs.last_mut() else { return };
        let pieces = &mut self.pieces;
        let (mut from, mut to) = (paragraph.pieces.start, paragraph.pieces.start);
        while let Some(mut piece) = pieces.get(from).copied() {
            let is_dot = |other: &&Piece| matches!(other.mark, '.' | ELLIPSIS) && other.left_out == piece.left_out;
            let run = pieces[from..].iter().take_while(is_dot).count();
            if run > 2 || run == 2 && (piece.mark == ELLIPSIS || pieces[from + 1].mark == ELLIPSIS) {
                from += run - 1;
                piece = Piece { form: self.forms.borrow("…"), mark: ELLIPSIS, end: pieces[from].end, ..piece };
            }
            pieces[to] = piece;
            paragraph.words += usize::from(!piece.is_mark());
            (from, to) = (from + 1, to + 1);
        }
        pieces.truncate(to);
        paragraph.pieces.end = to;
    }
}
