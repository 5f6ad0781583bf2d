//! Identifies the document's language, and leaves out paragraphs in another.

use super::layout::{Draft, Paragraph};
use super::piece::{Piece, leave_out};
use super::{ExcludedKind, iso639};
use crate::Options;

/// whatlang is slow, so it reads about this many words of a document, and half as many of a paragraph.
const SAMPLE_WORDS: usize = 160;

/// How many of a paragraph's words are on some list.
#[derive(Clone, Copy)]
struct Tally {
    listed: usize,
    words: usize,
}

impl Tally {
    /// About a third of English prose is listed, and under a twentieth of any other language.
    fn is_english(self) -> bool {
        self.listed * 9 > self.words
    }
}

pub fn identify(draft: &mut Draft, declared: Option<String>, options: &Options) -> Option<String> {
    let mut known = vec![None; draft.forms.len()];
    let english = tally(draft, |piece| {
        *known[piece.form as usize].get_or_insert_with(|| is_english(draft.forms.lower(piece, &mut [0; 24])))
    });
    let words: usize = english.iter().map(|tally| tally.words).sum();
    let language = declared.or_else(|| detect(draft, &english, words))?;
    if !options.include.contains(&ExcludedKind::Foreign) {
        let familiar = if language == "en" { english } else { tally_commonest(draft) };
        let foreign: Vec<_> =
            (0..familiar.len()).filter(|&at| is_foreign(draft, at, familiar[at], &language)).collect();
        // A text that is nearly all foreign was declared wrongly, and the caller's word stands.
        if foreign.iter().map(|&at| familiar[at].words).sum::<usize>() * 4 < words * 3 {
            for at in foreign {
                leave_out(&mut draft.pieces[draft.paragraphs[at].pieces.clone()], ExcludedKind::Foreign);
            }
        }
    }
    Some(language)
}

fn prose<'a>(draft: &'a Draft, paragraph: &Paragraph) -> impl Iterator<Item = &'a Piece> + use<'a> {
    draft.of(paragraph).iter().filter(|piece| piece.is_word() && piece.left_out.is_none())
}

fn tally(draft: &Draft, mut is_listed: impl FnMut(&Piece) -> bool) -> Vec<Tally> {
    let mut add =
        |sum: Tally, piece| Tally { listed: sum.listed + usize::from(is_listed(piece)), words: sum.words + 1 };
    draft
        .paragraphs
        .iter()
        .map(|paragraph| prose(draft, paragraph).fold(Tally { listed: 0, words: 0 }, &mut add))
        .collect()
}

/// A document's commonest words stand in for a list of its language's function words.
fn tally_commonest(draft: &Draft) -> Vec<Tally> {
    const COMMONEST: usize = 30;
    let mut counts = vec![0u32; draft.forms.len().max(COMMONEST + 1)];
    for piece in draft.paragraphs.iter().flat_map(|paragraph| prose(draft, paragraph)) {
        counts[piece.form as usize] += 1;
    }
    let least = *counts.clone().select_nth_unstable_by(COMMONEST, |a, b| b.cmp(a)).1;
    tally(draft, |piece| counts[piece.form as usize] > least.max(3))
}

/// English is told by its function words, which hold up in short and misspelled texts where trigrams do not.
fn detect(draft: &Draft, english: &[Tally], words: usize) -> Option<String> {
    let english_words: usize = english.iter().filter(|tally| tally.is_english()).map(|tally| tally.words).sum();
    if english_words * 2 > words {
        return Some("en".to_owned());
    }
    let others = draft.paragraphs.iter().zip(english).filter(|(_, tally)| !tally.is_english());
    let spread = others.flat_map(|(paragraph, _)| prose(draft, paragraph));
    let info = ask(draft, spread.step_by(((words - english_words) / SAMPLE_WORDS).max(1)))?;
    Some(iso639::shorten(info.lang().code()).to_owned())
}

fn is_foreign(draft: &Draft, at: usize, familiar: Tally, language: &str) -> bool {
    // In fewer words whatlang is often sure and wrong, above all between related languages.
    let fewest = if language == "en" { 12 } else { 30 };
    if familiar.words < fewest || familiar.listed * 12 > familiar.words {
        return false;
    }
    let sample = || prose(draft, &draft.paragraphs[at]).take(SAMPLE_WORDS / 2);
    let is_list_of_names = sample().filter(|piece| piece.is_upper()).count() * 2 > sample().count();
    !is_list_of_names
        && ask(draft, sample())
            .is_some_and(|info| info.is_reliable() && iso639::shorten(info.lang().code()) != language)
}

fn ask<'a>(draft: &Draft, words: impl Iterator<Item = &'a Piece>) -> Option<whatlang::Info> {
    let mut sample = String::new();
    for piece in words {
        sample.extend(draft.forms.of(piece).chars().take(30));
        sample.push(' ');
    }
    whatlang::detect(&sample)
}

/// Common English words that are not common in its neighbours, as `a`, `in` and `was` are.
#[rustfmt::skip]
fn is_english(word: &str) -> bool {
    matches!(word,
        "the" | "of" | "and" | "to" | "is" | "that" | "it" | "for" | "with" | "you" | "this" | "be" | "are" | "they"
        | "have" | "not" | "we" | "she" | "his" | "had" | "but" | "by" | "from" | "or" | "which" | "their" | "can"
        | "would" | "there" | "what" | "if" | "when" | "were" | "been" | "your" | "because" | "people" | "should"
        | "some" | "more" | "about" | "them" | "our" | "how" | "who" | "think" | "like" | "don't" | "dont" | "it's")
}
