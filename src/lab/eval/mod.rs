mod pan;
pub mod segments;

use std::collections::{BTreeMap, HashMap};
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::json_lines;
use segments::Offsets;

/// Scores answers against the truth. docs/lab.md defines the figures.
#[derive(clap::Args)]
pub struct Arguments {
    /// Lines of {"id", "text", "segments"} in code points, or of {"id", "text", "truth"} with PAN's truth. May be .gz.
    gold: PathBuf,
    /// Lines as `answer` prints them, or PAN's solutions, each with an "id". May be .gz.
    answers: PathBuf,
    /// Print a line for each document.
    #[arg(long)]
    per_document: bool,
    /// The answers' offsets count code points, not UTF-16 units.
    #[arg(long)]
    code_points: bool,
}

#[derive(Deserialize)]
pub struct Gold {
    pub id: Value,
    pub text: String,
    #[serde(default)]
    pub segments: Vec<segments::Segment>,
    pub truth: Option<Value>,
}

pub type Figures = BTreeMap<&'static str, f64>;

#[derive(Serialize)]
struct Line<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<&'a Value>,
    #[serde(flatten)]
    figures: Figures,
}

pub fn run(arguments: &Arguments) -> Result<()> {
    let gold: Vec<Gold> = json_lines::read_file(&arguments.gold)?;
    ensure!(!gold.is_empty(), "{} has no documents", arguments.gold.display());
    let answers: Vec<Value> = json_lines::read_file(&arguments.answers)?;
    let by_id: HashMap<_, _> = answers.iter().map(|answer| (&answer["id"], answer)).collect();
    let answer_for = |gold: &Gold| by_id.get(&gold.id).copied().with_context(|| format!("no answer for {}", gold.id));
    let pairs: Vec<_> = gold.iter().map(|gold| Ok((gold, answer_for(gold)?))).collect::<Result<_>>()?;

    let offsets = if arguments.code_points { Offsets::CodePoints } else { Offsets::Utf16 };
    for group in pairs.chunks(if arguments.per_document { 1 } else { pairs.len() }) {
        let mut figures = score(group, offsets)?;
        for figure in figures.values_mut() {
            *figure = format!("{figure:.3}").parse()?;
        }
        println!("{}", serde_json::to_string(&Line { id: arguments.per_document.then(|| &group[0].0.id), figures })?);
    }
    Ok(())
}

pub fn score(pairs: &[(&Gold, &Value)], offsets: Offsets) -> Result<Figures> {
    match pairs[0].0.truth {
        Some(_) => pan::score(pairs),
        None => segments::score(pairs, offsets),
    }
}
