//! Decides whether a hyphen at the end of a line broke a word or belongs to it. The document is the dictionary.

use rustc_hash::FxHashSet;

use super::Line;
use crate::text::piece::{Forms, Piece};

#[derive(Default)]
pub struct Hyphens {
    /// Pairs of forms that are hyphenated within some line.
    compounds: FxHashSet<(u32, u32)>,
    /// For each form, whether it stands somewhere as a whole word.
    stands_alone: Vec<bool>,
    breaks_words: bool,
}

impl Hyphens {
    pub fn new(lines: &[Line], pieces: &[Piece], forms: &Forms, exact_margin: bool) -> Self {
        let broken = || lines.iter().filter_map(|line| halves(pieces, line.pieces.start));
        let count = broken().count();
        if count == 0 {
            return Self::default();
        }
        let mut hyphens = Self { stands_alone: vec![false; forms.len()], ..Self::default() };
        for line in lines {
            let own = &pieces[line.pieces.clone()];
            for (at, piece) in own.iter().enumerate() {
                hyphens.compounds.extend(halves(own, at).map(|(left, right)| (left.form, right.form)));
                let is_half = at == 0 && halves(pieces, line.pieces.start).is_some()
                    || at + 2 == own.len() && own[at + 1].mark == '-';
                hyphens.stands_alone[piece.form as usize] |= !is_half;
            }
        }
        let whole = broken().filter(|(left, right)| is_known(left, right, forms) || is_ending(forms.of(right))).count();
        // Hyphens that belong to their words end far fewer lines than a typesetter's do.
        hyphens.breaks_words = !exact_margin && count * 15 >= lines.len() || whole >= 2 && whole * 4 >= count;
        hyphens
    }

    pub fn broke_a_word(&self, left: &Piece, right: &Piece, forms: &Forms) -> bool {
        let is_word =
            |piece: &Piece| self.stands_alone.get(piece.form as usize) == Some(&true) && forms.of(piece).len() > 2;
        if self.compounds.contains(&(left.form, right.form)) {
            return false;
        }
        is_ending(forms.of(right))
            || self.breaks_words
                && (is_known(left, right, forms)
                    || !(is_word(left) && is_word(right) || opens_compounds(forms.lower(left, &mut [0; 24]))))
    }
}

/// The words on either side of a hyphen that comes just before piece `at`.
pub fn halves(pieces: &[Piece], at: usize) -> Option<(&Piece, &Piece)> {
    let [left, hyphen, right] = pieces.get(at.checked_sub(2)?..=at)? else { return None };
    (hyphen.mark == '-' && !hyphen.spaced && left.is_word() && right.is_lower()).then_some((left, right))
}

/// `pre- and post-war`
pub fn suspends_hyphen(word: &str) -> bool {
    matches!(word, "and" | "or" | "und" | "oder")
}

fn is_known(left: &Piece, right: &Piece, forms: &Forms) -> bool {
    forms.find(&[forms.of(left), forms.of(right)].concat()).is_some()
}

#[rustfmt::skip]
fn is_ending(half: &str) -> bool {
    matches!(half.strip_suffix('s').unwrap_or(half),
        "ing" | "tion" | "sion" | "ation" | "ment" | "nes" | "ly" | "ity" | "ty" | "tie" | "ence" | "ance" | "ture"
        | "tive" | "ple" | "ble" | "ter" | "ed" | "er" | "al" | "cal" | "ful" | "ou" | "ally" | "tional")
}

#[rustfmt::skip]
fn opens_compounds(half: &str) -> bool {
    matches!(half,
        "well" | "self" | "non" | "half" | "ill" | "long" | "short" | "high" | "low" | "full" | "cross" | "one" | "two"
        | "three" | "twenty" | "first" | "second" | "third" | "old" | "large" | "small")
}
