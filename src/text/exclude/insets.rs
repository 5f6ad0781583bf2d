//! Blocks that are set off from the prose, by `>` or by an indent.

use super::code::is_operator;
use crate::text::ExcludedKind;
use crate::text::layout::{Draft, Paragraph};
use crate::text::piece::{Piece, is_list_item};

pub fn mark(draft: &mut Draft) {
    for paragraph in &mut draft.paragraphs {
        if draft.pieces[paragraph.pieces.start].mark == '>' {
            paragraph.kind.get_or_insert(ExcludedKind::Quotation);
        }
    }
    let (Some(usual_first), Some(usual)) = (usual(draft, |it| it.first_indent), usual(draft, |it| it.indent)) else {
        return;
    };
    // Two short paragraphs with indented first lines can pass for one wrapped block, so a block needs some length.
    let is_inset = |paragraph: &Paragraph| {
        let is_block = paragraph.is_wrapped && (paragraph.words > 30 || usual_first == usual);
        paragraph.indent >= if is_block { usual + 2 } else { usual_first + 3 }
    };
    let mut at = 0;
    while at < draft.paragraphs.len() {
        let end = at + draft.paragraphs[at..].iter().take_while(|paragraph| is_inset(paragraph)).count();
        if end > at
            && let Some(kind) = kind_of(draft, at, end)
        {
            for paragraph in &mut draft.paragraphs[at..end] {
                paragraph.kind.get_or_insert(kind);
            }
        }
        at = end + 1;
    }
}

/// The indent of the body: the least that a third of the long paragraphs have.
fn usual(draft: &Draft, indent: fn(&Paragraph) -> usize) -> Option<usize> {
    let body = draft.paragraphs.iter().filter(|paragraph| paragraph.is_long() && paragraph.kind.is_none());
    let mut indents: Vec<_> = body.map(indent).collect();
    let rank = indents.len().saturating_sub(1) / 3;
    (!indents.is_empty()).then(|| *indents.select_nth_unstable(rank).1)
}

fn kind_of(draft: &Draft, from: usize, to: usize) -> Option<ExcludedKind> {
    let run = &draft.paragraphs[from..to];
    let pieces = &draft.pieces[run[0].pieces.start..run[run.len() - 1].pieces.end];
    let is_syntax =
        |piece: &&Piece| is_operator(piece) || matches!(piece.mark, '(' | '[' | '/' | '$' | '<') && !piece.spaced;
    if pieces.iter().filter(is_syntax).count() * 15 > pieces.len() {
        return Some(ExcludedKind::Code);
    }
    let lead_in = draft.pieces[..run[0].pieces.start].last();
    if is_list_item(pieces, &draft.forms) || lead_in.is_none() && !run.iter().any(Paragraph::is_long) {
        return None;
    }
    // Unwrapped, a paragraph with an indented first line is wholly indented too. Several in a row are a writer's habit.
    let is_block = run.iter().any(|paragraph| paragraph.is_wrapped)
        || run[0].after_blank && run[1..].iter().any(|paragraph| !paragraph.after_blank);
    let stands_out = run.len() == 1 && run[0].is_long() && lead_in.is_some();
    (is_block || stands_out || lead_in.is_some_and(|piece| piece.mark == ':')).then_some(ExcludedKind::Quotation)
}
