//! Staircase Nim (AcWing 892)
//! <https://www.acwing.com/problem/content/894/>
//!
//! Stones lie on stairs 1 to n. Two players take turns moving one or more stones from a stair to
//! the one below. Below stair 1 is the ground, where stones stay. Whoever cannot move loses.
//!
//! - Input: `n`, then the stones on each stair, from stair 1 up.
//! - Output: `Yes` if the first player wins, else `No`.
//! - Limits: any number of stairs (judge: 10^5), each with 0 to 2^64-1 stones (judge: 1 to 10^9).
//! - Example: `3 / 2 1 3` gives `Yes` (`/` is a line break).
//!
//! # Method
//!
//! Only the odd stairs count, and they are Nim piles: a move from one just shrinks it. If the
//! opponent moves stones from an even stair onto an odd one, move the same stones down once more,
//! and the piles are as they were. That is always possible, since the ground counts as stair 0,
//! which is even. So the player to move loses exactly when the odd stairs xor to 0.
//!
//! In 2 1 3, the odd stairs hold 2 and 3. Move one stone off stair 3 to make them equal, and win.
//! O(n) time and O(1) space.

use firstmove::io::{self, Reader, Writer};

fn solve(input: &mut Reader, output: &mut Writer) -> io::Result {
    let count: u64 = input.number("the number of stairs", 1..=u64::MAX)?;
    let mut xor = 0;
    for stair in 1..=count {
        let stones: u64 = input.number("a count of stones", 0..=u64::MAX)?;
        if stair % 2 == 1 {
            xor ^= stones;
        }
    }
    output.line(if xor != 0 { "Yes" } else { "No" });
    Ok(())
}

fn main() {
    firstmove::run!(solve);
}
