//! Makes PAN's own units the only places where the writer may change.

use manyhands::Options;
use manyhands::text::ExcludedKind::{Code, Foreign, Quotation, Reference, Structure};

/// A text with each unit as one paragraph, and the options to read it with. Offsets stay as they were.
///
/// The boundaries hold the start of every unit but the first.
pub fn prepare(text: &str, separator: &str) -> (String, Options) {
    const PARAGRAPH_BREAK: &str = "\u{2029}";
    let (mut prepared, mut starts, mut offset) = (String::new(), Vec::new(), 0);
    for (index, unit) in text.split(separator).enumerate() {
        if index > 0 {
            prepared += &PARAGRAPH_BREAK.repeat(separator.len());
            offset += separator.len();
            starts.push(offset);
        }
        prepared.extend(unit.chars().map(|c| if c.is_whitespace() { ' ' } else { c }));
        offset += unit.encode_utf16().count();
    }
    (prepared, Options { boundaries: Some(starts), ..whole_text() })
}

/// PAN asks about every word, so nothing is left out.
pub fn whole_text() -> Options {
    let include = vec![Quotation, Reference, Structure, Code, Foreign];
    Options { include, language: Some("en".into()), ..Options::default() }
}
