use std::fmt;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use manyhands::Method;
use manyhands::cluster::{Linkage, Square, label_count, unit_distances};
use manyhands::features::stylometry::{Group, Sheet};
use manyhands::features::windows::Window;
use manyhands::methods::Tables;
use manyhands::methods::clustering::{Algorithm, Cloud, Recipe, Vectors};
use rayon::prelude::*;

use super::Folder;
use super::labelled::Labelled;
use crate::metrics::{accuracy, macro_f1, mean, misattributed};

/// Chooses each clustering method's window by grid search, then its features by forward and backward selection.
#[derive(clap::Args)]
pub struct Arguments {
    /// Documents of several authors, in the format that `eval` reads.
    gold: PathBuf,
    /// Select only for these.
    #[arg(long, value_parser = crate::answer::by_name::<Method>)]
    method: Vec<Method>,
    /// Window sizes, in sentences.
    #[arg(long, value_delimiter = ',', default_value = "3,4,6,10")]
    sizes: Vec<usize>,
    /// How many steps make a window.
    #[arg(long, value_delimiter = ',', default_value = "1,3")]
    overlaps: Vec<usize>,
    /// Judge by the count's macro-F1 alone, as the thesis does, and not by that less the share misattributed.
    #[arg(long)]
    count_only: bool,
    #[command(flatten)]
    folder: Folder,
}

#[derive(Clone, Copy, Default)]
struct Score {
    merit: f64,
    accuracy: f64,
    f1: f64,
    misattributed: f64,
}

impl fmt::Display for Score {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "accuracy {:.3}, F1 {:.3}, misattributed {:.3}", self.accuracy, self.f1, self.misattributed)
    }
}

struct Search<'a> {
    arguments: &'a Arguments,
    documents: &'a [Labelled],
    tables: &'a Tables,
}

pub fn run(arguments: &Arguments) -> Result<()> {
    let mut tables = arguments.folder.read()?;
    let mut documents = Labelled::read_all(&arguments.gold)?;
    documents.retain(|one| one.count > 1);
    ensure!(!documents.is_empty(), "no document has several authors");
    ensure!(!arguments.sizes.contains(&0) && !arguments.overlaps.contains(&0), "sizes and overlaps start at 1");
    let all = Vec::from_iter(tables.settings.clustering.keys().copied());
    for &method in if arguments.method.is_empty() { &all } else { &arguments.method } {
        println!("{method:?}");
        let search = Search { arguments, documents: &documents, tables: &tables };
        let mut recipe = tables.recipe(method)?.clone();
        if let Vectors::Stylometry(groups) = &mut recipe.vectors {
            *groups = Group::ALL.to_vec();
        }
        recipe = search.grid(&recipe)?;
        if matches!(recipe.vectors, Vectors::Stylometry(_)) {
            recipe.vectors = Vectors::Stylometry(search.groups(&recipe)?);
        }
        println!("  chosen: {}", serde_json::to_string(&recipe)?);
        tables.settings.clustering.insert(method, recipe);
    }
    arguments.folder.write(&tables)
}

fn variants(algorithm: Algorithm) -> Vec<Algorithm> {
    match algorithm {
        Algorithm::Agglomerative(_) => {
            [Linkage::Centroid, Linkage::Ward, Linkage::Average].map(Algorithm::Agglomerative).into()
        }
        Algorithm::Dbscan(_) => [2, 3, 5].map(Algorithm::Dbscan).into(),
        Algorithm::Hdbscan(_) => [2, 3, 5].map(Algorithm::Hdbscan).into(),
        Algorithm::Kmeans | Algorithm::Correlation => vec![algorithm],
    }
}

impl Search<'_> {
    fn score(&self, recipe: &Recipe, clouds: &[Cloud]) -> Score {
        let answer = |(one, cloud): (&Labelled, &Cloud)| {
            let (truth, answer) = one.words(&cloud.vote(&recipe.labels(cloud, &one.document, None), &one.task()));
            ((one.count, label_count(&answer)), misattributed(&truth, &answer))
        };
        let (counts, shares): (Vec<_>, Vec<_>) = self.documents.par_iter().zip(clouds).map(answer).unzip();
        let (f1, misattributed) = (macro_f1(&counts), mean(shares));
        let merit = if self.arguments.count_only { f1 } else { f1 + 1.0 - misattributed };
        Score { merit, accuracy: accuracy(&counts), f1, misattributed }
    }

    fn grid(&self, base: &Recipe) -> Result<Recipe> {
        let Arguments { sizes, overlaps, .. } = self.arguments;
        let mut best = (base.clone(), Score::default());
        for window in
            sizes.iter().flat_map(|&size| overlaps.iter().map(move |&by| Window { size, step: size.div_ceil(by) }))
        {
            let cloud = |Labelled { document, .. }: &Labelled| {
                Cloud::new(&base.vectors, Cloud::windows(window, document, 1), document, self.tables)
            };
            let clouds: Vec<_> = self.documents.par_iter().map(cloud).collect::<Result<_, _>>()?;
            for algorithm in variants(base.algorithm) {
                for skips_overlaps in [false, true].into_iter().take(window.overlap()) {
                    let recipe = Recipe { window, algorithm, skips_overlaps, ..base.clone() };
                    let score = self.score(&recipe, &clouds);
                    println!("  {window:?}, {algorithm:?}, skipping overlaps {skips_overlaps}: {score}");
                    if score.merit > best.1.merit {
                        best = (recipe, score);
                    }
                }
            }
        }
        Ok(best.0)
    }

    /// The better of the forward and the backward selection.
    fn groups(&self, recipe: &Recipe) -> Result<Vec<Group>> {
        // The dot products of a set of groups are the sum of each group's.
        let lexicon = self.tables.lexicon()?;
        let measure = |Labelled { document, .. }: &Labelled| {
            let (windows, overlap) = Cloud::windows(recipe.window, document, 1);
            let sheet = Sheet::new(document, &windows, lexicon);
            (Group::ALL.map(|group| sheet.products(&[group])), windows, overlap)
        };
        let measured: Vec<_> = self.documents.par_iter().map(measure).collect();
        let score = |groups: &[Group]| {
            let clouds = measured.par_iter().map(|(products, windows, overlap)| {
                let sum = |i: usize, j: usize| groups.iter().map(|&group| products[group as usize][i][j]).sum();
                Cloud {
                    distances: unit_distances(&Square::from_fn(windows.len(), sum)),
                    windows: windows.clone(),
                    overlap: *overlap,
                }
            });
            self.score(recipe, &clouds.collect::<Vec<_>>())
        };
        let forward = climb("adding", (Vec::new(), Score::default()), score);
        let backward = climb("removing", (Group::ALL.into(), score(&Group::ALL)), score);
        Ok(if forward.1.merit >= backward.1.merit { forward.0 } else { backward.0 })
    }
}

/// Adds groups to an empty start, or removes them from a full one, while the best such step is a gain.
fn climb(verb: &str, start: (Vec<Group>, Score), score: impl Fn(&[Group]) -> Score) -> (Vec<Group>, Score) {
    let (mut current, adding) = (start.clone(), start.0.is_empty());
    loop {
        let toggled = |group: Group| {
            Vec::from_iter(Group::ALL.into_iter().filter(|other| current.0.contains(other) != (*other == group)))
        };
        let steps = Group::ALL
            .into_iter()
            .filter(|group| current.0.contains(group) != adding)
            .map(|group| (group, toggled(group)));
        let scored =
            steps.filter(|(_, groups)| !groups.is_empty()).map(|(group, groups)| (score(&groups), group, groups));
        match scored.max_by(|a, b| a.0.merit.total_cmp(&b.0.merit)) {
            Some((score, group, groups)) if score.merit > current.1.merit => {
                println!("  {verb} {group:?}: {score}");
                current = (groups, score);
            }
            _ => return current,
        }
    }
}
