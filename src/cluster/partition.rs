//! Labels a sequence: kernel k-means on pairwise probabilities, with a reward for changing label where a change is likely.

use std::ops::Range;

use super::{Linkage, Square, agglomerate, renumber};

/// The weight of the evidence for a change against that of the pairs.
const CHANGE_WEIGHT: f32 = 1.0;
const MOST_SWEEPS: usize = 20;

pub struct Affinities {
    /// The probability that two items belong together. The diagonal is 1.
    pub same: Square,
    /// The probability that the label changes before each item.
    pub change: Vec<f32>,
    pub weights: Vec<f32>,
}

impl Affinities {
    /// Exactly `count` labels, numbered by first appearance. `count` is at most the number of items.
    pub fn partition(&self, count: usize) -> Vec<usize> {
        if count <= 1 {
            return vec![0; self.same.size()];
        }
        let distances = Square::from_fn(self.same.size(), |i, j| (1.0 - self.same[i][j]).max(0.0).sqrt());
        let starts = [Linkage::Ward, Linkage::Average].map(|linkage| agglomerate(&distances, linkage, count));
        let [first, second] = starts.map(|labels| Search::new(self, labels, count).improved());
        let mut labels = if first.value() >= second.value() { first.labels } else { second.labels };
        renumber(&mut labels);
        labels
    }

    /// The weighted mean of `same` between two sets of items, leaving out each item's likeness to itself.
    pub fn mean_between(&self, left: Range<usize>, right: impl Iterator<Item = usize>) -> Option<f32> {
        let (mut sum, mut total) = (0.0, 0.0);
        for j in right {
            for i in left.clone().filter(|&i| i != j) {
                sum += self.weights[i] * self.weights[j] * self.same[i][j];
                total += self.weights[i] * self.weights[j];
            }
        }
        (total > 0.0).then(|| sum / total)
    }
}

#[derive(Debug, Clone, Copy, Default)]
struct Cluster {
    items: usize,
    weight: f32,
    /// The sum of `weight × weight × same` over all its pairs.
    cohesion: f32,
}

impl Cluster {
    fn value(self) -> f32 {
        self.cohesion / self.weight
    }
}

struct Search<'a> {
    affinities: &'a Affinities,
    weights: Vec<f32>,
    labels: Vec<usize>,
    clusters: Vec<Cluster>,
    /// For each cluster and item, the sum of `weight × same` over the cluster's items.
    pulls: Vec<Vec<f32>>,
}

impl<'a> Search<'a> {
    fn new(affinities: &'a Affinities, labels: Vec<usize>, count: usize) -> Self {
        let mean_weight = affinities.weights.iter().sum::<f32>() / labels.len() as f32;
        let weights = affinities.weights.iter().map(|weight| weight / mean_weight).collect();
        let pulls = vec![vec![0.0; labels.len()]; count];
        let mut search = Self { affinities, weights, labels, clusters: vec![Cluster::default(); count], pulls };
        (0..search.labels.len()).for_each(|item| search.count(item, true));
        search
    }

    /// Adds an item to its label's cluster, or takes it out.
    fn count(&mut self, item: usize, joins: bool) {
        let weight = if joins { self.weights[item] } else { -self.weights[item] };
        let (cluster, pulls) = (&mut self.clusters[self.labels[item]], &mut self.pulls[self.labels[item]]);
        cluster.items = if joins { cluster.items + 1 } else { cluster.items - 1 };
        cluster.weight += weight;
        cluster.cohesion += 2.0 * weight * pulls[item] + weight * weight;
        for (pull, same) in pulls.iter_mut().zip(&self.affinities.same[item]) {
            *pull += weight * same;
        }
    }

    fn change_reward(&self, item: usize) -> f32 {
        CHANGE_WEIGHT * (self.affinities.change[item] - 0.5)
    }

    fn value(&self) -> f32 {
        let changes = (1..self.labels.len()).filter(|&item| self.labels[item] != self.labels[item - 1]);
        self.clusters.iter().map(|cluster| cluster.value()).chain(changes.map(|item| self.change_reward(item))).sum()
    }

    /// The best move of a run of equally labelled items that begins at `start`: its gain, its end and its new label.
    fn best_move(&self, start: usize) -> Option<(f32, usize, usize)> {
        let from = self.labels[start];
        let source = self.clusters[from];
        let mut run = Cluster::default();
        let mut pulls = vec![0.0; self.clusters.len()];
        let mut best = None;
        // A cluster keeps at least one item.
        for last in (start..self.labels.len()).take_while(|&item| self.labels[item] == from).take(source.items - 1) {
            let (weight, same) = (self.weights[last], &self.affinities.same[last]);
            run.cohesion +=
                weight * (weight + 2.0 * (start..last).map(|item| self.weights[item] * same[item]).sum::<f32>());
            run.weight += weight;
            pulls.iter_mut().zip(&self.pulls).for_each(|(pull, by_item)| *pull += weight * by_item[last]);
            let left_behind = (source.cohesion - 2.0 * pulls[from] + run.cohesion) / (source.weight - run.weight);
            for (to, target) in self.clusters.iter().enumerate().filter(|(to, _)| *to != from) {
                let joined = (target.cohesion + 2.0 * pulls[to] + run.cohesion) / (target.weight + run.weight);
                let mut gain = left_behind + joined - source.value() - target.value();
                for (neighbour, edge) in [(start.wrapping_sub(1), start), (last + 1, last + 1)] {
                    if let Some(&label) = self.labels.get(neighbour) {
                        gain += self.change_reward(edge) * (f32::from(label != to) - f32::from(label != from));
                    }
                }
                if gain > best.map_or(1e-3, |(gain, _, _)| gain) {
                    best = Some((gain, last + 1, to));
                }
            }
        }
        best
    }

    fn improved(mut self) -> Self {
        for _ in 0..MOST_SWEEPS {
            let mut moved = false;
            for start in 0..self.labels.len() {
                let Some((_, end, to)) = self.best_move(start) else { continue };
                for item in start..end {
                    self.count(item, false);
                    self.labels[item] = to;
                    self.count(item, true);
                }
                moved = true;
            }
            if !moved {
                break;
            }
        }
        self
    }
}
