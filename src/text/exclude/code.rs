//! Code, formulas, addresses and rows of numbers.

use std::ops::Range;

use crate::text::ExcludedKind;
use crate::text::layout::Draft;
use crate::text::piece::{Forms, Piece, ends_sentence};

pub fn mark_blocks(draft: &mut Draft) {
    for paragraph in &mut draft.paragraphs {
        let pieces = &draft.pieces[paragraph.pieces.clone()];
        if paragraph.kind.is_none() && paragraph.words > 0 && (is_code(pieces) || is_data(pieces, paragraph.words)) {
            paragraph.kind = Some(ExcludedKind::Code);
        }
    }
}

pub fn is_operator(piece: &Piece) -> bool {
    matches!(piece.mark, '=' | '{' | '}' | '\\' | '^' | '\u{2200}'..='\u{22ff}')
}

fn is_code(pieces: &[Piece]) -> bool {
    let operators = pieces.iter().filter(|piece| is_operator(piece)).count();
    let ends_statement =
        matches!(pieces, [.., close, stop] if close.mark == ')' && stop.mark == ';' || stop.mark == '{');
    if operators == 0 && !ends_statement {
        return false;
    }
    // Prose is mostly words that follow a word.
    let flowing =
        pieces.windows(2).filter(|pair| pair.iter().all(|piece| piece.is_word() && piece.end - piece.start > 1));
    let flowing = flowing.count();
    flowing * if flowing > 3 || ends_sentence(pieces) { 10 } else { 4 } < pieces.len()
}

fn is_data(pieces: &[Piece], words: usize) -> bool {
    let numbers = pieces.iter().filter(|piece| piece.is_number()).count();
    numbers >= 4 && numbers * 3 >= words * 2
}

/// The address or formula that holds the mark at `at`.
pub fn find_inline(pieces: &[Piece], at: usize, forms: &Forms) -> Option<Range<usize>> {
    if pieces[at].mark == '$' {
        return formula(pieces, at);
    }
    let (word, next) = (pieces[..at].last()?, pieces.get(at + 1)?);
    let is_address = match pieces[at].mark {
        _ if pieces[at].spaced || next.spaced || word.is_mark() => false,
        ':' => next.mark == '/' && pieces.get(at + 2)?.mark == '/' || forms.of(word).eq_ignore_ascii_case("doi"),
        '.' => forms.of(word) == "www",
        '@' => pieces.get(at + 2)?.mark == '.' && !pieces.get(at + 3)?.spaced,
        _ => false,
    };
    is_address.then(|| address(pieces, at))
}

fn address(pieces: &[Piece], at: usize) -> Range<usize> {
    let mut start = at - 1;
    while pieces[at].mark == '@'
        && start >= 2
        && !pieces[start].spaced
        && pieces[start - 1].mark == '.'
        && at - start < 8
    {
        start -= 2;
    }
    let mut end = at + pieces[at..].iter().take(400).take_while(|piece| !piece.spaced).count();
    while end > at + 1 && pieces[end - 1].is_mark() && pieces[end - 1].mark != '/' {
        end -= 1;
    }
    let around = (pieces[..start].last().map(|piece| piece.mark), pieces.get(end).map(|piece| piece.mark));
    match around {
        (Some('('), Some(')')) | (Some('<'), Some('>')) | (Some('['), Some(']')) => start - 1..end + 1,
        _ => start..end,
    }
}

/// TeX between dollars. A lone symbol such as `$x$` stays, as it is a noun in its sentence.
fn formula(pieces: &[Piece], at: usize) -> Option<Range<usize>> {
    let dollars = pieces[at..].iter().take(2).take_while(|piece| piece.mark == '$').count();
    let rest = &pieces[at + dollars..];
    let length = rest.iter().take(120).position(|piece| piece.mark == '$')?;
    let opens = pieces[..at].last().is_none_or(|last| pieces[at].spaced || last.mark == '(');
    (opens && length >= 4 && is_code(&rest[..length])).then(|| at..(at + length + 2 * dollars).min(pieces.len()))
}
