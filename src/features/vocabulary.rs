use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::grams::{CLASSES, Gram, RARITIES};

/// Which grams have weights of their own, and how rare each known word is.
#[derive(Debug, Default, Deserialize)]
#[serde(from = "Stored")]
pub struct Vocabulary {
    rows: FxHashMap<u32, u32>,
    rarities: FxHashMap<u32, u8>,
    row_count: usize,
}

/// The form kept in a model file.
#[derive(Serialize, Deserialize)]
struct Stored {
    /// Keys, commonest first.
    grams: Vec<u32>,
    /// For each rarity, the gaps between its words' sorted short keys. Gaps compress to half the size of keys.
    words: [Vec<u32>; RARITIES - 1],
}

fn short(key: u32) -> u32 {
    key >> 8
}

impl From<Stored> for Vocabulary {
    fn from(stored: Stored) -> Self {
        let mut rarities = FxHashMap::default();
        rarities.reserve(stored.words.iter().map(Vec::len).sum());
        for (rarity, gaps) in stored.words.iter().enumerate().rev() {
            let mut key = 0_u32;
            for &gap in gaps {
                key = key.wrapping_add(gap);
                rarities.insert(key, rarity as u8);
            }
        }
        let row_count = CLASSES + stored.grams.len();
        Self { rows: stored.grams.into_iter().zip(CLASSES as u32..).collect(), rarities, row_count }
    }
}

impl Vocabulary {
    /// What to serialise for these gram keys, and these word keys by rarity.
    pub fn stored(grams: Vec<u32>, words: [Vec<u32>; RARITIES - 1]) -> impl Serialize {
        let words = words.map(|mut keys| {
            keys.sort_unstable();
            keys.into_iter().map(short).scan(0, |last, key| Some(key - std::mem::replace(last, key))).collect()
        });
        Stored { grams, words }
    }

    /// The rows of a table of weights: one for each class, then one for each known gram.
    pub fn row_count(&self) -> usize {
        self.row_count
    }

    pub fn row(&self, gram: Gram) -> u32 {
        self.rows.get(&gram.key).copied().unwrap_or(gram.class.into())
    }

    pub fn rarity(&self, word_key: u32) -> u8 {
        self.rarities.get(&short(word_key)).copied().unwrap_or(RARITIES as u8 - 1)
    }
}
