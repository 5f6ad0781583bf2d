//! The commands that make the files in models/methods.

pub mod calibrate;
pub mod ensemble;
pub mod glance;
mod labelled;
pub mod lexicon;
mod logistic;
pub mod select;

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use manyhands::methods::Tables;
use serde::Serialize;
use serde::de::DeserializeOwned;

#[derive(clap::Args)]
pub struct Folder {
    /// The transparent methods' tables. They are read, and what is fitted is written back.
    #[arg(long, default_value = "models/methods")]
    tables: PathBuf,
}

const SETTINGS: &str = "settings.json";
const CALIBRATION: &str = "calibration.json";
const LEXICON: &str = "lexicon.bin";

impl Folder {
    fn read(&self) -> Result<Tables> {
        read_tables(&self.tables)
    }

    fn write(&self, tables: &Tables) -> Result<()> {
        write_json(&self.tables.join(SETTINGS), &tables.settings)?;
        write_json(&self.tables.join(CALIBRATION), &tables.calibrations)
    }
}

pub fn read_tables(folder: &Path) -> Result<Tables> {
    let tables = Tables::new(read_json(&folder.join(SETTINGS))?, read_json(&folder.join(CALIBRATION))?);
    let lexicon = folder.join(LEXICON);
    tables.load_lexicon(&std::fs::read(&lexicon).with_context(|| lexicon.display().to_string())?)?;
    Ok(tables)
}

pub fn read_json<T: DeserializeOwned>(path: &Path) -> Result<T> {
    let read = || anyhow::Ok(serde_json::from_slice(&std::fs::read(path)?)?);
    read().with_context(|| path.display().to_string())
}

fn write_json(path: &Path, value: &impl Serialize) -> Result<()> {
    std::fs::write(path, serde_json::to_string(value)? + "\n").with_context(|| path.display().to_string())
}
