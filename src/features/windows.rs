//! Sliding windows of sentences.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use crate::{Error, Result};

/// Both are counted in sentences. A step below the size makes the windows overlap.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Window {
    pub size: usize,
    pub step: usize,
}

impl Window {
    pub fn check(self) -> Result<()> {
        let fault = || Error::InvalidOption("`window` needs a step from 1 to its size".into());
        (1..=self.size).contains(&self.step).then_some(()).ok_or_else(fault)
    }

    /// Windows that cover every sentence. The last one is moved back so that it is as large as the others.
    pub fn slide(self, sentences: usize) -> Vec<Range<usize>> {
        let size = self.size.min(sentences);
        let last = sentences - size;
        (0..last).step_by(self.step).chain((size > 0).then_some(last)).map(|start| start..start + size).collect()
    }

    /// Scaled so that `parts` windows fit side by side, and so that there are `most` windows at most.
    pub fn scaled(self, sentences: usize, parts: usize, most: usize) -> Self {
        let overlap = self.overlap();
        let coarsest = (sentences / parts).max(1);
        let finest_step = sentences.div_ceil(most).max(1);
        let size = self.size.max(if self.step < finest_step { finest_step.saturating_mul(overlap) } else { 0 });
        match size.min(coarsest) {
            size if size == self.size && self.step >= finest_step => self,
            size => Self { size, step: (size / overlap).max(finest_step).min(size) },
        }
    }

    /// Windows that are this many steps apart share no sentence.
    pub fn overlap(self) -> usize {
        self.size.div_ceil(self.step)
    }
}
