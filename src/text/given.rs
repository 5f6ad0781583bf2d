//! The spans and offsets that the caller gives.

use super::piece::Piece;
use super::{ExcludedKind, ExcludedSpan};
use crate::{Error, Options, Result};

pub fn check_offsets(options: &Options, length: usize) -> Result<()> {
    let exclude = options.exclude.iter().map(|span| ("exclude", span.start, span.end));
    let structure = options.structure.iter().map(|span| ("structure", span.start, span.end));
    let boundaries = options.boundaries.iter().flatten().map(|&offset| ("boundaries", offset, offset));
    for (option, start, end) in exclude.chain(structure).chain(boundaries) {
        if start > end {
            return Err(Error::InvalidOption(format!(
                "{option} has a span that starts at {start}, after its end at {end}"
            )));
        }
        if end > length {
            return Err(Error::InvalidOption(format!("{option} has the offset {end}, but the text ends at {length}")));
        }
    }
    Ok(())
}

/// The edges of the given spans as rising byte offsets, since a footnote's mark may touch its word.
pub fn cuts(text: &str, options: &Options) -> Vec<usize> {
    let exclude = options.exclude.iter().flat_map(|span| [span.start, span.end]);
    let mut cuts: Vec<_> = exclude.chain(options.structure.iter().flat_map(|span| [span.start, span.end])).collect();
    cuts.sort_unstable();
    let (mut chars, mut offset) = (text.chars(), 0);
    for cut in &mut cuts {
        while offset < *cut
            && let Some(c) = chars.next()
        {
            offset += c.len_utf16();
        }
        *cut = text.len() - chars.as_str().len();
    }
    cuts
}

pub fn apply(pieces: &mut [Piece], options: &Options) {
    let (kept, dropped) = options.structure.iter().partition(|span| options.include.contains(&span.kind));
    // Each layer covers the one before, so that a footnote is left out of a quotation that is kept.
    paint(pieces, kept);
    paint(pieces, dropped);
    if !options.include.contains(&ExcludedKind::Manual) {
        let kind = ExcludedKind::Manual;
        paint(
            pieces,
            options.exclude.iter().map(|span| ExcludedSpan { start: span.start, end: span.end, kind }).collect(),
        );
    }
}

/// Where spans overlap, the outer one wins.
fn paint(pieces: &mut [Piece], mut spans: Vec<ExcludedSpan>) {
    spans.sort_by_key(|span| (span.start, std::cmp::Reverse(span.end)));
    let mut pieces = pieces.iter_mut().peekable();
    for span in spans {
        while let Some(piece) = pieces.next_if(|piece| (piece.start as usize) < span.end) {
            if piece.start as usize >= span.start {
                piece.left_out = Some(span.kind);
            }
        }
    }
}
