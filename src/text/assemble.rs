//! Builds the document from what is left in, and its excluded spans from the rest.

use super::layout::Draft;
use super::piece::{Forms, Piece, count_words, ends_sentence};
use super::sentences::sentence_length;
use super::{Document, ExcludedKind, ExcludedSpan, Sentence, Token};
use crate::Options;

pub fn assemble(draft: &Draft, options: &Options) -> Document {
    let mut assembler = Assembler {
        forms: &draft.forms,
        numbers: vec![None; draft.forms.len()],
        pending: Vec::new(),
        opens_paragraph: true,
        document: Document { tokens: Vec::with_capacity(draft.pieces.len()), ..Document::default() },
    };
    let mut boundaries = options.boundaries.clone().unwrap_or_default();
    boundaries.sort_unstable();
    let mut boundaries = boundaries.into_iter().peekable();
    for paragraph in &draft.paragraphs {
        let pieces = draft.of(paragraph);
        // The start of the stretch that was left out just before this piece.
        let mut hole = None;
        for (at, mut piece) in pieces.iter().copied().enumerate() {
            if piece.left_out.is_some() {
                hole.get_or_insert(at);
                continue;
            }
            while boundaries.next_if(|&boundary| boundary <= piece.start as usize).is_some() {
                assembler.end_paragraph();
            }
            if let Some(hole) = hole.take().map(|from| &pieces[from..at]) {
                piece.spaced |= hole[0].spaced && !piece.is_mark();
                if piece.is_upper() && took_full_stop(hole) {
                    assembler.end_sentence();
                }
            }
            assembler.pending.push(piece);
        }
        assembler.end_paragraph();
    }
    let (excluded, excluded_words) = excluded_spans(draft);
    Document { excluded, excluded_words, ..assembler.document }
}

fn took_full_stop(hole: &[Piece]) -> bool {
    let citation = hole.iter().rev().take_while(|piece| piece.left_out == Some(ExcludedKind::Reference)).count();
    ends_sentence(hole) || ends_sentence(&hole[..hole.len() - citation])
}

fn excluded_spans(draft: &Draft) -> (Vec<ExcludedSpan>, usize) {
    let (mut spans, mut words, mut open) = (Vec::<ExcludedSpan>::new(), 0, None);
    let mut add = |piece: &Piece| {
        if let Some(kind) = piece.left_out {
            words += usize::from(!piece.is_mark());
            match spans.last_mut() {
                Some(span) if open == Some(kind) => span.end = piece.end as usize,
                _ => spans.push(ExcludedSpan { start: piece.start as usize, end: piece.end as usize, kind }),
            }
        }
        open = piece.left_out;
    };
    let mut furniture = draft.furniture.iter().peekable();
    for piece in &draft.pieces {
        while let Some(earlier) = furniture.next_if(|other| other.start < piece.start) {
            add(earlier);
        }
        add(piece);
    }
    furniture.for_each(add);
    (spans, words)
}

struct Assembler<'a> {
    forms: &'a Forms<'a>,
    /// Forms are numbered afresh, so that excluded text leaves no trace in them.
    numbers: Vec<Option<u32>>,
    /// Prose that has not been cut into sentences yet.
    pending: Vec<Piece>,
    opens_paragraph: bool,
    document: Document,
}

impl Assembler<'_> {
    fn end_paragraph(&mut self) {
        self.end_sentence();
        self.opens_paragraph = true;
    }

    fn end_sentence(&mut self) {
        let Document { forms, tokens, sentences, .. } = &mut self.document;
        let (mut rest, mut quoted) = (&self.pending[..], false);
        while !rest.is_empty() {
            let pieces;
            (pieces, rest) = rest.split_at(sentence_length(rest, self.forms, &mut quoted));
            let first = tokens.len();
            tokens.extend(pieces.iter().map(|piece| {
                let form = *self.numbers[piece.form as usize].get_or_insert_with(|| {
                    forms.push(self.forms.of(piece).to_owned());
                    forms.len() as u32 - 1
                });
                Token { form, kind: piece.kind, spaced: piece.spaced, start: piece.start, end: piece.end }
            }));
            let opens_paragraph = std::mem::take(&mut self.opens_paragraph);
            tokens[first].spaced |= opens_paragraph;
            let start = pieces[0].start as usize;
            sentences.push(Sentence {
                tokens: first..tokens.len(),
                start,
                words: count_words(pieces),
                opens_paragraph,
            });
        }
        self.pending.clear();
    }
}
