//! Reads any text, with options taken from its first four bytes, and checks the document's invariants.

#![no_main]
#![allow(dead_code, unused_imports, reason = "the rest of the crate is left out")]

extern crate self as manyhands;

#[path = "../../src/error.rs"]
mod error;
#[path = "../../tests/text/invariants.rs"]
mod invariants;
#[path = "../../src/options.rs"]
mod options;
#[path = "../../src/text/mod.rs"]
mod text;

use error::{Error, Result};
use options::Options;
use text::ExcludedKind::{Code, Foreign, Manual, Quotation, Reference, Structure};
use text::{Document, ExcludedSpan, Span};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let Some((&[include, given, from, to], text)) = data.split_first_chunk() else { return };
    let text = String::from_utf8_lossy(text);
    let kinds = [Quotation, Reference, Structure, Code, Foreign, Manual];
    let [start, end] = [from.min(to), from.max(to)].map(|at| text.encode_utf16().count() * usize::from(at) / 255);
    let options = Options {
        include: (0..kinds.len()).filter(|bit| include >> bit & 1 == 1).map(|bit| kinds[bit]).collect(),
        exclude: Vec::from_iter((given & 1 > 0).then_some(Span { start, end })),
        structure: Vec::from_iter((given & 2 > 0).then_some(ExcludedSpan { start: start / 2, end, kind: Quotation })),
        boundaries: (given & 4 > 0).then(|| vec![start, end]),
        // Identifying a language is slow, and would take most of the fuzzer's time.
        language: (given < 240).then(|| "en".to_owned()),
        ..Options::default()
    };
    invariants::check(&text, &Document::read(&text, &options).unwrap());
});
