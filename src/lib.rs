mod analysis;
mod error;
mod options;
pub mod text;

pub use analysis::*;
pub use error::{Error, Result};
pub use options::{KnownWriter, Method, Options};
