use std::assert_matches;

use manyhands::Group::{self, *};
use manyhands::cluster::unit_distances;
use manyhands::features::stylometry::Lexicon;
use manyhands::features::tfidf;
use manyhands::text::Document;
use manyhands::{Error, FeatureMatrix, Options, Window};
use proptest::prelude::*;

use crate::{ANALYZER, assert_near};

const TEXT: &str = "The dog chased the cat, quickly. The dog ate 12 beautiful apples & slept!";

fn matrix(text: &str, size: usize, step: usize) -> FeatureMatrix {
    let options = Options { window: Some(Window { size, step }), language: Some("en".into()), ..Options::default() };
    ANALYZER.features(text, &options).unwrap()
}

fn value(matrix: &FeatureMatrix, window: usize, group: Group, item: &str) -> f32 {
    let named = |feature: &manyhands::Feature| feature.group == group && feature.item.as_deref().unwrap_or("") == item;
    matrix.values[window][matrix.features.iter().position(named).unwrap_or_else(|| panic!("no {group:?} {item:?}"))]
}

#[test]
fn every_group_agrees_with_a_hand_calculation() {
    // 2 sentences of 32 and 40 characters; 13 words with 56 letters and digits, and 17 syllables; 4 marks.
    // Of 10 distinct words, "the" occurs three times and "dog" twice. Only "beautiful" has three syllables.
    let expected = [
        (WordBigrams, "the dog", 2.0 / 11.0),
        (CharacterTrigrams, "the", 3.0 / 68.0),
        (CharacterBigrams, "e ", 4.0 / 70.0),
        (SichelS, "", 1.0 / 10.0),
        (FunctionWords, "the", 3.0 / 13.0),
        (ContentWords, "dog", 2.0 / 13.0),
        (LinsearWrite, "", (12.0 + 3.0) / 2.0 / 2.0 - 1.0),
        (FleschReadingEase, "", 206.835 - 1.015 * 6.5 - 84.6 * 17.0 / 13.0),
        (SentenceLengths, "6-10", 1.0),
        (Digits, "", 2.0 / 72.0),
        (Tags, "DET", 3.0 / 17.0),
        (Tags, "NUM", 1.0 / 17.0),
        (Tags, "ADV", 1.0 / 17.0),
        (MeanWordLength, "", 56.0 / 13.0),
        (Punctuation, ",", 1.0 / 13.0),
        (SpecialCharacters, "&", 1.0 / 13.0),
        (TagTrigrams, "DET NOUN VERB", 2.0 / 13.0),
        (Capitals, "", 2.0 / 72.0),
        (MeanSentenceCharacters, "", 36.0),
        (MeanSentenceWords, "", 6.5),
        (MeanSyllables, "", 17.0 / 13.0),
        (WordLengths, "3", 7.0 / 13.0),
        (StopWords, "", 3.0 / 13.0),
        (ColemanLiau, "", 0.0588 * 5600.0 / 13.0 - 0.296 * 200.0 / 13.0 - 15.8),
        (Smog, "", 1.043 * 15.0_f64.sqrt() + 3.1291),
        (YuleK, "", 1e4 * (9.0 + 4.0 + 8.0 - 13.0) / 169.0),
    ];
    let both = matrix(TEXT, 2, 1);
    for (group, item, expected) in expected {
        assert_near(value(&both, 0, group, item), expected, &format!("{group:?} {item:?}"));
    }
    // In wordfreq, "the" has 5.37e-2, "dog" 1.26e-4 and "is" 1.17e-2. An unlisted word is in the last class.
    let classes = matrix("The dog is zzyzxian.", 1, 1);
    assert_near(value(&classes, 0, MeanFrequencyClass, ""), (0.0 + 8.0 + 2.0 + 15.0) / 4.0, "frequency class");
}

#[test]
fn the_groups_have_the_sizes_in_the_thesis() {
    let features = matrix(include_str!("../text/essay.txt"), 5, 2).features;
    let sizes = Group::ALL.map(|group| features.iter().filter(|feature| feature.group == group).count());
    assert_eq!(sizes, [50, 50, 50, 1, 150, 50, 1, 1, 7, 1, 12, 1, 8, 21, 20, 1, 1, 1, 1, 1, 10, 1, 1, 1, 1]);
}

#[test]
fn a_window_among_overlapping_ones_has_the_values_of_its_text_alone() {
    let text = "We saw a dog. The dog saw us, and ran. It was very quick. We laughed and laughed. Then it rained.";
    let all = matrix(text, 3, 1);
    assert_eq!(all.windows.len(), 3);
    for (index, span) in all.windows.iter().enumerate() {
        let alone = matrix(&text[span.start..span.end], 3, 1);
        for (group, item) in [(YuleK, ""), (SichelS, ""), (Smog, ""), (FunctionWords, "and"), (Punctuation, ",")] {
            assert_eq!(value(&all, index, group, item), value(&alone, 0, group, item), "{group:?} in {index}");
        }
    }
}

#[test]
fn the_tagger_reads_a_word_in_its_context() {
    let lexicon = Lexicon::read(include_bytes!("../../models/methods/lexicon.bin")).unwrap();
    let document = Document::read("They want to book a very old book in 1999.", &Options::default()).unwrap();
    let tags = lexicon
        .tagger
        .tag(&document)
        .into_iter()
        .map(|tag| manyhands::features::stylometry::tagger::TAGS[tag as usize]);
    assert_eq!(Vec::from_iter(tags).join(" "), "PRON VERB PRT VERB DET ADV ADJ NOUN ADP NUM .");
}

#[test]
fn tfidf_agrees_with_scikit_learn() {
    // From TfidfVectorizer and euclidean_distances, with analyzer="char" and ngram_range=(3, 5) for the second.
    let document =
        Document::read("The cat sat on the mat. The dog sat down. Dogs chase the cat.", &Options::default()).unwrap();
    let windows = [0..1, 1..2, 2..3];
    for (products, expected) in [
        (tfidf::of_words(&document, &windows), [1.14055, 1.14055, 1.32728]),
        (tfidf::of_characters(&document, &windows), [1.31327, 1.25489, 1.38491]),
    ] {
        let distances = unit_distances(&products);
        for ((i, j), expected) in [(0, 1), (0, 2), (1, 2)].into_iter().zip(expected) {
            assert_near(distances[i][j], expected, "distance");
        }
    }
}

#[test]
fn texts_without_words_have_finite_features_and_huge_matrices_are_refused() {
    assert!(matrix("", 3, 1).values.is_empty());
    assert!(matrix("Yes. ?! No.", 1, 1).values.iter().flatten().all(|value| value.is_finite()));
    let options = Options { window: Some(Window { size: 1, step: 1 }), ..Options::default() };
    assert_matches!(ANALYZER.features(&"It is so. ".repeat(10_001), &options), Err(Error::TooLarge(_)));
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: prop::test_runner::RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn scaled_windows_cover_the_text_within_their_limits(sentences in 1..3000_usize, parts in 1..=64_usize, step in 1..40_usize, more in 0..200_usize) {
        let windows = Window { size: step + more, step }.scaled(sentences, parts, 160).slide(sentences);
        prop_assert!((parts.min(sentences)..=160).contains(&windows.len()));
        prop_assert_eq!((windows[0].start, windows[windows.len() - 1].end), (0, sentences));
        prop_assert!(windows.is_sorted_by(|a, b| a.start < b.start && b.start <= a.end));
    }
}
