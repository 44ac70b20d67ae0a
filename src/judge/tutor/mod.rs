//! Shows a person why a position has its value, and plays against them. Nothing here depends on a
//! particular game.

pub mod explanation;
pub mod play;
pub mod random_position;
mod words;
