//! Numbers in, labels out. Nothing here knows about text.

mod agglomerative;
pub mod correlation;
pub mod density;
mod distances;
mod kmeans;
mod partition;
mod silhouette;
mod square;

pub use agglomerative::{Linkage, agglomerate};
pub use distances::{label_count, mean, standardise, unit_distances};
pub use kmeans::kmeans;
pub use partition::Affinities;
pub use silhouette::{best_by_silhouette, silhouette};
pub use square::Square;

/// Numbers labels from 0 by first appearance, and returns the old label of each new one.
pub fn renumber(labels: &mut [usize]) -> Vec<usize> {
    let mut seen = Vec::new();
    for label in labels {
        *label = seen.iter().position(|known| known == label).unwrap_or_else(|| {
            seen.push(*label);
            seen.len() - 1
        });
    }
    seen
}

/// The first index of the largest value.
pub fn best(values: impl IntoIterator<Item = f32>) -> Option<usize> {
    values.into_iter().enumerate().min_by(|a, b| b.1.total_cmp(&a.1)).map(|(index, _)| index)
}
