//! Moves a change that falls inside a paragraph to the sentence where it most likely is.

use super::survey::{Reader, Survey};
use crate::Result;
use crate::cluster::best;
use crate::methods::Turn;
use crate::odds::probability;

/// Passages on either side that show how the two writers write.
const CONTEXT: usize = 5;
/// From these log-odds on, a passage may hold the change although a paragraph break is near.
const MIXED_LOG_ODDS: f32 = -1.0;
const MOST_SENTENCES: usize = 32;

pub fn place_changes(reader: &Reader, survey: &Survey, turns: &mut [Turn]) -> Result<()> {
    let (sentences, passages) = (&reader.grams.document.sentences, &survey.passages);
    for index in 1..turns.len() {
        let at = passages.partition_point(|passage| passage.sentences.start < turns[index].sentence);
        let near = passages[at - 1].sentences.start..passages[at].sentences.end;
        let at_paragraph = sentences[turns[index].sentence].opens_paragraph;
        if at_paragraph && survey.mixed[at - 1].max(survey.mixed[at]) < MIXED_LOG_ODDS || near.len() > MOST_SENTENCES {
            continue;
        }
        let earliest = turns[index - 1].sentence;
        let latest = turns.get(index + 1).map_or(sentences.len(), |next| next.sentence);
        let before = passages[at.saturating_sub(1 + CONTEXT)..at - 1].iter().filter(|p| p.sentences.start >= earliest);
        let after = passages[at + 1..].iter().take(CONTEXT).filter(|passage| passage.sentences.end <= latest);
        let zoomed = passages[at - 1..=at].iter().flat_map(|passage| passage.each_sentence(sentences));
        let units: Vec<_> = before.cloned().chain(zoomed).chain(after.cloned()).collect();
        let scores = reader.score(&units)?;

        let allowed = |sentence: usize| sentence > earliest.max(near.start) && sentence < near.end;
        let cuts: Vec<_> = (1..units.len()).filter(|&unit| allowed(units[unit].sentences.start)).collect();
        // The first pass saw more text, so a sentence must be clearly better to take the change from its choice.
        let merit = |cut: usize| {
            probability(scores.change[cut])
                * if units[cut].sentences.start == turns[index].sentence { 1.5 } else { 1.0 }
        };
        if let Some(choice) = best(cuts.iter().map(|&cut| merit(cut))) {
            turns[index].sentence = units[cuts[choice]].sentences.start;
        }
    }
    Ok(())
}
