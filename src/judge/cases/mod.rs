//! Where cases come from: found in a folder, or generated and answered by a trusted program.
//!
//! A [`Suite`] is the cases that one program is judged on. [`find`] reads them from a folder. To
//! make new ones, an [`InputSource`] gives an input, and a [`Reference`] gives its answer.

mod find;
mod input_source;
mod pairing;
mod reference;
mod seen;
mod suite;
mod test_set;

pub use input_source::InputSource;
pub use reference::{Reference, Reply};
pub use seen::Seen;
pub use suite::Suite;
pub use test_set::TestSet;

use crate::data::Data;

#[derive(Clone)]
pub struct Case {
    pub name: String,
    pub input: Data,
    pub answer: Option<Data>,
    /// Where the user can get the input: its path, or a command that prints it. `None` for a
    /// stored case that exists only inside the `judge` binary.
    pub whereabouts: Option<String>,
}
