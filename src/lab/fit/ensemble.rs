use std::ops::ControlFlow;
use std::path::PathBuf;

use anyhow::Result;
use manyhands::Combiner;
use manyhands::methods::ensemble::{Ensemble, Opinions, STEPS};
use manyhands::model::Model;
use rayon::prelude::*;

use super::labelled::Labelled;
use super::logistic::{self, Case};
use super::{Folder, calibrate};
use crate::answer::ModelFile;

/// Fits both ensembles to their members' predictions. Run it again whenever a member changes.
#[derive(clap::Args)]
pub struct Arguments {
    /// As for `calibrate`, but by writers that no member was fitted on.
    gold: PathBuf,
    #[command(flatten)]
    model: ModelFile,
    #[command(flatten)]
    folder: Folder,
}

pub fn run(arguments: &Arguments) -> Result<()> {
    let mut tables = arguments.folder.read()?;
    let model = Model::load(&arguments.model.bytes()?)?;
    let model = model.comparer("`ensemble`")?;
    let documents = Labelled::read_all(&arguments.gold)?;
    let gather =
        |one: &Labelled| Ok(Opinions::gather(model, &tables, &one.task(), &mut |_| ControlFlow::Continue(()))?.0);
    let opinions: Vec<_> = documents.par_iter().map(gather).collect::<Result<_>>()?;

    let [average, regression] = [Combiner::Average, Combiner::Regression].map(|combiner| {
        println!("{combiner:?}");
        calibrate::tests(&documents, opinions.iter().map(|opinions| opinions.signs(combiner)).collect())
    });
    let [two, three, four] = STEPS.map(|count| {
        let reached = documents.iter().zip(&opinions).filter(|(one, _)| one.count >= count);
        logistic::fit(&Vec::from_iter(
            reached.map(|(one, opinions)| Case::new(&opinions.on_more_than(count), one.count > count)),
        ))
    });
    tables.calibrations.ensemble =
        Some(Ensemble { average: average?, regression: regression?, more: [two?, three?, four?] });
    arguments.folder.write(&tables)
}
