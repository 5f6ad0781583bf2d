//! Long runs in quotation marks, unless they are dialogue.

use std::ops::Range;

use super::citations;
use super::structure::is_attribution;
use crate::text::fold::DASH;
use crate::text::layout::Draft;
use crate::text::piece::{Piece, count_words, leave_out};
use crate::text::{ExcludedKind, Genre};

/// A shorter quotation is part of the writer's sentence.
const FEWEST_WORDS: usize = 30;
/// A quotation that is not opened again in each paragraph must close within this many.
const MOST_PARAGRAPHS: usize = 6;

pub fn leave_out_long(draft: &mut Draft, genre: Genre) {
    if genre == Genre::Fiction {
        return;
    }
    let runs = find_runs(draft);
    let dialogue_marks =
        ['"', '\''].map(|mark| (genre == Genre::Auto && has_dialogue(draft, &runs, mark)).then_some(mark));
    for Run { pieces, paragraph } in runs {
        let end = draft.paragraphs[paragraph].pieces.end;
        let is_cited =
            || (pieces.end..end).take(2).any(|at| citations::find(&draft.pieces[..end], at, &draft.forms).is_some());
        if count_words(&draft.pieces[pieces.clone()]) >= FEWEST_WORDS
            && (!dialogue_marks.contains(&Some(draft.pieces[pieces.start].mark)) || is_cited())
        {
            let next = draft.paragraphs.get(paragraph + 1).filter(|_| pieces.end == end);
            let after = next.map_or(pieces.end..end, |next| next.pieces.clone());
            leave_out(&mut draft.pieces[pieces], ExcludedKind::Quotation);
            if is_attribution(&draft.pieces[after.clone()]) {
                leave_out(&mut draft.pieces[after], ExcludedKind::Reference);
            }
        }
    }
}

/// An outermost pair of quotation marks.
struct Run {
    pieces: Range<usize>,
    /// The one in which it closes.
    paragraph: usize,
}

/// Speeches open paragraphs, or exclaim, all through a story. An essay's quotations are fewer, and follow a lead-in.
fn has_dialogue(draft: &Draft, runs: &[Run], mark: char) -> bool {
    let exclaims = |pieces: &[Piece]| pieces.iter().any(|piece| piece.mark == '!');
    // A long run on its own may be either, so it weighs less.
    let (mut speeches, mut long) = (0, 0);
    for run in runs.iter().filter(|run| draft.pieces[run.pieces.start].mark == mark) {
        let pieces = &draft.pieces[run.pieces.clone()];
        let is_punctuated =
            pieces[pieces.len() - 2].is_mark() || draft.pieces.get(run.pieces.end).is_some_and(|next| next.mark == ',');
        let leads = is_punctuated && run.pieces.start <= draft.paragraphs[run.paragraph].pieces.start;
        if exclaims(pieces) || leads && count_words(pieces) < FEWEST_WORDS {
            speeches += 1;
        } else if leads {
            long += 1;
        }
    }
    let prose = || draft.paragraphs.iter().filter(|paragraph| paragraph.kind.is_none());
    let words: usize = prose().map(|paragraph| paragraph.words).sum();
    let is_dash_led = |pieces: &&[Piece]| matches!(pieces[0].mark, DASH | '-') && exclaims(pieces);
    let dash_led = prose().map(|paragraph| draft.of(paragraph)).filter(is_dash_led).count();
    let recurs = speeches + long >= 3 && speeches + dash_led >= 3 && (speeches + long + dash_led) * 700 >= words;
    recurs || long >= 6 && long * 3 >= prose().count()
}

#[derive(Clone, Copy)]
struct Open {
    at: usize,
    mark: char,
    /// It was spaced like a closing mark, so the next mark ends it however that is spaced.
    doubtful: bool,
}

fn find_runs(draft: &Draft) -> Vec<Run> {
    let mut runs = Vec::<Run>::new();
    // A mark that opened an earlier paragraph and is still open, and the last paragraph that opened with it.
    let mut carried: Option<(Open, usize)> = None;
    let mut stack = Vec::<Open>::new();
    for (index, paragraph) in draft.paragraphs.iter().enumerate() {
        let (pieces, base) = (draft.of(paragraph), paragraph.pieces.start);
        carried = carried.filter(|&(_, last)| index - last < MOST_PARAGRAPHS);
        stack.clear();
        if pieces.iter().all(|piece| piece.left_out.is_some()) {
            continue;
        }
        let mut add = |start: usize, end: usize| {
            while runs.pop_if(|inner| inner.pieces.start >= start).is_some() {}
            runs.push(Run { pieces: start..base + end + 1, paragraph: index });
        };
        let reopened = carried.filter(|&(open, last)| last + 1 == index && open.mark == pieces[0].mark);
        for (at, piece) in pieces.iter().enumerate().filter(|(_, piece)| piece.is_quote()) {
            let (opens, closes) = facing(pieces, at);
            let open = stack
                .iter()
                .rev()
                .take(4)
                .position(|open| open.mark == piece.mark)
                .map(|depth| stack.len() - 1 - depth);
            match open.map(|depth| (depth, stack[depth])) {
                Some((depth, open)) if closes || open.doubtful => {
                    stack.truncate(depth);
                    if !open.doubtful {
                        add(reopened.filter(|_| open.at == base).map_or(open.at, |(first, _)| first.at), at);
                    }
                }
                None if at > 0
                    && at + 1 == pieces.len()
                    && carried.is_some_and(|(open, _)| open.mark == piece.mark) =>
                {
                    add(carried.map_or(base, |(open, _)| open.at), at);
                }
                _ if opens || piece.mark == '"' => {
                    stack.push(Open { at: base + at, mark: piece.mark, doubtful: !opens })
                }
                _ => {}
            }
        }
        let last = pieces.len() - 1;
        carried = match stack.first().filter(|open| open.at == base) {
            // A stray mark inside has taken the closing one.
            Some(open) if last > 0 && pieces[last].mark == open.mark => {
                add(base, last);
                None
            }
            Some(&open) => Some((reopened.map_or(open, |(first, _)| first), index)),
            None => carried.filter(|_| !pieces.iter().any(|piece| piece.mark == '"') && !pieces[last].is_quote()),
        };
    }
    runs
}

/// Whether the mark at `at` could open a quotation, and whether it could close one.
fn facing(pieces: &[Piece], at: usize) -> (bool, bool) {
    let (before, after) = (pieces[..at].last(), pieces.get(at + 1));
    let free_before =
        pieces[at].spaced || before.is_none_or(|it| matches!(it.mark, '(' | '[') || it.is_quote() && it.spaced);
    let free_after = after.is_none_or(|it| it.spaced || it.is_terminal() || matches!(it.mark, ',' | ';' | ':' | ')'));
    if pieces[at].mark == '"' {
        return (after.is_some() && (free_before || !free_after), before.is_some() && (free_after || !free_before));
    }
    // A single mark is as often an apostrophe: `'90s`, `the girls' coats`.
    let is_by_marks = before.is_some_and(Piece::is_mark) || after.is_none_or(Piece::is_mark);
    let follows_dash = before.is_some_and(|it| it.mark == DASH);
    let opens = free_before && !free_after && after.is_some_and(|it| !it.is_number());
    (opens, (!free_before || follows_dash) && free_after && is_by_marks)
}
