//! Müller's ensembles, of the network and his three best clustering methods. The network draws the segments.

use std::ops::ControlFlow;

use serde::{Deserialize, Serialize};

use super::calibration::{Logistic, Tests};
use super::{Finding, Progress, Tables, Task, neural, report};
use crate::cluster::mean;
use crate::model::Comparer;
use crate::odds::log_odds;
use crate::{Combiner, Method, Result};

const CLUSTERERS: [Method; 3] = [Method::TfidfChars, Method::TfidfWords, Method::Kmeans];
/// The regression decides between this many authors and more. Beyond them it follows the network.
pub const STEPS: [usize; 3] = [2, 3, 4];

/// `manyhands-lab ensemble` fits every value here.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Ensemble {
    /// A mean of probabilities is timid, so it is calibrated again.
    pub average: Tests,
    pub regression: Tests,
    /// For each of `STEPS`, that there are more authors, given at least that many.
    pub more: [Logistic; STEPS.len()],
}

/// Each member's probabilities of 1, 2, 3… authors. The network's come first.
pub struct Opinions(Vec<Vec<f32>>);

impl Opinions {
    /// With the network's finding.
    pub fn gather(model: &Comparer, tables: &Tables, task: &Task, progress: Progress) -> Result<(Self, Finding)> {
        let finding = neural::find(model, task, &mut |done| progress(0.1 + (done - 0.1) / 2.0))?;
        let unaided = Task { document: task.document, authors: None, boundaries: None, samples: &[] };
        let mut counts = vec![finding.counts.clone()];
        for (index, method) in CLUSTERERS.into_iter().enumerate() {
            report(progress, 0.6 + 0.1 * index as f32)?;
            counts.push(tables.find(method, &unaided, None)?.counts);
        }
        Ok((Self(counts), finding))
    }

    /// Each member's log-odds of more than `count` authors, given at least that many.
    pub fn on_more_than(&self, count: usize) -> Vec<f32> {
        let at_least = |counts: &[f32], count: usize| counts.iter().skip(count - 1).sum::<f32>();
        let more = |counts: &Vec<f32>| at_least(counts, count + 1) / at_least(counts, count).max(f32::MIN_POSITIVE);
        self.0.iter().map(more).map(log_odds).collect()
    }

    /// The inputs of the one-author test.
    pub fn signs(&self, combiner: Combiner) -> Vec<f32> {
        match combiner {
            Combiner::Average => vec![log_odds(1.0 - mean(self.0.iter().map(|counts| counts[0])))],
            Combiner::Regression => self.on_more_than(1),
        }
    }
}

impl Ensemble {
    pub fn tests(&self, combiner: Combiner) -> &Tests {
        match combiner {
            Combiner::Average => &self.average,
            Combiner::Regression => &self.regression,
        }
    }

    /// In proportion to the probabilities of 2, 3, 4… authors.
    fn count_weights(&self, opinions: &Opinions, combiner: Combiner) -> Vec<f32> {
        let members = &opinions.0;
        if combiner == Combiner::Average {
            let longest = members.iter().map(Vec::len).max().unwrap_or(0);
            return (1..longest)
                .map(|index| mean(members.iter().map(|counts| *counts.get(index).unwrap_or(&0.0))))
                .collect();
        }
        let (mut weights, mut at_least) = (Vec::new(), 1.0);
        for (count, step) in STEPS.into_iter().zip(&self.more) {
            let more = step.probability(&opinions.on_more_than(count));
            weights.push(at_least * (1.0 - more));
            at_least *= more;
        }
        let beyond = members[0].get(1 + STEPS.len()..).unwrap_or_default();
        weights.into_iter().chain(scaled_to(at_least, beyond)).collect()
    }

    pub fn find(
        &self,
        combiner: Combiner,
        model: &Comparer,
        tables: &Tables,
        task: &Task,
        progress: Progress,
    ) -> Result<Finding> {
        let (opinions, mut finding) = Opinions::gather(model, tables, task, progress)?;
        let several = self.tests(combiner).at(task.document.words()).probability(&opinions.signs(combiner));
        let more = scaled_to(several, &self.count_weights(&opinions, combiner));
        let counts: Vec<_> = [1.0 - several].into_iter().chain(more).collect();

        let count = likeliest(&counts).min(finding.compared.len());
        if task.authors.is_none() && count != likeliest(&finding.counts) {
            let told = Task { authors: Some(count), ..*task };
            finding = neural::find(model, &told, &mut |_| ControlFlow::Continue(()))?;
        }
        if task.authors.is_none() && count == 1 {
            // The share that one answered author gets right is the same for every method.
            finding.turns = vec![tables.calibration(Method::Kmeans)?.sole_turn(several)];
        }
        Ok(Finding { counts, ..finding })
    }
}

fn likeliest(counts: &[f32]) -> usize {
    if counts[0] >= 0.5 { 1 } else { neural::likeliest_of_several(counts) }
}

fn scaled_to(total: f32, weights: &[f32]) -> Vec<f32> {
    match weights.iter().sum::<f32>() {
        sum if sum > 0.0 => weights.iter().map(|weight| total * (weight / sum)).collect(),
        _ => vec![total],
    }
}
