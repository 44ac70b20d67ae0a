//! Searches for an input on which a program is wrong, and then makes that input small.
//!
//! A [`Search`] takes inputs from a [`supply`] until its [`Budget`] is spent. A [`Trial`] judges
//! each input. A failure goes to [`shrink`], or to [`resize`] if the user's generator made it.

mod budget;
mod resize;
mod search;
mod shrink;
mod supply;
mod trial;

pub use budget::{Budget, Tally};
pub use search::{Found, Search};
pub use supply::Origin;
pub use trial::Trial;
