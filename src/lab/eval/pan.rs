//! Scores PAN's solutions as its evaluators do: pooled over all documents, and with no matching of labels.

use anyhow::{Context, Result, ensure};
use serde_json::Value;

use super::{Figures, Gold};
use crate::metrics::{accuracy, macro_f1, ordinal_index};

pub fn score(pairs: &[(&Gold, &Value)]) -> Result<Figures> {
    let truth = pairs[0].0.truth.as_ref().unwrap_or_default();
    if truth["changes"].is_boolean() {
        return Ok(Figures::from([("accuracy", accuracy(&pooled(pairs, "changes")?))]));
    }
    if truth["changes"].is_null() {
        return counts(&pooled(pairs, "authors")?);
    }
    let tasks = ["multi-author", "changes", "paragraph-authors"].into_iter().filter(|key| !truth[key].is_null());
    tasks.map(|key| Ok((key, macro_f1(&pooled(pairs, key)?)))).collect()
}

/// 2019 asks for the count alone.
fn counts(counts: &[(usize, usize)]) -> Result<Figures> {
    ensure!(counts.iter().all(|&(_, answer)| (1..=1000).contains(&answer)), "\"authors\" must be from 1 to 1000");
    let flags = counts.iter().map(|&(truth, answer)| (usize::from(truth > 1), usize::from(answer > 1)));
    let mut figures = Figures::from([("accuracy", accuracy(&Vec::from_iter(flags)))]);
    let several: Vec<_> = counts.iter().copied().filter(|&(truth, _)| truth > 1).collect();
    if !several.is_empty() {
        figures.extend([
            ("count_multi", accuracy(&several)),
            ("count_multi_f1", macro_f1(&several)),
            ("oci", ordinal_index(&several)),
            super::segments::always_three(&several),
        ]);
    }
    Ok(figures)
}

fn pooled(pairs: &[(&Gold, &Value)], key: &str) -> Result<Vec<(usize, usize)>> {
    let mut pooled = Vec::new();
    for (gold, answer) in pairs {
        let read = |row: &Value| {
            classes(&row[key]).with_context(|| format!("{}: {key:?} is missing or not whole numbers", gold.id))
        };
        let (truth, answer) = (read(gold.truth.as_ref().unwrap_or_default())?, read(answer)?);
        ensure!(
            truth.len() == answer.len(),
            "{}: {} values for {key:?}, expected {}",
            gold.id,
            answer.len(),
            truth.len()
        );
        pooled.extend(truth.into_iter().zip(answer));
    }
    Ok(pooled)
}

fn classes(value: &Value) -> Option<Vec<usize>> {
    let class = |value: &Value| value.as_bool().map(usize::from).or(value.as_u64().map(|class| class as usize));
    value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice).iter().map(class).collect()
}
