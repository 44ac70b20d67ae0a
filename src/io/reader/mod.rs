//! The calls that a problem reads with. `state` holds the [`Reader`]; each other file adds the
//! methods for one kind of input, so that a bundle carries only the kinds that it uses.
//!
//! In the examples in these files, ` / ` stands for a line break.

mod arguments;
mod cases;
mod examples;
mod layout;
mod list;
mod number;
mod numbers;
mod state;
mod text;

pub use arguments::Argument;
pub use number::Number;
pub use state::Reader;
