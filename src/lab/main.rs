//! `manyhands-lab`: the researchers' command.

mod answer;
mod eval;
mod export;
mod json_lines;
mod metrics;
mod vocabulary;

use clap::Parser;

/// Trains and measures manyhands' methods natively.
#[derive(Parser)]
#[command(name = "manyhands-lab", version)]
enum Command {
    Answer(answer::Arguments),
    Eval(eval::Arguments),
    Vocabulary(vocabulary::Arguments),
    Features(export::Arguments),
}

fn main() -> anyhow::Result<()> {
    match Command::parse() {
        Command::Answer(arguments) => answer::run(&arguments),
        Command::Eval(arguments) => eval::run(&arguments),
        Command::Vocabulary(arguments) => vocabulary::run(&arguments),
        Command::Features(arguments) => export::run(&arguments),
    }
}
