use anyhow::Result;
use manyhands::{Analysis, Analyzer, Method, Options, Reason};

use super::units;

/// What an analysis says about one problem, in PAN's terms. Thresholds turn it into a solution.
pub struct Evidence {
    pub several: f32,
    /// For each unit but the first, the probability of a change before it.
    pub changes: Vec<f32>,
    /// Each unit's row of `same_author`.
    rows: Vec<usize>,
    same_author: Vec<Vec<f32>>,
    /// Each segment's start in code points, and its author.
    pub segments: Vec<(usize, usize)>,
}

impl Evidence {
    pub fn gather(analyzer: &Analyzer, method: Method, year: u16, text: &str) -> Result<Self> {
        let (text, options) = match year {
            ..=2019 => (text.into(), units::whole_text()),
            2020 => units::prepare(text, "\n\n"),
            _ => units::prepare(text, "\n"),
        };
        let options = Options { method, ..options };
        let mut analysis = analyzer.analyze(&text, &options)?;
        let scores_units = matches!(method, Method::Neural | Method::Ensemble);
        // From 2022 on every document has several authors. Saying so gets an answer for a short one too, unless it
        // has only one unit of prose.
        if year >= 2022 && (analysis.reason == Some(Reason::TooShort) || !scores_units && analysis.author_count == 1) {
            analysis = analyzer.analyze(&text, &Options { authors: Some(2), ..options.clone() }).unwrap_or(analysis);
        }

        let starts = Vec::from_iter([0].into_iter().chain(options.boundaries.into_iter().flatten()));
        let (mut characters, mut offset, mut points) = (text.chars(), 0, 0);
        let segments = analysis.segments.iter().map(|segment| {
            while offset < segment.start
                && let Some(character) = characters.next()
            {
                (offset, points) = (offset + character.len_utf16(), points + 1);
            }
            (points, segment.author)
        });
        let segments = segments.collect();
        Ok(if scores_units {
            Self::scored(analysis, &starts, segments)
        } else {
            Self::decided(&analysis, &starts, segments)
        })
    }

    fn scored(analysis: Analysis, starts: &[usize], segments: Vec<(usize, usize)>) -> Self {
        let change = |start: &usize| {
            let found = analysis.changes.binary_search_by_key(start, |change| change.offset);
            found.map_or(0.0, |index| analysis.changes[index].probability)
        };
        let row = |start: &usize| analysis.similarity.starts.partition_point(|row| row <= start).saturating_sub(1);
        Self {
            several: analysis.multi_author_probability,
            changes: starts[1..].iter().map(change).collect(),
            rows: starts.iter().map(row).collect(),
            same_author: analysis.similarity.same_author,
            segments,
        }
    }

    /// A transparent method's segments are its answer, so every probability is 0 or 1.
    fn decided(analysis: &Analysis, starts: &[usize], segments: Vec<(usize, usize)>) -> Self {
        let author = |&start: &usize| {
            analysis.segments.iter().rfind(|segment| segment.start <= start).map_or(0, |segment| segment.author - 1)
        };
        let (rows, authors) = (Vec::from_iter(starts.iter().map(author)), 0..analysis.author_count);
        Self {
            several: (analysis.author_count > 1).into(),
            changes: rows.array_windows().map(|[before, after]| (before != after).into()).collect(),
            rows,
            same_author: authors.clone().map(|i| authors.clone().map(|j| (i == j).into()).collect()).collect(),
            segments,
        }
    }

    /// The probability that one person wrote both units.
    pub fn same(&self, first: usize, second: usize) -> f32 {
        self.same_author.get(self.rows[first]).map_or(0.5, |row| row[self.rows[second]])
    }
}
