//! Turns a `Guess` into probabilities. `manyhands-lab calibrate` fits every value here.

use serde::{Deserialize, Serialize};

use super::guess::Guess;
use super::{Finding, Task, Turn};
use crate::cluster::{Square, best};
use crate::odds::probability;

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Logistic {
    pub intercept: f32,
    /// Each input's weight, and the range that it was fitted on. Beyond that, an input adds no more evidence.
    pub inputs: Vec<[f32; 3]>,
}

impl Logistic {
    pub fn probability(&self, inputs: &[f32]) -> f32 {
        let terms =
            self.inputs.iter().zip(inputs).map(|([weight, low, high], input)| weight * input.max(*low).min(*high));
        probability(self.intercept + terms.sum::<f32>())
    }
}

/// The probabilities up to which the verdict is `single`, and from which it is `multiple`.
#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Thresholds {
    pub single: f32,
    pub multiple: f32,
    pub false_alarm_rate: f32,
}

/// The one-author test for texts of some length.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Test {
    pub several: Logistic,
    pub thresholds: Thresholds,
}

impl Test {
    /// A text far unlike all that the test was fitted on, such as a very long one, is kept between the thresholds.
    pub fn probability(&self, signs: &[f32]) -> f32 {
        let is_strange = |([_, low, high], sign): (&[f32; 3], &f32)| (sign - low.midpoint(*high)).abs() > high - low;
        let (several, Thresholds { single, multiple, .. }) = (self.several.probability(signs), self.thresholds);
        match self.several.inputs.iter().zip(signs).any(is_strange) {
            true => several.max(single + 0.01).min(multiple - 0.01),
            false => several,
        }
    }
}

/// Each test is for texts from this many words on.
pub const TEST_WORDS: [usize; 4] = [0, 500, 1200, 4000];

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Tests(pub [Test; TEST_WORDS.len()]);

impl Tests {
    pub fn index(words: usize) -> usize {
        TEST_WORDS.partition_point(|&from| from <= words) - 1
    }

    pub fn at(&self, words: usize) -> &Test {
        &self.0[Self::index(words)]
    }
}

/// Everything but `tests` holds for documents that do have several authors.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Calibration {
    pub tests: Tests,
    /// A count that is one further from the guess is this many times as likely.
    pub count_decay: f32,
    /// The share of the words that the main author wrote.
    pub main_share: f32,
    pub turn_is_right: Logistic,
    pub change: Logistic,
    pub different_writers: Logistic,
}

/// The probabilities of 2, 3, 4… authors, given that there are several.
pub fn counts_around(guess: usize, decay: f32) -> Vec<f32> {
    let weights: Vec<_> = (2..=guess.max(5)).map(|count| decay.powi(count.abs_diff(guess) as i32)).collect();
    weights.iter().map(|weight| weight / weights.iter().sum::<f32>()).collect()
}

impl Calibration {
    pub fn finding(&self, guess: &Guess, task: &Task) -> Finding {
        let several = self.tests.at(task.document.words()).probability(&guess.signs);
        let more = counts_around(guess.authors(), self.count_decay).into_iter().map(|share| several * share);
        let divided = task.authors.map_or(guess.several.unwrap_or(several > 0.5), |authors| authors > 1);
        self.placed(guess, [1.0 - several].into_iter().chain(more).collect(), task.believed(several), divided)
    }

    /// With the guess's authors if `divided`, and else with one. `believed` is the probability of several.
    pub fn placed(&self, guess: &Guess, counts: Vec<f32>, believed: f32, divided: bool) -> Finding {
        let turns = if divided {
            let main = best(guess.words_by_author().into_iter().map(|words| words as f32));
            let turn = |(run, signs): (&[super::guess::Block], [f32; 4])| {
                let if_alone = f32::from(Some(run[0].author) == main);
                let confidence = believed * self.turn_is_right.probability(&signs) + (1.0 - believed) * if_alone;
                Turn {
                    sentence: run[0].passage.sentences.start,
                    author: run[0].author,
                    confidence: confidence.min(1.0),
                }
            };
            guess.turns().into_iter().map(turn).collect()
        } else {
            vec![self.sole_turn(believed)]
        };
        let same: Vec<_> =
            guess.pairs().iter().map(|pair| 1.0 - believed * self.different_writers.probability(&pair.1)).collect();
        let in_triangle = |i: usize, j: usize| if i == j { 1.0 } else { same[i * (i - 1) / 2 + j] };
        Finding {
            counts,
            known_writers: vec![None; turns.iter().map(|turn| turn.author + 1).max().unwrap_or(0)],
            turns,
            changes: guess
                .cuts()
                .map(|(sentence, signs)| (sentence, believed * self.change.probability(&signs)))
                .collect(),
            compared: guess.compared.clone(),
            same_author: Square::from_fn(guess.compared.len(), |i, j| in_triangle(i.max(j), i.min(j))),
        }
    }

    pub fn sole_turn(&self, several: f32) -> Turn {
        Turn { sentence: 0, author: 0, confidence: 1.0 - several * (1.0 - self.main_share) }
    }
}
