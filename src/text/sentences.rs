//! Finds where sentences end in a paragraph.

use super::abbreviations::{Abbreviation, abbreviation, follows_ordinal, is_sentence_opener, is_speech_verb};
use super::fold::{DASH, ELLIPSIS};
use super::piece::{Forms, Piece};

/// A run-on is cut once it passes this many words, or four times as many tokens.
const LONGEST: usize = 80;

/// The length in pieces of the sentence that `pieces` starts with. `quoted` tracks open double quotes.
pub fn sentence_length(pieces: &[Piece], forms: &Forms, quoted: &mut bool) -> usize {
    let (mut at, mut words) = (0, 0);
    let mut pause = None;
    while let Some(piece) = pieces.get(at) {
        if !piece.is_mark() {
            words += 1;
        }
        if words > LONGEST || at >= 4 * LONGEST {
            let (cut, was_quoted) = pause.unwrap_or((at, *quoted));
            *quoted = was_quoted;
            return cut;
        }
        if piece.is_terminal() && words > 0 {
            let end = after_closers(pieces, at, quoted);
            if ends_sentence(pieces, forms, at, end, words) {
                return end;
            }
            at = end;
            continue;
        }
        *quoted ^= piece.mark == '"';
        let is_pause = matches!(piece.mark, ',' | ';' | ':' | '，') && !pieces.get(at + 1).is_some_and(Piece::is_mark);
        let is_fallback = pause.is_none() && words == LONGEST / 2 && pieces.get(at + 1).is_some_and(|next| next.spaced);
        if is_pause && (LONGEST / 4..LONGEST - 5).contains(&words) || is_fallback {
            pause = Some((at + 1, *quoted));
        }
        at += 1;
    }
    at
}

/// Steps over the further stops, quotes and brackets that belong to the stop at `stop`.
fn after_closers(pieces: &[Piece], stop: usize, quoted: &mut bool) -> usize {
    let mut end = stop + 1;
    while let Some(piece) = pieces.get(end).filter(|_| end - stop < LONGEST) {
        let leads = pieces.get(end + 1).is_some_and(|next| !next.spaced && !next.is_mark());
        let closes = match piece.mark {
            '"' if piece.spaced => *quoted && !leads,
            '"' => *quoted || !leads,
            '\'' | '_' | '*' => !piece.spaced,
            ')' | ']' | '）' | '』' => true,
            _ => piece.is_terminal(),
        };
        if !closes {
            break;
        }
        *quoted &= piece.mark != '"';
        end += 1;
    }
    end
}

fn ends_sentence(pieces: &[Piece], forms: &Forms, stop: usize, end: usize, words: usize) -> bool {
    let Some(following) = pieces.get(end) else { return true };
    if matches!(following.mark, ',' | ';' | ':') || following.mark == '-' && !following.spaced {
        return false;
    }
    let Some(offset) = pieces[end..].iter().take(8).position(|piece| !piece.is_mark()) else { return false };
    let next = &pieces[end + offset];
    let is_enclosed = !pieces[end - 1].is_terminal() || following.mark == DASH;
    match pieces[stop].mark {
        '.' if following.mark == DASH && next.is_lower() => false,
        '.' => full_stop_ends(pieces, forms, stop, end, end + offset, words),
        ELLIPSIS => next.is_upper() && forms.of(next) != "I",
        '!' | '?' if is_enclosed => {
            let verb = pieces.get(end + offset + 1).filter(|_| offset == 0);
            !next.is_lower() && !verb.is_some_and(|verb| is_speech_verb(forms.of(verb)))
        }
        // `Alas! he was gone` goes on, but a writer who uses no capitals has ended a sentence.
        '!' | '?' => !next.is_lower() || words > 3 || pieces[0].is_lower() || forms.of(next) == "i",
        _ => true,
    }
}

fn full_stop_ends(pieces: &[Piece], forms: &Forms, stop: usize, end: usize, next_at: usize, words: usize) -> bool {
    let (before, next) = (&pieces[stop - 1], &pieces[next_at]);
    let (word, next_word) = (forms.of(before), forms.of(next));
    let next_is_dotted = pieces.get(next_at + 1).is_some_and(|piece| piece.mark == '.');
    if !pieces[end].spaced && end == stop + 1 && !pieces[end].is_mark() {
        // `end.Next` lacks a space; `example.com`, `U.S` and `ASP.NET` do not.
        let is_capitalised = next_word.ends_with(char::is_lowercase) || next_word.len() == 1 && !next_is_dotted;
        if !next.is_upper() || !is_capitalised || word.len() == 1 && before.is_word() {
            return false;
        }
    }
    if pieces[stop].spaced || before.is_mark() {
        return true;
    }
    if before.is_number() {
        let is_list_number = words == 1 && word.len() <= 3;
        return !is_list_number && (word.len() > 2 || !follows_ordinal(next_word));
    }
    let opens = is_sentence_opener(next_word) && !(next_word.len() == 1 && next_is_dotted);
    if word.chars().nth(1).is_none() {
        let earlier = stop.checked_sub(2).map(|at| &pieces[at]);
        let is_dotted = earlier.is_some_and(|piece| piece.mark == '.');
        let pair = (stop.checked_sub(3).filter(|_| is_dotted).map_or("", |at| forms.of(&pieces[at])), word);
        return match pair {
            ("e" | "E", "g") | ("i" | "I", "e") | ("z" | "Z", "B") | ("d", "h") => false,
            ("", "I") if earlier.is_some_and(Piece::is_lower) => next.is_upper() && !next_is_dotted,
            ("", "v") => opens,
            ("", _) if before.is_lower() => next.is_upper() && !next_is_dotted,
            _ => opens && words > 1,
        };
    }
    match abbreviation(word) {
        Some(Abbreviation::Leading) => false,
        Some(Abbreviation::BeforeNumber) => !next.is_number(),
        Some(Abbreviation::Trailing) => next.is_upper(),
        Some(Abbreviation::InName) => opens,
        None => true,
    }
}
