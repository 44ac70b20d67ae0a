//! The error for input that is refused, and helpers for wording it.

use std::fmt;

/// One line that tells the user what is wrong with the input.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(pub(crate) String);

/// A value, or why the input was refused.
pub type Result<T = ()> = std::result::Result<T, Error>;

impl Error {
    /// Appends advice on how to correct the input.
    pub(super) fn advise(self, advice: &str) -> Self {
        Error(format!("{self}; {advice}"))
    }
}

impl fmt::Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}

impl std::error::Error for Error {}

/// Quotes the user's text for a one-line message: escaped, and cut after 32 characters.
pub fn quote(text: &[u8]) -> String {
    let text = String::from_utf8_lossy(text);
    let shown: String = text.chars().take(32).collect();
    let cut = if shown == text { "" } else { "..." };
    format!("{shown:?}{cut}")
}

/// Describes the allowed lengths of a list or a text: `3`, `1 to 9`, or `1 or more`.
pub fn lengths_in_words(least: u64, most: u64) -> String {
    match most {
        _ if least == most => most.to_string(),
        u64::MAX => format!("{least} or more"),
        _ => format!("{least} to {most}"),
    }
}
