use std::collections::HashMap;
use std::io::BufReader;
use std::path::PathBuf;

use anyhow::{Context, Result};
use manyhands::Options;
use manyhands::features::stylometry::tagger::{self, ROWS, TAGS, Tagger, WEIGHTS};
use manyhands::features::stylometry::{Lexicon, WordLists};
use manyhands::text::{Document, TokenKind};
use serde::Deserialize;

use crate::metrics::share;

const EPOCHS: usize = 5;
/// Steps of a stored weight to one update. Coarser steps compress better.
const STEPS: f64 = 2.0;

/// Trains the part-of-speech tagger, and packs it with the word lists. Reads the output of train/lexicon.py.
#[derive(clap::Args)]
pub struct Arguments {
    #[arg(short, long)]
    output: PathBuf,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Input {
    lists: WordLists,
    training: Vec<Text>,
    held_out: Vec<Text>,
}

#[derive(Deserialize)]
struct Text {
    text: String,
    /// By the UTF-16 offset at which a token starts.
    tags: HashMap<u32, String>,
}

/// A token has the tag of the reference token that starts with it, if there is one.
struct Tagged {
    document: Document,
    tags: Vec<Option<u8>>,
}

fn tagged(texts: &[Text]) -> Result<Vec<Tagged>> {
    let read = |Text { text, tags }: &Text| {
        let document = Document::read(text, &Options::default())?;
        let tag =
            |start: u32| Some(TAGS.iter().position(|tag| Some(*tag) == tags.get(&start).map(String::as_str))? as u8);
        Ok(Tagged { tags: document.tokens.iter().map(|token| tag(token.start)).collect(), document })
    };
    texts.iter().map(read).collect()
}

pub fn run(arguments: &Arguments) -> Result<()> {
    let input: Input = serde_json::from_reader(BufReader::new(std::io::stdin().lock()))?;
    let weights = train(tagged(&input.training)?);
    let tagger = Tagger::new(&weights);
    let mut agreed = Vec::new();
    for Tagged { document, tags } in tagged(&input.held_out)? {
        let compared = tagger.tag(&document).into_iter().zip(tags).zip(&document.tokens);
        agreed.extend(compared.filter_map(|((own, reference), token)| Some((own == reference?, token.kind))));
    }
    let all = share(agreed.iter().map(|(agrees, _)| *agrees));
    let words = share(agreed.iter().filter(|(_, kind)| *kind != TokenKind::Mark).map(|(agrees, _)| *agrees));
    println!("agreement on {} held-out tokens: {all:.4}, and {words:.4} without marks", agreed.len());
    let path = &arguments.output;
    std::fs::write(path, Lexicon::file(&weights, &input.lists)?).with_context(|| path.display().to_string())
}

fn train(mut texts: Vec<Tagged>) -> Box<[u8; WEIGHTS]> {
    // The mean of a weight over time is its last value, less each update times the share of time before it.
    let (mut rows, mut timed, mut time) = (vec![[0; TAGS.len()]; ROWS], vec![[0.0; TAGS.len()]; ROWS], 0.0);
    let mut rng = fastrand::Rng::with_seed(0);
    for _ in 0..EPOCHS {
        rng.shuffle(&mut texts);
        for Tagged { document, tags } in &texts {
            tagger::each_token(document, |token, clues| {
                let chosen = tagger::choose(clues.iter().map(|&row| rows[row]));
                time += 1.0;
                if let Some(right) = tags[token].filter(|&right| right != chosen) {
                    for (&row, (tag, change)) in clues.iter().flat_map(|row| [(row, (right, 1)), (row, (chosen, -1))]) {
                        rows[row][usize::from(tag)] += change;
                        timed[row][usize::from(tag)] += time * f64::from(change);
                    }
                }
                chosen
            });
        }
    }
    let mut weights = Box::new([0; WEIGHTS]);
    for (byte, (&last, timed)) in weights.iter_mut().zip(rows.as_flattened().iter().zip(timed.as_flattened())) {
        *byte = (((f64::from(last) - timed / time) * STEPS).round() as i8).cast_unsigned();
    }
    weights
}
