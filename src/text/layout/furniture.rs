//! Page numbers and running heads, which may fall in the middle of a sentence.

use std::hash::{Hash, Hasher};

use rustc_hash::{FxHashMap, FxHasher};

use super::Line;
use crate::text::ExcludedKind;
use crate::text::piece::{Forms, Piece, leave_out};

/// A running head comes back no sooner than this many pieces.
const SHORTEST_PAGE: usize = 60;

#[derive(Default)]
struct Sightings {
    count: usize,
    at_page_edge: usize,
    last: usize,
}

/// Takes them out of `lines`, and returns their pieces.
pub fn remove(lines: &mut Vec<Line>, pieces: &[Piece], forms: &Forms) -> Vec<Piece> {
    let own = |line: &Line| &pieces[line.pieces.clone()];
    let numbers: Vec<_> = lines.iter().map(|line| line.kind.is_none() && is_page_number(own(line), forms)).collect();
    let keys: Vec<_> = lines.iter().map(|line| head_key(line, own(line))).collect();
    let mut heads = FxHashMap::<u64, Sightings>::default();
    for (at, line) in lines.iter().enumerate() {
        let Some(key) = keys[at] else { continue };
        let seen = heads.entry(key).or_default();
        if seen.count == 0 || line.pieces.start - seen.last >= SHORTEST_PAGE {
            let near = at.saturating_sub(1)..(at + 2).min(lines.len());
            let at_edge = at == 0
                || numbers[near.clone()].contains(&true)
                || lines[at..near.end].iter().any(|line| line.turns_page);
            let has_number = own(line).last().is_some_and(Piece::is_number) && line.pieces.len() <= 4;
            seen.count += 1;
            seen.at_page_edge += usize::from(at_edge || has_number && seen.count > 1);
        }
        seen.last = line.pieces.start;
    }

    let (mut removed, mut at, mut turned) = (Vec::new(), 0, false);
    lines.retain_mut(|line| {
        let seen = keys[at].map(|key| &heads[&key]);
        let is_head = seen.is_some_and(|seen| seen.at_page_edge >= 2 || seen.count >= 3 && line.text.len() < 50);
        let is_furniture = numbers[at] || is_head;
        if is_furniture {
            removed.extend_from_slice(own(line));
        }
        line.turns_page |= turned;
        (at, turned) = (at + 1, is_furniture);
        !is_furniture
    });
    leave_out(&mut removed, ExcludedKind::Structure);
    removed
}

/// `12`, `- 12 -` or `Page 12 of 30`
fn is_page_number(pieces: &[Piece], forms: &Forms) -> bool {
    let is_page = |piece| matches!(forms.lower(piece, &mut [0; 24]), "page" | "seite" | "página" | "pagina");
    let is_small =
        |piece: &Piece| forms.of(piece).len() <= 3 && forms.of(piece).bytes().all(|byte| byte.is_ascii_digit());
    match pieces {
        [number] => is_small(number),
        [left, number, right] => is_small(number) && matches!((left.mark, right.mark), ('—', '—') | ('-', '-')),
        [word, number] | [word, number, _, _] => {
            is_page(word) && is_small(number) && !pieces[pieces.len() - 1].is_mark()
        }
        _ => false,
    }
}

/// The same for lines that could be running heads and differ only in their numbers.
fn head_key(line: &Line, pieces: &[Piece]) -> Option<u64> {
    if line.kind.is_some() || pieces.len() > 20 || pieces[0].is_lower() || pieces[pieces.len() - 1].is_mark() {
        return None;
    }
    let mut hasher = FxHasher::default();
    for piece in pieces {
        (!piece.is_number()).then_some(piece.form).hash(&mut hasher);
    }
    Some(hasher.finish())
}
