//! Finds wording that recurs across a batch, such as an assignment's questions. It is not any writer's own.

use std::hash::BuildHasher;

use rustc_hash::{FxBuildHasher, FxHashMap};

use crate::Options;
use crate::text::{Document, ExcludedKind, Span, TokenKind};

/// Shorter runs of words recur by chance.
const RUN_WORDS: usize = 8;
/// Two documents that share a passage are more likely drafts of each other than answers to one question.
const FEWEST_DOCUMENTS: usize = 3;
/// A document with this share of its runs in earlier documents is a copy, and does not count again.
const COPY_SHARE: f32 = 0.8;

/// `RUN_WORDS` words in a row, with the marks that touch them.
struct Run {
    hash: u64,
    start: u32,
    end: u32,
}

struct Sightings {
    last: usize,
    documents: usize,
}

/// For each text, the spans to pass as `Options::exclude`. They are in order and do not overlap. A text that is too
/// large to analyse has none.
pub fn find_repeats(texts: &[impl AsRef<str>]) -> Vec<Vec<Span>> {
    let runs: Vec<_> = texts.iter().map(|text| runs(text.as_ref())).collect();
    let mut seen: FxHashMap<u64, Sightings> = FxHashMap::default();
    for (index, runs) in runs.iter().enumerate() {
        if runs.iter().filter(|run| seen.contains_key(&run.hash)).count() as f32 > COPY_SHARE * runs.len() as f32 {
            continue;
        }
        for run in runs {
            let sightings = seen.entry(run.hash).or_insert(Sightings { last: index, documents: 1 });
            sightings.documents += usize::from(sightings.last != index);
            sightings.last = index;
        }
    }
    let recurs = |run: &&Run| seen.get(&run.hash).is_some_and(|sightings| sightings.documents >= FEWEST_DOCUMENTS);
    runs.iter().map(|runs| merge(runs.iter().filter(recurs))).collect()
}

fn runs(text: &str) -> Vec<Run> {
    use ExcludedKind::*;
    // What is a heading or a quotation in one document may be prose in another.
    let options = Options { include: vec![Quotation, Reference, Structure, Code, Foreign], ..Options::default() };
    let Ok(Document { forms, tokens, .. }) = Document::read(text, &options) else { return Vec::new() };
    let hashes: Vec<_> = forms.iter().map(|form| FxBuildHasher.hash_one(form.to_lowercase())).collect();
    let mut words: Vec<Run> = Vec::new();
    for token in tokens {
        match words.last_mut() {
            Some(word) if token.kind == TokenKind::Mark && word.end == token.start => word.end = token.end,
            _ if token.kind == TokenKind::Mark => {}
            _ => words.push(Run { hash: hashes[token.form as usize], start: token.start, end: token.end }),
        }
    }
    let run = |words: &[Run; RUN_WORDS]| Run {
        hash: FxBuildHasher.hash_one(words.each_ref().map(|word| word.hash)),
        start: words[0].start,
        end: words[RUN_WORDS - 1].end,
    };
    words.array_windows().map(run).collect()
}

fn merge<'a>(runs: impl Iterator<Item = &'a Run>) -> Vec<Span> {
    let mut spans: Vec<Span> = Vec::new();
    for run in runs {
        match spans.last_mut() {
            Some(span) if span.end >= run.start as usize => span.end = run.end as usize,
            _ => spans.push(Span { start: run.start as usize, end: run.end as usize }),
        }
    }
    spans
}

#[cfg(test)]
mod tests {
    use super::*;

    const QUESTION: &str = "Explain why the harbour’s trade declined after the railway was built.";

    /// Prose that shares no run with that of another writer.
    fn answer(writer: usize) -> String {
        (0..12).map(|line| format!("On day {line} I saw {writer} ships and {writer} boats. ")).collect()
    }

    fn repeated(texts: &[String]) -> Vec<Vec<String>> {
        let typed = |(text, spans): (&String, Vec<Span>)| {
            let units: Vec<_> = text.encode_utf16().collect();
            spans.iter().map(|span| String::from_utf16(&units[span.start..span.end]).unwrap()).collect()
        };
        texts.iter().zip(find_repeats(texts)).map(typed).collect()
    }

    #[test]
    fn a_question_is_found_however_it_is_typed() {
        let forms =
            [QUESTION.into(), QUESTION.replace('’', "'").replace(" after ", "\r\nafter "), QUESTION.to_uppercase()];
        let mut texts: Vec<_> =
            (0..3).map(|n| format!("😀 Name{n}\n\n{}\n\nWell{n}. {}", forms[n], answer(n))).collect();
        texts.push(answer(3));
        let [a, b, c] = forms;
        assert_eq!(repeated(&texts), [vec![a], vec![b], vec![c], vec![]]);
    }

    #[test]
    fn two_documents_are_too_few() {
        let texts = [0, 1].map(|n| format!("{QUESTION} {QUESTION} {}", answer(n)));
        assert_eq!(find_repeats(&texts), [[], []]);
    }

    #[test]
    fn copies_of_one_document_keep_their_text_and_lose_the_question() {
        let texts = [0, 1, 2, 2, 2].map(|n| format!("{QUESTION}\n\nWell{n}. {}", answer(n)));
        assert_eq!(repeated(&texts), [[QUESTION]; 5]);
    }

    #[test]
    fn empty_texts_have_no_repeats() {
        assert_eq!(find_repeats(&["", " ", "?!"]), [[], [], []]);
    }
}
