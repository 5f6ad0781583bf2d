//! What the stylometry knows of English. The file holds the tagger's weights, the word lists as JSON, and a checksum.

use std::sync::LazyLock;

use rustc_hash::{FxHashMap, FxHashSet};
use serde::{Deserialize, Serialize};

use super::tagger::{self, Tagger};
use crate::{Error, Result};

/// NLTK's list, of words in lower case.
pub fn is_stop_word(word: &str) -> bool {
    static WORDS: LazyLock<FxHashSet<&str>> =
        LazyLock::new(|| include_str!("../../../models/methods/stop-words.txt").lines().collect());
    WORDS.contains(word)
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct WordLists {
    function_words: Vec<String>,
    /// Each class's words, with spaces between them.
    frequency_classes: Vec<String>,
}

pub struct Lexicon {
    pub tagger: Tagger,
    pub(super) function_words: Vec<String>,
    /// Each listed word's frequency class, and its place among the function words.
    words: FxHashMap<String, (u8, Option<u8>)>,
    rarest_class: u8,
}

impl Lexicon {
    pub fn read(bytes: &[u8]) -> Result<Self> {
        let damaged = || Error::InvalidModel("the lexicon is damaged, or is not manyhands' lexicon.bin".into());
        let (content, checksum) = bytes.split_last_chunk().ok_or_else(damaged)?;
        let intact = crc32fast::hash(content).to_le_bytes() == *checksum;
        let (weights, lists) = content.split_first_chunk().filter(|_| intact).ok_or_else(damaged)?;
        let WordLists { function_words, frequency_classes } = serde_json::from_slice(lists).map_err(|_| damaged())?;

        let rarest_class = frequency_classes.len() as u8;
        let mut words = FxHashMap::default();
        for (class, members) in (0..rarest_class).zip(&frequency_classes) {
            words.extend(members.split_whitespace().map(|word| (word.to_owned(), (class, None))));
        }
        for (place, word) in (0..u8::MAX).zip(&function_words) {
            words.entry(word.clone()).or_insert((rarest_class, None)).1 = Some(place);
        }
        Ok(Self { tagger: Tagger::new(weights), function_words, words, rarest_class })
    }

    pub fn file(weights: &[u8; tagger::WEIGHTS], lists: &WordLists) -> serde_json::Result<Vec<u8>> {
        let mut bytes = weights.to_vec();
        serde_json::to_writer(&mut bytes, lists)?;
        bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
        Ok(bytes)
    }

    /// Meyer zu Eissen and Stein's class: `n` for a word that is 2ⁿ times rarer than "the".
    pub(super) fn frequency_class(&self, word: &str) -> u8 {
        self.words.get(word).map_or(self.rarest_class, |entry| entry.0)
    }

    pub(super) fn function_word(&self, word: &str) -> Option<usize> {
        self.words.get(word)?.1.map(usize::from)
    }
}
