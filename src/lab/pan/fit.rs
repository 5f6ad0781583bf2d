use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use rayon::prelude::*;

use super::{Evidence, Solver, Thresholds, solution};
use crate::eval::segments::Offsets;
use crate::eval::{self, Gold};
use crate::json_lines;

const STEPS: u8 = 50;

/// Prints the thresholds with which `pan` scores best on some training documents.
#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    solver: Solver,
    /// Lines of {"id", "text", "truth"}. May be .gz.
    gold: PathBuf,
}

type Field = fn(&mut Thresholds) -> &mut f32;

pub fn run(Arguments { solver, gold }: &Arguments) -> Result<()> {
    let analyzer = solver.analyzer.load()?;
    let gold: Vec<Gold> = json_lines::read_file(gold)?;
    ensure!(!gold.is_empty(), "there are no documents");
    let gather =
        |gold: &Gold| Evidence::gather(&analyzer, solver.method, solver.year, &gold.text).context(gold.id.clone());
    let evidence: Vec<_> = gold.par_iter().map(gather).collect::<Result<_>>()?;
    let score = |thresholds: Thresholds| {
        let solutions: Vec<_> =
            evidence.par_iter().map(|evidence| solution(solver.year, evidence, thresholds)).collect();
        eval::score(&Vec::from_iter(gold.iter().zip(&solutions)), Offsets::CodePoints)
    };

    // Each threshold in turn, judged by the sum of the year's figures. It moves only for a gain.
    let mut best = (Thresholds::default(), score(Thresholds::default())?);
    let fields: [Field; 3] = [|all| &mut all.several, |all| &mut all.change, |all| &mut all.returning];
    for (field, step) in fields.iter().flat_map(|field| (1..STEPS).map(move |step| (field, step))) {
        let mut thresholds = best.0;
        *field(&mut thresholds) = f32::from(step) / f32::from(STEPS);
        let figures = score(thresholds)?;
        if figures.values().sum::<f64>() > best.1.values().sum() {
            best = (thresholds, figures);
        }
    }
    eprintln!("on these documents: {:.3?}", best.1);
    println!("{}", serde_json::to_string(&best.0)?);
    Ok(())
}
