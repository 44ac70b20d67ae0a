//! The ways in which a search can fail.

use std::fmt;

/// The search met a position that can follow itself, so play might never end.
///
/// ```
/// use firstmove::games::search::{Cycle, Outcomes};
/// let mut ring = Outcomes::normal_play(|&place: &u32| [(place + 1) % 3]);
/// assert_eq!(ring.is_won(0), Err(Cycle));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cycle;

impl fmt::Display for Cycle {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("the moves form a cycle: solve such a game with games::retrograde")
    }
}

impl std::error::Error for Cycle {}

/// Why a search gave no answer. The positions that it had already solved stay valid for later
/// queries.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    /// A position can follow itself, so play might never end.
    Cycle,
    /// The search exceeded the limit that it was given.
    TooLarge,
}

impl fmt::Display for Stop {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Stop::Cycle => fmt::Display::fmt(&Cycle, formatter),
            Stop::TooLarge => formatter.write_str("the game is too large to search"),
        }
    }
}

impl std::error::Error for Stop {}

impl From<Cycle> for Stop {
    fn from(_: Cycle) -> Stop {
        Stop::Cycle
    }
}
