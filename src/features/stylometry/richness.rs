//! Measures of how rich a window's vocabulary is.

use super::sheet::only_column;
use super::{Column, Sheet};

#[derive(Default)]
pub struct Spectrum {
    words: f64,
    distinct: f64,
    used_twice: f64,
    /// Of each distinct word's count.
    squares: f64,
}

impl Spectrum {
    pub fn sichel_s(&self) -> f64 {
        self.used_twice / self.distinct
    }

    pub fn yule_k(&self) -> f64 {
        1e4 * (self.squares - self.words) / self.words.powi(2)
    }

    fn recount(&mut self, count: &mut i32, change: i32) {
        let (old, new) = (*count, *count + change);
        self.words += f64::from(change);
        self.distinct += f64::from(new > 0) - f64::from(old > 0);
        self.used_twice += f64::from(new == 2) - f64::from(old == 2);
        self.squares += f64::from(new).powi(2) - f64::from(old).powi(2);
        *count = new;
    }
}

impl Sheet<'_> {
    pub(super) fn richness(&self, measure: fn(&Spectrum) -> f64) -> Vec<Column> {
        let (mut spectrum, mut counts, mut held) = (Spectrum::default(), vec![0; self.text.words.len()], 0..0);
        only_column(self.windows.iter().map(|window| {
            for (sentences, change) in [(held.end..window.end, 1), (held.start..window.start, -1)] {
                let words = sentences.flat_map(|sentence| self.text.word_numbers(sentence));
                words.for_each(|word| spectrum.recount(&mut counts[word as usize], change));
            }
            held = window.clone();
            measure(&spectrum)
        }))
    }
}
