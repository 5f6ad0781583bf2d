//! Cuts the text into folded pieces and lines, in one pass.

use unicode_segmentation::UnicodeSegmentation;

use super::clues::Typing;
use super::fold::{self, DASH, ELLIPSIS, EN_DASH};
use super::layout::Line;
use super::piece::{Case, Forms, Piece};
use super::{TokenKind, limits};

pub struct Lexed<'a> {
    pub pieces: Vec<Piece>,
    pub lines: Vec<Line<'a>>,
    pub forms: Forms<'a>,
}

/// No piece crosses one of `cuts`, which are rising byte offsets.
pub fn lex<'a>(text: &'a str, cuts: &[usize]) -> crate::Result<Lexed<'a>> {
    let out = Lexed {
        pieces: Vec::with_capacity((text.len() / 4).min(limits::MAX_WORDS)),
        lines: Vec::new(),
        forms: Forms::with_capacity((text.len() / 8).min(1 << 13)),
    };
    let mut lexer = Lexer { text, at: 0, offset: 0, out, gap: Gap::default(), words: 0, folded: String::new() };
    lexer.gap.breaks = 2;
    for &cut in cuts.iter().chain([&text.len()]) {
        lexer.text = &text[..cut];
        while let Some(c) = lexer.char_at(lexer.at) {
            if c.is_ascii_alphanumeric() {
                lexer.word(c);
            } else if fold::is_space(c) || fold::is_invisible(c) {
                lexer.space(c);
                continue;
            } else if is_word_char(c) || fold::is_ideograph(c) {
                lexer.word(c);
            } else {
                lexer.mark(c);
            }
            limits::check_counts(lexer.words, lexer.out.pieces.len())?;
        }
    }
    lexer.close_line();
    Ok(lexer.out)
}

/// What lies between the last piece and the next.
#[derive(Default)]
struct Gap {
    /// The byte at which the last piece ended.
    from: usize,
    spaces: usize,
    breaks: usize,
    turns_page: bool,
    after_dash: bool,
    /// The bytes at which the last piece's line and the next piece's line start.
    old_line: usize,
    new_line: usize,
}

impl Gap {
    fn is_spaced(&self) -> bool {
        self.spaces > 0 || self.breaks > 0 || self.after_dash
    }
}

struct Lexer<'a> {
    text: &'a str,
    /// In bytes, while `offset` is the same place in UTF-16 units.
    at: usize,
    offset: usize,
    out: Lexed<'a>,
    gap: Gap,
    words: usize,
    folded: String,
}

fn is_word_char(c: char) -> bool {
    c.is_ascii_alphanumeric()
        || !c.is_ascii() && c.is_alphanumeric() && !fold::is_ideograph(c) && c != 'ʼ' && !fold::is_superscript(c)
}

impl Lexer<'_> {
    fn char_at(&self, at: usize) -> Option<char> {
        let byte = *self.text.as_bytes().get(at)?;
        if byte.is_ascii() { Some(byte as char) } else { self.text[at..].chars().next() }
    }

    /// The first visible character from `at` on, and where it ends.
    fn visible(&self, mut at: usize) -> Option<(char, usize)> {
        loop {
            let c = self.char_at(at)?;
            at += c.len_utf8();
            if c.is_ascii() || !fold::is_invisible(c) {
                return Some((c, at));
            }
        }
    }

    fn space(&mut self, c: char) {
        self.at += c.len_utf8();
        self.offset += 1;
        match c {
            '\r' if self.char_at(self.at) == Some('\n') => {}
            '\n' | '\r' | '\u{b}' | '\u{c}' | '\u{85}' | '\u{2028}' | '\u{2029}' => {
                self.gap.breaks += if c == '\u{2029}' { 2 } else { 1 };
                self.gap.turns_page |= c == '\u{c}';
                self.gap.new_line = self.at;
            }
            _ => self.gap.spaces += usize::from(!fold::is_invisible(c)),
        }
    }

    fn word(&mut self, first: char) {
        let end = self.word_end(first);
        let typed = &self.text[self.at..end];
        let form = if fold::is_folded(typed) {
            self.out.forms.borrow(typed)
        } else {
            fold::fold_word(typed, &mut self.folded);
            self.out.forms.copy(&self.folded)
        };
        let kind = if first.is_numeric() && !fold::is_ideograph(first) { TokenKind::Number } else { TokenKind::Word };
        let case = match first {
            _ if first.is_lowercase() => Case::Lower,
            _ if first.is_uppercase() => Case::Upper,
            _ => Case::None,
        };
        self.push(end, form, '\0', kind, case);
    }

    fn word_end(&self, first: char) -> usize {
        // Scripts without spaces (Thai, Lao, Myanmar, Khmer) are cut by cluster.
        if fold::is_ideograph(first) || matches!(first, '\u{e00}'..='\u{eff}' | 'က'..='႟' | 'ក'..='\u{17ff}') {
            return self.cluster_end();
        }
        let bytes = self.text.as_bytes();
        let (mut end, mut last) = (self.at + first.len_utf8(), first);
        loop {
            while let Some(&byte) = bytes.get(end).filter(|byte| byte.is_ascii_alphanumeric()) {
                (end, last) = (end + 1, byte as char);
            }
            let Some((c, after)) = self.visible(end).filter(|&(c, _)| c != ' ') else { return end };
            if is_word_char(c) {
                (end, last) = (after, c);
            } else if fold::is_combining(c) || self.joins(last, c, after) {
                end = after;
            } else {
                return end;
            }
        }
    }

    /// Whether `c` is inside a word, as in `don't`, `snake_case` and `3.14`.
    fn joins(&self, last: char, c: char, after: usize) -> bool {
        let next = |test: fn(char) -> bool| self.visible(after).is_some_and(|(next, _)| test(next));
        match fold::fold_mark(c) {
            '\'' | '`' => next(|next| is_word_char(next) && !next.is_numeric()),
            '_' => next(is_word_char),
            '.' | ',' => last.is_ascii_digit() && next(|next| next.is_ascii_digit()),
            _ => false,
        }
    }

    fn cluster_end(&self) -> usize {
        let rest = &self.text[self.at..];
        let mut chars = rest.chars();
        match (chars.next(), chars.next()) {
            (Some(first), Some(next)) if first < '\u{600}' && next.is_ascii() => self.at + first.len_utf8(),
            _ => self.at + rest.graphemes(true).next().map_or(0, str::len),
        }
    }

    /// The end and the length of the run of marks that starts here.
    fn run(&self, belongs: impl Fn(char) -> bool) -> (usize, usize) {
        let (mut end, mut count) = (self.at, 0);
        while let Some((_, after)) = self.visible(end).filter(|&(c, _)| belongs(fold::fold_mark(c))) {
            (end, count) = (after, count + 1);
        }
        (end, count)
    }

    fn mark(&mut self, typed: char) {
        let (mark, end) = match fold::fold_mark(typed) {
            '-' | EN_DASH | DASH => self.dash(typed),
            mark @ ('.' | ELLIPSIS) => match self.run(|c| c == '.' || c == ELLIPSIS) {
                (end, 3..) => (ELLIPSIS, end),
                _ => (mark, self.at + typed.len_utf8()),
            },
            mark @ ('\'' | '`') => match self.run(|c| c == mark) {
                (end, 2) => ('"', end),
                (end, _) => (mark, end),
            },
            mark @ ('"' | ',') => (mark, self.at + typed.len_utf8()),
            _ => return self.symbol(),
        };
        let form = self.out.forms.copy(mark.encode_utf8(&mut [0; 4]));
        self.push(end, form, mark, TokenKind::Mark, Case::None);
    }

    fn dash(&self, typed: char) -> (char, usize) {
        let (end, count) = self.run(|c| matches!(c, '-' | EN_DASH | DASH));
        let next = self.visible(end).map_or(' ', |(c, _)| c);
        let after_number = !self.gap.is_spaced() && self.out.pieces.last().is_some_and(Piece::is_number);
        let is_hyphen = match fold::fold_mark(typed) {
            _ if after_number && next.is_ascii_digit() => true,
            '-' => count == 1 && !(self.gap.is_spaced() && fold::is_space(next)),
            _ => false,
        };
        (if is_hyphen { '-' } else { DASH }, end)
    }

    fn symbol(&mut self) {
        let end = self.cluster_end();
        let typed = &self.text[self.at..end];
        if typed.len() == 1 {
            let form = self.out.forms.borrow(typed);
            return self.push(end, form, typed.as_bytes()[0] as char, TokenKind::Mark, Case::None);
        }
        fold::fold_word(typed, &mut self.folded);
        let form = self.out.forms.copy(&self.folded);
        self.push(end, form, self.folded.chars().next().unwrap_or('\u{fffd}'), TokenKind::Mark, Case::None);
    }

    fn push(&mut self, end: usize, form: u32, mark: char, kind: TokenKind, case: Case) {
        let typed = &self.text[self.at..end];
        let start = self.offset as u32;
        self.offset += if typed.is_ascii() { typed.len() } else { typed.chars().map(char::len_utf16).sum() };
        if self.gap.breaks > 0 {
            self.close_line();
            self.out.lines.push(Line::open(self.out.pieces.len(), self.gap.breaks > 1, self.gap.turns_page));
        }
        let typing = match kind {
            TokenKind::Mark => Typing::of_mark(mark, typed),
            _ if case == Case::Upper && self.gap.breaks == 0 && self.follows_stop() => Typing::of_gap(self.gap.spaces),
            _ => Typing::of_word(typed),
        };
        let spaced = self.gap.is_spaced() || mark == DASH;
        let piece = Piece { form, start, end: self.offset as u32, mark, kind, case, spaced, typing, left_out: None };
        self.out.pieces.push(piece);
        self.words += usize::from(kind != TokenKind::Mark);
        self.at = end;
        let line = self.gap.new_line;
        self.gap = Gap { from: end, after_dash: mark == DASH, old_line: line, new_line: line, ..Gap::default() };
    }

    /// A stop after a short word may be an abbreviation's, which nobody follows with two spaces.
    fn follows_stop(&self) -> bool {
        matches!(self.out.pieces[..], [.., word, stop] if stop.is_terminal() && word.end - word.start > 4)
    }

    fn close_line(&mut self) {
        if let Some(line) = self.out.lines.last_mut() {
            let hyphenated = self.text[self.gap.from..].starts_with(fold::SOFT_HYPHEN);
            line.close(self.out.pieces.len(), &self.text[self.gap.old_line..self.gap.from], hyphenated);
        }
    }
}
