//! Turns a stream of bytes into tokens, in constant memory.
//!
//! `encoding` converts the stream to UTF-8, `window` buffers a part of it, and `lexer` splits that
//! into tokens. A *plain* number is only digits, perhaps after a minus sign, between spaces, commas
//! or line ends. Plain numbers bypass the lexer: `batch` converts hundreds of them in advance, with
//! the `kernel` that suits the processor.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod batch;
mod comments;
mod encoding;
mod kernel;
mod lexer;
mod place;
mod spelling;
mod window;
mod words;

pub use comments::Comments;
pub use encoding::{to_utf8, Source};
pub use lexer::{Lexer, TokenKind, HEADING};
pub use place::Place;
pub use spelling::{may_group_thousands, whole_number};
pub use window::Bookmark;

#[cfg(test)]
mod tests;
