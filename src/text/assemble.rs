//! Builds the document's tokens and sentences from paragraphs of prose.

use super::piece::{Forms, Piece, count_words};
use super::sentences::sentence_length;
use super::{Document, Sentence, Token};

pub struct Assembler<'a> {
    forms: &'a Forms<'a>,
    /// Forms are numbered afresh, so that excluded text leaves no trace in them.
    numbers: Vec<Option<u32>>,
    pub document: Document,
}

impl<'a> Assembler<'a> {
    pub fn new(forms: &'a Forms<'a>, pieces: usize) -> Self {
        let document = Document { tokens: Vec::with_capacity(pieces), ..Document::default() };
        Self { forms, numbers: vec![None; forms.len()], document }
    }

    pub fn add_paragraph(&mut self, paragraph: &[Piece]) {
        let (mut at, mut quoted) = (0, false);
        while at < paragraph.len() {
            let length = sentence_length(&paragraph[at..], self.forms, &mut quoted);
            self.add_sentence(&paragraph[at..at + length], at == 0);
            at += length;
        }
    }

    fn add_sentence(&mut self, pieces: &[Piece], opens_paragraph: bool) {
        let Document { forms, tokens, sentences, .. } = &mut self.document;
        let first = tokens.len();
        tokens.extend(pieces.iter().map(|piece| {
            let form = *self.numbers[piece.form as usize].get_or_insert_with(|| {
                forms.push(self.forms.of(piece).to_owned());
                forms.len() as u32 - 1
            });
            Token { form, kind: piece.kind, spaced: piece.spaced, start: piece.start, end: piece.end }
        }));
        tokens[first].spaced |= opens_paragraph;
        let start = pieces[0].start as usize;
        sentences.push(Sentence { tokens: first..tokens.len(), start, words: count_words(pieces), opens_paragraph });
    }
}
