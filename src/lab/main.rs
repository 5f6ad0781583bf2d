//! `manyhands-lab`: the researchers' command.

mod answer;
mod export;
mod json_lines;
mod vocabulary;

use clap::Parser;

/// Trains and measures manyhands' methods natively.
#[derive(Parser)]
#[command(name = "manyhands-lab", version)]
enum Command {
    Answer(answer::Arguments),
    Vocabulary(vocabulary::Arguments),
    Features(export::Arguments),
}

fn main() -> anyhow::Result<()> {
    match Command::parse() {
        Command::Answer(arguments) => answer::run(&arguments),
        Command::Vocabulary(arguments) => vocabulary::run(&arguments),
        Command::Features(arguments) => export::run(&arguments),
    }
}
