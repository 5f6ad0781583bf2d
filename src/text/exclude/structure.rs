//! Title pages, headings and captions.

use super::is_year;
use crate::text::ExcludedKind;
use crate::text::fold::DASH;
use crate::text::layout::{Draft, Paragraph};
use crate::text::piece::{Forms, Piece, ends_sentence, is_list_item};

const LONGEST_LINE: usize = 14;
/// Past this, a line in a sentence's case has more likely lost its full stop.
const LONGEST_PLAIN_HEADING: usize = 8;
const LONGEST_TITLE: usize = 30;

#[derive(Clone, Copy, PartialEq)]
enum Shape {
    Heading,
    /// Short and unpunctuated, but in a sentence's case: a heading or a line of verse.
    Bare,
    /// Short and punctuated.
    Short,
    Other,
}

pub fn mark(draft: &mut Draft) {
    let shapes: Vec<_> = draft.paragraphs.iter().map(|paragraph| shape(draft, paragraph)).collect();
    let title_page = title_page_length(draft, &shapes);
    let is_line = |shape: &Shape| matches!(shape, Shape::Bare | Shape::Short);
    let (mut at, mut prose_began) = (0, false);
    for run in shapes.chunk_by(|a, b| is_line(a) && is_line(b)) {
        let bare = run.iter().filter(|&&shape| shape == Shape::Bare).count();
        let is_verse = run.len() >= 4 || run.len() == 3 && bare >= 2;
        for &shape in run {
            let paragraph = &draft.paragraphs[at];
            let pieces = draft.of(paragraph);
            let follows_quotation = at > 0 && draft.paragraphs[at - 1].kind == Some(ExcludedKind::Quotation);
            let is_structure = at < title_page
                || shape == Shape::Heading
                || shape == Shape::Bare && !is_verse && (paragraph.words <= LONGEST_PLAIN_HEADING || !prose_began)
                || paragraph.words <= 80 && is_caption(pieces, &draft.forms);
            if follows_quotation && is_attribution(pieces) {
                draft.paragraphs[at].kind.get_or_insert(ExcludedKind::Reference);
            } else if is_structure {
                draft.paragraphs[at].kind.get_or_insert(ExcludedKind::Structure);
            }
            prose_began |= draft.paragraphs[at].kind.is_none();
            at += 1;
        }
    }
}

/// `— Nkem Okafor, Letters`
pub fn is_attribution(pieces: &[Piece]) -> bool {
    pieces.len() <= 20 && pieces.first().is_some_and(|first| first.mark == DASH) && is_title_case(pieces)
}

fn shape(draft: &Draft, paragraph: &Paragraph) -> Shape {
    let (pieces, words) = (draft.of(paragraph), paragraph.words);
    if paragraph.kind.is_some() || words > LONGEST_TITLE {
        return Shape::Other;
    }
    let (first, last) = (&pieces[0], &pieces[pieces.len() - 1]);
    if words == 0 {
        return if pieces.iter().any(Piece::is_terminal) { Shape::Other } else { Shape::Heading };
    }
    if first.mark == '#' && pieces[1].spaced | (pieces[1].mark == '#') {
        return Shape::Heading;
    }
    let is_speech = matches!(first.mark, DASH | '-') || first.is_quote();
    let is_title = is_title_case(pieces);
    let is_punctuated =
        ends_sentence(pieces) || matches!(last.mark, ',' | ';' | ':' | DASH) || is_speech && last.is_quote();
    let is_bullet = is_list_item(pieces, &draft.forms) && !(first.is_number() && (is_title || words <= 4));
    let holds_sentence =
        pieces.array_windows().any(|[word, mark, next]| word.is_lower() && mark.is_terminal() && next.spaced);
    match () {
        () if is_speech && is_punctuated || is_bullet => Shape::Other,
        () if is_numbered_part(pieces, &draft.forms) && (is_title || !is_punctuated) => Shape::Heading,
        () if is_title && !is_punctuated => Shape::Heading,
        () if words > LONGEST_LINE => Shape::Other,
        () if is_punctuated || holds_sentence || first.is_lower() => Shape::Short,
        () if words <= 2 || first.is_number() || last.is_number() => Shape::Heading,
        () => Shape::Bare,
    }
}

/// Nearly every word of four letters or more has a capital.
fn is_title_case(pieces: &[Piece]) -> bool {
    let capitals = pieces.iter().filter(|piece| piece.is_upper()).count();
    let small = pieces.iter().filter(|piece| piece.is_lower() && piece.end - piece.start > 3).count();
    let any_small = pieces.iter().filter(|piece| piece.is_lower()).count();
    capitals > 3 * small && capitals >= any_small && (any_small > 0 || capitals <= LONGEST_LINE)
}

#[rustfmt::skip]
fn is_numbered_part(pieces: &[Piece], forms: &Forms) -> bool {
    let is_roman = |piece| forms.of(piece).bytes().all(|byte| b"IVXLC".contains(&byte));
    match pieces {
        [number, stop] if stop.mark == '.' => number.is_number() || is_roman(number),
        [word, number, ..] => (number.is_number() || is_roman(number)) && matches!(forms.lower(word, &mut [0; 24]),
            "chapter" | "part" | "book" | "section" | "act" | "scene" | "kapitel" | "chapitre" | "capítulo" | "capitolo"),
        _ => false,
    }
}

/// `Figure 2: Rainfall`, but not `Figure 2 shows` or a remark such as `Table 2: why is this low?`
#[rustfmt::skip]
fn is_caption(pieces: &[Piece], forms: &Forms) -> bool {
    let [label, rest @ ..] = pieces else { return false };
    let rest = &rest[usize::from(rest.first().is_some_and(|piece| piece.mark == '.'))..];
    let [number, next, rest @ ..] = rest else { return false };
    number.is_number()
        && (next.is_upper() || matches!(next.mark, ':' | '.' | DASH) && rest.first().is_some_and(Piece::is_upper))
        && !rest.iter().any(|piece| piece.mark == '?' || forms.of(piece) == "I")
        && matches!(forms.lower(label, &mut [0; 24]),
            "figure" | "fig" | "table" | "chart" | "listing" | "exhibit" | "plate" | "abbildung" | "abb" | "tabelle"
            | "tableau" | "figura" | "tabla" | "tabela" | "tabella")
}

/// The paragraphs before the prose begins, if they hold what a title page holds.
fn title_page_length(draft: &Draft, shapes: &[Shape]) -> usize {
    let (mut length, mut has_cue) = (0, false);
    for (at, (paragraph, &shape)) in draft.paragraphs.iter().zip(shapes).enumerate().take(60) {
        let pieces = draft.of(paragraph);
        if paragraph.kind.is_some() {
            continue;
        }
        if paragraph.words > 40 || pieces[pieces.len() - 1].mark == ',' {
            break;
        }
        let cues = pieces.iter().filter(|piece| is_title_page_word(piece, &draft.forms)).count();
        let is_sentence = ends_sentence(pieces);
        let is_formula = cues >= 3 || cues > 0 && (!is_sentence && !paragraph.is_long() || is_title_case(pieces));
        let may_be_title = at == 0 && shape == Shape::Short || is_title_case(pieces);
        if is_sentence && !is_formula && !may_be_title {
            break;
        }
        has_cue |= is_formula;
        if has_cue && (is_formula || shape == Shape::Heading) {
            length = at + 1;
        }
    }
    if length > 1 { length } else { 0 }
}

#[rustfmt::skip]
fn is_title_page_word(piece: &Piece, forms: &Forms) -> bool {
    is_year(piece, forms) || matches!(forms.lower(piece, &mut [0; 24]),
        "university" | "department" | "faculty" | "professor" | "prof" | "dr" | "instructor" | "supervisor"
        | "submitted" | "fulfilment" | "fulfillment" | "requirements" | "degree" | "thesis" | "dissertation"
        | "copyright" | "©" | "rights" | "reserved" | "universität" | "université" | "universidad" | "universidade")
}
