//! What the one-author test reads. A silhouette cannot choose one cluster, so it is one sign among several.

use super::Cloud;
use crate::cluster::{label_count, mean, silhouette};
use crate::text::Document;

/// Only windows that share no sentence are compared.
pub fn of(cloud: &Cloud, labels: &[usize], document: &Document) -> Vec<f32> {
    let Cloud { windows, overlap, distances } = cloud;
    let size = windows.len();
    let cosine = |(i, j): (usize, usize)| 1.0 - distances[i][j].powi(2) / 2.0;
    let pairs = || (0..size).flat_map(|i| (i + overlap..size).map(move |j| (i, j)));
    let usual = mean(pairs().map(cosine));
    let spread = mean(pairs().map(|pair| (cosine(pair) - usual).powi(2))).sqrt();

    let neighbours: Vec<_> = (*overlap..size).map(|j| cosine((j - overlap, j))).collect();
    let others = |i: usize| (0..size).filter(move |j| j.abs_diff(i) >= *overlap).map(move |j| cosine((i, j)));
    let best_match = mean((0..size).filter_map(|i| others(i).reduce(f32::max)));
    let loneliest = (0..size).map(|i| mean(others(i))).fold(usual, f32::min);
    let among =
        |same: bool| mean(pairs().filter(|&(i, j)| (labels[i] == labels[j]) == same).map(|pair| cosine(pair) - usual));
    let turns = labels.chunk_by(|a, b| a == b).count();
    vec![
        silhouette(distances, labels, 1),
        silhouette(distances, labels, *overlap),
        usual,
        spread,
        spread / (usual.abs() + 0.02),
        mean(neighbours.iter().copied()),
        neighbours.iter().copied().fold(1.0, f32::min),
        best_match,
        loneliest,
        among(true),
        among(false),
        (label_count(labels) as f32).ln(),
        (turns as f32).ln(),
        (document.sentences.len() as f32 / windows[0].len() as f32).ln(),
        (document.words().max(1) as f32).ln(),
    ]
}
