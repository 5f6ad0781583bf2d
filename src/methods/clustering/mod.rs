//! Müller's clustering methods: one vector for each window of sentences, and one cluster for each author.

mod signs;
mod voting;

use std::ops::{Range, RangeInclusive};

use serde::{Deserialize, Serialize};

use super::guess::Guess;
use super::{Tables, Task};
use crate::cluster::{self, Linkage, Square, correlation, density};
use crate::features::stylometry::{Group, Sheet};
use crate::features::tfidf;
use crate::features::windows::Window;
use crate::text::Document;
use crate::{MOST_AUTHORS, Result};

/// Every pair of windows is compared, so a long text gets coarser ones.
const MOST_WINDOWS: usize = 160;
/// A short text gets finer ones, so that this many fit side by side.
const FEWEST_PARTS: usize = 5;
/// The thesis looks for 2 to 5 authors. A book may have one for every so many words.
const USUAL_MOST_AUTHORS: usize = 5;
const BOOK_MOST_AUTHORS: usize = 16;
const BOOK_AUTHOR_WORDS: usize = 3000;

// Room for a window for each known author must not take more than `MOST_WINDOWS`, however the sizes round.
const _: () = assert!(2 * MOST_AUTHORS <= MOST_WINDOWS);

/// One method, with what `manyhands-lab select` chose for it.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Recipe {
    pub vectors: Vectors,
    pub algorithm: Algorithm,
    pub window: Window,
    /// The silhouette leaves out pairs of windows that share sentences, which are alike whoever wrote them.
    pub skips_overlaps: bool,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Vectors {
    Stylometry(Vec<Group>),
    TfidfWords,
    TfidfChars,
}

#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Algorithm {
    Kmeans,
    Agglomerative(Linkage),
    /// Each holds the fewest windows that make a cluster.
    Dbscan(usize),
    Hdbscan(usize),
    Correlation,
}

/// A document's windows as points.
pub struct Cloud {
    pub windows: Vec<Range<usize>>,
    /// Windows that are this many apart share no sentence.
    pub overlap: usize,
    pub distances: Square,
}

impl Cloud {
    /// The windows for a task, and their overlap.
    pub fn windows(window: Window, document: &Document, authors: usize) -> (Vec<Range<usize>>, usize) {
        let sentences = document.sentences.len();
        let window = window.scaled(sentences, authors.max(FEWEST_PARTS), MOST_WINDOWS);
        (window.slide(sentences), window.overlap())
    }

    pub fn new(
        vectors: &Vectors,
        (windows, overlap): (Vec<Range<usize>>, usize),
        document: &Document,
        tables: &Tables,
    ) -> Result<Self> {
        let products = match vectors {
            Vectors::Stylometry(groups) => Sheet::new(document, &windows, tables.lexicon()?).products(groups),
            Vectors::TfidfWords => tfidf::of_words(document, &windows),
            Vectors::TfidfChars => tfidf::of_characters(document, &windows),
        };
        Ok(Self { windows, overlap, distances: cluster::unit_distances(&products) })
    }
}

impl Recipe {
    /// The signs always come from the recipe's own window and count, since only those are calibrated.
    pub fn guess(&self, task: &Task, window: Option<Window>, tables: &Tables) -> Result<Guess> {
        let document = task.document;
        let mut cloud = Cloud::new(&self.vectors, Cloud::windows(self.window, document, 1), document, tables)?;
        let mut labels = self.labels(&cloud, document, None);
        let signs = signs::of(&cloud, &labels, document);
        if task.authors.is_some() || window.is_some() {
            let windows = Cloud::windows(window.unwrap_or(self.window), document, task.authors.unwrap_or(1));
            if windows.0 != cloud.windows {
                cloud = Cloud::new(&self.vectors, windows, document, tables)?;
            }
            labels = self.labels(&cloud, document, task.authors.filter(|&authors| authors > 1));
        }
        let (compared, distances) = cloud.side_by_side();
        Ok(Guess { signs, several: None, blocks: cloud.vote(&labels, task), compared, distances })
    }

    /// A label for each window. Without a known count, the silhouette chooses one from 2 up.
    pub fn labels(&self, cloud: &Cloud, document: &Document, authors: Option<usize>) -> Vec<usize> {
        let distances = &cloud.distances;
        let most = (document.words() / BOOK_AUTHOR_WORDS).clamp(USUAL_MOST_AUTHORS, BOOK_MOST_AUTHORS);
        let counts: RangeInclusive<usize> = authors.unwrap_or(2)..=authors.unwrap_or(most).min(distances.size());
        let complete = |partial: Vec<_>| density::complete(distances, &partial, counts.clone());
        let labellings = match self.algorithm {
            Algorithm::Kmeans => counts.map(|count| cluster::kmeans(distances, count)).collect(),
            Algorithm::Agglomerative(linkage) => {
                counts.map(|count| cluster::agglomerate(distances, linkage, count)).collect()
            }
            Algorithm::Dbscan(neighbours) => {
                let radii = density::radii(distances, neighbours).into_iter();
                radii.map(|radius| complete(density::dbscan(distances, radius, neighbours))).collect()
            }
            Algorithm::Hdbscan(smallest) => vec![complete(density::hdbscan(distances, smallest))],
            Algorithm::Correlation => {
                let runs = correlation::runs(distances, *counts.end());
                counts.map(|count| correlation::join_runs(distances, &runs, count)).collect()
            }
        };
        cluster::best_by_silhouette(distances, if self.skips_overlaps { cloud.overlap } else { 1 }, labellings)
    }
}

impl Cloud {
    /// The first sentences of windows that tile the text, and the distances between those windows.
    fn side_by_side(&self) -> (Vec<usize>, Square) {
        const MOST_COMPARED: usize = 64;
        let stride = self.overlap.max(self.windows.len().div_ceil(MOST_COMPARED));
        let starts: Vec<_> = self.windows.iter().step_by(stride).map(|window| window.start).collect();
        let distances = Square::from_fn(starts.len(), |i, j| self.distances[i * stride][j * stride]);
        (starts, distances)
    }
}
