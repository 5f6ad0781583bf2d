use std::io::BufRead;

use anyhow::{Context, Result};
use serde::de::DeserializeOwned;

/// One value for each line that is not blank.
pub fn read<T: DeserializeOwned>(reader: impl BufRead) -> impl Iterator<Item = Result<T>> {
    let lines = reader.lines().enumerate().filter(|(_, line)| !line.as_ref().is_ok_and(|line| line.trim().is_empty()));
    lines.map(|(index, line)| serde_json::from_str(&line?).with_context(|| format!("line {}", index + 1)))
}
