//! Khan's five lists for a stretch of text, and how well two stretches match.

use std::ops::Range;

use rustc_hash::FxHashMap;

use crate::features::stylometry::is_stop_word;
use crate::features::terms::{Lowered, lowest};
use crate::text::{Document, TokenKind};

const FAVOURITES: [&str; 15] =
    ["the", "of", "and", "a", "to", "in", "is", "it", "that", "you", "for", "have", "i", "not", "on"];
const WORDS_KEPT: usize = 20;
const PAIRS_KEPT: usize = 30;

/// Each list numbers its terms in its own way.
pub struct Profile {
    ranked_marks: Vec<u64>,
    ranked_favourites: Vec<u64>,
    rarest: Vec<u64>,
    commonest: Vec<u64>,
    pairs: Vec<u64>,
}

impl Profile {
    /// The same place in a ranking, or a shared member of a set, is one point.
    pub fn matches(&self, other: &Self) -> [usize; 5] {
        let shared = |left: &[u64], right: &[u64]| left.iter().filter(|term| right.contains(term)).count();
        let aligned = |left: &[u64], right: &[u64]| left.iter().zip(right).filter(|(a, b)| a == b).count();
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
    pub(super) document: &'a Document,
    /// Each token's term in lower case, and the pair of words that it ends.
    uses: Vec<(u32, u32)>,
    terms: Vec<Term>,
    /// In alphabetical order when compared. The first stands for no pair.
    pairs: Vec<u64>,
    /// The term of each of `FAVOURITES` that the document has.
    favourites: [Option<usize>; FAVOURITES.len()],
}

struct Term {
    /// In the alphabet.
    place: u32,
    is_mark: bool,
    is_stop_word: bool,
}

impl<'a> Reader<'a> {
    pub fn new(document: &'a Document) -> Self {
        let text = Lowered::new(document);
        let describe = |word: &String| Term { place: 0, is_mark: false, is_stop_word: is_stop_word(word) };
        let mut terms: Vec<_> = text.words.iter().map(describe).collect();
        alphabetical(&text.words).zip(0..).for_each(|(term, place)| terms[term].place = place);

        let (mut uses, mut pairs) = (Vec::with_capacity(document.tokens.len()), vec![0]);
        let mut numbers = FxHashMap::with_capacity_and_hasher(terms.len() * 4, Default::default());
        for sentence in 0..document.sentences.len() {
            let mut last = None;
            for token in text.tokens(sentence) {
                let number = text.number(token);
                let term = &mut terms[number as usize];
                term.is_mark = token.kind == TokenKind::Mark;
                let before = if term.is_mark { None } else { last.replace(term.place) };
                let pair = before.map_or(0, |before| {
                    *numbers.entry(u64::from(before) << 32 | u64::from(term.place)).or_insert_with_key(|&pair| {
                        pairs.push(pair);
                        pairs.len() as u32 - 1
                    })
                });
                uses.push((number, pair));
            }
        }
        let favourites = FAVOURITES.map(|favourite| text.words.iter().position(|word| word == favourite));
        Self { document, uses, terms, pairs, favourites }
    }

    pub fn profile(&self, sentences: Range<usize>) -> Profile {
        let sentences = &self.document.sentences[sentences];
        let (mut counts, mut pair_counts) = (vec![0_u32; self.terms.len()], vec![0_u32; self.pairs.len()]);
        for &(term, pair) in sentences.iter().flat_map(|sentence| &self.uses[sentence.tokens.clone()]) {
            counts[term as usize] += 1;
            pair_counts[pair as usize] += 1;
        }
        let words: usize = sentences.iter().map(|sentence| sentence.words).sum();
        let list = |most: usize| Vec::with_capacity(most.min(words));
        let (mut marks, mut rarest, mut commonest) = (list(16), list(counts.len()), list(counts.len()));
        for ((term, &count), number) in self.terms.iter().zip(&counts).zip(0..).filter(|&((_, &count), _)| count > 0) {
            if term.is_mark {
                marks.push((!count, number));
            } else if !term.is_stop_word {
                // Most words and pairs occur once. The alphabet then samples them alike in both halves, wherever they stand.
                rarest.push((count, u64::from(!term.place)));
                commonest.push((!count, number));
            }
        }
        let favourites = self.favourites.iter().map(|term| !term.map_or(0, |term| counts[term])).zip(0..);
        let mut pairs = list(pair_counts.len());
        let counted = pair_counts.iter().zip(&self.pairs).skip(1).filter(|&(&count, _)| count > 0);
        pairs.extend(counted.map(|(&count, &pair)| (!count, pair)));
        Profile {
            ranked_marks: lowest(marks, usize::MAX),
            ranked_favourites: lowest(favourites.collect(), usize::MAX),
            rarest: lowest(rarest, WORDS_KEPT),
            commonest: lowest(commonest, WORDS_KEPT),
            pairs: lowest(pairs, PAIRS_KEPT),
        }
    }
}

/// The words' indices. Their first bytes, read as a number, settle most comparisons.
fn alphabetical(words: &[String]) -> impl Iterator<Item = usize> {
    let opening = |word: &str| u64::from_be_bytes(std::array::from_fn(|at| *word.as_bytes().get(at).unwrap_or(&0)));
    let mut sorted: Vec<_> = words.iter().enumerate().map(|(index, word)| (opening(word), word, index)).collect();
    sorted.sort_unstable();
    sorted.into_iter().map(|(_, _, index)| index)
}
