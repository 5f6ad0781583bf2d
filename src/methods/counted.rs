//! `neural` with a model that only counts: clustering places that many authors.

use super::{Finding, Tables, Task};
use crate::model::Counter;
use crate::{Method, Result};

/// Of the clustering methods, it misattributes the fewest words.
const PLACER: Method = Method::TfidfChars;

pub fn find(counter: &Counter, tables: &Tables, task: &Task) -> Result<Finding> {
    let count = counter.count(task.document, tables.lexicon()?)?;
    let sections = task.boundaries.map_or(task.document.sentences.len(), |cuts| cuts.len() + 1);
    let authors = task.authors.unwrap_or(count.authors.min(sections));
    let guess = tables.guess(PLACER, &Task { authors: Some(authors), ..*task }, None)?;
    let believed = task.believed(1.0 - count.probabilities[0]);
    Ok(tables.calibration(PLACER)?.placed(&guess, count.probabilities, believed, authors > 1))
}
