use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::io::{BufWriter, Write};
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use manyhands::features::sequences::{Sequence, Words};
use manyhands::features::terms::Lowered;
use manyhands::methods::Tables;
use manyhands::text::Document;
use rayon::prelude::*;

use crate::answer::Question;
use crate::export::write_array;
use crate::fit::read_json;
use crate::json_lines;

/// Chooses the tokens that a counting network embeds: those in the most documents.
///
/// Reads the same lines as `answer`, and prints a JSON list.
#[derive(clap::Args)]
pub struct WordsArguments {
    #[arg(long)]
    count: usize,
}

pub fn choose_words(arguments: &WordsArguments) -> Result<()> {
    let mut spreads = BTreeMap::<String, usize>::new();
    for question in json_lines::read(std::io::stdin().lock()) {
        for word in Lowered::new(&read(&question?)?).words {
            *spreads.entry(word).or_default() += 1;
        }
    }
    let mut words: Vec<_> = spreads.keys().collect();
    words.sort_by_key(|&word| Reverse(spreads[word]));
    words.truncate(arguments.count);
    Ok(serde_json::to_writer(std::io::stdout(), &words)?)
}

/// Exports a counting network's inputs for training.
///
/// Reads the same lines as `answer`, and writes each document's tokens, sentences, characters, stylometry and tfidf
/// as `features` writes its arrays. Each array of floats comes after one that holds its shape.
#[derive(clap::Args)]
pub struct Arguments {
    /// The output of `manyhands-lab words`.
    #[arg(long)]
    words: PathBuf,
}

pub fn run(Arguments { words }: &Arguments) -> Result<()> {
    let words: Words = read_json(words)?;
    let tables = Tables::shipped()?;
    let export = |question: &Question| {
        let (document, mut bytes) = (read(question)?, Vec::new());
        ensure!(!document.sentences.is_empty(), "document {} has no prose", question.id);
        for sequence in Sequence::ALL {
            let (values, columns) = (sequence.of(&document, &words, tables.lexicon()?), sequence.shape().1);
            write_array(&mut bytes, [(values.len() / columns) as u32, columns as u32])?;
            write_array(&mut bytes, values.into_iter().map(f32::to_bits))?;
        }
        Ok(bytes)
    };
    let questions: Vec<Question> = json_lines::read(std::io::stdin().lock()).collect::<Result<_>>()?;
    let mut out = BufWriter::new(std::io::stdout().lock());
    for lot in questions.chunks(256) {
        out.write_all(&lot.par_iter().map(export).collect::<Result<Vec<_>>>()?.concat())?;
    }
    Ok(out.flush()?)
}

fn read(Question { id, text, options }: &Question) -> Result<Document> {
    Document::read(text, options).with_context(|| format!("document {id}"))
}
