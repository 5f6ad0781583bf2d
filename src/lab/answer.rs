use std::io::{BufWriter, Write};
use std::path::PathBuf;

use anyhow::{Context, Result};
use manyhands::{Analysis, Analyzer, DEFAULT_MODEL, Options};
use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use crate::json_lines;

/// Analyses many documents.
///
/// Reads {"id", "text", "options"} lines, where the options may be left out, and prints each analysis with its id.
#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    model: ModelFile,
}

#[derive(clap::Args)]
pub struct ModelFile {
    /// A model file in place of the default weights.
    #[arg(long)]
    model: Option<PathBuf>,
}

impl ModelFile {
    pub fn bytes(&self) -> Result<Vec<u8>> {
        let Some(path) = &self.model else { return Ok(DEFAULT_MODEL.to_vec()) };
        std::fs::read(path).with_context(|| path.display().to_string())
    }
}

#[derive(Deserialize)]
struct Question {
    id: serde_json::Value,
    text: String,
    #[serde(default)]
    options: Options,
}

#[derive(Serialize)]
struct Answer<'a> {
    id: &'a serde_json::Value,
    #[serde(flatten)]
    analysis: Analysis,
}

pub fn run(arguments: &Arguments) -> Result<()> {
    let analyzer = Analyzer::new(&arguments.model.bytes()?)?;
    let questions: Vec<Question> = json_lines::read(std::io::stdin().lock()).collect::<Result<_>>()?;
    let answer = |Question { id, text, options }: &Question| {
        let analysis = analyzer.analyze(text, options).with_context(|| format!("document {id}"))?;
        Ok(serde_json::to_string(&Answer { id, analysis })?)
    };
    let mut out = BufWriter::new(std::io::stdout().lock());
    for line in questions.par_iter().map(answer).collect::<Result<Vec<_>>>()? {
        writeln!(out, "{line}")?;
    }
    Ok(out.flush()?)
}
