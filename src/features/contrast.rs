//! Cosine Delta: do two units lean the same way on the document's commonest grams?
//! It needs no vocabulary, so it carries over to any language.

use super::grams::{Kind, is_kind};
use super::tally::{Posting, Tally};
use super::terms::lowest;

pub const GROUPS: [&[Kind]; 4] =
    [&[Kind::Word], &[Kind::Letters], &[Kind::MaskPair, Kind::MaskTriple], &[Kind::Shapes, Kind::Build, Kind::Mask]];
const MOST_GRAMS: usize = 256;
const LANES: usize = 8;

/// A gram's postings, and the sum of their counts.
type Common<'a> = (&'a [Posting], f32);

/// For each of `GROUPS`.
pub fn commonest(tally: &Tally) -> [Vec<Common<'_>>; GROUPS.len()] {
    let mut groups = [const { Vec::new() }; GROUPS.len()];
    for gram in tally.grams().filter(|gram| gram.postings.len() > 1) {
        let group = GROUPS.iter().position(|kinds| kinds.iter().any(|&kind| is_kind(gram.key, kind)));
        let total: f32 = gram.postings.iter().map(|posting| posting.count).sum();
        if let Some(group) = group.filter(|_| total > 2.0) {
            groups[group].push((gram.postings, total));
        }
    }
    groups.map(|grams: Vec<Common>| {
        let rank = |(&(postings, total), index): (&Common, u64)| {
            (!(postings.len() as u32), u64::from(!(total as u32)) << 32 | index)
        };
        lowest(grams.iter().zip(0..).map(rank).collect(), MOST_GRAMS)
            .into_iter()
            .map(|key| grams[key as u32 as usize])
            .collect()
    })
}

/// Fills the square matrix `out`, leaving its diagonal alone.
pub fn fill(out: &mut [f32], common: &[Common], words: &[f32]) {
    let units = words.len();
    let width = common.len().next_multiple_of(LANES).max(LANES);
    let all_words: f32 = words.iter().sum();
    let root_shares: Vec<f32> = words.iter().map(|words| (words / all_words).sqrt()).collect();
    let mut leanings = vec![0.0; units * width];
    let mut column = vec![0.0; units];
    for (index, &(postings, total)) in common.iter().enumerate() {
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
