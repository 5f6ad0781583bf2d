use std::io::{BufWriter, Write};
use std::path::PathBuf;

use anyhow::{Context, Result};
use manyhands::{Analyzer, DEFAULT_MODEL, Options};
use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use crate::json_lines;

/// Analyses many documents.
///
/// Reads {"id", "text", "options"} lines, where the options may be left out, and prints each analysis with its id.
#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    analyzer: AnalyzerFiles,
}

#[derive(clap::Args)]
pub struct AnalyzerFiles {
    #[command(flatten)]
    pub model: ModelFile,
    /// A folder like models/methods, in place of the transparent methods' built-in tables.
    #[arg(long)]
    tables: Option<PathBuf>,
}

impl AnalyzerFiles {
    pub fn load(&self) -> Result<Analyzer> {
        let analyzer = Analyzer::new(&self.model.bytes()?)?;
        let Some(folder) = &self.tables else { return Ok(analyzer) };
        Ok(analyzer.with_tables(crate::fit::read_tables(folder)?))
    }
}

/// Reads an argument by the name that the options give it.
pub fn by_name<T: serde::de::DeserializeOwned>(name: &str) -> serde_json::Result<T> {
    serde_json::from_value(name.into())
}

#[derive(clap::Args)]
pub struct ModelFile {
    /// A model file in place of the default weights.
    #[arg(long)]
    model: Option<PathBuf>,
}

impl ModelFile {
    pub fn is_default(&self) -> bool {
        self.model.is_none()
    }

    pub fn bytes(&self) -> Result<Vec<u8>> {
        let Some(path) = &self.model else { return Ok(DEFAULT_MODEL.to_vec()) };
        std::fs::read(path).with_context(|| path.display().to_string())
    }
}

#[derive(Deserialize)]
pub struct Question {
    pub id: serde_json::Value,
    pub text: String,
    #[serde(default)]
    pub options: Options,
}

#[derive(Serialize)]
pub struct Answer<'a, T> {
    pub id: &'a serde_json::Value,
    #[serde(flatten)]
    pub result: T,
}

pub fn run(arguments: &Arguments) -> Result<()> {
    let analyzer = arguments.analyzer.load()?;
    let questions: Vec<Question> = json_lines::read(std::io::stdin().lock()).collect::<Result<_>>()?;
    let answer = |Question { id, text, options }: &Question| {
        let result = analyzer.analyze(text, options).with_context(|| format!("document {id}"))?;
        Ok(serde_json::to_string(&Answer { id, result })?)
    };
    let mut out = BufWriter::new(std::io::stdout().lock());
    for line in questions.par_iter().map(answer).collect::<Result<Vec<_>>>()? {
        writeln!(out, "{line}")?;
    }
    Ok(out.flush()?)
}
