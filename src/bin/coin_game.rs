//! Find the Winning Player in Coin Game (LeetCode 3222)
//! <https://leetcode.com/problems/find-the-winning-player-in-coin-game/>
//!
//! There are x coins worth 75 and y coins worth 10. Alice and then Bob take turns removing coins
//! worth exactly 115. Whoever cannot loses.
//!
//! - Input: `x` and `y`. Several cases may follow each other.
//! - Output: `"Alice"` or `"Bob"`, with the quotes.
//! - Limits: x and y from 0 to 2^31-1 (judge: 1 to 100).
//! - Example: `2 / 7` gives `"Alice"` (`/` is a line break).
//!
//! # Method
//!
//! There is only one way to make 115: tens alone cannot, and two coins of 75 are too much. So
//! nobody has a choice. Every turn takes one 75 and four tens, the game lasts min(x, y / 4) turns,
//! and Alice makes the last one if that number is odd.
//!
//! With x = 2 and y = 7, the tens last for just one turn, so Alice wins. O(1) time and space.

use firstmove::io::{self, Argument, Reader, Writer};

pub struct Solution;

impl Solution {
    /// An earlier version of the problem named this method `losing_player`.
    pub fn winning_player(x: i32, y: i32) -> String {
        winner(x, y).to_owned()
    }
}

fn winner(seventy_fives: i32, tens: i32) -> &'static str {
    let turns = seventy_fives.min(tens / 4);
    if turns % 2 == 1 {
        "Alice"
    } else {
        "Bob"
    }
}

fn solve(input: &mut Reader, output: &mut Writer) -> io::Result {
    while input.next_case() {
        let [seventy_fives, tens] = input.case([
            Argument::named("x", "the number of coins worth 75", 0..=i32::MAX),
            Argument::named("y", "the number of coins worth 10", 0..=i32::MAX),
        ])?;
        output.put("\"").put(winner(seventy_fives, tens)).line("\"");
    }
    Ok(())
}

fn main() {
    firstmove::run!(solve);
}
