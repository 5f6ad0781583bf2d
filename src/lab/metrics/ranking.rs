//! Each function takes pairs of whether a document has several authors and the probability answered for that.

use super::mean;

/// The false-alarm rate and the share caught at each threshold, from the strictest.
fn curve(pairs: &[(bool, f64)]) -> Vec<(f64, f64)> {
    let mut sorted = pairs.to_vec();
    sorted.sort_by(|a, b| b.1.total_cmp(&a.1));
    let positives = pairs.iter().filter(|pair| pair.0).count();
    let (mut seen, mut caught) = (0, 0);
    let points = sorted.chunk_by(|a, b| a.1 == b.1).map(|tied| {
        seen += tied.len();
        caught += tied.iter().filter(|pair| pair.0).count();
        ((seen - caught) as f64 / (pairs.len() - positives) as f64, caught as f64 / positives as f64)
    });
    [(0.0, 0.0)].into_iter().chain(points).collect()
}

pub fn auc(pairs: &[(bool, f64)]) -> f64 {
    curve(pairs).array_windows().map(|[from, to]| (to.0 - from.0) * (from.1 + to.1) / 2.0).sum()
}

pub fn caught_at(pairs: &[(bool, f64)], false_alarms: f64) -> f64 {
    curve(pairs).iter().filter(|point| point.0 <= false_alarms).map(|point| point.1).fold(0.0, f64::max)
}

pub fn brier(pairs: &[(bool, f64)]) -> f64 {
    mean(pairs.iter().map(|&(truth, probability)| (probability - f64::from(truth)).powi(2)))
}

/// The mean gap between probability and truth over five equal bins.
pub fn calibration_error(pairs: &[(bool, f64)]) -> f64 {
    let mut gaps = [0.0; 5];
    for &(truth, probability) in pairs {
        gaps[((probability * 5.0) as usize).min(4)] += f64::from(truth) - probability;
    }
    gaps.iter().map(|gap| gap.abs()).sum::<f64>() / pairs.len() as f64
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tie_counts_half() {
        let pairs = [(true, 0.9), (true, 0.5), (false, 0.5), (false, 0.1)];
        assert_eq!((auc(&pairs), caught_at(&pairs, 0.05)), (0.875, 0.5));
        assert!((brier(&pairs) - 0.13).abs() < 1e-12);
        assert!((calibration_error(&pairs) - 0.05).abs() < 1e-12);
    }
}
