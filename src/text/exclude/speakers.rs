//! The names before the speeches of a play or an interview.

use rustc_hash::FxHashMap;

use crate::text::ExcludedKind;
use crate::text::layout::Draft;
use crate::text::piece::{Forms, Piece, leave_out};

pub fn leave_out_labels(draft: &mut Draft) {
    let labels: Vec<_> = (draft.paragraphs.iter())
        .filter_map(|paragraph| {
            Some(paragraph.pieces.start..paragraph.pieces.start + label_length(draft.of(paragraph), &draft.forms)?)
        })
        .collect();
    let name = |label: &std::ops::Range<usize>| draft.pieces[label.end - 2].form;
    let mut turns = FxHashMap::<u32, usize>::default();
    for label in &labels {
        *turns.entry(name(label)).or_default() += 1;
    }
    let recurring = labels.iter().filter(|label| turns[&name(label)] > 1).count();
    let prose = draft.paragraphs.iter().filter(|paragraph| paragraph.kind.is_none()).count();
    if recurring >= 4 && turns.len() > 1 && recurring * 3 >= prose {
        for label in labels {
            leave_out(&mut draft.pieces[label], ExcludedKind::Structure);
        }
    }
}

/// `Mara:`, `FIRST GUARD.` or `MRS. LIND:`, with a speech after it.
fn label_length(pieces: &[Piece], forms: &Forms) -> Option<usize> {
    let name = pieces.iter().take(5).take_while(|piece| piece.is_upper() || piece.mark == '.').count();
    let is_capitals =
        |piece: &Piece| piece.is_upper() && forms.of(piece).len() > 1 && !forms.of(piece).contains(char::is_lowercase);
    let length = if name > 0 && pieces.get(name)?.mark == ':' {
        name + 1
    } else {
        let capitals = pieces.iter().take(3).take_while(|piece| is_capitals(piece)).count();
        (capitals > 0 && pieces.get(capitals)?.mark == '.').then_some(capitals + 1)?
    };
    (length < pieces.len()).then_some(length)
}
