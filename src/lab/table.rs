use std::path::PathBuf;

use anyhow::{Context, Result};
use cpu_time::ThreadTime;
use manyhands::cluster::label_count;
use manyhands::{Analyzer, Combiner, Method, Options};
use rayon::prelude::*;
use serde_json::Value;

use crate::answer::AnalyzerFiles;
use crate::eval::segments::{Offsets, word_authors};
use crate::eval::{self, Figures, Gold};
use crate::json_lines;
use crate::metrics::{mean, misattributed};
use crate::pan::{Evidence, default_thresholds, solution};

const OPENING: &str = "<!-- table -->\n";
const CLOSING: &str = "<!-- /table -->";
const HEAD: &str = "\
| Method | AUC | False alarms | Caught | Count | Count F1 | OCI | Misattributed | PAN 2018 | Words/s | The paper's figure |
|---|---|---|---|---|---|---|---|---|---|---|
";
const ROWS: [(Method, Option<Combiner>, &str); 11] = [
    (Method::Neural, None, ""),
    (Method::Ensemble, Some(Combiner::Regression), "count 0.40"),
    (Method::Ensemble, Some(Combiner::Average), "count 0.36"),
    (Method::Kmeans, None, "count 0.36"),
    (Method::Hierarchical, None, "count 0.32"),
    (Method::TfidfWords, None, "count 0.36"),
    (Method::TfidfChars, None, "count 0.36"),
    (Method::Dbscan, None, "none given"),
    (Method::Hdbscan, None, "none given"),
    (Method::Correlation, None, "no better than chance"),
    (Method::Glance, None, "PAN 2018 0.65"),
];

/// Measures every method, and writes the table in docs/methods.md.
#[derive(clap::Args)]
pub struct Arguments {
    /// Holds papers, nonfiction, fiction and pan18, each as .jsonl.gz.
    benchmarks: PathBuf,
    #[arg(long, default_value = "docs/methods.md")]
    page: PathBuf,
    #[command(flatten)]
    analyzer: AnalyzerFiles,
}

pub fn run(Arguments { benchmarks, page, analyzer }: &Arguments) -> Result<()> {
    let old = std::fs::read_to_string(page).with_context(|| page.display().to_string())?;
    let around = old.split_once(OPENING).and_then(|(before, rest)| Some((before, rest.split_once(CLOSING)?.1)));
    let (before, after) = around.with_context(|| format!("{} has no marked table", page.display()))?;
    let read = |name: &str| json_lines::read_file::<Gold>(&benchmarks.join(format!("{name}.jsonl.gz")));
    let (mut stitched, pan) = (read("papers")?, read("pan18")?);
    let papers = stitched.len();
    stitched.extend(read("nonfiction")?.into_iter().chain(read("fiction")?));
    let words: usize = stitched.iter().map(|gold| gold.text.split_whitespace().count()).sum();

    let (analyzer, mut table, mut constant) = (analyzer.load()?, HEAD.to_owned(), 0.0);
    for (method, combiner, published) in ROWS {
        let (answers, seconds) = answer(&analyzer, &stitched, &Options { method, combiner, ..Options::default() })?;
        let (all, on_papers) = (score(&stitched, &answers)?, score(&stitched[..papers], &answers)?);
        let figure =
            |figures: &Figures, key: &str| figures.get(key).map_or("–".into(), |value| format!("{value:.3}"));
        let name = serde_json::to_value(method)?.as_str().unwrap_or_default().to_owned();
        let mut cells =
            vec![format!("`{name}`") + &combiner.map(|by| format!(", {by:?}").to_lowercase()).unwrap_or_default()];
        cells.extend(
            ["auc", "false_alarms", "caught", "told_accuracy", "told_f1", "told_oci"].map(|key| figure(&all, key)),
        );
        cells.push(figure(&on_papers, "misattributed"));
        // `pan` has no way to choose the averaging ensemble.
        let solved = if combiner == Some(Combiner::Average) { Figures::new() } else { solve(&analyzer, method, &pan)? };
        cells.extend([
            figure(&solved, "accuracy"),
            format!("{:.0}k", words as f64 / seconds / 1000.0),
            published.into(),
        ]);
        let row = format!("| {} |\n", cells.join(" | "));
        eprint!("{row}");
        table += &row;
        constant = all.get("oci_always_3").copied().unwrap_or(constant);
    }
    table += &format!("| Always 3 authors | | | | | | {constant:.3} | | | | |\n");
    table += &format!("| Equal parts, told the count | | | | | | | {:.3} | | | |\n", equal_parts(&stitched[..papers]));
    Ok(std::fs::write(page, [before, OPENING, &table, CLOSING, after].concat())?)
}

/// With the processor time that the analyses took, which other work on the machine does not inflate.
fn answer(analyzer: &Analyzer, gold: &[Gold], options: &Options) -> Result<(Vec<Value>, f64)> {
    let timed = gold.par_iter().map(|gold| {
        let began = ThreadTime::now();
        let (analysis, time) = (analyzer.analyze(&gold.text, options)?, began.elapsed());
        Ok((serde_json::to_value(analysis)?, time.as_secs_f64()))
    });
    let (answers, seconds): (Vec<_>, Vec<_>) = timed.collect::<Result<Vec<_>>>()?.into_iter().unzip();
    Ok((answers, seconds.iter().sum()))
}

fn score(gold: &[Gold], answers: &[Value]) -> Result<Figures> {
    anyhow::ensure!(!gold.is_empty(), "a benchmark has no documents");
    eval::score(&Vec::from_iter(gold.iter().zip(answers)), Offsets::Utf16)
}

fn solve(analyzer: &Analyzer, method: Method, gold: &[Gold]) -> Result<Figures> {
    let thresholds = default_thresholds(2018, method)?;
    let solve = |gold: &Gold| Ok(solution(2018, &Evidence::gather(analyzer, method, 2018, &gold.text)?, thresholds));
    score(gold, &gold.par_iter().map(solve).collect::<Result<Vec<_>>>()?)
}

fn equal_parts(gold: &[Gold]) -> f64 {
    let truths = gold.iter().map(|gold| word_authors(&gold.text, &gold.segments, Offsets::CodePoints));
    mean(truths.filter(|truth| label_count(truth) > 1).map(|truth| {
        let count = label_count(&truth);
        misattributed(&truth, &Vec::from_iter((0..truth.len()).map(|word| word * count / truth.len())))
    }))
}
