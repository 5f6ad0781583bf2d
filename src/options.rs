use serde::{Deserialize, Serialize};

use crate::features::windows::Window;
use crate::text::{ExcludedKind, ExcludedSpan, Genre, Span};

/// What the caller knows or wants. Every offset counts UTF-16 units of the caller's string.
#[derive(Debug, Clone, Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
pub struct Options {
    pub method: Method,
    /// For a clustering method, in place of its own window. Changes the segments, and leaves the probability alone.
    pub window: Option<Window>,
    /// For `Method::Ensemble`.
    pub combiner: Option<Combiner>,
    /// The known number of authors. Fixes the count and the verdict, and leaves the probability alone.
    pub authors: Option<usize>,
    /// Samples of writing. Samples with the same name are pooled.
    pub known_writers: Vec<KnownWriter>,
    /// The only offsets at which the writer may change.
    pub boundaries: Option<Vec<usize>>,
    /// Spans to leave out, whatever they hold.
    pub exclude: Vec<Span>,
    /// Kinds of span to analyse although they are not the writer's prose.
    pub include: Vec<ExcludedKind>,
    /// An ISO 639 code, in place of the detected language.
    pub language: Option<String>,
    pub genre: Genre,
    /// Whether to list where each observed habit occurs. In a book that is a long list.
    pub occurrences: bool,
    /// What the file's own format says is not prose.
    pub structure: Vec<ExcludedSpan>,
}

/// docs/methods.md describes and compares them.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Method {
    #[default]
    Neural,
    Kmeans,
    Hierarchical,
    TfidfWords,
    TfidfChars,
    Dbscan,
    Hdbscan,
    Correlation,
    Glance,
    Ensemble,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Combiner {
    Average,
    #[default]
    Regression,
}

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct KnownWriter {
    pub name: String,
    pub text: String,
}
