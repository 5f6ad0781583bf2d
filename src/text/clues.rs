//! Typing habits that change within the prose. They are reported, and no method reads them.

use super::FormattingClue;
use super::fold::{DASH, ELLIPSIS};
use super::layout::Draft;

/// One way of typing something that folding makes alike.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Typing {
    StraightQuote,
    CurlyQuote,
    Guillemet,
    StraightApostrophe,
    CurlyApostrophe,
    EmDash,
    EnDash,
    DoubleHyphen,
    SpacedHyphen,
    ThreeDots,
    EllipsisCharacter,
    OneSpace,
    TwoSpaces,
    Indented,
    Flush,
}

/// Each habit's name, and how many times in a row a form must be typed to be more than a slip.
const HABITS: [(&str, usize); 6] =
    [("quotes", 4), ("apostrophes", 3), ("dashes", 2), ("ellipses", 2), ("sentence-spacing", 4), ("indents", 2)];

impl Typing {
    pub fn of_mark(mark: char, typed: &str) -> Option<Self> {
        Some(match (mark, typed) {
            ('"', "\"") => Self::StraightQuote,
            ('"', "“" | "”" | "„") => Self::CurlyQuote,
            ('"', "«" | "»") => Self::Guillemet,
            (DASH, "—") => Self::EmDash,
            (DASH, "–") => Self::EnDash,
            (DASH, "--" | "---") => Self::DoubleHyphen,
            (DASH, "-") => Self::SpacedHyphen,
            (ELLIPSIS, "...") => Self::ThreeDots,
            (ELLIPSIS, "…") => Self::EllipsisCharacter,
            _ => return None,
        })
    }

    pub fn of_word(typed: &str) -> Option<Self> {
        typed.chars().find_map(|c| match c {
            '\'' => Some(Self::StraightApostrophe),
            '’' => Some(Self::CurlyApostrophe),
            _ => None,
        })
    }

    pub fn of_gap(spaces: usize) -> Option<Self> {
        match spaces {
            1 => Some(Self::OneSpace),
            2 => Some(Self::TwoSpaces),
            _ => None,
        }
    }

    /// Its place in `HABITS`, and its name.
    fn describe(self) -> (usize, &'static str) {
        match self {
            Self::StraightQuote => (0, "straight quotes"),
            Self::CurlyQuote => (0, "curly quotes"),
            Self::Guillemet => (0, "guillemets"),
            Self::StraightApostrophe => (1, "straight apostrophes"),
            Self::CurlyApostrophe => (1, "curly apostrophes"),
            Self::EmDash => (2, "em dashes"),
            Self::EnDash => (2, "en dashes"),
            Self::DoubleHyphen => (2, "double hyphens"),
            Self::SpacedHyphen => (2, "spaced hyphens"),
            Self::ThreeDots => (3, "three dots"),
            Self::EllipsisCharacter => (3, "the ellipsis character"),
            Self::OneSpace => (4, "one space after a full stop"),
            Self::TwoSpaces => (4, "two spaces after a full stop"),
            Self::Indented => (5, "indented paragraphs"),
            Self::Flush => (5, "unindented paragraphs"),
        }
    }
}

#[derive(Default, Clone, Copy)]
struct Streak {
    settled: Option<&'static str>,
    current: &'static str,
    start: u32,
    length: usize,
}

pub fn find(draft: &Draft) -> Vec<FormattingClue> {
    let mut streaks = [Streak::default(); HABITS.len()];
    let mut clues = Vec::new();
    let mut see = |typing: Typing, start| {
        let (index, after) = typing.describe();
        let ((habit, enough), streak) = (HABITS[index], &mut streaks[index]);
        if streak.current != after {
            *streak = Streak { current: after, start, length: 0, ..*streak };
        }
        streak.length += 1;
        if streak.length == enough
            && let Some(before) = streak.settled.replace(after).filter(|&before| before != after)
        {
            clues.push(FormattingClue { offset: streak.start as usize, habit, before, after });
        }
    };
    for paragraph in &draft.paragraphs {
        let pieces = draft.of(paragraph);
        if pieces[0].left_out.is_none() && paragraph.is_long() {
            see(if paragraph.first_indent > 1 { Typing::Indented } else { Typing::Flush }, pieces[0].start);
        }
        // A dash that opens a paragraph is a bullet.
        for piece in pieces.iter().skip(usize::from(pieces[0].mark == DASH)) {
            if let (Some(typing), None) = (piece.typing, piece.left_out) {
                see(typing, piece.start);
            }
        }
    }
    clues.sort_by_key(|clue| clue.offset);
    clues
}
