//! Joins what typing or a line end split.

use super::fold::ELLIPSIS;
use super::piece::{Forms, Piece};

/// Makes `. . .` one piece.
pub fn join_dots(pieces: &mut Vec<Piece>, forms: &mut Forms) {
    let (mut from, mut to) = (0, 0);
    while from < pieces.len() {
        let mut piece = pieces[from];
        let run = pieces[from..].iter().take_while(|piece| matches!(piece.mark, '.' | ELLIPSIS)).count();
        if run > 2 || run == 2 && (piece.mark == ELLIPSIS || pieces[from + 1].mark == ELLIPSIS) {
            from += run - 1;
            piece = Piece { form: forms.borrow("…"), mark: ELLIPSIS, end: pieces[from].end, ..piece };
        }
        pieces[to] = piece;
        (from, to) = (from + 1, to + 1);
    }
    pieces.truncate(to);
}
