//! Lists of references and notes, with or without their heading.

use super::{is_year, joins_names};
use crate::text::ExcludedKind;
use crate::text::fold::is_superscript;
use crate::text::layout::{Draft, Paragraph};
use crate::text::piece::{Forms, Piece, is_list_item};

/// How much a paragraph looks like an entry.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Likeness {
    None,
    /// Enough after a heading or another entry.
    Possible,
    /// Enough before another entry too.
    Likely,
    Certain,
}

pub fn mark(draft: &mut Draft) {
    let likeness: Vec<_> = draft.paragraphs.iter().map(|paragraph| likeness(draft, paragraph)).collect();
    let like = |at: usize| likeness.get(at).copied().unwrap_or(Likeness::None);
    let (mut in_list, mut under_heading) = (false, false);
    for at in 0..likeness.len() {
        let paragraph = &draft.paragraphs[at];
        let is_numbered =
            |at: usize| draft.paragraphs.get(at).is_some_and(|next| label_length(draft.of(next), &draft.forms) > 0);
        let heading = heading(draft.of(paragraph), &draft.forms);
        if heading.is_some_and(|heading| match heading {
            Heading::References => {
                like(at + 1) > Likeness::None || like(at + 2) > Likeness::None || is_numbered(at + 1)
            }
            Heading::Notes => like(at + 1) >= Likeness::Likely || like(at + 1) > Likeness::None && is_numbered(at + 1),
        }) {
            (in_list, under_heading) = (true, true);
        } else {
            let is_odd_entry =
                under_heading && (is_numbered(at) || paragraph.words <= 40 && like(at + 1) > Likeness::None);
            in_list = match like(at) {
                Likeness::Certain => true,
                Likeness::Likely => in_list || like(at + 1) >= Likeness::Likely,
                Likeness::Possible => in_list,
                Likeness::None => is_odd_entry,
            };
            under_heading &= in_list;
        }
        let kind = &mut draft.paragraphs[at].kind;
        if in_list {
            kind.get_or_insert(ExcludedKind::Reference);
        }
    }
}

#[derive(Clone, Copy)]
enum Heading {
    References,
    Notes,
}

#[rustfmt::skip]
fn heading(pieces: &[Piece], forms: &Forms) -> Option<Heading> {
    if pieces.len() > 6 {
        return None;
    }
    pieces.iter().find_map(|piece| match forms.lower(piece, &mut [0; 24]) {
        "references" | "reference" | "bibliography" | "cited" | "consulted" | "sources" | "citations" | "literatur"
        | "literaturverzeichnis" | "quellen" | "bibliographie" | "références" | "referencias" | "referências"
        | "bibliografía" | "bibliografia" | "riferimenti" => Some(Heading::References),
        "notes" | "footnotes" | "endnotes" | "anmerkungen" | "notas" | "reading" => Some(Heading::Notes),
        _ => None,
    })
}

/// The pieces in a leading `[12]`, `12.` or bullet.
fn label_length(pieces: &[Piece], forms: &Forms) -> usize {
    match pieces[0].mark {
        '[' => pieces.iter().take(5).position(|piece| piece.mark == ']').map_or(0, |at| at + 1),
        _ if is_list_item(pieces, forms) => {
            if pieces[0].is_mark() && pieces[0].mark != '(' {
                1
            } else {
                2
            }
        }
        _ => 0,
    }
}

fn likeness(draft: &Draft, paragraph: &Paragraph) -> Likeness {
    let (pieces, forms) = (draft.of(paragraph), &draft.forms);
    if is_superscript(pieces[0].mark) || matches!(pieces, [open, caret, ..] if open.mark == '[' && caret.mark == '^') {
        return Likeness::Certain;
    }
    let entry = &pieces[label_length(pieces, forms)..];
    let entry = &entry[..entry.len().min(150)];
    let mut clauses = entry.iter().filter(|piece| piece.is_lower() && makes_clauses(forms.of(piece)));
    if clauses.nth(2).is_some() {
        return Likeness::None;
    }
    let has_year = entry.iter().any(|piece| is_year(piece, forms));
    let sources = (0..entry.len()).filter(|&at| names_source(&entry[at..], forms)).count();
    let is_terse = !entry.iter().any(|piece| makes_clauses(forms.of(piece)));
    let is_keyed = pieces[0].mark == '[' && entry.len() < pieces.len();
    let has_authors = opens_with_authors(entry, forms);
    match () {
        () if has_year && is_dated(entry, forms) && (has_authors || sources > 0) => Likeness::Certain,
        () if has_year && sources > 0 && (is_keyed || has_authors && is_terse) => Likeness::Certain,
        () if (has_authors || is_keyed) && (has_year || sources > 0) => Likeness::Likely,
        () if has_year || sources > 0 || has_authors && is_terse => Likeness::Possible,
        () => Likeness::None,
    }
}

/// The names that an entry opens with.
fn names<'a>(entry: &'a [Piece], forms: &Forms) -> &'a [Piece] {
    let is_name = |piece: &&Piece| {
        piece.is_upper() || matches!(piece.mark, ',' | '.' | '-' | '&' | ';') || joins_names(forms.of(piece))
    };
    &entry[..entry.iter().take_while(is_name).count()]
}

/// `Okafor, N.`, `Okafor, Nkem.`, `N. Okafor,` or `Okafor NK,`
fn opens_with_authors(entry: &[Piece], forms: &Forms) -> bool {
    let names = names(entry, forms);
    let is_initials = |piece: &Piece| {
        piece.is_upper() && forms.of(piece).len() <= 2 && !forms.of(piece).ends_with(char::is_lowercase)
    };
    let stop = names.iter().position(|piece| piece.mark == '.');
    names.len() >= 4
        && stop.is_some_and(|stop| names[..stop].iter().any(|piece| piece.mark == ',' || is_initials(piece)))
        && names.iter().filter(|piece| matches!(piece.mark, ',' | '.')).count() >= 2
}

/// The names are followed by `(2019).` or `2019.` and a title.
fn is_dated(entry: &[Piece], forms: &Forms) -> bool {
    let names = names(entry, forms);
    let is_title = |piece: &Piece| piece.is_upper() || piece.is_quote() || matches!(piece.mark, '*' | '_');
    names.len() >= 2
        && match &entry[names.len()..] {
            [open, year, close, next, ..] if open.mark == '(' && close.mark == ')' => {
                is_year(year, forms) && (matches!(next.mark, '.' | ':') || is_title(next))
            }
            [year, stop, next, ..] => {
                is_year(year, forms) && stop.mark == '.' && is_title(next) && names[names.len() - 1].mark == '.'
            }
            _ => false,
        }
}

/// Words that sentences are full of, and titles are not.
#[rustfmt::skip]
fn makes_clauses(word: &str) -> bool {
    matches!(word,
        "is" | "are" | "was" | "were" | "be" | "been" | "has" | "have" | "had" | "that" | "this" | "which" | "it" | "he"
        | "she" | "we" | "they" | "you" | "not" | "but" | "would" | "will" | "can" | "said" | "ist" | "war" | "nicht"
        | "sie" | "er" | "que" | "qui" | "est" | "il" | "se" | "che" | "não")
}

/// Whether `rest` starts with a sign of where something was published.
#[rustfmt::skip]
fn names_source(rest: &[Piece], forms: &Forms) -> bool {
    match rest {
        [volume, open, issue, close, ..] if volume.is_number() && open.mark == '(' => issue.is_number() && close.mark == ')',
        [before, from, hyphen, to, ..] if matches!(before.mark, ',' | ':') && hyphen.mark == '-' => from.is_number() && to.is_number(),
        [comma, year, stop] if comma.mark == ',' => is_year(year, forms) && stop.mark == '.',
        _ => matches!(forms.of(&rest[0]),
            "pp" | "vol" | "Vol" | "doi" | "DOI" | "http" | "https" | "www" | "Press" | "Journal" | "Proceedings" | "Proc"
            | "arXiv" | "Retrieved" | "Accessed" | "ISBN" | "eds" | "Eds" | "ed" | "Verlag" | "Publishing" | "Publishers"
            | "Books" | "Conference" | "Transactions" | "Ibid" | "Hrsg" | "Éditions" | "Editorial" | "Editora"),
    }
}
