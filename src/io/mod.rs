//! Input, output, errors and flags. A problem's `main` calls [`run`] with a function that takes
//! numbers and words from a [`Reader`] and gives answers to a [`Writer`].
//!
//! `inputs/README.md` lists the forms of input that are accepted and refused. The folder `export`
//! is not a part of this module: it holds the small reader and writer that `judge export` pastes
//! in.

mod answers;
mod entry;
mod error;
mod flags;
mod printable;
mod progress;
mod reader;
mod scanner;
mod writer;

pub use entry::{run, run_with_flags};
pub use error::{Error, Result};
pub use flags::Flags;
pub use printable::Printable;
pub use progress::Progress;
pub use reader::{Argument, Number, Reader};
pub use scanner::to_utf8;
pub use writer::Writer;

#[cfg(test)]
mod tests;
