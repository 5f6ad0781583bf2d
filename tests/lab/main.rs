//! `manyhands-lab`, run as a researcher runs it.

#![cfg(feature = "lab")]

mod eval;
mod fit;
mod pan;

use std::path::PathBuf;
use std::process::Command;

use serde_json::Value;

/// An empty folder for one test, in which its commands run.
struct Folder(PathBuf);

impl Folder {
    fn new(name: &str) -> Self {
        let path = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join(name);
        if path.exists() {
            std::fs::remove_dir_all(&path).unwrap();
        }
        Self(path)
    }

    fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        let path = self.0.join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, content).unwrap();
    }

    fn write_lines(&self, name: &str, lines: impl IntoIterator<Item = Value>) {
        self.write(name, String::from_iter(lines.into_iter().map(|line| format!("{line}\n"))));
    }

    fn read(&self, name: &str) -> Value {
        serde_json::from_slice(&std::fs::read(self.0.join(name)).unwrap()).unwrap()
    }

    /// What it printed, or its complaint.
    fn run(&self, line: &str) -> Result<String, String> {
        let mut command = Command::new(env!("CARGO_BIN_EXE_manyhands-lab"));
        let output = command.args(line.split(' ')).current_dir(&self.0).output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        if output.status.success() { Ok(text(output.stdout)) } else { Err(text(output.stderr)) }
    }

    fn json(&self, line: &str) -> Value {
        serde_json::from_str(&self.run(line).unwrap()).unwrap()
    }
}

/// Seeded paragraphs of four sentences. Each writer has a few words of their own.
fn paragraphs(writer: usize, count: usize, seed: u64) -> Vec<String> {
    const WORDS: [&str; 2] = [
        "the committee considered of regulation which, in accordance with statutory provisions was therefore",
        "i you love my dog so much we went out fun got a big ball and it's ok",
    ];
    let (words, mut rng) = (Vec::from_iter(WORDS[writer].split(' ')), fastrand::Rng::with_seed(seed));
    let mut sentence = || format!("So {} then.", [(); 9].map(|()| words[rng.usize(..words.len())]).join(" "));
    (0..count).map(|_| [(); 4].map(|()| sentence()).join(" ")).collect()
}
