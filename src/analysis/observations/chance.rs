//! Whether two rates differ by more than chance.

use super::Unit;

/// The share of comparisons within one writer's text that may show a difference.
const LEVEL: f64 = 0.05;
/// A smaller difference may be real in a book, but nobody would see it.
const LEAST_RATIO: f64 = 1.5;
/// One writer's sentence lengths follow a gamma law of about this shape.
const LENGTH_SHAPE: f64 = 3.0;

/// How often a habit occurs in one block, in so many words or sentences.
#[derive(Debug, Clone, Copy, Default)]
pub struct Count {
    pub found: usize,
    pub among: usize,
}

/// A habit on one side of a comparison.
#[derive(Debug, Clone, Copy)]
pub struct Rate {
    pub total: Count,
    unit: Unit,
    blocks: usize,
    /// Pearson's statistic for the blocks, about their own rate.
    scatter: f64,
}

impl Count {
    pub fn rate(self) -> f64 {
        self.found as f64 / self.among.max(1) as f64
    }

    fn plus(self, other: Self) -> Self {
        Self { found: self.found + other.found, among: self.among + other.among }
    }

    /// At its own rate, under the gamma law for a length and the binomial law for anything else.
    fn log_likelihood(self, unit: Unit) -> f64 {
        if unit == Unit::Length {
            return -LENGTH_SHAPE * self.among as f64 * self.rate().max(1.0).ln();
        }
        let trials = self.among.max(self.found);
        let term = |count: usize| if count == 0 { 0.0 } else { count as f64 * (count as f64 / trials as f64).ln() };
        term(self.found) + term(trials - self.found)
    }
}

impl Rate {
    pub fn of(blocks: impl Iterator<Item = Count> + Clone, unit: Unit) -> Self {
        let total = blocks.clone().fold(Count::default(), Count::plus);
        let rate = total.rate();
        let variance = if unit == Unit::Length { rate * rate / LENGTH_SHAPE } else { rate * (1.0 - rate) };
        let residual = |block: Count| {
            if variance > 0.0 { block.among as f64 * (block.rate() - rate).powi(2) / variance } else { 0.0 }
        };
        Self { total, unit, blocks: blocks.clone().count(), scatter: blocks.map(residual).sum() }
    }
}

/// The strength of a difference, or `None` if chance could explain it.
///
/// Habits come in bursts, so the likelihood ratio is divided by the scatter within the two sides. The sides were cut
/// where they differ most and `habits` habits are tried, so the level is shared among every habit at every cut.
pub fn strength(a: Rate, b: Rate, habits: usize) -> Option<f64> {
    let (low, high) = (a.total.rate().min(b.total.rate()), a.total.rate().max(b.total.rate()));
    if high <= LEAST_RATIO * low {
        return None;
    }
    let [one, other, pooled] = [a.total, b.total, a.total.plus(b.total)].map(|count| count.log_likelihood(a.unit));
    let ratio = 2.0 * (one + other - pooled);
    let blocks = a.blocks + b.blocks;
    let strength = ratio / ((a.scatter + b.scatter) / blocks.saturating_sub(2).max(1) as f64).max(1.0);
    // An upper bound on the tail of chi-squared with one degree of freedom.
    let chance = (-strength / 2.0).exp() / (strength * std::f64::consts::FRAC_PI_2).sqrt();
    (chance * (habits * blocks) as f64 <= LEVEL).then_some(strength)
}
