//! Checks and prepares what the caller knows: the count, the boundaries and the writers' samples.

use std::collections::BTreeMap;

use crate::text::Document;
use crate::{Error, Options, Result};

/// The largest value of the `authors` option.
pub const MOST_AUTHORS: usize = 64;
pub const MOST_KNOWN_WRITERS: usize = 48;
/// The least prose that a known writer's samples must hold between them.
pub const FEWEST_SAMPLE_WORDS: usize = 50;

/// For each sentence that the writer may change before, the caller's own offset.
pub struct Boundaries(BTreeMap<usize, usize>);

impl Boundaries {
    pub fn new(document: &Document, offsets: &[usize]) -> Self {
        let mut boundaries = BTreeMap::new();
        for &offset in offsets {
            let ends_before =
                |sentence: &crate::text::Sentence| document.tokens[sentence.tokens.end - 1].start < offset as u32;
            let sentence = document.sentences.partition_point(ends_before);
            if (1..document.sentences.len()).contains(&sentence) {
                boundaries
                    .entry(sentence)
                    .and_modify(|latest: &mut usize| *latest = offset.max(*latest))
                    .or_insert(offset);
            }
        }
        Self(boundaries)
    }

    pub fn sentences(&self) -> Vec<usize> {
        self.0.keys().copied().collect()
    }

    pub fn offset(&self, sentence: usize) -> Option<usize> {
        self.0.get(&sentence).copied()
    }
}

pub fn check_count(authors: Option<usize>, document: &Document, boundaries: Option<&Boundaries>) -> Result<()> {
    let Some(authors) = authors else { return Ok(()) };
    let sentences = document.sentences.len();
    let fault = match boundaries.map(|boundaries| boundaries.0.len() + 1) {
        _ if !(1..=MOST_AUTHORS).contains(&authors) => format!("it must be from 1 to {MOST_AUTHORS}"),
        _ if authors > sentences => format!("the text has only {sentences} sentence(s) of prose"),
        Some(sections) if authors > sections => format!("`boundaries` leaves only {sections} section(s) of prose"),
        _ => return Ok(()),
    };
    Err(Error::InvalidOption(format!("`authors` is {authors}, but {fault}")))
}

/// One document for each name. They are sorted by name, so that the order in which they were given changes nothing.
pub struct Samples {
    pub names: Vec<String>,
    pub documents: Vec<Document>,
}

impl Samples {
    pub fn read(options: &Options) -> Result<Self> {
        let mut texts: BTreeMap<&str, Vec<&str>> = BTreeMap::new();
        for writer in &options.known_writers {
            texts.entry(&writer.name).or_default().push(&writer.text);
        }
        if texts.len() > MOST_KNOWN_WRITERS {
            return Err(Error::InvalidOption(format!("`knownWriters` may name {MOST_KNOWN_WRITERS} writers at most")));
        }
        let reading = Options {
            include: options.include.clone(),
            language: options.language.clone(),
            genre: options.genre,
            ..Options::default()
        };
        let read = |(name, texts): (&&str, &Vec<&str>)| {
            let document = Document::read(&texts.join("\n\n"), &reading)?;
            match document.words() {
                words @ ..FEWEST_SAMPLE_WORDS => Err(Error::InvalidOption(format!(
                    "`knownWriters` has {words} words of prose by {name:?}, and needs {FEWEST_SAMPLE_WORDS}"
                ))),
                _ => Ok(document),
            }
        };
        let documents = texts.iter().map(read).collect::<Result<_>>()?;
        Ok(Self { names: texts.into_keys().map(String::from).collect(), documents })
    }
}
