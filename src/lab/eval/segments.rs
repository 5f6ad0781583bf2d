//! Scores analyses against true segments.

use std::collections::HashMap;

use anyhow::{Context, Result, ensure};
use rayon::prelude::*;
use serde::Deserialize;
use serde_json::Value;

use super::{Figures, Gold};
use crate::metrics::{self, accuracy, macro_f1, mean, ordinal_index, share};

const TOLERANCE_WORDS: usize = 30;
/// The thesis asks for a count from 2 to this.
const MOST_TOLD: usize = 5;

#[derive(Clone, Copy)]
pub enum Offsets {
    CodePoints,
    Utf16,
}

#[derive(Deserialize)]
pub struct Segment {
    pub start: usize,
    pub author: Value,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Answer {
    verdict: String,
    multi_author_probability: f64,
    author_count: usize,
    #[serde(default)]
    count_probabilities: Vec<f64>,
    segments: Vec<Segment>,
}

impl Answer {
    fn read(value: &Value) -> Result<Self> {
        let answer = Self::deserialize(value)?;
        let (count, segments) = (answer.author_count, &answer.segments);
        let agrees = matches!((answer.verdict.as_str(), count), ("single", 1) | ("multiple", 2..) | ("undecided", _));
        ensure!(agrees, "expected a verdict that agrees with the count");
        ensure!((0.0..=1.0).contains(&answer.multi_author_probability), "expected a probability from 0 to 1");
        let from_zero = segments.first().is_some_and(|first| first.start == 0);
        ensure!(from_zero && segments.is_sorted_by(|a, b| a.start < b.start), "expected segments in order from 0");
        ensure!(count == count_of(&numbered(segments)), "expected as many authors as counted");
        Ok(answer)
    }

    /// The count if one is told that there are several authors.
    fn told_count(&self) -> usize {
        let probability = |count: usize| self.count_probabilities.get(count - 1).copied().unwrap_or(0.0);
        match self.author_count {
            1 => (2..=MOST_TOLD).min_by(|&a, &b| probability(b).total_cmp(&probability(a))).unwrap_or(2),
            count => count.min(MOST_TOLD),
        }
    }
}

pub fn numbered(segments: &[Segment]) -> Vec<usize> {
    let mut numbers = HashMap::new();
    let number = |segment| {
        let next = numbers.len();
        *numbers.entry(segment).or_insert(next)
    };
    segments.iter().map(|segment| &segment.author).map(number).collect()
}

fn count_of(authors: &[usize]) -> usize {
    authors.iter().collect::<std::collections::HashSet<_>>().len()
}

/// Each word gets the author of the last segment that starts at or before it.
pub fn word_authors(text: &str, segments: &[Segment], offsets: Offsets) -> Vec<usize> {
    let authors = numbered(segments);
    let (mut offset, mut in_word, mut words) = (0, false, Vec::new());
    for character in text.chars() {
        if !in_word && !character.is_whitespace() {
            words.push(authors[segments.partition_point(|segment| segment.start <= offset).saturating_sub(1)]);
        }
        in_word = !character.is_whitespace();
        offset += match offsets {
            Offsets::CodePoints => 1,
            Offsets::Utf16 => character.len_utf16(),
        };
    }
    words
}

struct Scored {
    answer: Answer,
    authors: usize,
    misattributed: f64,
    changes: [usize; 3],
}

fn score_one(gold: &Gold, answer: &Value, offsets: Offsets) -> Result<Scored> {
    ensure!(!gold.segments.is_empty() && !gold.text.trim().is_empty(), "the truth has no segments or no words");
    let answer = Answer::read(answer)?;
    let truth = word_authors(&gold.text, &gold.segments, Offsets::CodePoints);
    let found = word_authors(&gold.text, &answer.segments, offsets);
    Ok(Scored {
        answer,
        authors: count_of(&truth),
        misattributed: metrics::misattributed(&truth, &found),
        changes: metrics::changes_found(&truth, &found, TOLERANCE_WORDS),
    })
}

/// An OCI means little without this beside it: the index rewards a constant answer.
pub fn always_three(counts: &[(usize, usize)]) -> (&'static str, f64) {
    ("oci_always_3", ordinal_index(&Vec::from_iter(counts.iter().map(|&(truth, _)| (truth, 3)))))
}

pub fn score(pairs: &[(&Gold, &Value)], offsets: Offsets) -> Result<Figures> {
    let scored = pairs.par_iter().map(|(gold, answer)| score_one(gold, answer, offsets).context(gold.id.clone()));
    let all: Vec<Scored> = scored.collect::<Result<_>>()?;
    let (solo, multi): (Vec<_>, Vec<_>) = all.iter().partition(|one| one.authors == 1);
    let given = |group: &[&Scored], verdict| share(group.iter().map(|one| one.answer.verdict == verdict));
    let counted = |one: &Scored| (one.authors, one.answer.author_count);

    let counts: Vec<_> = all.iter().map(counted).collect();
    let mut figures = Figures::from([("count", accuracy(&counts)), ("count_f1", macro_f1(&counts))]);
    if !solo.is_empty() {
        figures.extend([("false_alarms", given(&solo, "multiple")), ("cleared", given(&solo, "single"))]);
    }
    if multi.is_empty() {
        return Ok(figures);
    }
    if !solo.is_empty() {
        let ranked: Vec<_> = all.iter().map(|one| (one.authors > 1, one.answer.multi_author_probability)).collect();
        figures.extend([
            ("auc", metrics::auc(&ranked)),
            ("caught_at_5", metrics::caught_at(&ranked, 0.05)),
            ("brier", metrics::brier(&ranked)),
            ("calibration", metrics::calibration_error(&ranked)),
        ]);
    }
    let [hits, real, answered] = [0, 1, 2].map(|part| all.iter().map(|one| one.changes[part]).sum::<usize>() as f64);
    let counts: Vec<_> = multi.iter().copied().map(counted).collect();
    let told: Vec<_> = multi.iter().map(|one| (one.authors, one.answer.told_count())).collect();
    figures.extend([
        ("caught", given(&multi, "multiple")),
        ("missed", given(&multi, "single")),
        ("count_multi", accuracy(&counts)),
        ("misattributed", mean(multi.iter().map(|one| one.misattributed))),
        ("change_f1", 2.0 * hits / (real + answered)),
        ("oci", ordinal_index(&counts)),
        always_three(&counts),
        ("told_accuracy", accuracy(&told)),
        ("told_f1", macro_f1(&told)),
        ("told_oci", ordinal_index(&told)),
    ]);
    let found_several: Vec<_> = counts.into_iter().filter(|&(_, answer)| answer > 1).collect();
    if !found_several.is_empty() {
        figures.insert("count_if_several", accuracy(&found_several));
    }
    Ok(figures)
}
