//! Numbers from text: what the network reads of passages, and the stylometry and tf-idf of windows.

mod contrast;
pub mod grams;
mod inputs;
pub mod passages;
pub mod profiles;
pub mod sequences;
pub mod stylometry;
mod tally;
pub mod terms;
pub mod tfidf;
mod vocabulary;
pub mod windows;

pub use inputs::{Inputs, PAIR_FACTS, PASSAGE_FACTS, Unit, sample_units};
pub use vocabulary::Vocabulary;
