//! DBSCAN and HDBSCAN, which find their own number of clusters and leave outliers without a label.

use std::cmp::Reverse;
use std::ops::RangeInclusive;

use hdbscan::{DistanceMetric, Hdbscan, HdbscanHyperParams, NnAlgorithm};

use super::{Square, best, label_count, mean, renumber};

/// A point with `neighbours` within `radius`, itself included, draws them all into its cluster.
pub fn dbscan(distances: &Square, radius: f32, neighbours: usize) -> Vec<Option<usize>> {
    let near = |point: usize| (0..distances.size()).filter(move |&other| distances[point][other] <= radius);
    let core: Vec<_> = (0..distances.size()).map(|point| near(point).count() >= neighbours).collect();
    let (mut labels, mut clusters) = (vec![None; core.len()], 0);
    for first in (0..core.len()).filter(|&point| core[point]) {
        let mut reached = Vec::from_iter(labels[first].is_none().then_some(first));
        clusters += reached.len();
        while let Some(point) = reached.pop() {
            if labels[point].is_none() {
                labels[point] = Some(clusters - 1);
                reached.extend(near(point).filter(|&other| core[point] && labels[other].is_none()));
            }
        }
    }
    labels
}

/// Radii at which a fifth, a quarter… of the points have `neighbours`.
pub fn radii(distances: &Square, neighbours: usize) -> Vec<f32> {
    let rank = neighbours.min(distances.size()) - 1;
    let mut reaches: Vec<_> =
        distances.rows().map(|row| *row.to_vec().select_nth_unstable_by(rank, f32::total_cmp).1).collect();
    reaches.sort_by(f32::total_cmp);
    (2..=9).map(|tenths| reaches[reaches.len() * tenths / 10]).collect()
}

/// `smallest` is the fewest points in a cluster, and 2 or more.
pub fn hdbscan(distances: &Square, smallest: usize) -> Vec<Option<usize>> {
    // The library divides by distances, and reads `smallest` neighbours of every point.
    let floored = Square::from_fn(distances.size(), |i, j| distances[i][j].max(1e-4 * f32::from(i != j)));
    let rows: Vec<_> = floored.rows().map(<[f32]>::to_vec).collect();
    let settings = HdbscanHyperParams::builder().min_cluster_size(smallest).dist_metric(DistanceMetric::Precalculated);
    let clusterer = Hdbscan::new(&rows, settings.nn_algorithm(NnAlgorithm::BruteForce).build());
    let labels = (rows.len() > smallest).then(|| clusterer.cluster().ok()).flatten().unwrap_or(vec![-1; rows.len()]);
    labels.into_iter().map(|label| usize::try_from(label).ok()).collect()
}

/// Labels every point, with a number of labels in `counts`, which starts at the number of points or below.
///
/// The largest clusters are kept, the most remote points found any that are lacking, and the rest join the nearest.
pub fn complete(distances: &Square, partial: &[Option<usize>], counts: RangeInclusive<usize>) -> Vec<usize> {
    let size = partial.len();
    let mut clusters = vec![Vec::new(); label_count(&Vec::from_iter(partial.iter().flatten().copied()))];
    (0..size).for_each(|point| partial[point].into_iter().for_each(|label| clusters[label].push(point)));
    clusters.retain(|members| !members.is_empty());
    clusters.sort_by_key(|members| (Reverse(members.len()), members[0]));
    clusters.truncate(*counts.end());

    let away = |point: usize, members: &Vec<usize>| mean(members.iter().map(|&member| distances[point][member]));
    while clusters.len() < *counts.start() {
        let remoteness = |point: usize| match clusters.iter().any(|members| members[..] == [point]) {
            true => -1.0,
            false => clusters.iter().map(|members| away(point, members)).fold(f32::MAX, f32::min),
        };
        let founder = best((0..size).map(remoteness)).unwrap_or(0);
        clusters.iter_mut().for_each(|members| members.retain(|&member| member != founder));
        clusters.push(vec![founder]);
    }
    let label = |point: usize| {
        let own = clusters.iter().position(|members| members.contains(&point));
        own.or_else(|| best(clusters.iter().map(|members| -away(point, members)))).unwrap_or(0)
    };
    let mut labels: Vec<_> = (0..size).map(label).collect();
    renumber(&mut labels);
    labels
}
