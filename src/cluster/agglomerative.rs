use serde::{Deserialize, Serialize};

use super::{Square, renumber};

/// Which two clusters are joined next.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Linkage {
    /// Those whose centres of mass are nearest.
    Centroid,
    /// The same, but larger clusters count as further apart.
    Ward,
    /// Those whose members are nearest on average.
    Average,
}

/// Exactly `count` labels, numbered by first appearance. `count` is at most the number of points.
pub fn agglomerate(distances: &Square, linkage: Linkage, count: usize) -> Vec<usize> {
    let size = distances.size();
    let mut pairs: Vec<f32> = (0..size).flat_map(|i| &distances[i][i + 1..]).copied().collect();
    let method = match linkage {
        Linkage::Centroid => kodama::Method::Centroid,
        Linkage::Ward => kodama::Method::Ward,
        Linkage::Average => kodama::Method::Average,
    };
    let mut labels: Vec<usize> = (0..2 * size - count).collect();
    for (index, step) in kodama::linkage(&mut pairs, size, method).steps()[..size - count].iter().enumerate().rev() {
        (labels[step.cluster1], labels[step.cluster2]) = (labels[size + index], labels[size + index]);
    }
    labels.truncate(size);
    renumber(&mut labels);
    labels
}
