use std::io::{BufWriter, Write};

use anyhow::{Context, Result};
use manyhands::{Analyzer, DEFAULT_MODEL};
use rayon::prelude::*;

use crate::answer::{Answer, Question};
use crate::json_lines;

pub fn run() -> Result<()> {
    let analyzer = Analyzer::new(DEFAULT_MODEL)?;
    let questions: Vec<Question> = json_lines::read(std::io::stdin().lock()).collect::<Result<_>>()?;
    let mut out = BufWriter::new(std::io::stdout().lock());
    // A matrix is far larger than its text, so only a few are held at once.
    for lot in questions.chunks(64) {
        let lines = lot.par_iter().map(|Question { id, text, options }| {
            let result = analyzer.features(text, options).with_context(|| format!("document {id}"))?;
            Ok(serde_json::to_string(&Answer { id, result })?)
        });
        for line in lines.collect::<Result<Vec<_>>>()? {
            writeln!(out, "{line}")?;
        }
    }
    Ok(out.flush()?)
}
