//! A race to a total: players pick from 1..=pool, no number twice, and whoever brings the shared
//! sum to the total or past it wins.
//!
//! A [`Shortcut`] decides some games at once. A [`Sweep`] decides any, by settling every set of
//! used numbers.

// An export follows this order, from the whole to its parts.
mod shortcuts;
mod sweep;

mod block;

pub use shortcuts::Shortcut;
pub use sweep::{Sweep, LARGEST_POOL};
