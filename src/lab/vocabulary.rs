use std::collections::BTreeMap;

use anyhow::Result;
use manyhands::Options;
use manyhands::features::Vocabulary;
use manyhands::features::grams::{Grams, Kind, RARITIES, is_kind};
use manyhands::text::Document;
use rustc_hash::{FxHashMap, FxHashSet};
use serde::Deserialize;

use crate::json_lines;

/// Chooses a model's vocabulary.
///
/// Reads {"corpus", "weight", "language", "text"} lines, one text of about equal length for each writer, and prints
/// the vocabulary as JSON.
#[derive(clap::Args)]
pub struct Arguments {
    /// How many grams get weights of their own.
    #[arg(long)]
    grams: usize,
}

#[derive(Deserialize)]
struct Text {
    corpus: String,
    /// The corpus's say in the choice.
    weight: f32,
    language: String,
    text: String,
}

/// In how many texts each key occurs.
#[derive(Default)]
struct Spread {
    texts: f32,
    counts: FxHashMap<u32, u32>,
}

impl Spread {
    /// Fewer writers than this make a gram a name or an accident.
    const FEWEST_TEXTS: u32 = 4;

    fn add(&mut self, keys: impl Iterator<Item = u32>) {
        self.texts += 1.0;
        keys.for_each(|key| *self.counts.entry(key).or_default() += 1);
    }

    fn shares(&self) -> impl Iterator<Item = (u32, f32)> {
        let common = self.counts.iter().filter(|(_, count)| **count >= Self::FEWEST_TEXTS);
        common.map(|(&key, &count)| (key, count as f32 / self.texts))
    }
}

pub fn run(arguments: &Arguments) -> Result<()> {
    let mut corpora: BTreeMap<String, (f32, Spread)> = BTreeMap::new();
    let mut languages: BTreeMap<String, Spread> = BTreeMap::new();
    for text in json_lines::read(std::io::stdin().lock()) {
        let Text { corpus, weight, language, text } = text?;
        let document = Document::read(&text, &Options { language: Some(language.clone()), ..Options::default() })?;
        let grams = Grams::new(&document, &Vocabulary::default());
        let mut keys = FxHashSet::default();
        for paragraph in document.sentences.chunk_by(|_, next| !next.opens_paragraph) {
            keys.extend(grams.of_edges(paragraph).map(|gram| gram.key));
            paragraph.iter().for_each(|sentence| grams.of_sentence(sentence, |gram| _ = keys.insert(gram.key)));
        }
        languages.entry(language).or_default().add(keys.iter().copied().filter(|&key| is_kind(key, Kind::Word)));
        corpora.entry(corpus).or_insert((weight, Spread::default())).1.add(keys.into_iter());
    }
    let stored =
        Vocabulary::stored(widest_grams(corpora.values(), arguments.grams), words_by_rarity(languages.values()));
    println!("{}", serde_json::to_string(&stored)?);
    Ok(())
}

fn widest_grams<'a>(corpora: impl Iterator<Item = &'a (f32, Spread)>, count: usize) -> Vec<u32> {
    let mut scores: FxHashMap<u32, f32> = FxHashMap::default();
    for (weight, spread) in corpora {
        for (key, share) in spread.shares() {
            // Letter runs mostly repeat what the words say, and would crowd them out.
            let worth = if is_kind(key, Kind::Letters) { 0.5 } else { 1.0 };
            // The root favours a gram that every genre uses a little over one that a single genre uses a lot.
            *scores.entry(key).or_default() += worth * weight * share.sqrt();
        }
    }
    let mut ranked: Vec<_> = scores.into_iter().collect();
    ranked.sort_by(|a, b| b.1.total_cmp(&a.1).then(a.0.cmp(&b.0)));
    ranked.into_iter().take(count).map(|(key, _)| key).collect()
}

/// A word is as common as it is in the language that uses it most. Each band is a third as common as the last.
fn words_by_rarity<'a>(languages: impl Iterator<Item = &'a Spread>) -> [Vec<u32>; RARITIES - 1] {
    let mut shares: FxHashMap<u32, f32> = FxHashMap::default();
    for (key, share) in languages.flat_map(Spread::shares) {
        shares.entry(key).and_modify(|best| *best = best.max(share)).or_insert(share);
    }
    let mut words: [Vec<u32>; RARITIES - 1] = Default::default();
    for (key, share) in shares {
        words[(-share.log(3.0) as usize).min(RARITIES - 2)].push(key);
    }
    words
}
