//! What the network reads: passages, the grams in them, and what pairs of passages have in common.

mod contrast;
pub mod grams;
mod inputs;
pub mod passages;
mod tally;
mod vocabulary;

pub use inputs::{Inputs, PAIR_FACTS, PASSAGE_FACTS, Unit, sample_units};
pub use vocabulary::Vocabulary;
