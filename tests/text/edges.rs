use manyhands::text::{Document, ExcludedKind, MAX_LENGTH, MAX_TOKENS, MAX_WORDS, Span};
use manyhands::{Error, Options};
use proptest::prelude::*;

use crate::same_prose::seeded;
use crate::{QUOTATION, prose, read, read_with, slice};

fn words(document: &Document) -> usize {
    document.sentences.iter().map(|sentence| sentence.words).sum()
}

#[test]
fn a_text_without_words_has_no_language() {
    for text in ["", "  \n\t\r\n", "\u{feff}", "?! ... --- ,,,"] {
        let document = read(text);
        assert_eq!((words(&document), document.language), (0, None));
    }
}

#[test]
fn what_was_left_out_is_counted() {
    let document = read(&format!("Read this.\n\n> {QUOTATION}"));
    assert_eq!((words(&document), document.excluded_words), (2, QUOTATION.split(' ').count()));
    assert_eq!(document.excluded[0].kind, ExcludedKind::Quotation);
}

#[test]
fn offsets_land_on_the_right_characters() {
    // A lone surrogate reaches Rust as U+FFFD, which is one unit too.
    let typed = ["so", "👩‍🔬", "𝒳y", "\u{fffd}", "cafe\u{301}", "ﬁn", "𠀀", "."];
    let text = typed.join(" ");
    let found: Vec<_> =
        read(&text).tokens.iter().map(|token| slice(&text, token.start as usize, token.end as usize)).collect();
    assert_eq!(found, typed);
}

#[test]
fn other_scripts_have_words_and_a_language() {
    for (text, count, code) in [
        ("Το ποτάμι πλημμύρισε τη νύχτα.", 5, "el"),
        ("Ночью река вышла из берегов, и мы не знали, что делать, пока он не пришёл.", 15, "ru"),
        ("فاض النهر في الليل وصعد سكان القرية إلى التل.", 9, "ar"),
        ("河水在夜里泛滥了。", 8, "zh"),
        ("川がカーブであふれた。", 10, "ja"),
    ] {
        let document = read(text);
        assert_eq!((words(&document), document.language.as_deref()), (count, Some(code)));
    }
}

#[test]
fn markup_and_formulas_are_only_text() {
    let text = "He typed <script> and then =cmd() and {{x}} into the box on the page.";
    assert_eq!(prose(text), format!("¶ {text}"));
}

#[test]
fn huge_and_repetitive_texts_are_read() {
    assert_eq!(words(&read(&"a".repeat(5_000_000))), 1);
    assert_eq!(words(&read(&"a\n".repeat(1_000_000))), 1_000_000);
    assert_eq!(read(&"The river rose again. ".repeat(10_000)).sentences.len(), 10_000);
    assert_eq!(read(&"The river rose again.\n".repeat(10_000)).sentences.len(), 10_000);
}

#[test]
fn two_million_words_pass() {
    let document = Document::read(&"It is so, to me. ".repeat(400_000), &Options::default()).unwrap();
    assert_eq!(words(&document), 2_000_000);
}

#[test]
fn a_text_over_a_limit_is_refused_by_name() {
    for (text, limit) in [
        (" ".repeat(MAX_LENGTH + 1), "40 million characters"),
        ("a ".repeat(MAX_WORDS + 1), "3 million words"),
        (",".repeat(MAX_TOKENS + 1), "6 million words and marks"),
    ] {
        let error = Document::read(&text, &Options::default()).unwrap_err();
        assert_eq!(error, Error::TooLarge(format!("the limit is {limit}")));
    }
}

/// Random characters, mixed with the fragments that the rules look for.
fn any_text() -> impl Strategy<Value = String> {
    let fragments = "\n|\n\n|\r\n|    | | |\t|\u{c}|\u{ad}|\u{301}|😀|\"|'|“|-|--|.|...|(|)|[|]|>|$|```|:|,|Lind|the|rain|12|2019|www";
    let fragment = prop::sample::select(fragments.split('|').collect::<Vec<_>>()).prop_map(String::from);
    prop::collection::vec(prop_oneof![4 => fragment, 1 => any::<char>().prop_map(String::from)], 0..200)
        .prop_map(|parts| parts.concat())
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn every_letter_is_in_a_token_or_an_excluded_span(text in any_text(), from in 0..200usize, length in 0..20usize) {
        let units: Vec<_> = text.encode_utf16().collect();
        let span = Span { start: from.min(units.len()), end: (from + length).min(units.len()) };
        let document = read_with(&text, &Options { exclude: vec![span], ..Options::default() });
        for (at, _) in units.iter().enumerate().filter(|&(_, &unit)| unit < 128 && (unit as u8).is_ascii_alphanumeric()) {
            let is_prose = document.tokens.iter().any(|token| (token.start..token.end).contains(&(at as u32)));
            let is_excluded = document.excluded.iter().any(|span| (span.start..span.end).contains(&at));
            prop_assert!(is_prose != is_excluded, "unit {at}");
            prop_assert!(is_excluded || !(span.start..span.end).contains(&at));
        }
    }
}
