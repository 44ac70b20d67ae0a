//! Subtraction games: a move takes one of a fixed set of amounts from one heap.

use super::heaps::{Heaps, Notation, Takes};
use crate::rules::{picture, Game};
use firstmove::games::subtraction::{budget, GrundyTable};

/// The explanation shows the Grundy value of each heap up to this size.
const LAST_SHOWN_HEAP: u64 = 19;

/// Returns the subtraction game on `heaps`. Panics unless there are 1 to 65,535 amounts, all
/// positive. The amounts need not be sorted or distinct.
pub fn game(amounts: &[u32], notation: Notation, heaps: Vec<u64>) -> Game {
    // Computing a tenth of the Grundy values that the solution allows itself takes about a second.
    game_within(budget(amounts) / 10, amounts, notation, heaps)
}

/// Works like `game`, but computes at most `most_values` Grundy values. If these values neither
/// cover the largest heap nor prove a period, the game is solved by search instead.
pub fn game_within(
    most_values: usize,
    amounts: &[u32],
    notation: Notation,
    heaps: Vec<u64>,
) -> Game {
    let largest = heaps.iter().copied().fold(0, u64::max);
    let mut table = GrundyTable::new(amounts);
    let is_reached = table.reach(largest, most_values, &mut |_, _| {});

    let takes = Subtraction::new(amounts, table);
    let rules = Heaps { takes, notation };
    if is_reached {
        Game::with_theory(rules, heaps)
    } else {
        Game::searched(rules, heaps)
    }
}

pub struct Subtraction {
    /// The amounts that a move can take, distinct and in increasing order.
    amounts: Vec<u64>,
    table: GrundyTable,
}

impl Subtraction {
    /// `table` must cover every heap in play, unless the game is solved by search alone.
    pub fn new(amounts: &[u32], table: GrundyTable) -> Self {
        let mut amounts: Vec<u64> = amounts.iter().map(|&amount| amount.into()).collect();
        amounts.sort_unstable();
        amounts.dedup();
        Subtraction { amounts, table }
    }
}

impl Takes for Subtraction {
    fn amounts(&self, _: usize, size: u64) -> impl DoubleEndedIterator<Item = u64> {
        let fitting = self.amounts.partition_point(|&amount| amount <= size);
        self.amounts[..fitting].iter().copied()
    }

    fn grundy_value(&self, _: usize, size: u64) -> u64 {
        self.table.value(size)
    }

    fn reason(&self, heaps: &[u64]) -> String {
        let largest = heaps.iter().copied().fold(0, u64::max);
        let mut reason = format!(
            "A heap's value is the least that is not the value of a heap it can move to.\n{}",
            first_values(largest, |size| self.table.value(size))
        );
        if let Some(period) = self.table.period() {
            reason += &format!("\nThe values settle into a period of {period}.");
        }
        reason
    }

    fn caption(&self, _: &[u64]) -> Option<String> {
        Some(format!("amounts: {}", picture::row(&self.amounts)))
    }
}

/// Draws the heap sizes from 0 to `largest`, with their Grundy values beneath. It stops at
/// `LAST_SHOWN_HEAP`.
pub fn first_values(largest: u64, value: impl Fn(u64) -> u64) -> String {
    let mut sizes = vec!["size:".to_owned()];
    let mut values = vec!["value:".to_owned()];
    for size in 0..=largest.min(LAST_SHOWN_HEAP) {
        sizes.push(size.to_string());
        values.push(value(size).to_string());
    }
    picture::table([sizes, values])
}
