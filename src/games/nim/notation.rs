//! Notation: a move names its pile by letters.

use std::fmt;

/// A move in a game of several piles. It prints as the pile's letters and the amount: `C,2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    /// The pile, counted from 0.
    pub pile: u64,
    /// How much is taken from the pile.
    pub amount: u64,
}

impl fmt::Display for Move {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{},{}", pile_name(self.pile), self.amount)
    }
}

/// The name of the pile with this index: A to Z for 0 to 25, then AA, AB and so on.
pub fn pile_name(pile: u64) -> String {
    let mut name = if pile < 26 {
        String::new()
    } else {
        pile_name(pile / 26 - 1)
    };
    name.push(char::from(b'A' + (pile % 26) as u8));
    name
}
