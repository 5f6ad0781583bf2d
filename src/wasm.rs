//! The only file that knows JavaScript. `pkg/core/bindings.d.ts` describes it from the other side.

use std::ops::ControlFlow;

use js_sys::Function;
use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::{Analyzer, Error, Options};

#[wasm_bindgen]
pub struct Core(Analyzer);

#[wasm_bindgen]
impl Core {
    #[wasm_bindgen(constructor)]
    pub fn new(model: &[u8]) -> Result<Self, JsValue> {
        // Without the hook, a panic reaches JavaScript as "unreachable".
        std::panic::set_hook(Box::new(|panic| wasm_bindgen::throw_str(&panic.to_string())));
        Ok(Self(Analyzer::new(model)?))
    }

    /// `go_on` gets the fraction done and returns whether to continue. A lone surrogate in `text` arrives as U+FFFD,
    /// which is also one UTF-16 unit, so offsets hold.
    pub fn analyze(&self, text: &str, options: &str, go_on: &Function) -> Result<JsValue, JsValue> {
        let mut progress = |fraction: f32| match go_on.call1(&JsValue::NULL, &fraction.into()) {
            Ok(answer) if answer.is_truthy() => ControlFlow::Continue(()),
            _ => ControlFlow::Break(()),
        };
        let analysis = self.0.analyze_with_progress(text, &parse_options(options)?, &mut progress)?;
        Ok(serde_wasm_bindgen::to_value(&analysis)?)
    }

    pub fn features(&self, text: &str, options: &str) -> Result<JsValue, JsValue> {
        Ok(serde_wasm_bindgen::to_value(&self.0.features(text, &parse_options(options)?)?)?)
    }

    #[wasm_bindgen(js_name = loadLexicon)]
    pub fn load_lexicon(&self, lexicon: &[u8]) -> Result<(), JsValue> {
        Ok(self.0.load_lexicon(lexicon)?)
    }
}

/// Unless the module calls its static constructors itself, the linker runs them all again on every call into it. With
/// tract's many constructors that was a quarter of the time of an analysis.
#[wasm_bindgen(start)]
fn construct_once() {
    unsafe extern "C" {
        fn __wasm_call_ctors();
    }
    // SAFETY: the linker provides the function, and this runs once, before any other export.
    unsafe { __wasm_call_ctors() }
}

#[wasm_bindgen(js_name = findRepeats)]
pub fn find_repeats(texts: Vec<String>) -> Result<JsValue, JsValue> {
    Ok(serde_wasm_bindgen::to_value(&crate::find_repeats(&texts))?)
}

/// Options come as JSON because serde-wasm-bindgen does not notice unknown fields.
fn parse_options(json: &str) -> crate::Result<Options> {
    serde_path_to_error::deserialize(&mut serde_json::Deserializer::from_str(json)).map_err(|error| {
        let problem = error.inner().to_string().replace("expected usize", "expected a whole number from 0");
        let without_position = problem.rsplit_once(" at line ").map_or(problem.as_str(), |(problem, _)| problem);
        Error::InvalidOption(format!("{}: {without_position}", error.path()))
    })
}

#[derive(Serialize)]
struct Failure {
    code: &'static str,
    message: String,
}

impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        let failure = Failure { code: error.code(), message: error.to_string() };
        serde_wasm_bindgen::to_value(&failure).unwrap_or_else(Into::into)
    }
}
