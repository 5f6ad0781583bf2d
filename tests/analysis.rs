//! The analyzer through its public interface, with the default weights.

use std::assert_matches;
use std::ops::ControlFlow;
use std::sync::LazyLock;

use manyhands::{Analysis, Analyzer, DEFAULT_MODEL, Error, KnownWriter, Options, Reason, Verdict};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::Value;

const NATURALIST: &str = include_str!("texts/naturalist.txt");
const GAMER: &str = include_str!("texts/gamer.txt");
/// The naturalist, the gamer, and the naturalist again.
const BOTH: &str = include_str!("texts/both.txt");
const GAMER_OPENS: &str = "So I finally got";
const NATURALIST_RETURNS: &str = "The nest, which";

static ANALYZER: LazyLock<Analyzer> = LazyLock::new(|| Analyzer::new(DEFAULT_MODEL).unwrap());

fn analyze(text: &str, options: Options) -> Analysis {
    let analysis = ANALYZER.analyze(text, &options).unwrap();
    check_contract(text, &analysis);
    analysis
}

fn plain(text: &str) -> Analysis {
    analyze(text, Options::default())
}

fn counted(authors: usize) -> Options {
    Options { authors: Some(authors), ..Options::default() }
}

fn refusal(text: &str, options: Options) -> String {
    match ANALYZER.analyze(text, &options) {
        Err(Error::InvalidOption(message)) => message,
        other => panic!("expected a bad option, got {other:?}"),
    }
}

fn turns(analysis: &Analysis) -> Vec<(usize, usize)> {
    analysis.segments.iter().map(|segment| (segment.start, segment.author)).collect()
}

fn true_turns(text: &str) -> Vec<(usize, usize)> {
    let offset = |words| text[..text.find(words).unwrap()].encode_utf16().count();
    vec![(0, 1), (offset(GAMER_OPENS), 2), (offset(NATURALIST_RETURNS), 1)]
}

fn check_contract(text: &str, analysis: &Analysis) {
    let (mut end, mut authors, mut last_author) = (0, 0, 0);
    for segment in &analysis.segments {
        assert!(segment.start == end && segment.end > end, "segments tile the text");
        assert!(segment.author <= authors + 1 && segment.author != last_author, "authors are numbered in order");
        assert!((0.0..=1.0).contains(&segment.confidence));
        (end, authors, last_author) = (segment.end, authors.max(segment.author), segment.author);
    }
    assert_eq!(end, text.encode_utf16().count());
    assert_eq!((analysis.author_count, analysis.authors.len()), (authors, authors));
    assert_eq!(analysis.authors.iter().map(|author| author.words).sum::<usize>(), analysis.words);
    assert!((analysis.count_probabilities.iter().sum::<f32>() - 1.0).abs() < 1e-4);
    assert_eq!(analysis.reason.is_some(), analysis.verdict == Verdict::Undecided);
    match analysis.verdict {
        Verdict::Single => assert_eq!(authors, 1),
        Verdict::Multiple => assert!(authors > 1),
        Verdict::Undecided => {}
    }
}

#[test]
fn agrees_with_pytorch() {
    for model in ["default", "classroom"] {
        let read = |name: &str| std::fs::read(format!("models/{model}/{name}")).unwrap();
        let analyzer = Analyzer::new(&read("model.onnx")).unwrap();
        let golden: Value = serde_json::from_slice(&read("golden.json")).unwrap();
        for (name, text) in [("naturalist.txt", NATURALIST), ("gamer.txt", GAMER), ("both.txt", BOTH)] {
            let analysis = analyzer.analyze(text, &Options::default()).unwrap();
            let changes: Vec<f32> = analysis.changes.iter().map(|change| change.probability).collect();
            let list = |key: &str| serde_json::from_value::<Vec<f32>>(golden[name][key].clone()).unwrap();
            for (found, expected) in [
                (
                    &[analysis.multi_author_probability][..],
                    vec![golden[name]["multiAuthorProbability"].as_f64().unwrap() as f32],
                ),
                (&changes, list("changes")),
                (&analysis.similarity.same_author[0][1..], list("sameAuthorAsFirst")),
            ] {
                assert_eq!(found.len(), expected.len());
                assert!(found.iter().zip(&expected).all(|(a, b)| (a - b).abs() < 1e-3), "{found:?} {expected:?}");
            }
        }
    }
}

#[test]
fn finds_a_writer_who_returns() {
    let analysis = plain(BOTH);
    assert_eq!(analysis.verdict, Verdict::Multiple);
    assert_eq!(turns(&analysis), true_turns(BOTH));
    assert_eq!(analysis, plain(BOTH));
}

#[test]
fn does_not_split_one_writer() {
    for text in [NATURALIST, GAMER] {
        assert_eq!(plain(text).author_count, 1);
    }
}

#[test]
fn places_changes_at_the_sentence_without_paragraph_breaks() {
    let text = BOTH.replace("\n\n", " ");
    assert_eq!(turns(&plain(&text)), true_turns(&text));
}

#[test]
fn offsets_count_utf16_units() {
    let text = BOTH.replacen("philosopher.", "philosopher 🦆🦆.", 1);
    assert_eq!(turns(&plain(&text)), true_turns(&text));
}

#[test]
fn little_text_is_too_short() {
    for text in ["", "   ", "?!…", "One sentence here. And another one."] {
        let analysis = plain(text);
        assert_eq!((analysis.reason, analysis.multi_author_probability), (Some(Reason::TooShort), 0.5));
    }
}

#[test]
fn mere_repetition_is_not_several_writers() {
    for text in ["The cat sat on the mat today. ".repeat(500), "?! ".repeat(20_000) + GAMER] {
        let analysis = plain(&text);
        assert_eq!((analysis.reason, analysis.author_count), (Some(Reason::WeakEvidence), 1));
    }
}

#[test]
fn an_unsupported_language_withholds_only_the_verdict() {
    let analysis = analyze(BOTH, Options { language: Some("fi".into()), ..Options::default() });
    assert_eq!((analysis.reason, analysis.false_alarm_rate), (Some(Reason::UnsupportedLanguage), None));
    assert_eq!(turns(&analysis), true_turns(BOTH));
}

#[test]
fn a_known_count_fixes_the_verdict_and_leaves_the_probability() {
    let probability = plain(BOTH).multi_author_probability;
    // The last is more than the text has passages.
    for authors in [1, 2, 5, 20] {
        let analysis = analyze(BOTH, counted(authors));
        assert_eq!((analysis.author_count, analysis.multi_author_probability), (authors, probability));
        assert_eq!(analysis.verdict, if authors == 1 { Verdict::Single } else { Verdict::Multiple });
    }
    assert_eq!(analyze("I came. You left.", counted(2)).author_count, 2);
}

#[test]
fn an_impossible_count_is_refused() {
    assert!(refusal(BOTH, counted(0)).contains("from 1 to"));
    assert!(refusal("I came. You left.", counted(3)).contains("only 2 sentence"));
    assert!(refusal(BOTH, Options { boundaries: Some(vec![1500]), ..counted(3) }).contains("only 2 section"));
}

#[test]
fn the_writer_changes_only_at_the_given_boundaries() {
    let [_, (opens, _), (returns, _)] = true_turns(BOTH)[..] else { unreachable!() };
    let at =
        |boundaries: &[usize]| analyze(BOTH, Options { boundaries: Some(boundaries.to_vec()), ..Options::default() });
    assert_eq!(turns(&at(&[returns - 1, 0, opens - 2, opens - 2])), [(0, 1), (opens - 2, 2), (returns - 1, 1)]);
    assert_eq!((at(&[]).author_count, at(&[]).verdict), (1, Verdict::Undecided));
}

#[test]
fn known_writers_get_their_names_and_a_stranger_gets_none() {
    let halves = |text: &'static str| text.split_at(text.match_indices("\n\n").nth(2).unwrap().0);
    let ((naturalist, naturalist_sample), (gamer, gamer_sample)) = (halves(NATURALIST), halves(GAMER));
    let text = format!("{naturalist}\n\n{gamer}");
    let names = |samples: &[(&str, &str)]| {
        let known_writers = samples.iter().map(|&(name, text)| KnownWriter { name: name.into(), text: text.into() });
        let analysis = analyze(&text, Options { known_writers: known_writers.collect(), ..Options::default() });
        assert_eq!(analysis.multi_author_probability, plain(&text).multi_author_probability);
        analysis.authors.into_iter().map(|author| author.name).collect::<Vec<_>>()
    };
    assert_eq!(names(&[("Ada", gamer_sample), ("Gil", naturalist_sample)]), [Some("Gil".into()), Some("Ada".into())]);
    assert_eq!(names(&[("Ada", gamer_sample)]), [None, Some("Ada".into())]);

    let known_writers = vec![KnownWriter { name: "Ada".into(), text: "Too little.".into() }];
    assert!(refusal(&text, Options { known_writers, ..Options::default() }).contains("\"Ada\""));
}

#[test]
fn a_long_text_is_pooled_and_keeps_its_exact_change() {
    let first = format!("{NATURALIST}\n").repeat(9);
    let text = format!("{first}{}", format!("{GAMER}\n").repeat(9));
    let mut fractions = Vec::new();
    let mut record = |fraction| {
        fractions.push(fraction);
        ControlFlow::Continue(())
    };
    let analysis = ANALYZER.analyze_with_progress(&text, &counted(2), &mut record).unwrap();
    assert_eq!(turns(&analysis), [(0, 1), (first.len(), 2)]);
    assert!(analysis.similarity.starts.len() < analysis.changes.len());
    assert!(fractions.len() > 3 && fractions.is_sorted() && fractions.ends_with(&[1.0]));

    let mut stop = |fraction| if fraction > 0.3 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) };
    assert_eq!(ANALYZER.analyze_with_progress(&text, &Options::default(), &mut stop), Err(Error::Aborted));
}

#[test]
fn a_damaged_or_foreign_model_is_refused() {
    let mut flipped = DEFAULT_MODEL.to_vec();
    flipped[DEFAULT_MODEL.len() / 2] ^= 1;
    for (bytes, cause) in [
        (&flipped[..], "corrupt"),
        (&DEFAULT_MODEL[..DEFAULT_MODEL.len() - 1], "cut short"),
        (b"<html>404</html>", "not a manyhands model"),
        (b"", "not a manyhands model"),
    ] {
        assert_matches!(Analyzer::new(bytes).err(), Some(Error::InvalidModel(message)) if message.contains(cause));
    }
}

/// Real sentences, mixed with anything at all.
fn any_text() -> impl Strategy<Value = String> {
    let sentences: Vec<String> = BOTH.split_inclusive(". ").map(String::from).collect();
    let piece = prop_oneof![3 => prop::sample::select(sentences), 1 => any::<String>(), 1 => "[\n\r .!?\"]{1,4}"];
    prop::collection::vec(piece, 0..25).prop_map(|pieces| pieces.concat())
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 48, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn segments_tile_any_text(text in any_text()) {
        plain(&text);
    }

    #[test]
    fn a_count_and_boundaries_are_kept_or_refused(
        text in any_text(),
        authors in prop::option::of(1..6_usize),
        places in prop::option::of(prop::collection::vec(any::<prop::sample::Index>(), 0..8)),
    ) {
        let offsets: Vec<usize> = text.chars().scan(0, |at, c| Some(std::mem::replace(at, *at + c.len_utf16()))).chain([0]).collect();
        let boundaries = places.map(|places| places.iter().map(|place| *place.get(&offsets)).collect::<Vec<_>>());
        match ANALYZER.analyze(&text, &Options { authors, boundaries: boundaries.clone(), ..Options::default() }) {
            Ok(analysis) => {
                check_contract(&text, &analysis);
                prop_assert!(authors.is_none_or(|authors| authors == analysis.author_count));
                let allowed = |start| boundaries.as_ref().is_none_or(|boundaries| boundaries.contains(&start));
                prop_assert!(analysis.segments.iter().skip(1).all(|segment| allowed(segment.start)));
            }
            Err(error) => prop_assert!(error.to_string().contains("`authors`"), "{error}"),
        }
    }
}
