//! The largest text that is read. The limits keep a reading well inside the memory of wasm.

use crate::{Error, Result};

/// In UTF-16 units.
pub const MAX_LENGTH: usize = 40_000_000;
pub const MAX_WORDS: usize = 3_000_000;
/// Words and marks together.
pub const MAX_TOKENS: usize = 6_000_000;

/// The text's length in UTF-16 units.
pub fn measure(text: &str) -> Result<usize> {
    // A unit takes at most three bytes, so a huge text is refused unread.
    if text.len() <= 3 * MAX_LENGTH {
        let length = text.chars().count() + text.bytes().filter(|&byte| byte >= 0xf0).count();
        if length <= MAX_LENGTH {
            return Ok(length);
        }
    }
    Err(over(MAX_LENGTH, "characters"))
}

#[inline]
pub fn check_counts(words: usize, tokens: usize) -> Result<()> {
    match () {
        () if words > MAX_WORDS => Err(over(MAX_WORDS, "words")),
        () if tokens > MAX_TOKENS => Err(over(MAX_TOKENS, "words and marks")),
        () => Ok(()),
    }
}

#[cold]
fn over(limit: usize, unit: &str) -> Error {
    Error::TooLarge(format!("the limit is {} million {unit}", limit / 1_000_000))
}
