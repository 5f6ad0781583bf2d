//! A window's plain counts, and the readability formulas over them.

use super::sheet::only_column;
use super::{Column, Sheet};
use crate::text::TokenKind;

pub struct Totals {
    pub sentences: f64,
    /// With marks, and with the spaces inside sentences.
    pub characters: f64,
    pub digits: f64,
    pub capitals: f64,
    pub words: f64,
    pub word_characters: f64,
    /// Letters and digits.
    letters: f64,
    pub syllables: f64,
    /// Words of three syllables or more.
    hard_words: f64,
}

impl Totals {
    pub fn flesch_reading_ease(&self) -> f64 {
        206.835 - 1.015 * self.words / self.sentences - 84.6 * self.syllables / self.words
    }

    pub fn linsear_write(&self) -> f64 {
        let points = (self.words + 2.0 * self.hard_words) / self.sentences;
        points / 2.0 - f64::from(points <= 20.0)
    }

    pub fn coleman_liau(&self) -> f64 {
        (5.88 * self.letters - 29.6 * self.sentences) / self.words - 15.8
    }

    pub fn smog(&self) -> f64 {
        1.043 * (30.0 * self.hard_words / self.sentences).sqrt() + 3.1291
    }
}

impl Sheet<'_> {
    pub(super) fn count_totals(&self) -> Vec<Totals> {
        let of_form = |form: &String| {
            let count = |test: fn(char) -> bool| form.chars().filter(|&c| test(c)).count() as f32;
            let syllables = syllables(form) as f32;
            [
                count(|_| true),
                count(char::is_numeric),
                count(char::is_uppercase),
                count(char::is_alphanumeric),
                syllables,
            ]
        };
        let forms: Vec<_> = self.text.document.forms.iter().map(of_form).collect();
        let sums = self.sums(8, |sentence, sums| {
            for (index, token) in self.text.tokens(sentence).iter().enumerate() {
                let [length, digits, capitals, letters, syllables] = forms[token.form as usize].map(f64::from);
                let (space, word) = (f64::from(token.spaced && index > 0), f64::from(token.kind != TokenKind::Mark));
                let hard = f64::from(syllables >= 3.0);
                let counts = [length + space, digits, capitals, word, word * length, letters, word * syllables, hard];
                sums.iter_mut().zip(counts).for_each(|(sum, count)| *sum += count);
            }
        });
        let totals = sums.iter().zip(self.windows).map(|(sums, window)| Totals {
            sentences: window.len() as f64,
            characters: sums[0],
            digits: sums[1],
            capitals: sums[2],
            words: sums[3],
            word_characters: sums[4],
            letters: sums[5],
            syllables: sums[6],
            hard_words: sums[7],
        });
        totals.collect()
    }

    pub(super) fn formula(&self, formula: fn(&Totals) -> f64) -> Vec<Column> {
        only_column(self.totals.iter().map(formula))
    }
}

/// By English spelling: runs of vowels, less a silent ending, plus vowels that are spoken apart.
fn syllables(word: &str) -> usize {
    let word = word.to_ascii_lowercase();
    let is_vowel = |letter: &u8| b"aeiouy".contains(letter);
    let letters = word.trim_end_matches("'s").as_bytes();
    let runs = letters.split(|letter| !is_vowel(letter)).filter(|run| !run.is_empty()).count();
    let silent = match letters {
        [.., before, b'l', b'e'] | [.., before, b'l', b'e', b's' | b'd'] => is_vowel(before) || *before == b'l',
        [.., b't' | b'd', b'e', b'd'] | [.., b'c' | b'g' | b's' | b'x' | b'z', b'e', b's'] => false,
        [.., b'c' | b's', b'h', b'e', b's'] => false,
        [.., before, b'e'] | [.., before, b'e', b's' | b'd'] => !is_vowel(before),
        [.., before, b'e', b'l', b'y'] => !is_vowel(before),
        _ => false,
    };
    let apart = letters.windows(3).filter(|three| match three {
        [before, b'i', b'a' | b'o' | b'u'] => !b"cgstx".contains(before),
        [before, b'u', b'a'] => !b"gq".contains(before),
        _ => false,
    });
    let vowel_before_ing = matches!(letters, [.., before, b'i', b'n', b'g'] if is_vowel(before));
    (runs + apart.count() + usize::from(vowel_before_ing)).saturating_sub(usize::from(silent)).max(1)
}

#[cfg(test)]
mod tests {
    #[test]
    fn syllables_follow_the_dictionary() {
        let by_count =
            ["the while walked makes queen 42", "table wanted boxes being lately nation", "usual radio syllables"];
        for (fewer, words) in by_count.iter().enumerate() {
            for word in words.split(' ') {
                assert_eq!(super::syllables(word), fewer + 1, "{word}");
            }
        }
    }
}
