//! Passes a game's moves to the search, and charges each position and move to the search's budget.

use super::budget::{heap_bytes, Budget};
use super::interface::Rules;
use firstmove::games::search::{Evaluation, Step, Turn};
use std::cell::RefCell;
use std::mem::{needs_drop, size_of};
use std::rc::Rc;

pub struct Metered<R> {
    pub rules: R,
    pub budget: RefCell<Budget>,
}

impl<R: Rules> Metered<R> {
    pub fn turn(self: &Rc<Self>, position: &R::Position) -> Turn<Steps<R>> {
        // Charge for the position's entry in the search's hash table. A growing table has room for
        // up to 3.5 times as many entries as it holds.
        let heap = heap_bytes(position);
        let mut budget = self.budget.borrow_mut();
        budget.bytes += 7 * size_of::<(R::Position, Evaluation)>() / 2 + heap;
        if let Some(value) = self.rules.ending(position) {
            return Turn::Over(value);
        }

        // The list of moves is cut short if the budget runs out. That cannot give a wrong value,
        // because the search then stops before it tries any of the moves.
        let move_heap = if needs_drop::<R::Move>() {
            heap + 64
        } else {
            0
        };
        let move_bytes = 2 * size_of::<R::Move>() + move_heap;
        let mut moves = Vec::new();
        for chosen in self.rules.moves(position) {
            moves.push(chosen);
            budget.bytes += move_bytes;
            if !budget.take(1 + heap as u64 / 64) {
                break;
            }
        }

        // A game with cycles is solved by retrograde analysis, which stores every move until the
        // end. Any other search frees a position's moves when it leaves the position.
        let path_bytes = 2 * heap + 4 * size_of::<Steps<R>>();
        budget.bytes += path_bytes;
        let mut refund = path_bytes;
        if self.rules.endless(position).is_none() {
            refund += moves.len() * move_bytes;
        }
        Turn::Choose(Steps {
            metered: self.clone(),
            position: position.clone(),
            refund,
            moves: moves.into_iter(),
        })
    }
}

/// The moves of a position that the search has yet to try.
pub struct Steps<R: Rules> {
    metered: Rc<Metered<R>>,
    position: R::Position,
    moves: std::vec::IntoIter<R::Move>,
    /// The number of bytes that go back to the budget when this iterator is dropped.
    refund: usize,
}

impl<R: Rules> Iterator for Steps<R> {
    type Item = Step<R::Position>;

    fn next(&mut self) -> Option<Self::Item> {
        let chosen = self.moves.next()?;
        self.metered.budget.borrow_mut().take(1);
        Some(self.metered.rules.play(&self.position, &chosen))
    }
}

impl<R: Rules> Drop for Steps<R> {
    fn drop(&mut self) {
        self.metered.budget.borrow_mut().bytes -= self.refund;
    }
}
