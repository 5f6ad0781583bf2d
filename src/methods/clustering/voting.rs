//! From labels of overlapping windows to one author for each passage.

use super::Cloud;
use crate::cluster::{best, label_count, renumber};
use crate::features::passages::{self, Passage};
use crate::methods::Task;
use crate::methods::guess::Block;

impl Cloud {
    /// Each window votes on its sentences, most strongly on those in its middle. Every label gets a block.
    pub fn vote(&self, labels: &[usize], task: &Task) -> Vec<Block> {
        let sentences = &task.document.sentences;
        let passages = undivided(task);
        let count = label_count(labels).max(task.authors.unwrap_or(1));
        let mut votes = vec![vec![0.0; count]; passages.len()];
        for (window, &label) in self.windows.iter().zip(labels) {
            let mut passage = passages.partition_point(|passage| passage.sentences.end <= window.start);
            for sentence in window.clone() {
                passage += usize::from(sentence == passages[passage].sentences.end);
                let depth = (sentence + 1 - window.start).min(window.end - sentence);
                votes[passage][label] += depth as f32 * sentences[sentence].words.max(1) as f32;
            }
        }
        for votes in &mut votes {
            let total: f32 = votes.iter().sum();
            votes.iter_mut().for_each(|vote| *vote /= total);
        }

        let mut authors: Vec<_> = votes.iter().map(|votes| best(votes.iter().copied()).unwrap_or(0)).collect();
        let mut held = vec![0; count];
        authors.iter().for_each(|&author| held[author] += 1);
        for label in 0..count {
            let claims =
                votes.iter().zip(&authors).map(|(votes, &author)| if held[author] > 1 { votes[label] } else { -1.0 });
            if held[label] == 0
                && let Some(passage) = best(claims).filter(|&passage| held[authors[passage]] > 1)
            {
                held[std::mem::replace(&mut authors[passage], label)] -= 1;
                held[label] = 1;
            }
        }
        let supports: Vec<_> = votes.iter().zip(&authors).map(|(votes, &author)| votes[author]).collect();
        renumber(&mut authors);
        let blocks = passages.into_iter().zip(authors).zip(supports);
        blocks.map(|((passage, author), support)| Block { passage, author, support }).collect()
    }
}

/// The stretches that must have one author.
fn undivided(task: &Task) -> Vec<Passage> {
    let sentences = &task.document.sentences;
    if let Some(boundaries) = task.boundaries {
        return task.sections(boundaries);
    }
    match passages::cut(sentences, &[]) {
        passages if passages.len() >= task.authors.unwrap_or(1) => passages,
        _ => Passage::of(sentences, 0..sentences.len()).each_sentence(sentences).collect(),
    }
}
