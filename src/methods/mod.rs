//! Each method turns a prepared document into a `Finding`.

pub mod calibration;
pub mod clustering;
pub mod counted;
pub mod ensemble;
pub mod glance;
pub mod guess;
pub mod neural;
mod tables;

use std::ops::ControlFlow;

pub use tables::{LANGUAGE, Tables};

use crate::cluster::Square;
use crate::text::Document;
use crate::{Error, Result};

/// Is told the fraction done, and may stop the work.
pub type Progress<'a> = &'a mut dyn FnMut(f32) -> ControlFlow<()>;

pub fn report(progress: Progress, done: f32) -> Result<()> {
    if progress(done).is_break() { Err(Error::Aborted) } else { Ok(()) }
}

/// A document of at least two sentences, and what the caller knows of it.
pub struct Task<'a> {
    pub document: &'a Document,
    /// The known count. There are at least as many sections, or sentences.
    pub authors: Option<usize>,
    /// The only sentences before which the writer may change, in order and without 0.
    pub boundaries: Option<&'a [usize]>,
    /// One document for each known writer.
    pub samples: &'a [Document],
}

impl Task<'_> {
    /// The probability of several authors, once a known count has had its say.
    fn believed(&self, several: f32) -> f32 {
        self.authors.map_or(several, |authors| f32::from(authors > 1))
    }
}

/// A method's answer, in sentences, before a verdict is passed on it.
#[derive(Debug, Clone, Default)]
pub struct Finding {
    /// The probability of 1, 2, 3… authors.
    pub counts: Vec<f32>,
    /// In order, from sentence 0.
    pub turns: Vec<Turn>,
    /// For each author, the sample that they match.
    pub known_writers: Vec<Option<usize>>,
    /// Sentences, each with the probability that the writer changes before it.
    pub changes: Vec<(usize, f32)>,
    /// The first sentence of each row of `same_author`.
    pub compared: Vec<usize>,
    pub same_author: Square,
}

#[derive(Debug, Clone, Copy)]
pub struct Turn {
    pub sentence: usize,
    /// From 0, by first appearance.
    pub author: usize,
    pub confidence: f32,
}
