//! The transparent methods: their features, their clustering, and what they promise a caller.

mod clustering;
mod contract;
mod features;

use std::sync::LazyLock;

use manyhands::{Analyzer, DEFAULT_MODEL};

static ANALYZER: LazyLock<Analyzer> = LazyLock::new(|| Analyzer::new(DEFAULT_MODEL).unwrap());

#[track_caller]
fn assert_near(found: f32, expected: f64, what: &str) {
    assert!((f64::from(found) - expected).abs() <= 1e-4 * expected.abs().max(1.0), "{what}: {found}, not {expected}");
}
