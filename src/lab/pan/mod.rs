mod evidence;
pub mod fit;
mod solution;
pub mod units;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
pub use evidence::Evidence;
use manyhands::Method;
use rayon::prelude::*;
use serde_json::Value;
pub use solution::{Thresholds, solution};

use crate::answer::{AnalyzerFiles, Question, by_name};
use crate::json_lines;

/// Solves PAN's style change tasks, in the official formats.
#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    solver: Solver,
    /// A folder with problem-N.txt in it or below it, or a file of {"id", "text"} lines, which may be .gz.
    #[arg(short, long)]
    input: PathBuf,
    /// A folder for the solutions, or a file for their lines, as the input is.
    #[arg(short, long)]
    output: PathBuf,
    /// The output of `pan-fit`. The default weights have their own; with others, each threshold is 0.5.
    #[arg(long)]
    thresholds: Option<PathBuf>,
}

#[derive(clap::Args)]
pub struct Solver {
    #[arg(long, value_parser = clap::value_parser!(u16).range(2018..=2025))]
    year: u16,
    #[arg(long, default_value = "neural", value_parser = by_name::<Method>)]
    method: Method,
    #[command(flatten)]
    analyzer: AnalyzerFiles,
}

pub fn default_thresholds(year: u16, method: Method) -> Result<Thresholds> {
    let fitted: BTreeMap<u16, Thresholds> = serde_json::from_str(include_str!("../../../models/methods/pan.json"))?;
    Ok(fitted.get(&year).copied().filter(|_| method == Method::Neural).unwrap_or_default())
}

pub fn run(Arguments { solver, input, output, thresholds }: &Arguments) -> Result<()> {
    let (year, analyzer) = (solver.year, solver.analyzer.load()?);
    let thresholds = match thresholds {
        Some(path) => crate::fit::read_json(path)?,
        None if solver.analyzer.model.is_default() => default_thresholds(year, solver.method)?,
        None => Thresholds::default(),
    };
    let solve =
        |text: &str| anyhow::Ok(solution(year, &Evidence::gather(&analyzer, solver.method, year, text)?, thresholds));

    if !input.is_dir() {
        let line = |Question { id, text, .. }: &Question| {
            let mut solution = solve(text).with_context(|| format!("document {id}"))?;
            solution["id"] = id.clone();
            Ok(format!("{solution}\n"))
        };
        let lines: String = json_lines::read_file(input)?.par_iter().map(line).collect::<Result<_>>()?;
        return std::fs::write(output, lines).with_context(|| output.display().to_string());
    }
    let problems = problems(input)?;
    ensure!(!problems.is_empty(), "{} holds no problem-N.txt", input.display());
    ensure!(
        year > 2019 || output.canonicalize().ok() != Some(input.canonicalize()?),
        "solutions would overwrite the truth"
    );
    let answer = |path: &PathBuf| {
        let solution = solve(&std::fs::read_to_string(path)?)?;
        write(&output.join(path.strip_prefix(input)?), year, &solution)
    };
    let faults: Vec<_> =
        problems.par_iter().filter_map(|path| answer(path).with_context(|| path.display().to_string()).err()).collect();
    faults.iter().for_each(|fault| eprintln!("{fault:#}"));
    ensure!(faults.is_empty(), "{} of {} problems have no solution", faults.len(), problems.len());
    Ok(())
}

fn problems(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut found = Vec::new();
    for entry in folder.read_dir().with_context(|| folder.display().to_string())? {
        let entry = entry?;
        if entry.path().is_dir() {
            found.extend(problems(&entry.path())?);
        } else if entry.file_name().to_str().is_some_and(|name| name.starts_with("problem-") && name.ends_with(".txt"))
        {
            found.push(entry.path());
        }
    }
    Ok(found)
}

/// `problem` is where the problem's file would be among the solutions.
fn write(problem: &Path, year: u16, solution: &Value) -> Result<()> {
    let name = problem.file_stem().unwrap_or_default().display();
    let name = if year <= 2019 { format!("{name}.truth") } else { format!("solution-{name}.json") };
    problem.parent().map(std::fs::create_dir_all).transpose()?;
    Ok(std::fs::write(problem.with_file_name(name), format!("{solution}\n"))?)
}
