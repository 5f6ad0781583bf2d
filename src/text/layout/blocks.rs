//! What only the typed lines show: fenced code, tables and lines of contents.

use super::Line;
use crate::text::ExcludedKind;
use crate::text::fold::ELLIPSIS;
use crate::text::piece::Piece;

pub fn mark(lines: &mut [Line], pieces: &[Piece]) {
    for line in lines.iter_mut() {
        let own = &pieces[line.pieces.clone()];
        line.kind = own[0].left_out.filter(|_| own.iter().all(|piece| piece.left_out.is_some()));
    }
    mark_fences(lines);
    let cells: Vec<_> = lines.iter().map(count_cells).collect();
    for (at, line) in lines.iter_mut().enumerate() {
        let is_row = cells[at] > 1 && (cells.get(at + 1) == Some(&cells[at]) || cells[..at].last() == Some(&cells[at]));
        let is_ruled_row = line.text.len() > 2 && line.text.starts_with('|') && line.text.ends_with('|');
        if is_row || is_ruled_row || has_leader(&pieces[line.pieces.clone()]) {
            line.kind.get_or_insert(ExcludedKind::Structure);
        }
    }
}

/// A fence that is never closed takes nothing with it.
fn mark_fences(lines: &mut [Line]) {
    let mut open = None;
    for at in 0..lines.len() {
        let text = lines[at].text;
        let Some(fence) = ['`', '~'].into_iter().find(|&c| text.chars().take(3).eq([c; 3])) else { continue };
        let label = text.trim_start_matches(fence);
        match open {
            Some((from, opened_by)) if opened_by == fence && label.is_empty() => {
                for line in &mut lines[from..=at] {
                    line.kind.get_or_insert(ExcludedKind::Code);
                }
                open = None;
            }
            // Bare tildes more often part scenes than open code.
            None if !label.contains(fence) && (fence == '`' || !label.is_empty()) => open = Some((at, fence)),
            _ => {}
        }
    }
}

/// The number of short cells between tabs, bars or wide gaps, or at most 1 if the line is no row.
fn count_cells(line: &Line) -> usize {
    let Some((separator, fewest)) = [("\t", 2), (" | ", 3), ("   ", 3)]
        .into_iter()
        .find(|(separator, _)| line.width < 300 && line.text.contains(separator))
    else {
        return 0;
    };
    let cells = line.text.split(separator).filter(|cell| !cell.trim().is_empty()).count();
    let is_list_item = cells == 2 && line.text.find(separator).is_some_and(|at| at <= 3);
    if cells >= fewest && !is_list_item && line.pieces.len() <= 6 * cells { cells } else { 0 }
}

/// `Methods ........ 12`
fn has_leader(pieces: &[Piece]) -> bool {
    let [before @ .., page] = pieces else { return false };
    let dots = before.iter().rev().take_while(|piece| matches!(piece.mark, '.' | ELLIPSIS));
    page.is_number() && dots.map(|dots| dots.end - dots.start).sum::<u32>() > 4
}
