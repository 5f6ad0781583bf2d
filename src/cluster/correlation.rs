//! Müller's two steps: correlation clustering cuts the sequence into runs, and k-means joins the runs.

use std::ops::Range;

use super::kmeans::{kmeans, squares_to_centre};
use super::{Square, mean};

/// On a path, the correlation clustering without any disagreement cuts exactly the negative edges.
///
/// An edge is negative if it is longer than the mean edge. The next longest are cut too, to reach `fewest` runs.
pub fn runs(distances: &Square, fewest: usize) -> Vec<Range<usize>> {
    let edge = |point: usize| distances[point - 1][point];
    let mut cuts: Vec<_> = (1..distances.size()).collect();
    cuts.sort_by(|&a, &b| edge(b).total_cmp(&edge(a)));
    let usual = mean(cuts.iter().map(|&cut| edge(cut)));
    cuts.truncate(cuts.partition_point(|&cut| edge(cut) > usual).max(fewest - 1));
    cuts.extend([0, distances.size()]);
    cuts.sort_unstable();
    cuts.array_windows().map(|&[start, end]| start..end).collect()
}

/// Labels for the points, from k-means on the runs' centres of mass.
pub fn join_runs(distances: &Square, runs: &[Range<usize>], count: usize) -> Vec<usize> {
    let squares = Square::from_fn(distances.size(), |i, j| distances[i][j].powi(2));
    let mut to_centres = vec![vec![0.0; distances.size()]; runs.len()];
    runs.iter().zip(&mut to_centres).for_each(|(run, row)| squares_to_centre(&squares, run.clone(), row));
    let run_to_centre = |run: usize, centre: usize| mean(to_centres[centre][runs[run].clone()].iter().copied());
    let between = Square::from_fn(runs.len(), |i, j| (run_to_centre(i, j) - run_to_centre(i, i)).max(0.0).sqrt());
    runs.iter().zip(kmeans(&between, count)).flat_map(|(run, label)| run.clone().map(move |_| label)).collect()
}
