//! Every clustering here reads only the distances between points, so its cost does not grow with their dimension.

use super::Square;

/// The Euclidean distances between vectors scaled to length 1, given their dot products.
pub fn unit_distances(products: &Square) -> Square {
    Square::from_fn(products.size(), |i, j| match [products[i][i], products[j][j]].map(f32::sqrt) {
        [0.0, 0.0] => 0.0,
        [0.0, _] | [_, 0.0] => 1.0,
        [first, second] if i != j => (2.0 - 2.0 * products[i][j] / (first * second)).max(0.0).sqrt(),
        _ => 0.0,
    })
}

/// 0 if there are no values.
pub fn mean(values: impl IntoIterator<Item = f32>) -> f32 {
    let (sum, count) = values.into_iter().fold((0.0, 0_u32), |(sum, count), value| (sum + f64::from(value), count + 1));
    (sum / f64::from(count.max(1))) as f32
}

/// To mean 0 and variance 1, or to all zeros if the values are equal.
pub fn standardise(values: &mut [f32]) {
    let centre = mean(values.iter().copied());
    let spread = mean(values.iter().map(|value| (value - centre).powi(2))).sqrt();
    let scale = if spread > 1e-6 * centre.abs() { spread.recip() } else { 0.0 };
    values.iter_mut().for_each(|value| *value = (*value - centre) * scale);
}

pub fn label_count(labels: &[usize]) -> usize {
    labels.iter().max().map_or(0, |last| last + 1)
}
