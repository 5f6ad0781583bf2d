//! Cuts the text into folded pieces and lines, in one pass.

use unicode_segmentation::UnicodeSegmentation;

use super::TokenKind;
use super::fold::{self, DASH, ELLIPSIS, EN_DASH};
use super::piece::{Case, Forms, Line, Piece};

pub struct Lexed<'a> {
    pub pieces: Vec<Piece>,
    pub lines: Vec<Line>,
    pub forms: Forms<'a>,
    /// In UTF-16 units.
    pub length: usize,
}

pub fn lex(text: &str) -> Lexed<'_> {
    let out = Lexed {
        pieces: Vec::with_capacity(text.len() / 4),
        lines: Vec::new(),
        forms: Forms::with_capacity((text.len() / 8).min(1 << 13)),
        length: 0,
    };
    let mut lexer = Lexer { text, at: 0, out, spaced: true, breaks: 2, folded: String::new() };
    while let Some(c) = lexer.char_at(lexer.at) {
        if c.is_ascii_alphanumeric() {
            lexer.word(c);
        } else if fold::is_space(c) || fold::is_invisible(c) {
            lexer.space(c);
        } else if is_word_char(c) || fold::is_ideograph(c) {
            lexer.word(c);
        } else {
            lexer.mark(c);
        }
    }
    lexer.out
}

struct Lexer<'a> {
    text: &'a str,
    /// In bytes, while `out.length` is the same place in UTF-16 units.
    at: usize,
    out: Lexed<'a>,
    spaced: bool,
    /// Line ends since the last piece.
    breaks: usize,
    folded: String,
}

fn is_word_char(c: char) -> bool {
    c.is_ascii_alphanumeric()
        || !c.is_ascii() && c.is_alphanumeric() && !fold::is_ideograph(c) && c != 'ʼ' && !is_superscript(c)
}

pub fn is_superscript(c: char) -> bool {
    matches!(c, '¹' | '²' | '³' | '⁰' | '⁴'..='⁹')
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
        self.out.length += 1;
        match c {
            '\r' if self.char_at(self.at) == Some('\n') => {}
            '\n' | '\r' | '\u{b}' | '\u{c}' | '\u{85}' | '\u{2028}' => self.breaks += 1,
            '\u{2029}' => self.breaks += 2,
            _ => {}
        }
        self.spaced |= !fold::is_invisible(c);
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
        let after_number = !self.spaced && self.out.pieces.last().is_some_and(Piece::is_number);
        let is_hyphen = match fold::fold_mark(typed) {
            _ if after_number && next.is_ascii_digit() => true,
            '-' => count == 1 && !(self.spaced && fold::is_space(next)),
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
        let start = self.out.length as u32;
        self.out.length += if typed.is_ascii() { typed.len() } else { typed.chars().map(char::len_utf16).sum() };
        if self.breaks > 0 {
            self.out.lines.push(Line { first: self.out.pieces.len(), after_blank: self.breaks > 1 });
        }
        let spaced = self.spaced || mark == DASH;
        self.out.pieces.push(Piece { form, start, end: self.out.length as u32, mark, kind, case, spaced });
        (self.at, self.spaced, self.breaks) = (end, mark == DASH, 0);
    }
}
