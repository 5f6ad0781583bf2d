//! Logistic regression by Newton's method, with a ridge on the standardised inputs.

use anyhow::{Result, ensure};
use manyhands::methods::calibration::Logistic;

use crate::metrics::mean;

const RIDGE: f64 = 1.0;
const ROUNDS: usize = 12;

#[derive(Clone)]
pub struct Case {
    pub inputs: Vec<f32>,
    /// From 0 to 1.
    pub outcome: f32,
    pub weight: f32,
}

impl Case {
    pub fn new(inputs: &[f32], outcome: impl Into<f32>) -> Self {
        Self { inputs: inputs.to_vec(), outcome: outcome.into(), weight: 1.0 }
    }
}

pub fn fit(cases: &[Case]) -> Result<Logistic> {
    ensure!(
        cases.len() >= 20,
        "a regression has only {} cases: give more documents of each length and count",
        cases.len()
    );
    let width = cases[0].inputs.len();
    let column = |input: usize| cases.iter().map(move |case| f64::from(case.inputs[input]));
    let centres: Vec<_> = (0..width).map(|input| mean(column(input))).collect();
    let spread = |input: usize| mean(column(input).map(|value| (value - centres[input]).powi(2))).sqrt().max(1e-4);
    let spreads: Vec<_> = (0..width).map(spread).collect();
    let standard = |case: &Case, input: usize| (f64::from(case.inputs[input]) - centres[input]) / spreads[input];
    let rows: Vec<Vec<f64>> =
        cases.iter().map(|case| (0..width).map(|input| standard(case, input)).chain([1.0]).collect()).collect();

    let mut weights = vec![0.0; width + 1];
    for _ in 0..ROUNDS {
        // The Hessian, with the gradient as a last column.
        let mut system = vec![vec![0.0; width + 2]; width + 1];
        for input in 0..width {
            (system[input][input], system[input][width + 1]) = (RIDGE, RIDGE * weights[input]);
        }
        system[width][width] = 1e-6;
        for (row, case) in rows.iter().zip(cases) {
            let probability = 1.0 / (1.0 + (-row.iter().zip(&weights).map(|(x, w)| x * w).sum::<f64>()).exp());
            for (equation, x) in system.iter_mut().zip(row) {
                let x = x * f64::from(case.weight);
                equation.iter_mut().zip(row).for_each(|(sum, y)| *sum += x * y * probability * (1.0 - probability));
                equation[width + 1] += x * (probability - f64::from(case.outcome));
            }
        }
        weights.iter_mut().zip(solve(system)).for_each(|(weight, step)| *weight -= step);
    }

    let slope = |input: usize| weights[input] / spreads[input];
    let range = |input: usize| [column(input).fold(f64::MAX, f64::min), column(input).fold(f64::MIN, f64::max)];
    Ok(Logistic {
        intercept: (weights[width] - (0..width).map(|input| slope(input) * centres[input]).sum::<f64>()) as f32,
        inputs: (0..width)
            .map(|input| [slope(input), range(input)[0], range(input)[1]].map(|value| value as f32))
            .collect(),
    })
}

/// Gauss-Jordan elimination, which needs no pivoting on a positive definite matrix.
fn solve(mut system: Vec<Vec<f64>>) -> Vec<f64> {
    for pivot in 0..system.len() {
        let unit: Vec<_> = system[pivot].iter().map(|value| value / system[pivot][pivot]).collect();
        for equation in &mut system {
            let factor = equation[pivot];
            equation.iter_mut().zip(&unit).for_each(|(value, unit)| *value -= factor * unit);
        }
        system[pivot] = unit;
    }
    system.iter().map(|equation| equation[system.len()]).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_recovers_the_rates_of_two_groups_and_does_not_extrapolate() {
        let case = |index: usize| Case::new(&[[3.0, 7.0][index % 2]], [0.2_f32, 0.9][index % 2]);
        let logistic = fit(&Vec::from_iter((0..4000).map(case))).unwrap();
        for (input, rate) in [(3.0, 0.2), (7.0, 0.9), (100.0, 0.9)] {
            assert!((logistic.probability(&[input]) - rate).abs() < 0.002, "{input}");
        }
    }
}
