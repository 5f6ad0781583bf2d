use std::fs::File;
use std::io::{BufRead, BufReader};
use std::path::Path;

use anyhow::{Context, Result};
use flate2::read::MultiGzDecoder;
use serde::de::DeserializeOwned;

/// One value for each line that is not blank.
pub fn read<T: DeserializeOwned>(reader: impl BufRead) -> impl Iterator<Item = Result<T>> {
    let lines = reader.lines().enumerate().filter(|(_, line)| !line.as_ref().is_ok_and(|line| line.trim().is_empty()));
    lines.map(|(index, line)| serde_json::from_str(&line?).with_context(|| format!("line {}", index + 1)))
}

/// A file whose name ends in `.gz` is unpacked.
pub fn read_file<T: DeserializeOwned>(path: &Path) -> Result<Vec<T>> {
    let values = File::open(path).map_err(Into::into).and_then(|file| match path.extension() {
        Some(extension) if extension == "gz" => read(BufReader::new(MultiGzDecoder::new(file))).collect(),
        _ => read(BufReader::new(file)).collect::<Result<_>>(),
    });
    values.with_context(|| path.display().to_string())
}
