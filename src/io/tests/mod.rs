//! Tests that use the private parts of `io`, and the inputs that they share.

mod numbers;
#[path = "../../../tests/common/random.rs"]
mod random;
mod samples;
mod types;

pub use random::Random;
pub use samples::{mangle, valid_text};
