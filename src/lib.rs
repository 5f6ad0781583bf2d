//! Finds out whether several people wrote a document, and who wrote which part.
//!
//! ```
//! use manyhands::{Analyzer, DEFAULT_MODEL, Options, Reason, Verdict};
//!
//! let analyzer = Analyzer::new(DEFAULT_MODEL)?;
//! let analysis = analyzer.analyze("Two sentences. That is too few.", &Options::default())?;
//! assert_eq!((analysis.verdict, analysis.reason), (Verdict::Undecided, Some(Reason::TooShort)));
//! # Ok::<(), manyhands::Error>(())
//! ```

mod analysis;
#[doc(hidden)]
pub mod cluster;
mod error;
#[doc(hidden)]
pub mod features;
#[doc(hidden)]
pub mod methods;
#[doc(hidden)]
pub mod model;
mod odds;
mod options;
pub mod text;
#[cfg(target_arch = "wasm32")]
mod wasm;

pub use analysis::*;
pub use error::{Error, Result};
pub use features::stylometry::Group;
pub use features::windows::Window;
pub use options::{Combiner, KnownWriter, Method, Options};

/// The default weights, under CC BY-SA 4.0. The npm package loads them as a file of their own.
#[cfg(not(target_arch = "wasm32"))]
pub const DEFAULT_MODEL: &[u8] = include_bytes!("../models/default/model.onnx");
