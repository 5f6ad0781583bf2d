//! Carries a finding from sentences back into the caller's string.

use super::known::Boundaries;
use super::{Author, Change, Segment, Similarity};
use crate::methods::Finding;
use crate::text::Document;

pub struct Places<'a> {
    pub document: &'a Document,
    pub boundaries: Option<&'a Boundaries>,
}

impl Places<'_> {
    fn offset(&self, sentence: usize) -> usize {
        match self.boundaries.and_then(|boundaries| boundaries.offset(sentence)) {
            Some(offset) => offset,
            None if sentence == 0 => 0,
            None => self.document.sentences[sentence].start,
        }
    }

    pub fn segments(&self, finding: &Finding) -> Vec<Segment> {
        let ends = finding.turns.iter().skip(1).map(|turn| self.offset(turn.sentence)).chain([self.document.length]);
        let segment = |(turn, end): (&crate::methods::Turn, usize)| Segment {
            start: self.offset(turn.sentence),
            end,
            author: turn.author + 1,
            confidence: turn.confidence,
        };
        finding.turns.iter().zip(ends).map(segment).collect()
    }

    pub fn changes(&self, finding: &Finding) -> Vec<Change> {
        let allowed = |sentence| self.boundaries.is_none_or(|boundaries| boundaries.offset(sentence).is_some());
        let changes = finding.changes.iter().filter(|(sentence, _)| allowed(*sentence));
        changes.map(|&(sentence, probability)| Change { offset: self.offset(sentence), probability }).collect()
    }

    pub fn similarity(&self, finding: &Finding) -> Similarity {
        Similarity {
            starts: finding.compared.iter().map(|&sentence| self.offset(sentence)).collect(),
            same_author: finding.same_author.rows().map(<[f32]>::to_vec).collect(),
        }
    }
}

pub fn authors(document: &Document, finding: &Finding, names: &[String]) -> Vec<Author> {
    let mut words = vec![0; finding.known_writers.len()];
    let ends = finding.turns.iter().skip(1).map(|turn| turn.sentence).chain([document.sentences.len()]);
    for (turn, end) in finding.turns.iter().zip(ends) {
        words[turn.author] +=
            document.sentences[turn.sentence..end].iter().map(|sentence| sentence.words).sum::<usize>();
    }
    let total = document.words().max(1) as f32;
    let author = |(index, words): (usize, usize)| Author {
        author: index + 1,
        name: finding.known_writers[index].map(|writer| names[writer].clone()),
        words,
        share: words as f32 / total,
    };
    words.into_iter().enumerate().map(author).collect()
}
