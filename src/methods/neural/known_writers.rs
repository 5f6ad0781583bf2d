//! Matches the document's authors with the writers of the given samples. The samples have a run of the network to
//! themselves, so that they can never raise a false alarm.

use std::ops::Range;

use super::survey::{Reader, Survey};
use crate::Result;
use crate::cluster::{Affinities, best, label_count};
use crate::features::profiles::Profiles;
use crate::features::{Unit, sample_units};

/// Below these log-odds an author is "someone else". That answer can hurt, so only about one true match in eight
/// gets it.
const STRANGER_LOG_ODDS: f32 = -1.6;
/// A match counts towards a number of authors by how far it is above even odds with a stranger.
const EVEN_LOG_ODDS: f32 = -0.55;
/// Samples are most often those of a group whose members all wrote something.
const ALL_WROTE_LOG_ODDS: f32 = 1.1;
/// The lead in the common words' log-likelihood that is worth about 1 in the network's log-odds.
const PROFILE_SCALE: f32 = 12.0;
/// A stretch this long is matched alone, whichever others it resembles.
const STANDALONE_WORDS: f32 = 1000.0;

pub struct Matches {
    /// For each block and writer, the network's log-odds.
    scores: Vec<Vec<f32>>,
    weights: Vec<f32>,
    profiles: Profiles,
}

impl Matches {
    pub fn new(reader: &Reader, survey: &Survey, blocks: &[Range<usize>], weights: &[f32]) -> Result<Self> {
        let units: Vec<_> = Unit::own(reader.grams, &survey.units).chain(sample_units(reader.samples)).collect();
        let same = reader.model.score(&units)?.same;
        let log_odds = |unit: usize, writer: usize| {
            let own = same[unit].iter().zip(&units).filter(|(_, other)| other.known_writer == Some(writer));
            own.clone().map(|(score, _)| score).sum::<f32>() / own.count() as f32
        };
        let scores = |block: &Range<usize>| {
            let score = |writer| survey.mean_over(block.clone(), |unit| log_odds(unit, writer));
            (0..reader.samples.len()).map(score).collect()
        };
        let sentences =
            |block: &Range<usize>| survey.units[block.start].sentences.start..survey.units[block.end - 1].sentences.end;
        let profiles = Profiles::new(reader.grams, blocks.iter().map(sentences), reader.samples);
        Ok(Self { scores: blocks.iter().map(scores).collect(), weights: weights.to_vec(), profiles })
    }

    /// For each writer, the log-odds of having written these blocks.
    fn log_odds(&self, blocks: &[usize]) -> Vec<f32> {
        let words: f32 = blocks.iter().map(|&block| self.weights[block]).sum();
        let network =
            |writer: usize| blocks.iter().map(|&block| self.weights[block] * self.scores[block][writer]).sum::<f32>();
        let leads = self.profiles.leads(blocks).into_iter().enumerate();
        // Words are not independent, so a large lead overstates the evidence.
        leads.map(|(writer, lead)| network(writer) / words + (lead / PROFILE_SCALE).asinh()).collect()
    }

    /// Each label's writer and log-odds. No two labels get the same writer, and the strongest claim is served first.
    fn claims(&self, labels: &[usize]) -> Vec<Option<(usize, f32)>> {
        let count = label_count(labels);
        let mut claims = Vec::new();
        for label in 0..count {
            let blocks: Vec<_> = (0..labels.len()).filter(|&block| labels[block] == label).collect();
            claims.extend(self.log_odds(&blocks).into_iter().enumerate().map(|(writer, score)| (score, label, writer)));
        }
        claims.sort_by(|a, b| b.0.total_cmp(&a.0));
        let mut served: Vec<Option<(usize, f32)>> = vec![None; count];
        for (score, label, writer) in claims.into_iter().take_while(|claim| claim.0 > STRANGER_LOG_ODDS) {
            if served[label].is_none() && served.iter().flatten().all(|&(taken, _)| taken != writer) {
                served[label] = Some((writer, score));
            }
        }
        served
    }

    pub fn names(&self, labels: &[usize]) -> Vec<Option<usize>> {
        self.claims(labels).into_iter().map(|claim| claim.map(|(writer, _)| writer)).collect()
    }

    /// Labels for a document that may have several authors. `likeliest` is their count without the samples, which gives
    /// way to one that sets more of the known writers apart.
    pub fn partition(&self, affinities: &Affinities, counts: &[f32], likeliest: usize) -> Vec<usize> {
        let most = self.scores[0].len().min(counts.len()).min(self.scores.len());
        let prior =
            |count: usize| counts[count - 1].ln() + ALL_WROTE_LOG_ODDS * f32::from(count == self.scores[0].len());
        let partition = |count: usize| (prior(count), affinities.partition(count));
        let mut choices: Vec<_> = (likeliest..=most.max(likeliest)).map(partition).collect();
        let support = |labels: &[usize]| -> f32 {
            self.claims(labels).iter().flatten().map(|(_, score)| (score - EVEN_LOG_ODDS).max(0.0)).sum()
        };
        let choice = best(choices.iter().map(|(prior, labels)| prior + support(labels))).unwrap_or(0);
        let labels = choices.swap_remove(choice).1;
        if likeliest + choice == 1 { labels } else { self.regrouped(&labels, &affinities.change) }
    }

    /// Gives each long stretch the label of the writer that it matches, since one writer's chapters on different
    /// subjects can look like different writers.
    fn regrouped(&self, labels: &[usize], change: &[f32]) -> Vec<usize> {
        let names = self.names(labels);
        let writers_label = |writer: usize| labels.len() + writer;
        let blocks: Vec<usize> = (0..labels.len()).collect();
        let mut regrouped = Vec::with_capacity(labels.len());
        for stretch in blocks.chunk_by(|&a, &b| labels[a] == labels[b] && change[b] < 0.5) {
            let label = labels[stretch[0]];
            let mut writer = names[label];
            if stretch.iter().map(|&block| self.weights[block]).sum::<f32>() >= STANDALONE_WORDS {
                let scores = self.log_odds(stretch);
                writer = best(scores.iter().copied()).filter(|&writer| scores[writer] > STRANGER_LOG_ODDS).or(writer);
            }
            regrouped.extend(stretch.iter().map(|_| writer.map_or(label, writers_label)));
        }
        regrouped
    }
}
