use proptest::prelude::*;

use super::*;
use crate::Options;

const PLAIN: &str = "The miller walked down to the river and looked at the water for a while.";
const JOINED: &str = "The miller walked down to the river; and looked at the water for a while.";

/// Each part is a paragraph by the author with that number.
fn observed(parts: &[(usize, String)], language: &str) -> (String, Observations) {
    let text: String = parts.iter().map(|(_, part)| format!("{part}\n\n")).collect();
    let document = Document::read(&text, &Options { language: Some(language.into()), ..Options::default() }).unwrap();
    let (mut turns, mut segments, mut start) = (vec![], vec![], 0);
    for &(author, ref part) in parts {
        let end = start + part.encode_utf16().count() + 2;
        let sentence = document.sentences.partition_point(|sentence| sentence.start < start);
        turns.push(Turn { sentence, author: author - 1, confidence: 1.0 });
        segments.push(Segment { start, end, author, confidence: 1.0 });
        start = end;
    }
    let observations = observe(&document, &turns, &segments, true);
    (text, observations)
}

fn times(count: usize, sentence: &str) -> String {
    vec![sentence; count].join(" ")
}

fn descriptions(differences: &[Difference]) -> Vec<&str> {
    differences.iter().map(|difference| difference.description.as_str()).collect()
}

#[test]
fn a_steady_difference_is_named_with_its_rates() {
    let (_, found) = observed(&[(1, times(30, JOINED)), (2, times(30, PLAIN))], "en");
    assert_eq!(descriptions(&found.pairs[0].differences), ["semicolons: 67 per 1,000 words against 0"]);
    assert_eq!(found.pairs[0].differences[0].counts, [30, 0]);
}

#[test]
fn sentence_length_is_a_mean_and_its_occurrences_are_the_longer_sentences() {
    let long = PLAIN.replace('.', " ").repeat(3) + "again.";
    let (_, found) = observed(&[(1, times(12, &long)), (2, times(30, PLAIN))], "en");
    assert_eq!(descriptions(&found.pairs[0].differences), ["sentence length: 46 words per sentence against 15"]);
    let spans = &found.occurrences.unwrap()[0].spans;
    assert_eq!((spans.len(), spans[0]), (12, Span { start: 0, end: long.len() }));
}

#[test]
fn a_switch_compares_before_with_after() {
    let (_, found) = observed(&[(1, times(30, JOINED)), (2, times(30, PLAIN)), (1, times(40, JOINED))], "en");
    let sides: Vec<_> = found.switches.iter().map(|switch| (switch.authors, switch.differences[0].counts)).collect();
    assert_eq!(sides, [([1, 2], [30, 0]), ([2, 1], [0, 40])]);
    assert_eq!((found.pairs.len(), found.pairs[0].differences[0].counts), (1, [70, 0]));
}

#[test]
fn a_few_occurrences_are_chance() {
    let (_, found) = observed(&[(1, times(5, JOINED)), (2, times(5, PLAIN))], "en");
    assert_eq!(found.pairs[0].differences, []);
}

#[test]
fn one_burst_is_not_a_habit() {
    let list = format!("{} He sold {}and rye.", times(30, PLAIN), "oats; ".repeat(30));
    let (_, found) = observed(&[(1, list), (2, times(30, PLAIN))], "en");
    assert_eq!(found.pairs[0].differences, []);
}

#[test]
fn occurrences_point_into_the_callers_string() {
    let casual = "We don’t mind 😀 what the miller’s wife says about the water in the river.";
    let (text, found) = observed(&[(1, times(30, PLAIN)), (2, times(30, casual))], "en");
    let units: Vec<_> = text.encode_utf16().collect();
    let places = found.occurrences.unwrap().into_iter().find(|places| places.habit.starts_with("contractions"));
    let typed = |span: &Span| String::from_utf16(&units[span.start..span.end]).unwrap();
    assert_eq!(places.unwrap().spans.iter().map(typed).collect::<Vec<_>>(), ["don’t"; 30]);
}

#[test]
fn english_words_are_not_counted_in_other_languages() {
    let one = times(30, "Dann ging er also langsam hinunter; das Wasser war also wieder kalt.");
    let other = times(30, "Dann ging er eben langsam hinunter und das Wasser war wieder kalt.");
    let (_, found) = observed(&[(1, one), (2, other)], "de");
    assert_eq!(descriptions(&found.pairs[0].differences), ["semicolons: 83 per 1,000 words against 0"]);
}

#[test]
fn one_author_has_nothing_to_compare() {
    let (_, found) = observed(&[(1, times(30, JOINED))], "en");
    assert_eq!(found, Observations { occurrences: Some(vec![]), ..Observations::default() });
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 32, rng_seed: prop::test_runner::RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn the_most_lopsided_cut_of_random_text_shows_nothing(joined in prop::collection::vec(prop::bool::weighted(0.3), 80)) {
        let share = |part: &[bool]| part.iter().filter(|&&joined| joined).count() as f64 / part.len() as f64;
        let gap = |cut: &usize| (share(&joined[..*cut]) - share(&joined[*cut..])).abs();
        let cut = (10..70).max_by(|a, b| gap(a).total_cmp(&gap(b))).unwrap();
        let write = |part: &[bool]| Vec::from_iter(part.iter().map(|&joined| if joined { JOINED } else { PLAIN })).join(" ");
        let (_, found) = observed(&[(1, write(&joined[..cut])), (2, write(&joined[cut..]))], "en");
        prop_assert_eq!(&found.pairs[0].differences, &[]);
    }
}
