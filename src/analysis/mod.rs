//! From a text to its verdict, count and segments.

mod known;
mod matrix;
mod observations;
mod repeats;
mod result;
mod segments;

use std::hash::Hasher;
use std::ops::ControlFlow;

#[doc(hidden)]
pub use known::Boundaries;
use known::Samples;
pub use known::{FEWEST_SAMPLE_WORDS, MOST_AUTHORS, MOST_KNOWN_WRITERS};
pub use matrix::{Feature, FeatureMatrix, MOST_MATRIX_WINDOWS};
pub use observations::{Difference, Observations, Occurrences, PairObservation, SwitchObservation, Unit};
pub use repeats::find_repeats;
pub use result::*;
use rustc_hash::{FxHashSet, FxHasher};

use crate::methods::calibration::Thresholds;
use crate::methods::{self, Finding, Progress, Tables, Task, Turn, report};
use crate::model::{Band, Model};
use crate::text::Document;
use crate::{Method, Options, Result};

/// A text with less prose than this is `TooShort`.
pub const FEWEST_WORDS: usize = 80;
const FEWEST_SENTENCES: usize = 3;

/// Analyses any number of texts with one model.
pub struct Analyzer {
    model: Model,
    tables: Tables,
}

impl Analyzer {
    /// `model` is the content of a `model.onnx` from `models/`.
    pub fn new(model: &[u8]) -> Result<Self> {
        Ok(Self { model: Model::load(model)?, tables: Tables::shipped()? })
    }

    #[doc(hidden)]
    pub fn with_tables(self, tables: Tables) -> Self {
        Self { tables, ..self }
    }

    /// `lexicon` is the content of `models/methods/lexicon.bin`, which only a wasm build lacks.
    pub fn load_lexicon(&self, lexicon: &[u8]) -> Result<()> {
        self.tables.load_lexicon(lexicon).map(drop)
    }

    pub fn analyze(&self, text: &str, options: &Options) -> Result<Analysis> {
        self.analyze_with_progress(text, options, &mut |_| ControlFlow::Continue(()))
    }

    /// `progress` is told the fraction done. When it breaks, the result is `Error::Aborted`.
    pub fn analyze_with_progress(&self, text: &str, options: &Options, progress: Progress) -> Result<Analysis> {
        self.check(options)?;
        let document = Document::read(text, options)?;
        let samples = Samples::read(options)?;
        let boundaries = options.boundaries.as_deref().map(|offsets| Boundaries::new(&document, offsets));
        known::check_count(options.authors, &document, boundaries.as_ref())?;
        report(progress, 0.1)?;

        let words = document.words();
        let too_short = is_too_short(&document);
        let cuts = boundaries.as_ref().map(Boundaries::sentences);
        let task = Task {
            document: &document,
            authors: options.authors,
            boundaries: cuts.as_deref(),
            samples: &samples.documents,
        };
        let finding = match too_short || is_repetition(&document) {
            false => self.find(&task, options, progress)?,
            true if options.authors.unwrap_or(1) == 1 => no_evidence(&document),
            true => Finding { counts: no_evidence(&document).counts, ..self.find(&task, options, progress)? },
        };

        let band = if too_short { Err(Reason::TooShort) } else { self.thresholds(&document, options)? };
        let several = 1.0 - finding.counts[0];
        let authors = segments::authors(&document, &finding, &samples.names);
        let decided = match options.authors {
            Some(1) => Ok(Verdict::Single),
            Some(_) => Ok(Verdict::Multiple),
            None => band.and_then(|band| verdict(&band, several, authors.len())),
        };
        let places = segments::Places { document: &document, boundaries: boundaries.as_ref() };
        let segments = places.segments(&finding);
        let observations = observations::observe(&document, &finding.turns, &segments, options.occurrences);
        report(progress, 1.0)?;
        Ok(Analysis {
            verdict: decided.unwrap_or(Verdict::Undecided),
            reason: decided.err(),
            multi_author_probability: several,
            author_count: authors.len(),
            segments,
            observations,
            authors,
            false_alarm_rate: band.ok().map(|band| band.false_alarm_rate),
            changes: places.changes(&finding),
            similarity: places.similarity(&finding),
            count_probabilities: finding.counts,
            words,
            excluded_words: document.excluded_words,
            excluded: document.excluded,
            formatting_clues: document.clues,
            language: document.language,
        })
    }

    /// Refuses what the method or the model cannot do, before any text is read.
    fn check(&self, options: &Options) -> Result<()> {
        self.tables.check(options)?;
        if options.method == Method::Ensemble {
            self.model.comparer("`ensemble`")?;
        }
        if !options.known_writers.is_empty() {
            self.model.comparer("`knownWriters`")?;
        }
        Ok(())
    }

    fn find(&self, task: &Task, options: &Options, progress: Progress) -> Result<Finding> {
        let tables = &self.tables;
        match (options.method, &self.model) {
            (Method::Neural, Model::Comparer(comparer)) => methods::neural::find(comparer, task, progress),
            (Method::Neural, Model::Counter(counter)) => methods::counted::find(counter, tables, task),
            (Method::Ensemble, Model::Comparer(comparer)) => {
                tables.ensemble()?.find(options.combiner.unwrap_or_default(), comparer, tables, task, progress)
            }
            (method, _) => tables.find(method, task, options.window),
        }
    }

    fn thresholds(&self, document: &Document, options: &Options) -> Result<Decided<Thresholds>> {
        let (language, words) = (document.language.as_deref(), document.words());
        Ok(match (options.method, &self.model) {
            (Method::Neural, Model::Comparer(comparer)) if comparer.calibration.supports(language) => {
                let Band { single, multiple, false_alarm_rate, .. } = comparer.calibration.band(language, words);
                Ok(Thresholds { single, multiple, false_alarm_rate })
            }
            (Method::Neural, Model::Comparer(_)) => Err(Reason::UnsupportedLanguage),
            // Nobody has measured its false alarms.
            (Method::Neural, Model::Counter(_)) => Err(Reason::WeakEvidence),
            _ if language == Some(methods::LANGUAGE) => Ok(self.tables.thresholds(options, words)?),
            _ => Err(Reason::UnsupportedLanguage),
        })
    }
}

/// Or why the verdict is withheld.
type Decided<T> = std::result::Result<T, Reason>;

#[doc(hidden)]
pub fn is_too_short(document: &Document) -> bool {
    document.words() < FEWEST_WORDS || document.sentences.len() < FEWEST_SENTENCES
}

/// Whether the text is the same few sentences over and over. Nothing is then shared by only a few passages, which the
/// methods would take for many different writers.
fn is_repetition(document: &Document) -> bool {
    const MOST_COPIES: usize = 8;
    let mut seen = FxHashSet::default();
    let new_tokens =
        document.sentences.iter().map(|sentence| &document.tokens[sentence.tokens.clone()]).filter(|tokens| {
            let mut hasher = FxHasher::default();
            tokens.iter().for_each(|token| hasher.write_u32(token.form));
            seen.insert(hasher.finish())
        });
    new_tokens.map(<[_]>::len).sum::<usize>() * MOST_COPIES < document.tokens.len()
}

/// Even odds, and one author for whatever text there is.
fn no_evidence(document: &Document) -> Finding {
    let turns = Vec::from_iter((document.length > 0).then_some(Turn { sentence: 0, author: 0, confidence: 0.5 }));
    Finding { counts: vec![0.5, 0.5], known_writers: vec![None; turns.len()], turns, ..Finding::default() }
}

fn verdict(band: &Thresholds, several: f32, authors: usize) -> Decided<Verdict> {
    match authors {
        1 if several <= band.single => Ok(Verdict::Single),
        2.. if several >= band.multiple => Ok(Verdict::Multiple),
        _ => Err(Reason::WeakEvidence),
    }
}
