//! Rousseeuw's silhouette, and the choice of a labelling by it.

use super::{Square, best, label_count, mean};

/// The mean silhouette, in which a point alone in its cluster counts 0.
///
/// Only points that are `gap` or more apart in the sequence are compared, so 1 gives the textbook index.
pub fn silhouette(distances: &Square, labels: &[usize], gap: usize) -> f32 {
    let mut sums = vec![(0.0, 0.0); label_count(labels)];
    mean(labels.iter().enumerate().map(|(point, &own)| {
        sums.fill((0.0, 0.0));
        for other in (0..(point + 1).saturating_sub(gap)).chain(point + gap..labels.len()) {
            let (sum, count) = &mut sums[labels[other]];
            (*sum, *count) = (*sum + distances[point][other], *count + 1.0);
        }
        let mean_to = |label: usize| Some(sums[label]).filter(|sum| sum.1 > 0.0).map(|(sum, count)| sum / count);
        match (mean_to(own), (0..sums.len()).filter(|&label| label != own).filter_map(mean_to).reduce(f32::min)) {
            (Some(within), Some(between)) if within.max(between) > 0.0 => (between - within) / within.max(between),
            _ => 0.0,
        }
    }))
}

/// The first of the labellings with the highest silhouette. There is at least one.
pub fn best_by_silhouette(distances: &Square, gap: usize, mut labellings: Vec<Vec<usize>>) -> Vec<usize> {
    let choice = best(labellings.iter().map(|labels| silhouette(distances, labels, gap)));
    labellings.swap_remove(choice.unwrap_or(0))
}
