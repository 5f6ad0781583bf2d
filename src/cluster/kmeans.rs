//! Lloyd's k-means with Arthur and Vassilvitskii's k-means++ seeding.

use fastrand::Rng;

use super::{Square, best, renumber};

const STARTS: usize = 6;
const MOST_ROUNDS: usize = 30;

/// The best of several seeded starts. There are `count` labels unless fewer points than that differ.
pub fn kmeans(distances: &Square, count: usize) -> Vec<usize> {
    let squares = Square::from_fn(distances.size(), |i, j| distances[i][j].powi(2));
    let mut rng = Rng::with_seed(0);
    let mut tries: Vec<_> = (0..STARTS).map(|_| settle(&squares, seed(&squares, count, &mut rng), count)).collect();
    let choice = best(tries.iter().map(|(_, inertia)| -inertia)).unwrap_or(0);
    let (mut labels, _) = tries.swap_remove(choice);
    renumber(&mut labels);
    labels
}

/// Each centre is a point, drawn in proportion to its squared distance from the centres so far.
fn seed(squares: &Square, count: usize, rng: &mut Rng) -> Vec<usize> {
    // The same large distance everywhere makes the first draw uniform.
    let (mut labels, mut nearest) = (vec![0; squares.size()], vec![1e30_f32; squares.size()]);
    for label in 0..count {
        let mut left = rng.f32() * nearest.iter().sum::<f32>();
        let drawn = nearest.iter().position(|weight| {
            left -= weight;
            left < 0.0
        });
        let centre = drawn.or_else(|| best(nearest.iter().copied())).unwrap_or(0);
        for (point, &square) in squares[centre].iter().enumerate() {
            if square < nearest[point] {
                (labels[point], nearest[point]) = (label, square);
            }
        }
    }
    labels
}

/// The labels that no round changes, and their sum of squared distances to the centres.
fn settle(squares: &Square, mut labels: Vec<usize>, count: usize) -> (Vec<usize>, f32) {
    let size = labels.len();
    let (mut to_centres, mut inertia) = (vec![0.0; count * size], 0.0);
    for _ in 0..MOST_ROUNDS {
        for (label, row) in to_centres.chunks_exact_mut(size).enumerate() {
            squares_to_centre(squares, (0..size).filter(|&point| labels[point] == label), row);
        }
        let mut moved = false;
        inertia = 0.0;
        for (point, own) in labels.iter_mut().enumerate() {
            for label in 0..count {
                if to_centres[label * size + point] < to_centres[*own * size + point] {
                    (*own, moved) = (label, true);
                }
            }
            inertia += to_centres[*own * size + point];
        }
        if !moved {
            break;
        }
    }
    (labels, inertia)
}

/// Each point's squared distance to the members' centre of mass: its mean to the members, less their own spread.
pub(super) fn squares_to_centre(squares: &Square, members: impl Iterator<Item = usize> + Clone, out: &mut [f32]) {
    let count = members.clone().count() as f32;
    if count == 0.0 {
        return out.fill(f32::INFINITY);
    }
    out.fill(0.0);
    for member in members.clone() {
        out.iter_mut().zip(&squares[member]).for_each(|(sum, square)| *sum += square);
    }
    let spread = members.map(|member| out[member]).sum::<f32>() / (2.0 * count * count);
    out.iter_mut().for_each(|sum| *sum = *sum / count - spread);
}
