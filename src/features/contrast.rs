//! Cosine Delta: do two units lean the same way on the document's commonest grams?
//! It needs no vocabulary, so it carries over to any language.

use std::cmp::Reverse;

use super::grams::{Kind, is_kind};
use super::tally::Tally;

pub const GROUPS: [&[Kind]; 4] =
    [&[Kind::Word], &[Kind::Letters], &[Kind::MaskPair, Kind::MaskTriple], &[Kind::Shapes, Kind::Build, Kind::Mask]];
const MOST_GRAMS: usize = 256;
const LANES: usize = 8;

/// Fills the square matrix `out`, leaving its diagonal alone.
pub fn fill(out: &mut [f32], tally: &Tally, kinds: &[Kind], words: &[f32]) {
    let units = words.len();
    let mut common: Vec<_> = tally
        .grams()
        .filter(|gram| gram.postings.len() > 1 && kinds.iter().any(|&kind| is_kind(gram.key, kind)))
        .map(|gram| (gram.postings, gram.postings.iter().map(|posting| posting.count).sum::<f32>()))
        .filter(|&(_, total)| total > 2.0)
        .collect();
    common.sort_by_key(|&(postings, total)| Reverse((postings.len(), total as u32)));
    common.truncate(MOST_GRAMS);

    let width = common.len().next_multiple_of(LANES).max(LANES);
    let all_words: f32 = words.iter().sum();
    let root_shares: Vec<f32> = words.iter().map(|words| (words / all_words).sqrt()).collect();
    let mut leanings = vec![0.0; units * width];
    let mut column = vec![0.0; units];
    for (index, (postings, total)) in common.into_iter().enumerate() {
        let root_total = total.sqrt();
        // Pearson residuals against an even spread.
        for (residual, root_share) in column.iter_mut().zip(&root_shares) {
            *residual = -root_total * root_share;
        }
        for posting in postings {
            column[posting.unit as usize] += posting.count / (root_total * root_shares[posting.unit as usize]);
        }
        // A gram that comes in bursts follows the subject, and must not outweigh the steady ones.
        let damping =
            1.0 / (column.iter().map(|residual| residual * residual).sum::<f32>() / units as f32).max(1.0).sqrt();
        for (unit, residual) in column.iter().enumerate() {
            leanings[unit * width + index] = residual * damping;
        }
    }

    let rows: Vec<_> = leanings.chunks_exact(width).map(|row| (row, (dot(row, row) + 1.0).sqrt())).collect();
    // Scaled so that chance gives about the same spread however many grams there are.
    let scale = (width as f32).sqrt() / 2.0;
    for (i, (left, left_norm)) in rows.iter().enumerate() {
        for (j, (right, right_norm)) in rows[..i].iter().enumerate() {
            let cosine = dot(left, right) / (left_norm * right_norm);
            // Residuals sum to zero, which alone makes any two units disagree a little.
            let value = scale * (cosine + root_shares[i] * root_shares[j]);
            (out[i * units + j], out[j * units + i]) = (value, value);
        }
    }
}

fn dot(left: &[f32], right: &[f32]) -> f32 {
    let mut sums = [0.0; LANES];
    for (left, right) in left.as_chunks::<LANES>().0.iter().zip(right.as_chunks::<LANES>().0) {
        for lane in 0..LANES {
            sums[lane] += left[lane] * right[lane];
        }
    }
    sums.iter().sum()
}
