//! The groups that count how often each of several things occurs.

use super::tagger::TAGS;
use super::{Column, Group, Sheet, is_stop_word};
use crate::features::terms::Terms;

/// Both lists are those of Zheng et al. (2006).
pub const PUNCTUATION: &str = ",.?!:;'\"";
pub const SPECIAL_CHARACTERS: &str = "~@#$%^&*-_=+><[]{}/\\|";

const COMMONEST_TERMS: usize = 50;
const COMMONEST_TAG_TRIGRAMS: usize = 20;
const LONGEST_WORD: usize = 10;
const SENTENCE_LENGTHS: [&str; 7] = ["1-5", "6-10", "11-15", "16-20", "21-25", "26-30", "31+"];

impl Group {
    /// How many of the document's commonest terms it counts. A short document has fewer.
    pub(crate) fn commonest_terms(self) -> Option<usize> {
        match self {
            Self::WordBigrams | Self::CharacterTrigrams | Self::CharacterBigrams | Self::ContentWords => {
                Some(COMMONEST_TERMS)
            }
            Self::TagTrigrams => Some(COMMONEST_TAG_TRIGRAMS),
            _ => None,
        }
    }
}

fn strings(items: impl IntoIterator<Item = impl ToString>) -> Vec<String> {
    items.into_iter().map(|item| item.to_string()).collect()
}

impl Sheet<'_> {
    pub(super) fn word_bigrams(&self) -> Vec<Column> {
        let terms = Terms::new(self.sentences().map(|sentence| self.text.word_numbers(sentence)), 2..=2);
        self.commonest(&terms, COMMONEST_TERMS, " ", |word| self.text.words[word as usize].clone())
    }

    pub(super) fn character_grams(&self, length: usize) -> Vec<Column> {
        let terms = Terms::new(self.sentences().map(|sentence| self.text.characters(sentence)), length..=length);
        self.commonest(&terms, COMMONEST_TERMS, "", |code| char::from_u32(code).into_iter().collect())
    }

    pub(super) fn tag_trigrams(&self) -> Vec<Column> {
        let terms =
            Terms::new(self.sentences().map(|sentence| self.tags(sentence).iter().map(|&tag| tag.into())), 3..=3);
        self.commonest(&terms, COMMONEST_TAG_TRIGRAMS, " ", |tag| TAGS[tag as usize].into())
    }

    pub(super) fn tag_shares(&self) -> Vec<Column> {
        self.shares(strings(TAGS), |sentence| self.tags(sentence).iter().map(|&tag| Some(tag.into())))
    }

    pub(super) fn function_words(&self) -> Vec<Column> {
        self.word_shares(self.lexicon.function_words.clone(), |word| self.lexicon.function_word(word))
    }

    pub(super) fn content_words(&self) -> Vec<Column> {
        let stops: Vec<_> = self.text.words.iter().map(|word| is_stop_word(word)).collect();
        let content = |sentence| self.text.word_numbers(sentence).filter(|&word| !stops[word as usize]);
        let terms = Terms::new(self.sentences().map(content), 1..=1);
        let chosen = terms.commonest(COMMONEST_TERMS).into_iter().flat_map(|term| terms.symbols(term));
        let words = strings(chosen.map(|word| &self.text.words[word as usize]));
        self.word_shares(words.clone(), |word| words.iter().position(|chosen| chosen == word))
    }

    pub(super) fn word_lengths(&self) -> Vec<Column> {
        let column = |word: &str| (0..LONGEST_WORD).find(|shorter| word.chars().nth(shorter + 1).is_none());
        self.word_shares(strings(1..=LONGEST_WORD), column)
    }

    pub(super) fn sentence_lengths(&self) -> Vec<Column> {
        let column = |sentence: usize| self.text.document.sentences[sentence].words.saturating_sub(1) / 5;
        let last = SENTENCE_LENGTHS.len() - 1;
        self.shares(strings(SENTENCE_LENGTHS), |sentence| std::iter::once(Some(column(sentence).min(last))))
    }

    /// Those inside a word count too, such as the apostrophe of "don't". `marks` is ASCII.
    pub(super) fn marks(&self, marks: &str) -> Vec<Column> {
        let held =
            |word: &String| word.chars().filter(|c| c.is_ascii_punctuation()).filter_map(|c| marks.find(c)).collect();
        let by_word: Vec<Vec<usize>> = self.text.words.iter().map(held).collect();
        self.per_word(strings(marks.chars()), |sentence, sums| {
            let found = self.text.tokens(sentence).iter().flat_map(|token| &by_word[self.text.number(token) as usize]);
            found.for_each(|&mark| sums[mark] += 1.0);
        })
    }

    pub(super) fn mean_of_words(&self, value: impl Fn(&str) -> f64) -> Vec<Column> {
        let by_word: Vec<_> = self.text.words.iter().map(|word| value(word)).collect();
        self.per_word(vec![String::new()], |sentence, sums| {
            sums[0] += self.text.word_numbers(sentence).map(|word| by_word[word as usize]).sum::<f64>();
        })
    }

    fn word_shares(&self, items: Vec<String>, column: impl Fn(&str) -> Option<usize>) -> Vec<Column> {
        let by_word: Vec<_> = self.text.words.iter().map(|word| column(word)).collect();
        self.shares(items, |sentence| self.text.word_numbers(sentence).map(|word| by_word[word as usize]))
    }

    /// The terms are chosen from the whole document. A short one may have fewer than `count`.
    fn commonest(&self, terms: &Terms, count: usize, joint: &str, spell: impl Fn(u32) -> String) -> Vec<Column> {
        let chosen = terms.commonest(count);
        let mut by_term = vec![None; terms.distinct()];
        chosen.iter().enumerate().for_each(|(column, &term)| by_term[term] = Some(column));
        let items = chosen.iter().map(|&term| Vec::from_iter(terms.symbols(term).map(&spell)).join(joint)).collect();
        self.shares(items, |sentence| terms.used_in(sentence..sentence + 1).iter().map(|&term| by_term[term as usize]))
    }
}
