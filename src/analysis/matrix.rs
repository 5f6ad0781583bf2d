//! The stylometric features of a text, for those who want to study them.

use serde::Serialize;

use super::Analyzer;
use crate::features::stylometry::{Group, Sheet};
use crate::text::{Document, Span};
use crate::{Error, Method, Options, Result};

pub const MOST_MATRIX_WINDOWS: usize = 10_000;

#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct FeatureMatrix {
    pub windows: Vec<Span>,
    pub features: Vec<Feature>,
    /// `values[window][feature]`
    pub values: Vec<Vec<f32>>,
}

#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Feature {
    pub group: Group,
    /// What is counted, such as a word. Absent in a group of one feature.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub item: Option<String>,
}

impl Analyzer {
    /// All 25 groups for each window of the prose. Without `options.window`, the windows are those of `kmeans`.
    pub fn features(&self, text: &str, options: &Options) -> Result<FeatureMatrix> {
        let lexicon = self.tables.lexicon()?;
        let window = options.window.unwrap_or(self.tables.recipe(Method::Kmeans)?.window);
        window.check()?;
        let document = Document::read(text, options)?;
        let windows = window.slide(document.sentences.len());
        if windows.len() > MOST_MATRIX_WINDOWS {
            let limit = format!("the limit is {MOST_MATRIX_WINDOWS} windows, so choose a larger `window` step");
            return Err(Error::TooLarge(limit));
        }

        let sheet = Sheet::new(&document, &windows, lexicon);
        let (mut features, mut values) = (Vec::new(), vec![Vec::new(); windows.len()]);
        for group in Group::ALL {
            for column in sheet.columns(group) {
                features.push(Feature { group, item: Some(column.item).filter(|item| !item.is_empty()) });
                values.iter_mut().zip(column.values).for_each(|(row, value)| row.push(value));
            }
        }
        let span = |window: &std::ops::Range<usize>| Span {
            start: document.tokens[document.sentences[window.start].tokens.start].start as usize,
            end: document.tokens[document.sentences[window.end - 1].tokens.end - 1].end as usize,
        };
        Ok(FeatureMatrix { windows: windows.iter().map(span).collect(), features, values })
    }
}
