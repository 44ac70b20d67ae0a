//! Shows a person why a position has its value, and plays it against them. It knows no game.

pub mod explanation;
pub mod play;
pub mod random_position;
mod words;
