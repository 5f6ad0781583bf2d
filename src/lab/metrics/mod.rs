//! Figures from labels and probabilities. Knows no file format.

mod classes;
mod matching;
mod ranking;

pub use classes::{accuracy, macro_f1, ordinal_index};
pub use matching::{best_matching, changes_found, misattributed};
pub use ranking::{auc, brier, calibration_error, caught_at};

pub fn mean(values: impl IntoIterator<Item = f64>) -> f64 {
    let (sum, count) = values.into_iter().fold((0.0, 0.0), |(sum, count), value| (sum + value, count + 1.0));
    sum / count
}

pub fn share(flags: impl IntoIterator<Item = bool>) -> f64 {
    mean(flags.into_iter().map(f64::from))
}
