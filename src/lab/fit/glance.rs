use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use manyhands::is_too_short;
use manyhands::methods::glance::{Glance, Reader, halvings};
use manyhands::text::Document;
use rayon::prelude::*;

use super::Folder;
use crate::eval::Gold;
use crate::json_lines;
use crate::metrics::share;
use crate::pan::units;

const BETAS: std::ops::RangeInclusive<usize> = 20..=50;
const HIGHEST_ALPHA: usize = 60;

/// Chooses the α and β of `glance` by accuracy.
#[derive(clap::Args)]
pub struct Arguments {
    /// PAN 2018's training documents, in the format that `eval` reads.
    gold: PathBuf,
    #[command(flatten)]
    folder: Folder,
}

pub fn run(arguments: &Arguments) -> Result<()> {
    let mut tables = arguments.folder.read()?;
    let gold: Vec<Gold> = json_lines::read_file(&arguments.gold)?;
    let read = |gold: &Gold| {
        let changes = gold.truth.as_ref().and_then(|truth| truth["changes"].as_bool());
        Ok((Document::read(&gold.text, &units::whole_text())?, changes.context("a document lacks PAN 2018's truth")?))
    };
    let mut documents: Vec<_> = gold.par_iter().map(read).collect::<Result<_>>()?;
    documents.retain(|(document, _)| !is_too_short(document));
    ensure!(!documents.is_empty(), "no document is long enough");

    let mut best = 0.0;
    for beta in BETAS {
        let halved: Vec<_> = documents
            .par_iter()
            .map(|(document, changes)| (halvings(&Reader::new(document), beta), *changes))
            .collect();
        let accuracy =
            |glance: Glance| share(halved.iter().map(|(halvings, changes)| glance.sees_change(halvings) == *changes));
        let tries = (1..=HIGHEST_ALPHA).map(|alpha| Glance { alpha, beta }).map(|glance| (glance, accuracy(glance)));
        let (glance, accuracy) = tries.max_by(|a, b| a.1.total_cmp(&b.1)).context("no α was tried")?;
        println!("{glance:?}: accuracy {accuracy:.3}");
        if accuracy > best {
            (tables.settings.glance, best) = (glance, accuracy);
        }
    }
    arguments.folder.write(&tables)
}
