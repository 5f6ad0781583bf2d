//! Khan's five lists for a stretch of text, and how well two stretches match.

use std::cmp::Reverse;
use std::ops::Range;

use rustc_hash::FxHashMap;

use crate::features::stylometry::is_stop_word;
use crate::features::terms::Lowered;
use crate::text::{Document, TokenKind};

const FAVOURITES: [&str; 15] =
    ["the", "of", "and", "a", "to", "in", "is", "it", "that", "you", "for", "have", "i", "not", "on"];
const WORDS_KEPT: usize = 20;
const PAIRS_KEPT: usize = 30;

/// Each list numbers its terms in its own way.
pub struct Profile {
    ranked_marks: Vec<u32>,
    ranked_favourites: Vec<u32>,
    rarest: Vec<u32>,
    commonest: Vec<u32>,
    pairs: Vec<(u32, u32)>,
}

impl Profile {
    /// The same place in a ranking, or a shared member of a set, is one point.
    pub fn matches(&self, other: &Self) -> [usize; 5] {
        fn shared<T: PartialEq>(left: &[T], right: &[T]) -> usize {
            left.iter().filter(|term| right.contains(term)).count()
        }
        let aligned = |left: &[u32], right: &[u32]| left.iter().zip(right).filter(|(a, b)| a == b).count();
        [
            aligned(&self.ranked_marks, &other.ranked_marks),
            aligned(&self.ranked_favourites, &other.ranked_favourites),
            shared(&self.rarest, &other.rarest),
            shared(&self.commonest, &other.commonest),
            shared(&self.pairs, &other.pairs),
        ]
    }

    pub fn score(&self, other: &Self) -> usize {
        self.matches(other).iter().sum()
    }
}

pub struct Reader<'a> {
    pub(super) text: Lowered<'a>,
    stops: Vec<bool>,
    /// Each word's place in the alphabet.
    places: Vec<u32>,
    /// The number of each of `FAVOURITES` that the document has.
    favourites: [Option<u32>; FAVOURITES.len()],
}

impl<'a> Reader<'a> {
    pub fn new(document: &'a Document) -> Self {
        let text = Lowered::new(document);
        let mut sorted: Vec<_> = text.words.iter().zip(0..).collect();
        sorted.sort_unstable();
        let mut places = vec![0; sorted.len()];
        sorted.into_iter().zip(0..).for_each(|((_, word), place)| places[word] = place);
        let favourites =
            FAVOURITES.map(|favourite| text.words.iter().position(|word| word == favourite).map(|word| word as u32));
        Self { favourites, stops: text.words.iter().map(|word| is_stop_word(word)).collect(), places, text }
    }

    pub fn profile(&self, sentences: Range<usize>) -> Profile {
        let (mut marks, mut words, mut pairs) = (Tally::default(), Tally::default(), Tally::default());
        for sentence in sentences {
            let mut last = None;
            for token in self.text.tokens(sentence) {
                let term = self.text.number(token);
                if token.kind == TokenKind::Mark {
                    marks.add(term);
                } else {
                    words.add(term);
                    let place = self.places[term as usize];
                    last.replace(place).into_iter().for_each(|last| pairs.add((last, place)));
                }
            }
        }
        let favourites =
            (0..).zip(&self.favourites).map(|(place, word)| (place, word.and_then(|word| words.0.get(&word))));
        let content: Vec<_> = words
            .0
            .iter()
            .map(|(&word, &count)| (word, count))
            .filter(|&(word, _)| !self.stops[word as usize])
            .collect();
        // Most words and pairs occur once. The alphabet then samples them alike in both halves, wherever they stand.
        Profile {
            ranked_marks: commonest(marks.0, usize::MAX),
            ranked_favourites: commonest(
                favourites.map(|(place, count)| (place, count.copied().unwrap_or(0))),
                usize::MAX,
            ),
            rarest: lowest(
                content.iter().map(|&(word, count)| (count, u32::MAX - self.places[word as usize])),
                WORDS_KEPT,
            ),
            commonest: commonest(content, WORDS_KEPT),
            pairs: commonest(pairs.0, PAIRS_KEPT),
        }
    }
}

#[derive(Default)]
struct Tally<Term>(FxHashMap<Term, u32>);

impl<Term: Eq + std::hash::Hash> Tally<Term> {
    fn add(&mut self, term: Term) {
        *self.0.entry(term).or_default() += 1;
    }
}

fn commonest<Term: Ord>(counts: impl IntoIterator<Item = (Term, u32)>, kept: usize) -> Vec<Term> {
    lowest(counts.into_iter().map(|(term, count)| (Reverse(count), term)), kept)
}

fn lowest<Rank: Ord, Term: Ord>(ranked: impl Iterator<Item = (Rank, Term)>, kept: usize) -> Vec<Term> {
    let mut ranked: Vec<_> = ranked.collect();
    ranked.sort_unstable();
    ranked.into_iter().take(kept).map(|(_, term)| term).collect()
}
