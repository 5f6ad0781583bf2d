use serde::Serialize;

use super::Observations;
use crate::text::{ExcludedSpan, FormattingClue};

/// The answer for one document. Every offset counts UTF-16 units of the caller's string.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Analysis {
    pub verdict: Verdict,
    /// Why the verdict is `Undecided`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reason: Option<Reason>,
    /// Calibrated, for even prior odds.
    pub multi_author_probability: f32,
    /// The number of different authors in `segments`.
    pub author_count: usize,
    /// The probability of 1, 2, 3… authors. Sums to 1.
    pub count_probabilities: Vec<f32>,
    /// In order, and tiling the text.
    pub segments: Vec<Segment>,
    pub authors: Vec<Author>,
    /// The share of held-out one-author texts of this length that were called `Multiple`. Absent where the text is
    /// too short or its language unsupported.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub false_alarm_rate: Option<f32>,
    /// One score for each place where the writer could have changed.
    pub changes: Vec<Change>,
    pub similarity: Similarity,
    /// The habits that differ between the authors. They are not the method's reasoning.
    pub observations: Observations,
    pub excluded: Vec<ExcludedSpan>,
    /// Changes of typing habits. They never move the verdict.
    pub formatting_clues: Vec<FormattingClue>,
    /// ISO 639-1 where the language has such a code, else ISO 639-3. Absent when the text has no letters.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub language: Option<String>,
    /// Words of prose that were analysed.
    pub words: usize,
    pub excluded_words: usize,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    Single,
    Multiple,
    Undecided,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Reason {
    TooShort,
    UnsupportedLanguage,
    WeakEvidence,
}

#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Segment {
    pub start: usize,
    pub end: usize,
    /// Numbered from 1 by first appearance.
    pub author: usize,
    /// The calibrated probability that the segment's words are attributed rightly.
    pub confidence: f32,
}

#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Author {
    pub author: usize,
    /// The known writer that this author matches. Absent for someone else.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    pub words: usize,
    /// Of the analysed words; excluded spans count for nobody.
    pub share: f32,
}

#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Change {
    pub offset: usize,
    /// The probability that the writer changes here.
    pub probability: f32,
}

/// Which passages are alike. A long text has longer passages, so the map stays small.
#[derive(Debug, Clone, Default, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Similarity {
    /// Where each passage starts. It runs to the start of the next.
    pub starts: Vec<usize>,
    /// `same_author[i][j]` is the probability that one person wrote passages `i` and `j`.
    pub same_author: Vec<Vec<f32>>,
}
