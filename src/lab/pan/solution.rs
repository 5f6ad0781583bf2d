//! Each year's solution object.

use manyhands::cluster::{best, mean};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::Evidence;

#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Thresholds {
    /// Above this probability, a document has several authors.
    pub several: f32,
    /// Above this, the writer changes between two units.
    pub change: f32,
    /// Above this likeness to an earlier author, a run of units is theirs.
    pub returning: f32,
}

impl Default for Thresholds {
    fn default() -> Self {
        Self { several: 0.5, change: 0.5, returning: 0.5 }
    }
}

pub fn solution(year: u16, evidence: &Evidence, thresholds: Thresholds) -> Value {
    let several = year >= 2022 || evidence.several > thresholds.several;
    let changes = changes(evidence, several, thresholds.change);
    let authors = |most: usize| authors(evidence, &changes, thresholds.returning, most);
    match year {
        2018 => json!({ "changes": several }),
        2019 => {
            let (starts, authors): (Vec<_>, Vec<_>) = evidence.segments.iter().copied().skip(1).unzip();
            let structure: Vec<_> = [1].iter().chain(&authors).map(|author| format!("A{author}")).collect();
            json!({ "authors": authors.iter().max().unwrap_or(&1), "structure": structure, "switches": starts })
        }
        2020 => json!({ "multi-author": u8::from(changes.contains(&1)), "changes": changes }),
        2021 => {
            json!({ "multi-author": u8::from(changes.contains(&1)), "changes": changes, "paragraph-authors": authors(4) })
        }
        2022 => json!({ "changes": changes, "paragraph-authors": authors(5) }),
        _ => json!({ "changes": changes }),
    }
}

/// One author means no change, and several mean at least the likeliest one.
fn changes(evidence: &Evidence, several: bool, threshold: f32) -> Vec<u8> {
    let likeliest = best(evidence.changes.iter().copied());
    let changes = evidence.changes.iter().enumerate();
    changes.map(|(index, &change)| u8::from(several && (change > threshold || Some(index) == likeliest))).collect()
}

/// Each unit's author, numbered from 1 by first appearance. The author changes exactly where `changes` says.
fn authors(evidence: &Evidence, changes: &[u8], threshold: f32, most: usize) -> Vec<usize> {
    let mut authors: Vec<usize> = Vec::new();
    for end in (1..=changes.len() + 1).filter(|end| changes.get(end - 1) != Some(&0)) {
        let (start, count) = (authors.len(), authors.iter().max().copied().unwrap_or(0));
        let likeness = |author: usize| {
            let theirs = (0..start).filter(|&unit| authors[unit] == author);
            mean(theirs.flat_map(|earlier| (start..end).map(move |unit| evidence.same(earlier, unit))))
        };
        let earlier =
            (1..=count).filter(|author| authors.last() != Some(author)).map(|author| (author, likeness(author)));
        let returning =
            earlier.max_by(|a, b| a.1.total_cmp(&b.1)).filter(|&(_, likeness)| likeness > threshold || count == most);
        authors.resize(end, returning.map_or(count + 1, |(author, _)| author));
    }
    authors
}
