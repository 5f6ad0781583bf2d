//! However a text was saved, the methods are given the very same sentences.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use unicode_normalization::UnicodeNormalization;

use crate::{ESSAY, prose, read, slice, wrap};

const RETYPINGS: [fn(&str) -> String; 12] = [
    |text| text.replace("--", "—"),
    |text| text.replace(" — ", "—"),
    |text| text.replace("...", "…"),
    |text| text.replace(" \"", " “").replace('"', "”"),
    |text| text.replace('\'', "’"),
    |text| text.replace(". ", ".  "),
    |text| text.nfd().collect(),
    |text| text.replace("the w", "the\u{a0}w"),
    |text| text.replace("ter", "t\u{ad}er").replace("ver", "v\u{200b}er"),
    |text| text.replace("ff", "ﬀ").replace("fi", "ﬁ").replace("fl", "ﬂ"),
    |text| text.replace('\n', "  \n"),
    |text| format!("\u{feff}{text}"),
];

pub fn seeded() -> ProptestConfig {
    ProptestConfig { cases: 400, rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..Default::default() }
}

fn lay_out(paragraphs: &[&str], width: usize, indent: &str, parting: &str) -> String {
    paragraphs.iter().map(|paragraph| wrap(paragraph, width, indent, "")).collect::<Vec<_>>().join(parting)
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn any_mix_of_forms_reads_the_same(
        paragraphs in Just(ESSAY.trim().split("\n\n").collect::<Vec<_>>()).prop_shuffle(),
        width in prop_oneof![Just(72), Just(80), Just(usize::MAX), 50..110usize],
        indent in prop::sample::select(vec!["", "  ", "    ", "\t"]),
        parting in prop::sample::select(vec!["\n", "\n\n", "\n\n\n\n", "\n \n"]),
        line_end in prop::sample::select(vec!["\n", "\r\n", "\r"]),
        retypings in prop::sample::subsequence(RETYPINGS.to_vec(), 0..=RETYPINGS.len()),
    ) {
        let text = retypings.iter().fold(lay_out(&paragraphs, width, indent, parting), |text, retype| retype(&text));
        let (found, expected) = (prose(&text.replace('\n', line_end)), prose(&paragraphs.join("\n\n")));
        // With no blank line or indent, a paragraph whose last line is full cannot be told from a wrap.
        if width < usize::MAX && indent.is_empty() && parting == "\n" {
            prop_assert_eq!(found.replace('¶', ""), expected.replace('¶', ""));
        } else {
            prop_assert_eq!(found, expected);
        }
    }
}

#[test]
fn each_form_alone_reads_the_same_and_gives_no_clue() {
    for retype in RETYPINGS {
        assert_eq!(prose(&retype(ESSAY)), prose(ESSAY));
        assert_eq!(read(&retype(ESSAY)).clues, []);
    }
    let paragraphs: Vec<_> = ESSAY.split("\n\n").collect();
    for width in [72, 80] {
        assert_eq!(prose(&lay_out(&paragraphs, width, "", "\n")), prose(ESSAY), "{width} columns");
    }
}

#[test]
fn a_change_of_habit_is_a_clue_and_nothing_more() {
    let plain = ESSAY.repeat(2).replace(".\nThe", ".\n\nThe");
    let retyped = RETYPINGS[..6].iter().fold(plain.clone(), |text, retype| retype(&text));
    let text = format!("{plain}\n{retyped}");
    assert_eq!(prose(&text), prose(&format!("{plain}\n{plain}")));

    let clues = read(&text).clues;
    let habits: Vec<_> = clues.iter().map(|clue| clue.habit).collect();
    assert_eq!(habits, ["sentence-spacing", "apostrophes", "dashes", "quotes", "ellipses"]);
    assert_eq!((clues[3].before, clues[3].after), ("straight quotes", "curly quotes"));
    assert_eq!(slice(&text, clues[3].offset, clues[3].offset + 4), "“the");
}
