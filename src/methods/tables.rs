//! What the transparent methods were fitted to, from models/methods, and the way into each of them.

use std::collections::BTreeMap;
use std::sync::OnceLock;

use serde::{Deserialize, Serialize};

use super::calibration::{Calibration, Thresholds};
use super::clustering::{Recipe, Vectors};
use super::ensemble::Ensemble;
use super::glance::Glance;
use super::guess::Guess;
use super::{Finding, Task};
use crate::features::stylometry::Lexicon;
use crate::features::windows::Window;
use crate::{Error, Method, Options, Result};

/// The only language that they were calibrated on.
pub const LANGUAGE: &str = "en";

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Settings {
    pub glance: Glance,
    pub clustering: BTreeMap<Method, Recipe>,
}

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct Calibrations {
    pub methods: BTreeMap<Method, Calibration>,
    pub ensemble: Option<Ensemble>,
}

pub struct Tables {
    pub settings: Settings,
    pub calibrations: Calibrations,
    lexicon: OnceLock<Lexicon>,
}

fn unfitted() -> Error {
    Error::InvalidModel("its tables lack this method".into())
}

impl Tables {
    pub fn new(settings: Settings, calibrations: Calibrations) -> Self {
        Self { settings, calibrations, lexicon: OnceLock::new() }
    }

    pub fn shipped() -> Result<Self> {
        let invalid = |error: serde_json::Error| Error::InvalidModel(error.to_string());
        let settings = serde_json::from_str(include_str!("../../models/methods/settings.json")).map_err(invalid)?;
        let calibrations =
            serde_json::from_str(include_str!("../../models/methods/calibration.json")).map_err(invalid)?;
        Ok(Self::new(settings, calibrations))
    }

    /// A later lexicon is checked, and otherwise ignored.
    pub fn load_lexicon(&self, bytes: &[u8]) -> Result<&Lexicon> {
        let lexicon = Lexicon::read(bytes)?;
        Ok(self.lexicon.get_or_init(|| lexicon))
    }

    /// The wasm leaves the lexicon out, so that only those who use it download it.
    pub fn lexicon(&self) -> Result<&Lexicon> {
        match self.lexicon.get() {
            Some(lexicon) => Ok(lexicon),
            #[cfg(not(target_arch = "wasm32"))]
            None => self.load_lexicon(include_bytes!("../../models/methods/lexicon.bin")),
            #[cfg(target_arch = "wasm32")]
            None => Err(Error::MissingLexicon),
        }
    }

    /// Refuses what the method cannot do, before any text is read.
    pub fn check(&self, options: &Options) -> Result<()> {
        let (method, recipe) = (options.method, self.settings.clustering.get(&options.method));
        let misplaced = match () {
            () if options.window.is_some() && recipe.is_none() => "`window` is only for the clustering methods",
            () if options.combiner.is_some() && method != Method::Ensemble => "`combiner` is only for `ensemble`",
            () if !options.known_writers.is_empty() && !matches!(method, Method::Neural | Method::Ensemble) => {
                "`knownWriters` is only for the methods `neural` and `ensemble`"
            }
            () => {
                options.window.map(Window::check).transpose()?;
                if method == Method::Ensemble || matches!(recipe, Some(Recipe { vectors: Vectors::Stylometry(_), .. }))
                {
                    self.lexicon()?;
                }
                return Ok(());
            }
        };
        Err(Error::InvalidOption(misplaced.into()))
    }

    pub fn recipe(&self, method: Method) -> Result<&Recipe> {
        self.settings.clustering.get(&method).ok_or_else(unfitted)
    }

    pub fn calibration(&self, method: Method) -> Result<&Calibration> {
        self.calibrations.methods.get(&method).ok_or_else(unfitted)
    }

    pub fn ensemble(&self) -> Result<&Ensemble> {
        self.calibrations.ensemble.as_ref().ok_or_else(unfitted)
    }

    pub fn guess(&self, method: Method, task: &Task, window: Option<Window>) -> Result<Guess> {
        match method {
            Method::Glance => Ok(self.settings.glance.guess(task)),
            _ => self.recipe(method)?.guess(task, window, self),
        }
    }

    pub fn find(&self, method: Method, task: &Task, window: Option<Window>) -> Result<Finding> {
        Ok(self.calibration(method)?.finding(&self.guess(method, task, window)?, task))
    }

    pub fn thresholds(&self, options: &Options, words: usize) -> Result<Thresholds> {
        let tests = match options.method {
            Method::Ensemble => self.ensemble()?.tests(options.combiner.unwrap_or_default()),
            method => &self.calibration(method)?.tests,
        };
        Ok(tests.at(words).thresholds)
    }
}
