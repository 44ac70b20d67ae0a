//! Inputs whose cases go on until a closing line, such as a line of zeros.

use super::heaps::{self, Notation};
use super::nim::Nim;
use crate::rules::Game;

/// Returns the placeholder game that a problem's `read` gives when it finds the closing line and no
/// case.
pub fn no_case() -> Game {
    let mut game = heaps::game(Nim, Notation::Letters, vec![0]);
    game.note = Some("This input holds no case.".to_owned());
    game.is_closing_line = true;
    game
}
