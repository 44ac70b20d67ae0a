//! The traits by which a problem states its game, and the search and ranking of moves that work on
//! any such game.
//!
//! A problem implements [`Rules`], and also [`Theory`] if a theorem solves positions that are too
//! large to search. A [`Game`] is a position of any such game, and `games::search` solves it. An
//! [`Adviser`] ranks the moves of a position.

mod advice;
mod budget;
mod game;
mod interface;
mod metered;
mod node;
pub mod picture;

pub use advice::{Adviser, Ending, Line, RatedMove};
pub use budget::{Effort, MOST_ITEMS};
pub use firstmove::games::search::{Evaluation, Step, Value};
pub use game::{Game, Move};
pub use interface::{numbers, Rules, Theory};
