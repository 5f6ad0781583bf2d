//! Leaves out what is not the writer's prose. The first rule to claim something gives it its kind.

mod bibliography;
mod citations;
mod code;
mod insets;
mod quotations;
mod speakers;
mod structure;

use super::ExcludedKind;
use super::layout::Draft;
use super::piece::{Forms, Piece, leave_out};
use crate::Options;

pub fn exclude(draft: &mut Draft, options: &Options) {
    bibliography::mark(draft);
    code::mark_blocks(draft);
    insets::mark(draft);
    structure::mark(draft);

    let drops = |kind| !options.include.contains(&kind);
    for paragraph in &draft.paragraphs {
        let pieces = &mut draft.pieces[paragraph.pieces.clone()];
        if !options.include.is_empty() {
            pieces.iter_mut().for_each(|piece| piece.left_out = piece.left_out.filter(|&kind| drops(kind)));
        }
        if let Some(kind) = paragraph.kind.filter(|&kind| drops(kind)) {
            leave_out(pieces, kind);
        }
    }

    if drops(ExcludedKind::Structure) {
        speakers::leave_out_labels(draft);
    }
    if drops(ExcludedKind::Quotation) {
        quotations::leave_out_long(draft, options.genre);
    }
    for paragraph in &draft.paragraphs {
        let pieces = &mut draft.pieces[paragraph.pieces.clone()];
        if drops(ExcludedKind::Reference) {
            leave_out_each(pieces, &draft.forms, ExcludedKind::Reference, citations::find);
        }
        if drops(ExcludedKind::Code) {
            leave_out_each(pieces, &draft.forms, ExcludedKind::Code, code::find_inline);
        }
        leave_out_stray_marks(pieces);
    }
}

/// `find` is asked at each mark for a stretch that holds it. It must look no further than it takes, or a fixed way.
fn leave_out_each(
    pieces: &mut [Piece],
    forms: &Forms,
    kind: ExcludedKind,
    find: impl Fn(&[Piece], usize, &Forms) -> Option<std::ops::Range<usize>>,
) {
    for at in 0..pieces.len() {
        if pieces[at].is_mark()
            && pieces[at].left_out.is_none()
            && let Some(found) = find(pieces, at, forms)
        {
            leave_out(&mut pieces[found], kind);
        }
    }
}

/// Takes the marks of a paragraph that has lost all its words.
fn leave_out_stray_marks(pieces: &mut [Piece]) {
    if pieces.iter().all(|piece| piece.is_mark() || piece.left_out.is_some())
        && let Some(kind) = pieces.iter().find_map(|piece| piece.left_out)
    {
        leave_out(pieces, kind);
    }
}

fn is_year(piece: &Piece, forms: &Forms) -> bool {
    let form = forms.of(piece).trim_end_matches(['a', 'b', 'c', 'd']);
    piece.is_number() && form.len() == 4 && form.parse().is_ok_and(|year: u16| (1500..2100).contains(&year))
}

/// Lower-case words that belong in a list of authors.
fn joins_names(word: &str) -> bool {
    matches!(word, "and" | "et" | "al" | "und" | "y" | "e" | "van" | "von" | "de" | "der" | "den" | "da" | "di" | "la")
}
