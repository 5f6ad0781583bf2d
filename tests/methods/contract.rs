use std::assert_matches;

use manyhands::Method::{self, *};
use manyhands::{Analysis, Combiner, Error, KnownWriter, Options, Reason, Verdict, Window};
use proptest::prelude::*;

use crate::ANALYZER;

const CLUSTERING: [Method; 7] = [Kmeans, Hierarchical, TfidfWords, TfidfChars, Dbscan, Hdbscan, Correlation];
const ALL: [Method; 9] = [Kmeans, Hierarchical, TfidfWords, TfidfChars, Dbscan, Hdbscan, Correlation, Glance, Ensemble];

const FORMAL: &str = "the committee considered of regulation which, in accordance with statutory provisions was administration therefore";
const CASUAL: &str = "i you love my dog so much we went out fun got a big ball and it's ok";

/// Seeded paragraphs of four sentences, drawn from a writer's few words.
fn paragraphs(words: &str, count: usize, sentence_words: usize) -> String {
    let (words, mut rng) = (Vec::from_iter(words.split(' ')), fastrand::Rng::with_seed(count as u64));
    let mut sentence = || {
        format!("So {} then.", Vec::from_iter((0..sentence_words).map(|_| words[rng.usize(..words.len())])).join(" "))
    };
    (0..count).map(|_| [(); 4].map(|()| sentence()).join(" ") + "\n\n").collect()
}

fn two_writers(each: usize) -> (String, usize) {
    let first = paragraphs(FORMAL, each, 18);
    (first.clone() + &paragraphs(CASUAL, each, 7), first.len())
}

fn options(method: Method) -> Options {
    Options { method, language: Some("en".into()), ..Options::default() }
}

fn starts(analysis: &Analysis) -> Vec<usize> {
    analysis.segments.iter().map(|segment| segment.start).collect()
}

#[track_caller]
fn assert_well_formed(analysis: &Analysis, text: &str) {
    let (segments, counts) = (&analysis.segments, &analysis.count_probabilities);
    assert_eq!((segments[0].start, segments[segments.len() - 1].end), (0, text.encode_utf16().count()));
    assert!(segments.is_sorted_by(|a, b| a.start < a.end && a.end == b.start && a.author != b.author));
    let last_new =
        segments.iter().try_fold(0, |seen, segment| (segment.author <= seen + 1).then(|| segment.author.max(seen)));
    assert_eq!(last_new, Some(analysis.author_count));
    assert!((counts.iter().sum::<f32>() - 1.0).abs() < 1e-4);
    assert!(analysis.similarity.starts.is_sorted_by(|a, b| a < b));
    let probabilities = segments
        .iter()
        .map(|segment| &segment.confidence)
        .chain(analysis.changes.iter().map(|change| &change.probability));
    assert!(
        probabilities
            .chain(counts)
            .chain(analysis.similarity.same_author.iter().flatten())
            .all(|p| (0.0..=1.0).contains(p))
    );
}

#[test]
fn told_of_two_writers_every_method_finds_the_change_and_keeps_its_probability() {
    let (text, change) = two_writers(6);
    for method in ALL {
        let free = ANALYZER.analyze(&text, &options(method)).unwrap();
        let told = ANALYZER.analyze(&text, &Options { authors: Some(2), ..options(method) }).unwrap();
        assert_eq!(starts(&told), [0, change], "{method:?}");
        assert_eq!(free.multi_author_probability, told.multi_author_probability, "{method:?}");
        assert_eq!(free, ANALYZER.analyze(&text, &options(method)).unwrap(), "{method:?}");
    }
}

#[test]
fn another_window_moves_the_passages_but_not_the_probability() {
    let (text, _) = two_writers(8);
    for method in CLUSTERING {
        let usual = ANALYZER.analyze(&text, &options(method)).unwrap();
        let wide =
            ANALYZER.analyze(&text, &Options { window: Some(Window { size: 8, step: 4 }), ..options(method) }).unwrap();
        assert_eq!(wide.similarity.starts.len(), 8, "{method:?}");
        assert_eq!(wide.multi_author_probability, usual.multi_author_probability, "{method:?}");
    }
}

#[test]
fn the_two_ensembles_differ_and_take_known_writers() {
    let (text, _) = two_writers(6);
    let known_writers = vec![KnownWriter { name: "Clerk".into(), text: paragraphs(FORMAL, 7, 18) }];
    let [average, regression] = [Combiner::Average, Combiner::Regression].map(|combiner| {
        let options = Options { combiner: Some(combiner), known_writers: known_writers.clone(), ..options(Ensemble) };
        ANALYZER.analyze(&text, &options).unwrap()
    });
    assert_well_formed(&average, &text);
    assert_ne!(average.count_probabilities, regression.count_probabilities);
}

#[test]
fn no_method_finds_more_authors_than_the_boundaries_leave_room_for() {
    let (text, _) = two_writers(4);
    for method in ALL {
        let analysis = ANALYZER.analyze(&text, &Options { boundaries: Some(vec![]), ..options(method) }).unwrap();
        assert_eq!(starts(&analysis), [0], "{method:?}");
    }
}

#[test]
fn an_option_that_a_method_cannot_use_is_refused_by_name() {
    let writers = vec![KnownWriter { name: "A".into(), text: paragraphs(FORMAL, 3, 18) }];
    let window = |size, step| Some(Window { size, step });
    for (name, options) in [
        ("knownWriters", Options { known_writers: writers, ..options(Kmeans) }),
        ("window", Options { window: window(4, 2), ..options(Glance) }),
        ("window", Options { window: window(4, 0), ..options(Kmeans) }),
        ("window", Options { window: window(2, 3), ..options(TfidfWords) }),
        ("combiner", Options { combiner: Some(Combiner::Average), ..options(Neural) }),
    ] {
        assert_matches!(ANALYZER.analyze("", &options), Err(Error::InvalidOption(message)) if message.contains(name));
    }
}

#[test]
fn only_english_gets_a_verdict() {
    for method in ALL {
        let analysis =
            ANALYZER.analyze(&two_writers(3).0, &Options { language: Some("fr".into()), ..options(method) }).unwrap();
        assert_eq!((analysis.reason, analysis.false_alarm_rate), (Some(Reason::UnsupportedLanguage), None));
    }
}

#[test]
fn a_book_and_one_sentence_over_and_over_get_an_answer() {
    for text in [two_writers(120).0, "It is what it is. ".repeat(700)] {
        for method in CLUSTERING.into_iter().chain([Glance]) {
            let analysis = ANALYZER.analyze(&text, &options(method)).unwrap();
            assert_well_formed(&analysis, &text);
            assert!(analysis.similarity.starts.len() <= 64);
        }
    }
}

#[test]
fn a_text_unlike_any_that_was_calibrated_on_is_not_called_multiple() {
    for method in CLUSTERING.into_iter().chain([Glance]) {
        let analysis = ANALYZER.analyze(&"The same sentence stands here. ".repeat(1000), &options(method)).unwrap();
        assert_ne!(analysis.verdict, Verdict::Multiple, "{method:?}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 200, rng_seed: prop::test_runner::RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn a_known_count_and_boundaries_are_kept(
        method in prop::sample::select(&ALL[..8]),
        sentences in prop::collection::vec(prop::sample::select(vec!["Yes. ", "It is what it is. ", "We saw 2 dogs, and 𝒜 ran away from them all!\n\n", "Who knows? "]), 2..70),
        authors in 1..12_usize,
        cuts in prop::option::of(prop::collection::vec(any::<prop::sample::Index>(), 0..16)),
        window in prop::option::of((1..9_usize, 0..30_usize)),
    ) {
        let text = sentences.concat();
        let boundaries = cuts.map(|cuts| Vec::from_iter(cuts.iter().map(|cut| sentences[..cut.index(sentences.len())].concat().encode_utf16().count())));
        let window = window.filter(|_| method != Glance).map(|(step, more)| Window { size: step + more, step });
        match ANALYZER.analyze(&text, &Options { authors: Some(authors), boundaries: boundaries.clone(), window, ..options(method) }) {
            Ok(analysis) => {
                assert_well_formed(&analysis, &text);
                prop_assert_eq!(analysis.author_count, authors);
                prop_assert!(boundaries.is_none_or(|allowed| starts(&analysis)[1..].iter().all(|start| allowed.contains(start))));
            }
            Err(error) => prop_assert!(error.to_string().contains("`authors`")),
        }
    }
}
