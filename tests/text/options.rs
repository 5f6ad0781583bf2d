use std::assert_matches;

use manyhands::text::ExcludedKind::{Manual, Quotation, Reference};
use manyhands::text::{Document, ExcludedSpan, Span};
use manyhands::{Error, Options};

use crate::{ESSAY, FRENCH, excluded, read, read_with, sentences};

fn in_language(tag: &str) -> Options {
    Options { language: Some(tag.to_owned()), ..Options::default() }
}

#[test]
fn exclude_counts_utf16_units_and_may_overlap() {
    let options =
        Options { exclude: vec![Span { start: 10, end: 18 }, Span { start: 7, end: 13 }], ..Options::default() };
    assert_eq!(excluded("Hi 😀. Not mine at all.", &options), [(Manual, "Not mine at".to_owned())]);
}

#[test]
fn the_files_structure_comes_first() {
    let text = "The Shed\n\nIt flooded1 twice.";
    let structure =
        vec![ExcludedSpan { start: 0, end: 8, kind: Quotation }, ExcludedSpan { start: 20, end: 21, kind: Reference }];
    let mut options = Options { structure, ..Options::default() };
    assert_eq!(excluded(text, &options), [(Quotation, "The Shed".to_owned()), (Reference, "1".to_owned())]);
    options.include.push(Quotation);
    assert_eq!(sentences(&read_with(text, &options)), ["¶ The Shed", "¶ It flooded twice."]);
}

#[test]
fn a_boundary_opens_a_paragraph_at_the_next_prose() {
    let options = Options { boundaries: Some(vec![24, 8, 0, 8, 37]), ..Options::default() };
    let document = read_with("It rained all day. Then [12] it froze", &options);
    assert_eq!(sentences(&document), ["¶ It rained", "¶ all day.", " Then", "¶ it froze"]);
}

#[test]
fn a_bad_option_is_named() {
    let span = ExcludedSpan { start: 0, end: 9, kind: Quotation };
    for (name, options) in [
        ("exclude", Options { exclude: vec![Span { start: 3, end: 2 }], ..Options::default() }),
        ("structure", Options { structure: vec![span], ..Options::default() }),
        ("boundaries", Options { boundaries: Some(vec![usize::MAX]), ..Options::default() }),
        ("language", in_language("English")),
        ("language", in_language("xx")),
        ("language", in_language("")),
    ] {
        let error = Document::read("Rain.", &options).unwrap_err();
        assert_matches!(error, Error::InvalidOption(message) if message.starts_with(name));
    }
}

#[test]
fn a_declared_language_stands() {
    for (tag, code) in [("en-GB", "en"), ("DE", "de"), ("fra", "fr"), ("pt_BR", "pt"), ("haw", "haw")] {
        let document = read_with(ESSAY, &in_language(tag));
        assert_eq!(document.language.as_deref(), Some(code));
    }
    assert_eq!(excluded(FRENCH, &in_language("en")), []);
}

#[test]
fn identifies_the_language() {
    for (text, code) in [
        ("i tink skool is gud becuse we lern alot and the techers help evry studnet.", "en"),
        (FRENCH, "fr"),
        ("Der Fluss ist in der Nacht über die Ufer getreten, und die Leute sind auf den Hügel gestiegen.", "de"),
        ("El río se desbordó durante la noche y los vecinos del pueblo subieron a la colina con sus hijos.", "es"),
        ("O rio transbordou durante a noite e os moradores da aldeia não voltaram para as suas casas.", "pt"),
        ("Il fiume è straripato durante la notte e gli abitanti del paese sono saliti sulla collina.", "it"),
    ] {
        assert_eq!(read(text).language.as_deref(), Some(code), "{text}");
    }
}
