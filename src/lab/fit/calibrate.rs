use std::path::PathBuf;

use anyhow::{Result, anyhow, ensure};
use manyhands::Method;
use manyhands::methods::calibration::{Calibration, TEST_WORDS, Test, Tests, Thresholds, counts_around};
use manyhands::methods::guess::Guess;
use rayon::prelude::*;

use super::Folder;
use super::labelled::Labelled;
use super::logistic::{self, Case};
use crate::metrics::{auc, best_matching, mean};

const FOLDS: usize = 5;
/// The shares of one-author documents that may be called `multiple`, and of the others that may be called `single`.
const FALSE_ALARMS: f32 = 0.02;
const MISSES: f32 = 0.08;

/// Fits the transparent methods' probabilities, thresholds and confidences.
#[derive(clap::Args)]
pub struct Arguments {
    /// Documents of one and of several authors, from short ones to books, in the format that `eval` reads.
    gold: PathBuf,
    /// Calibrate only these.
    #[arg(long, value_parser = crate::answer::by_name::<Method>)]
    method: Vec<Method>,
    #[command(flatten)]
    folder: Folder,
}

pub fn run(arguments: &Arguments) -> Result<()> {
    let mut tables = arguments.folder.read()?;
    let documents = Labelled::read_all(&arguments.gold)?;
    let all = Vec::from_iter(tables.settings.clustering.keys().copied().chain([Method::Glance]));
    for &method in if arguments.method.is_empty() { &all } else { &arguments.method } {
        println!("{method:?}");
        let guesses = documents.par_iter().map(|one| tables.guess(method, &one.task(), None));
        let guesses: Vec<_> = guesses.collect::<Result<_, _>>()?;
        tables.calibrations.methods.insert(method, calibration(&documents, &guesses)?);
    }
    arguments.folder.write(&tables)
}

fn calibration(documents: &[Labelled], guesses: &[Guess]) -> Result<Calibration> {
    let several: Vec<_> = documents.iter().zip(guesses).filter(|(one, _)| one.count > 1).collect();
    let (mut turns, mut cuts, mut pairs) = (Vec::new(), Vec::new(), Vec::new());
    for &(one, guess) in &several {
        let (truth, answer) = one.words(&guess.blocks);
        let matched = best_matching(&truth, &answer);
        turns.extend(guess.turns().into_iter().map(|(run, signs)| {
            let shares = one.shares(run[0].passage.sentences.start..run[run.len() - 1].passage.sentences.end);
            Case::new(&signs, matched.get(run[0].author).and_then(|&author| shares.get(author).copied()).unwrap_or(0.0))
        }));
        cuts.extend(guess.cuts().map(|(at, signs)| Case::new(&signs, one.authors[at - 1] != one.authors[at])));
        let ends = guess.compared.iter().skip(1).copied().chain([one.authors.len()]);
        let writers: Vec<_> =
            guess.compared.iter().zip(ends).map(|(&start, end)| one.main_author(start..end)).collect();
        let weight = 5.0 / writers.len() as f32;
        let pair = |((i, j), signs): ((usize, usize), [f32; 2])| Case {
            weight,
            ..Case::new(&signs, writers[i] != writers[j])
        };
        pairs.extend(guess.pairs().into_iter().map(pair));
    }

    let fit = |decay: f32| {
        let chance =
            |(one, guess): &(&Labelled, &Guess)| counts_around(guess.authors(), decay).get(one.count - 2).copied();
        several.iter().filter_map(chance).map(f32::ln).sum::<f32>()
    };
    let main_share = |one: &Labelled| one.shares(0..one.authors.len()).into_iter().fold(0.0, f32::max);
    Ok(Calibration {
        tests: tests(documents, guesses.iter().map(|guess| guess.signs.clone()).collect())?,
        count_decay: (1..20).map(|step| step as f32 / 20.0).max_by(|&a, &b| fit(a).total_cmp(&fit(b))).unwrap_or(0.5),
        main_share: mean(several.iter().map(|(one, _)| main_share(one).into())) as f32,
        turn_is_right: logistic::fit(&turns)?,
        change: logistic::fit(&cuts)?,
        different_writers: logistic::fit(&pairs)?,
    })
}

/// A one-author test for each length, from each document's signs.
pub fn tests(documents: &[Labelled], signs: Vec<Vec<f32>>) -> Result<Tests> {
    let mut by_length = vec![Vec::new(); TEST_WORDS.len()];
    for (one, signs) in documents.iter().zip(signs) {
        by_length[Tests::index(one.document.words())].push(Case::new(&signs, one.count > 1));
    }
    let tests: Vec<_> =
        by_length.into_iter().zip(TEST_WORDS).map(|(cases, words)| test(cases, words)).collect::<Result<_>>()?;
    tests.try_into().map(Tests).map_err(|_| anyhow!("a length has no test"))
}

/// The thresholds come from predictions for documents that the regression was not fitted on.
fn test(mut cases: Vec<Case>, words: usize) -> Result<Test> {
    let several = cases.iter().filter(|case| case.outcome > 0.5).count();
    let sizes = [cases.len() - several, several];
    ensure!(
        sizes[0].min(several) >= 20,
        "from {words} words on, only {sizes:?} documents have one and several authors"
    );
    // Even prior odds.
    let half = cases.len() as f32 / 2.0;
    cases.iter_mut().for_each(|case| case.weight = half / sizes[case.outcome as usize] as f32);

    let mut predicted = [Vec::new(), Vec::new()];
    for fold in 0..FOLDS {
        let others = cases.iter().enumerate().filter(|(index, _)| index % FOLDS != fold).map(|(_, case)| case.clone());
        let logistic = logistic::fit(&Vec::from_iter(others))?;
        for case in cases.iter().skip(fold).step_by(FOLDS) {
            predicted[case.outcome as usize].push(logistic.probability(&case.inputs));
        }
    }
    predicted.iter_mut().for_each(|group| group.sort_by(f32::total_cmp));
    let [solo, multi] = &predicted;
    let multiple = solo[solo.len() - ((solo.len() + 1) as f32 * FALSE_ALARMS).max(1.0) as usize].max(0.5).next_up();
    // A new document is as likely to rank above the highest of these as in any other gap between them.
    let false_alarm_rate =
        (1 + solo.iter().filter(|&&alarm| alarm >= multiple).count()) as f32 / (1 + solo.len()) as f32;
    let single = multi[(multi.len() as f32 * MISSES) as usize].min(0.5).next_down();

    let ranked = [false, true]
        .into_iter()
        .zip(&predicted)
        .flat_map(|(truth, group)| group.iter().map(move |&p| (truth, p.into())));
    let auc = auc(&Vec::from_iter(ranked));
    println!(
        "  from {words} words: {sizes:?} documents, AUC {auc:.3}, single to {single:.2}, multiple from {multiple:.2}"
    );
    Ok(Test { several: logistic::fit(&cases)?, thresholds: Thresholds { single, multiple, false_alarm_rate } })
}
