//! Reading plain text into a `Document`.

mod edges;
mod excluded;
mod invariants;
mod layout;
mod options;
mod same_prose;
mod sentences;

use manyhands::Options;
use manyhands::text::{Document, ExcludedKind};

const ESSAY: &str = include_str!("essay.txt");
const QUOTATION: &str = "Nobody who has watched the water rise will ever again speak lightly of the weather. The mills \
    stood idle for a month; the weavers, who had no savings, went up to the moor to cut peat, and the owners wrote to \
    London for relief.";
const FRENCH: &str = "La rivière a débordé pendant la nuit, et les habitants du village sont montés sur la colline avec \
    leurs enfants et leurs bêtes pour attendre le retour du soleil.";

fn read(text: &str) -> Document {
    read_with(text, &Options::default())
}

fn read_with(text: &str, options: &Options) -> Document {
    let document = Document::read(text, options).unwrap();
    invariants::check(text, &document);
    document
}

/// Each sentence as the methods see it, with `¶` before one that opens a paragraph.
fn sentences(document: &Document) -> Vec<String> {
    let write = |sentence: &manyhands::text::Sentence| {
        let mut written = String::from(if sentence.opens_paragraph { "¶" } else { "" });
        for token in &document.tokens[sentence.tokens.clone()] {
            written += if token.spaced { " " } else { "" };
            written += &document.forms[token.form as usize];
        }
        written
    };
    document.sentences.iter().map(write).collect()
}

fn prose(text: &str) -> String {
    sentences(&read(text)).concat()
}

fn slice(text: &str, start: usize, end: usize) -> String {
    String::from_utf16(&text.encode_utf16().collect::<Vec<_>>()[start..end]).unwrap()
}

fn excluded(text: &str, options: &Options) -> Vec<(ExcludedKind, String)> {
    read_with(text, options).excluded.iter().map(|span| (span.kind, slice(text, span.start, span.end))).collect()
}

/// The essay with `block` as its second paragraph.
fn essay_with(block: &str) -> String {
    ESSAY.replacen("\n\n", &format!("\n\n{block}\n\n"), 1)
}

fn wrap(paragraph: &str, width: usize, first_indent: &str, indent: &str) -> String {
    let mut lines = vec![first_indent.to_owned()];
    for word in paragraph.trim_end().split(' ') {
        let line = lines.last_mut().unwrap();
        if line.trim().is_empty() {
            *line += word;
        } else if line.chars().count() + 1 + word.chars().count() <= width {
            *line += &format!(" {word}");
        } else {
            lines.push(format!("{indent}{word}"));
        }
    }
    lines.join("\n")
}
