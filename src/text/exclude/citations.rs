//! Citations and footnote marks inside a sentence.

use std::ops::Range;

use super::{is_year, joins_names};
use crate::text::abbreviations::abbreviation;
use crate::text::fold::is_superscript;
use crate::text::piece::{Forms, Piece, ends_sentence};

const LONGEST: usize = 80;

/// The citation that starts at the mark at `at`, or that follows it if it is a full stop.
pub fn find(pieces: &[Piece], at: usize, forms: &Forms) -> Option<Range<usize>> {
    let before = &pieces[..at];
    let closer = match pieces[at].mark {
        '(' => ')',
        '[' => ']',
        '.' => return bare_note_number(pieces, at, forms),
        // `m²` is a unit.
        mark if is_superscript(mark)
            && before.last().is_some_and(|last| last.is_mark() || last.is_word() && forms.of(last).len() > 2) =>
        {
            let follows_prose = before.last().is_some_and(|last| !is_superscript(last.mark) || last.left_out.is_some());
            return follows_prose.then_some(at..at + 1);
        }
        _ => return None,
    };
    let length = pieces[at + 1..].iter().take(LONGEST).position(|piece| piece.mark == closer)?;
    let (inside, mut end) = (&pieces[at + 1..][..length], at + length + 2);
    if !(closer == ']' && is_numbered(inside, forms) || names_a_work(inside, before, forms)) {
        return None;
    }
    // `[1], [2]` and `"Done." (Lind 4).` must leave no mark behind.
    let follows_one = matches!(before, [.., close, mark] if close.mark == ']' && close.left_out.is_some() && matches!(mark.mark, ',' | '-'));
    let follows_stop = ends_sentence(before) && !follows_et_al(before, forms);
    end += usize::from(follows_stop && pieces.get(end).is_some_and(|piece| piece.mark == '.'));
    Some(at - usize::from(follows_one)..end)
}

/// `[12]`, `[3, 5-7]`, `[^note]` and `[4, p. 9]`, but not the interval `[0, 1]`.
fn is_numbered(inside: &[Piece], forms: &Forms) -> bool {
    let belongs = |piece: &Piece| {
        let form = forms.of(piece);
        piece.is_number() && !form.starts_with('0') && !form.contains('.')
            || matches!(form, "," | "-" | "—" | ";" | "." | "p" | "pp")
    };
    inside.first().is_some_and(|first| first.mark == '^' || first.is_number() && inside.iter().all(belongs))
}

fn follows_et_al(before: &[Piece], forms: &Forms) -> bool {
    before.iter().rev().take(2).any(|piece| forms.of(piece) == "al")
}

/// `(Lind et al., 2019, p. 4)`, `(see Lind 45)`, `(p. 4)`, `(ibid.)` and the bracket in `Lind (2019)`.
fn names_a_work(inside: &[Piece], before: &[Piece], forms: &Forms) -> bool {
    let (mut names, mut years, mut numbers, mut locators) = (0, 0, 0, 0);
    for piece in inside.iter().filter(|piece| !matches!(piece.mark, ',' | '.' | ';' | ':' | '&' | '-')) {
        match forms.of(piece) {
            "ibid" | "Ibid" => return inside.len() < 10,
            "p" | "pp" | "S" | "para" => locators += 1,
            "see" | "See" | "also" | "g" | "cf" | "vgl" | "cited" | "as" | "in" | "qtd" | "of" | "for" | "n" | "d"
            | "ff" => {}
            word if joins_names(word) => {}
            word if piece.is_upper() && !is_no_author(word) => names += 1,
            _ if is_year(piece, forms) => years += 1,
            word if piece.is_number() && word.bytes().all(|byte| byte.is_ascii_digit()) => numbers += 1,
            _ => return false,
        }
    }
    let is_surname = |piece: &Piece| piece.is_upper() && forms.of(piece).ends_with(char::is_lowercase);
    let follows_name = before.last().is_some_and(is_surname) || follows_et_al(before, forms);
    let ends_clause_with_page = inside.first().is_some_and(is_surname)
        && matches!(inside, [_, .., page] if page.is_number())
        && inside.iter().any(|piece| piece.is_number() && piece.spaced);
    names > 0 && years > 0
        || locators > 0 && numbers > 0
        || follows_name && years == 1 && names == 0 && !inside.iter().take(2).any(|piece| piece.mark == '-')
        || ends_clause_with_page && names <= 2 && numbers > 0
}

/// Capitalised words that come before a number in brackets without citing anyone.
#[rustfmt::skip]
fn is_no_author(word: &str) -> bool {
    matches!(word.strip_suffix('s').unwrap_or(word),
        "Figure" | "Fig" | "Table" | "Tab" | "Section" | "Sec" | "Chapter" | "Appendix" | "Equation" | "Eq" | "Eqn"
        | "Theorem" | "Lemma" | "Algorithm" | "Step" | "Part" | "Version" | "Line" | "Page" | "Paragraph" | "Box" | "Example"
        | "January" | "February" | "March" | "April" | "May" | "June" | "July" | "August" | "September" | "October"
        | "November" | "December")
}

/// The `12` of `as shown.12 Next`, which is what copying leaves of a raised number.
fn bare_note_number(pieces: &[Piece], stop: usize, forms: &Forms) -> Option<Range<usize>> {
    let at = stop + 1 + usize::from(pieces.get(stop + 1)?.is_quote());
    let (word, number) = (pieces[..stop].last()?, pieces.get(at)?);
    let is_note = number.is_number()
        && !number.spaced
        && forms.of(number).len() <= 2
        && word.is_word()
        && forms.of(word).len() > 2
        && abbreviation(forms.of(word)).is_none()
        && pieces.get(at + 1).is_none_or(|next| next.spaced && next.is_upper());
    is_note.then_some(at..at + 1)
}
