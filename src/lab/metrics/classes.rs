//! Each function takes pairs of a true and an answered class.

use std::collections::BTreeMap;

use super::{mean, share};

pub fn accuracy(pairs: &[(usize, usize)]) -> f64 {
    share(pairs.iter().map(|(truth, answer)| truth == answer))
}

/// Averaged over the classes that truly occur.
pub fn macro_f1(pairs: &[(usize, usize)]) -> f64 {
    let mut classes = BTreeMap::<usize, [f64; 3]>::new();
    for &(truth, answer) in pairs {
        classes.entry(truth).or_default()[0] += 1.0;
        classes.entry(answer).or_default()[1] += 1.0;
        classes.entry(truth).or_default()[2] += f64::from(truth == answer);
    }
    mean(
        classes
            .values()
            .filter(|[truly, ..]| *truly > 0.0)
            .map(|[truly, answered, both]| 2.0 * both / (truly + answered)),
    )
}

/// Cardoso and Sousa's ordinal classification index (OCI) with PAN 2019's settings. 0 is best and 1 worst.
///
/// Classes count from 1, and there are five unless a larger one occurs.
pub fn ordinal_index(pairs: &[(usize, usize)]) -> f64 {
    let classes = pairs.iter().map(|&(truth, answer)| truth.max(answer)).fold(5, usize::max);
    let total = pairs.len() as f64;
    let dispersion: f64 = pairs.iter().map(|&(truth, answer)| truth.abs_diff(answer) as f64).sum();
    let beta = 0.75 / (total * (classes - 1) as f64);

    let mut cost = vec![vec![0.0; classes + 1]; classes + 1];
    for &(truth, answer) in pairs {
        cost[truth][answer] += beta * truth.abs_diff(answer) as f64 - 1.0 / (total + dispersion);
    }
    // The cheapest path through the confusion matrix that only moves down and right.
    for row in 1..=classes {
        for column in 1..=classes {
            let before = [(row - 1, column), (row, column - 1), (row - 1, column - 1)];
            let steps = before.into_iter().filter(|&(row, column)| row > 0 && column > 0);
            cost[row][column] += steps.map(|(row, column)| cost[row][column]).reduce(f64::min).unwrap_or(1.0);
        }
    }
    cost[classes][classes]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn always_answering_three_has_the_published_index() {
        assert!((ordinal_index(&[(2, 3), (3, 3), (4, 3), (5, 3)]) - 0.6875).abs() < 1e-12);
        assert!(ordinal_index(&[(2, 2), (3, 3), (5, 5)]).abs() < 1e-12);
    }

    #[test]
    fn a_class_that_is_only_answered_is_not_averaged() {
        // Class 0 has F1 2/3, class 1 has 1/2.
        assert!((macro_f1(&[(0, 0), (0, 1), (1, 1), (1, 2)]) - 7.0 / 12.0).abs() < 1e-12);
    }
}
