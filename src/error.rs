/// Everything that can go wrong. A text that cannot be judged is a verdict, not an error.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    #[error("bad option: {0}")]
    InvalidOption(String),
    #[error("the model cannot be used: {0}")]
    InvalidModel(String),
    #[error("the text is too large: {0}")]
    TooLarge(String),
    #[error("the analysis was cancelled")]
    Aborted,
    /// Only in wasm, where `Analyzer::load_lexicon` must come first.
    #[error("this needs the lexicon, which is not loaded")]
    MissingLexicon,
}

impl Error {
    /// The `code` of the JavaScript `ManyhandsError`.
    pub fn code(&self) -> &'static str {
        match self {
            Self::InvalidOption(_) => "invalid-option",
            Self::InvalidModel(_) => "invalid-model",
            Self::TooLarge(_) => "too-large",
            Self::Aborted => "aborted",
            Self::MissingLexicon => "load-failed",
        }
    }
}

pub type Result<T> = std::result::Result<T, Error>;
