//! The habits that are counted. Each is one that a reader can check by eye.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use super::Unit;
use crate::text::{Document, Sentence, Span, TokenKind};

enum Rule {
    /// Any of these tokens, in either case.
    Any(&'static str),
    /// A token for which this holds.
    Shape(fn(&str) -> bool),
    /// A sentence whose first word this holds for.
    Opening(fn(&str) -> bool),
    /// Its occurrences are the sentences that are longer than the document's mean.
    Length,
}

pub struct Habit {
    pub name: &'static str,
    rule: Rule,
}

impl Habit {
    pub fn unit(&self) -> Unit {
        match self.rule {
            Rule::Any(_) | Rule::Shape(_) => Unit::Words,
            Rule::Opening(_) => Unit::Sentences,
            Rule::Length => Unit::Length,
        }
    }
}

macro_rules! habits {
    ($($name:literal: $rule:ident $(($test:expr))?,)* ; $($word:literal)*) => {
        &[
            $(Habit { name: $name, rule: Rule::$rule $(($test))? },)*
            $(Habit { name: concat!("the word “", $word, "”"), rule: Rule::Any($word) },)*
        ]
    };
}

/// So many of `HABITS`, from the first, mean the same in every language.
const UNIVERSAL: usize = 12;

pub const HABITS: &[Habit] = habits! {
    "commas": Any(", ， 、 ،"),
    "semicolons": Any("; ； ؛"),
    "colons": Any(": ："),
    "dashes": Any("—"),
    "brackets": Any("( （"),
    "question marks": Any("? ？ ؟"),
    "exclamation marks": Any("! ！"),
    "ellipses": Any("…"),
    "quotation marks": Any("\""),
    "words of 9 letters or more": Shape(|form| form.chars().filter(|c| c.is_alphabetic()).count() >= 9),
    "sentence length": Length,
    "sentences that open with a small letter": Opening(|first| first.starts_with(char::is_lowercase)),
    "sentences that open with “And”, “But” or “So”": Opening(|first| matches!(first, "And" | "But" | "So")),
    "sentences that open with “The”": Opening(|first| first == "The"),
    "contractions, such as “don’t”": Shape(is_contraction),
    "words ending in “-ly”": Shape(|form| form.len() > 5 && form.ends_with("ly")),
    "nouns ending in “-tion”, “-ment” or “-ity”": Shape(is_abstract_noun),
    "“I”, “me” and “my”": Any("i me my myself i'm i've i'd i'll"),
    "“we”, “us” and “our”": Any("we us our ours ourselves we're we've we'd we'll"),
    "“you” and “your”": Any("you your yours yourself you're you've you'd you'll"),
    "“a” and “an”": Any("a an"),
    "“is” and “are”": Any("is are"),
    "“was” and “were”": Any("was were"),
    "“has” and “have”": Any("has have"),
    "“this” and “these”": Any("this these"),
    "formal links, such as “however”":
        Any("however moreover furthermore therefore thus hence nevertheless consequently additionally"),
    "hedges, such as “perhaps”": Any("perhaps maybe probably possibly apparently seems seem likely somewhat"),
    "intensifiers, such as “very”": Any("very really extremely totally absolutely quite incredibly"),
    ;
    "the" "of" "and" "but" "or" "to" "in" "on" "upon" "by" "with" "for" "as" "which" "that" "it" "there" "not" "so"
    "if" "because" "when" "also" "just" "such" "all" "be" "been" "had" "will" "shall" "would" "should" "can" "could"
    "may" "must"
};

/// One bit for each of `HABITS`.
type Set = u128;
const _: () = assert!(HABITS.len() <= Set::BITS as usize);

fn is_contraction(form: &str) -> bool {
    const BEFORE_S: [&str; 9] = ["it", "that", "there", "here", "what", "who", "he", "she", "let"];
    match form.rsplit_once('\'') {
        Some((stem, "s")) => BEFORE_S.iter().any(|word| word.eq_ignore_ascii_case(stem)),
        Some((_, ending)) => matches!(ending, "t" | "re" | "ve" | "ll" | "d" | "m"),
        None => false,
    }
}

fn is_abstract_noun(form: &str) -> bool {
    form.len() > 6 && ["tion", "tions", "ment", "ments", "ity", "ities"].iter().any(|ending| form.ends_with(ending))
}

static LISTED: LazyLock<FxHashMap<&str, Set>> = LazyLock::new(|| {
    let mut listed = FxHashMap::default();
    for (index, habit) in HABITS.iter().enumerate() {
        let Rule::Any(tokens) = habit.rule else { continue };
        tokens.split(' ').for_each(|token| *listed.entry(token).or_default() |= 1 << index);
    }
    listed
});

/// Finds the habits in one document.
pub struct Finder<'a> {
    document: &'a Document,
    /// The habits that suit the document's language.
    pub habits: &'static [Habit],
    of_form: Vec<Set>,
    mean_length: usize,
}

impl<'a> Finder<'a> {
    pub fn new(document: &'a Document) -> Self {
        let habits = if document.language.as_deref() == Some("en") { HABITS } else { &HABITS[..UNIVERSAL] };
        let shape = |(index, habit): (usize, &Habit)| match habit.rule {
            Rule::Shape(test) => Some((index, test)),
            _ => None,
        };
        let shapes: Vec<_> = habits.iter().enumerate().filter_map(shape).collect();
        let mut lower = String::new();
        let of_form = |form: &String| {
            lower.clone_from(form);
            // "US" and "IT" are not pronouns.
            lower.get_mut(..1).map(str::make_ascii_lowercase);
            let listed = LISTED.get(lower.as_str()).map_or(0, |set| set & !(Set::MAX << habits.len()));
            shapes.iter().fold(listed, |set, &(index, test)| set | Set::from(test(form)) << index)
        };
        let mean_length = document.words() / document.sentences.len().max(1);
        Self { document, habits, mean_length, of_form: document.forms.iter().map(of_form).collect() }
    }

    /// Calls `found` with the index and the place of each habit in `sentence`.
    pub fn each(&self, sentence: &Sentence, mut found: impl FnMut(usize, Span)) {
        let tokens = &self.document.tokens[sentence.tokens.clone()];
        for token in tokens {
            let mut set = self.of_form[token.form as usize];
            while set != 0 {
                found(set.trailing_zeros() as usize, Span { start: token.start as usize, end: token.end as usize });
                set &= set - 1;
            }
        }
        let Some(first) = tokens.iter().find(|token| token.kind != TokenKind::Mark) else { return };
        let whole = Span { start: tokens[0].start as usize, end: tokens[tokens.len() - 1].end as usize };
        for (index, habit) in self.habits.iter().enumerate() {
            let occurs = match habit.rule {
                Rule::Opening(test) => test(&self.document.forms[first.form as usize]),
                Rule::Length => sentence.words > self.mean_length,
                Rule::Any(_) | Rule::Shape(_) => false,
            };
            if occurs {
                found(index, whole);
            }
        }
    }
}
