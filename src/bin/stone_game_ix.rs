//! Stone Game IX (LeetCode 2029)
//! <https://leetcode.com/problems/stone-game-ix/>
//!
//! Alice and Bob take turns removing any one stone; Alice starts. Whoever makes the sum of all
//! removed stones a multiple of 3 loses. If the stones run out first, Bob wins.
//!
//! - Input: `stones`, a list. Several lists in brackets may follow each other.
//! - Output: `true` if Alice wins, else `false`.
//! - Limits: any number of stones (judge: 10^5), each from 0 to 2^64-1 (judge: 1 to 10^4).
//! - Example: `[2,1]` gives `true`.
//!
//! # Method
//!
//! Only remainders modulo 3 matter. Alice must open with a 1 or a 2, and then the safe order is
//! forced: 1 1 2 1 2... or 2 2 1 2 1... A 0 only passes the turn, and whoever is hurt by that
//! passes back, so pairs of zeros cancel. Say that she opens with a 1; a 2 is the mirror image.
//!
//! - With an even number of zeros, Bob needs a 1 on every turn, and she a 2. She wins if the 1s are
//!   no more than the 2s: he runs out first, and must take a 2. So she opens with the rarer kind,
//!   and needs only one of each. In 1 2 2, she takes the 1, and either 2 makes his sum 3.
//! - With an odd number of zeros the roles swap, and Bob needs the 2s. By the time that he runs
//!   out, she has used two more 1s than there were 2s, and a third must be left for him to lose on.
//!   In 0 1 1 1, the play is 1, 0, 1, and his 1 makes 3.
//!
//! O(n) time and O(1) space.

use firstmove::io::{self, Argument, Reader, Writer};

pub struct Solution;

impl Solution {
    pub fn stone_game_ix(stones: Vec<i32>) -> bool {
        let mut counts = [0; 3];
        for stone in stones {
            counts[stone as usize % 3] += 1;
        }
        alice_wins(counts)
    }
}

/// `counts` says how many stones have each remainder.
fn alice_wins(counts: [u64; 3]) -> bool {
    let [zeros, ones, twos] = counts;
    if zeros % 2 == 0 {
        ones > 0 && twos > 0
    } else {
        ones.abs_diff(twos) >= 3
    }
}

const STONE: Argument<u64> = Argument::named("stones", "a stone", 0..=u64::MAX);

fn solve(input: &mut Reader, output: &mut Writer) -> io::Result {
    while input.next_case() {
        let mut counts = [0; 3];
        input.list(&STONE, 1..=u64::MAX, |stone| {
            counts[(stone % 3) as usize] += 1;
        })?;
        output.line(alice_wins(counts));
    }
    Ok(())
}

fn main() {
    firstmove::run!(solve);
}
