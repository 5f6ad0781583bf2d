use serde::Deserialize;

use crate::odds::{log_odds, probability};

/// How raw scores become probabilities and verdicts. Fitted on held-out writers.
#[derive(Debug, Clone, Deserialize)]
pub struct Calibration {
    /// The languages whose false-alarm rate has been measured.
    languages: Vec<String>,
    english: Bands,
    other: Bands,
    /// Slope and intercept, on log-odds, for the confidence of a document's only segment.
    sole_confidence: [f32; 2],
    /// The same where there are several authors, and then the weight of the logarithm of their count.
    confidence: [f32; 3],
}

/// By length, shortest first.
#[derive(Debug, Clone, Deserialize)]
struct Bands {
    shortest: Band,
    longer: Vec<Band>,
}

#[derive(Debug, Clone, Copy, Deserialize)]
pub struct Band {
    from_words: usize,
    slope: f32,
    intercept: f32,
    /// The probabilities up to which the verdict is `single`, and from which it is `multiple`.
    pub single: f32,
    pub multiple: f32,
    pub false_alarm_rate: f32,
}

impl Band {
    pub fn probability(&self, score: f32) -> f32 {
        probability(self.slope * score + self.intercept)
    }
}

impl Calibration {
    pub fn supports(&self, language: Option<&str>) -> bool {
        self.languages.iter().any(|known| Some(known.as_str()) == language)
    }

    pub fn band(&self, language: Option<&str>, words: usize) -> Band {
        let bands = if language == Some("en") { &self.english } else { &self.other };
        *bands.longer.iter().rfind(|band| band.from_words <= words).unwrap_or(&bands.shortest)
    }

    pub fn confidence(&self, raw: f32, authors: usize) -> f32 {
        let ([sole_slope, sole_intercept], [slope, intercept, per_author]) = (self.sole_confidence, self.confidence);
        probability(match authors {
            1 => sole_slope * log_odds(raw) + sole_intercept,
            _ => slope * log_odds(raw) + intercept + per_author * (authors as f32).ln(),
        })
    }
}
