//! The position of a cat and a mouse that take turns to move, on a graph or on a grid.

use crate::rules::{Step, Value};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Places {
    pub mouse: usize,
    pub cat: usize,
    pub is_cats_turn: bool,
}

impl Places {
    /// Returns the place of the animal whose turn it is.
    pub fn mover(&self) -> usize {
        if self.is_cats_turn {
            self.cat
        } else {
            self.mouse
        }
    }

    /// Moves the animal whose turn it is to the place `to`, and passes the turn.
    pub fn after_move(&self, to: usize) -> Step<Places> {
        let mut next = *self;
        if self.is_cats_turn {
            next.cat = to;
        } else {
            next.mouse = to;
        }
        next.is_cats_turn = !self.is_cats_turn;
        Step::to(next)
    }

    /// Turns a result for the mouse into the result for the animal whose turn it is.
    pub fn for_mover(&self, for_mouse: Value) -> Value {
        if self.is_cats_turn {
            -for_mouse
        } else {
            for_mouse
        }
    }
}
