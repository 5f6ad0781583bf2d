//! The habits that differ between the authors that were found. No method reads them: they are for a person to check.

mod chance;
mod habits;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

use chance::{Count, Rate};
use habits::{Finder, HABITS, Habit};
use serde::Serialize;

use super::Segment;
use crate::methods::Turn;
use crate::text::{Document, Sentence, Span};

const MOST_DIFFERENCES: usize = 5;
/// A segment is cut into about so many blocks, to see how much its habits vary by themselves.
const BLOCKS: usize = 8;
const FEWEST_BLOCK_WORDS: usize = 50;

#[derive(Debug, Clone, Default, PartialEq, Serialize)]
pub struct Observations {
    /// One for each pair of authors.
    pub pairs: Vec<PairObservation>,
    /// One for each segment but the first, comparing the segment before with it.
    pub switches: Vec<SwitchObservation>,
    /// Where each habit named above occurs, if `Options::occurrences` asks for it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub occurrences: Option<Vec<Occurrences>>,
}

#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct PairObservation {
    pub authors: [usize; 2],
    pub differences: Vec<Difference>,
}

#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct SwitchObservation {
    pub offset: usize,
    /// Before and after.
    pub authors: [usize; 2],
    pub differences: Vec<Difference>,
}

/// A habit that differs by more than chance. In a list, the clearest comes first.
#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Difference {
    /// In plain words, such as "semicolons".
    pub habit: &'static str,
    pub unit: Unit,
    pub counts: [usize; 2],
    /// In `unit`, rounded as in `description`.
    pub rates: [f64; 2],
    /// Such as "semicolons: 9 per 1,000 words against 0".
    pub description: String,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
pub enum Unit {
    #[serde(rename = "per 1,000 words")]
    Words,
    #[serde(rename = "per 100 sentences")]
    Sentences,
    /// The counts are then of words.
    #[serde(rename = "words per sentence")]
    Length,
}

#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Occurrences {
    pub habit: &'static str,
    pub spans: Vec<Span>,
}

struct Block {
    words: usize,
    sentences: usize,
    found: [u32; HABITS.len()],
}

/// `turns` and `segments` are the same stretches, in sentences and in offsets.
pub fn observe(document: &Document, turns: &[Turn], segments: &[Segment], locate: bool) -> Observations {
    if turns.len() < 2 {
        return Observations { occurrences: locate.then(Vec::new), ..Observations::default() };
    }
    let finder = Finder::new(document);
    let ends = turns.iter().skip(1).map(|turn| turn.sentence).chain([document.sentences.len()]);
    let blocks: Vec<_> =
        turns.iter().zip(ends).map(|(turn, end)| count(&finder, &document.sentences[turn.sentence..end])).collect();

    let mut by_author: BTreeMap<usize, Vec<&Block>> = BTreeMap::new();
    for (segment, blocks) in segments.iter().zip(&blocks) {
        by_author.entry(segment.author).or_default().extend(blocks);
    }
    let authors: Vec<_> = by_author.iter().map(|(&author, blocks)| (author, rates(finder.habits, blocks))).collect();
    let mut pairs = Vec::new();
    for (index, (first, a)) in authors.iter().enumerate() {
        for (second, b) in &authors[index + 1..] {
            pairs.push(PairObservation { authors: [*first, *second], differences: compare(a, b) });
        }
    }

    let sides: Vec<_> = blocks.iter().map(|blocks| rates(finder.habits, &Vec::from_iter(blocks))).collect();
    let switch = |after: usize| SwitchObservation {
        offset: segments[after].start,
        authors: [segments[after - 1].author, segments[after].author],
        differences: compare(&sides[after - 1], &sides[after]),
    };
    let mut observations = Observations { pairs, switches: (1..turns.len()).map(switch).collect(), occurrences: None };
    observations.occurrences = locate.then(|| occurrences(document, &finder, &observations));
    observations
}

fn count(finder: &Finder, sentences: &[Sentence]) -> Vec<Block> {
    let full = (sentences.iter().map(|sentence| sentence.words).sum::<usize>() / BLOCKS).max(FEWEST_BLOCK_WORDS);
    let mut blocks: Vec<Block> = Vec::new();
    for sentence in sentences {
        let mut block = blocks.pop_if(|block| block.words < full).unwrap_or(Block::EMPTY);
        block.words += sentence.words;
        block.sentences += 1;
        finder.each(sentence, |habit, _| block.found[habit] += 1);
        blocks.push(block);
    }
    blocks
}

impl Block {
    const EMPTY: Self = Self { words: 0, sentences: 0, found: [0; HABITS.len()] };
}

fn rates(habits: &[Habit], blocks: &[&Block]) -> Vec<Rate> {
    let rate = |(index, habit): (usize, &Habit)| {
        let count = |block: &&Block| match habit.unit() {
            Unit::Words => Count { found: block.found[index] as usize, among: block.words },
            Unit::Sentences => Count { found: block.found[index] as usize, among: block.sentences },
            Unit::Length => Count { found: block.words, among: block.sentences },
        };
        Rate::of(blocks.iter().map(count), habit.unit())
    };
    habits.iter().enumerate().map(rate).collect()
}

fn compare(a: &[Rate], b: &[Rate]) -> Vec<Difference> {
    let mut clear: Vec<_> =
        (0..a.len()).filter_map(|habit| Some((chance::strength(a[habit], b[habit], a.len())?, habit))).collect();
    clear.sort_by(|one, other| other.0.total_cmp(&one.0));
    let strongest = clear.into_iter().take(MOST_DIFFERENCES);
    strongest.map(|(_, habit)| difference(&HABITS[habit], [a[habit].total, b[habit].total])).collect()
}

fn difference(habit: &Habit, sides: [Count; 2]) -> Difference {
    let (scale, per) = match habit.unit() {
        Unit::Words => (1000.0, "per 1,000 words"),
        Unit::Sentences => (100.0, "per 100 sentences"),
        Unit::Length => (1.0, "words per sentence"),
    };
    // Two figures are all that the counts bear, but a habit that occurs must not read as 0.
    let rates = sides.map(|side| match scale * side.rate() {
        rate if rate >= 10.0 || side.found == 0 => rate.round(),
        rate => (rate * 10.0).round().max(1.0) / 10.0,
    });
    let description = format!("{}: {} {per} against {}", habit.name, rates[0], rates[1]);
    Difference { habit: habit.name, unit: habit.unit(), counts: sides.map(|side| side.found), rates, description }
}

fn occurrences(document: &Document, finder: &Finder, observations: &Observations) -> Vec<Occurrences> {
    let pairs = observations.pairs.iter().flat_map(|pair| &pair.differences);
    let named = pairs.chain(observations.switches.iter().flat_map(|switch| &switch.differences));
    let wanted = |habit: &Habit| named.clone().any(|difference| difference.habit == habit.name);
    let mut places: Vec<_> =
        HABITS.iter().map(|habit| wanted(habit).then(|| Occurrences { habit: habit.name, spans: vec![] })).collect();
    for sentence in &document.sentences {
        finder.each(sentence, |habit, span| places[habit].iter_mut().for_each(|places| places.spans.push(span)));
    }
    places.into_iter().flatten().collect()
}
