//! `manyhands-lab`: the researchers' command.

mod answer;
mod eval;
mod export;
mod fit;
mod json_lines;
mod metrics;
mod pan;
mod sequences;
mod stylometry;
mod table;
mod vocabulary;

use clap::Parser;

/// Trains and measures manyhands' methods natively.
#[derive(Parser)]
#[command(name = "manyhands-lab", version)]
enum Command {
    Answer(answer::Arguments),
    Eval(eval::Arguments),
    Pan(pan::Arguments),
    PanFit(pan::fit::Arguments),
    Table(table::Arguments),
    /// Prints each document's matrix of stylometric features. Reads the same lines as `answer`.
    Stylometry,
    Lexicon(fit::lexicon::Arguments),
    Select(fit::select::Arguments),
    Glance(fit::glance::Arguments),
    Calibrate(fit::calibrate::Arguments),
    Ensemble(fit::ensemble::Arguments),
    Vocabulary(vocabulary::Arguments),
    Features(export::Arguments),
    Words(sequences::WordsArguments),
    Sequences(sequences::Arguments),
}

fn main() -> anyhow::Result<()> {
    match Command::parse() {
        Command::Answer(arguments) => answer::run(&arguments),
        Command::Eval(arguments) => eval::run(&arguments),
        Command::Pan(arguments) => pan::run(&arguments),
        Command::PanFit(arguments) => pan::fit::run(&arguments),
        Command::Table(arguments) => table::run(&arguments),
        Command::Stylometry => stylometry::run(),
        Command::Lexicon(arguments) => fit::lexicon::run(&arguments),
        Command::Select(arguments) => fit::select::run(&arguments),
        Command::Glance(arguments) => fit::glance::run(&arguments),
        Command::Calibrate(arguments) => fit::calibrate::run(&arguments),
        Command::Ensemble(arguments) => fit::ensemble::run(&arguments),
        Command::Vocabulary(arguments) => vocabulary::run(&arguments),
        Command::Features(arguments) => export::run(&arguments),
        Command::Words(arguments) => sequences::choose_words(&arguments),
        Command::Sequences(arguments) => sequences::run(&arguments),
    }
}
