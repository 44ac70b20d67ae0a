//! Stair Game (CSES 1099)
//! <https://cses.fi/problemset/task/1099>
//!
//! Balls lie on stairs 1 to n. Two players take turns moving any positive number of balls from one
//! stair to the stair below; those on stair 1 stay there. Whoever cannot move loses.
//!
//! - Input: `t`, then for each of t cases `n` and n counts of balls, from stair 1 up.
//! - Output: for each case, `first` or `second`: the player who wins.
//! - Limits: any number of cases and stairs, each from 0 to 2^64-1 (judge: 2·10^5 stairs in all, up
//!   to 10^9).
//! - Example: `2 / 3 / 0 2 1 / 4 / 1 1 1 1` gives `first / second` (`/` is a line break).
//!
//! # Method
//!
//! Only the even stairs count, and they are Nim piles: a move from one just shrinks it. If the
//! opponent moves balls from an odd stair onto an even one, move the same balls down once more, and
//! the piles are as they were. So the player to move loses exactly when the even stairs xor to 0.
//!
//! In 0 2 1, move both balls off stair 2. When the opponent brings the last ball to stair 2, move
//! that one too, and win. O(n) time and O(1) space.

use firstmove::io::{self, Reader, Writer};

fn solve(input: &mut Reader, output: &mut Writer) -> io::Result {
    let cases: u64 = input.number("the number of cases", 1..=u64::MAX)?;
    for _ in 0..cases {
        let count: u64 = input.number("the number of stairs", 1..=u64::MAX)?;
        let mut xor: u64 = 0;
        let mut stair: u64 = 1;
        input.numbers(count, "a count of balls", 0..=u64::MAX, |balls| {
            if stair % 2 == 0 {
                xor ^= balls;
            }
            stair += 1;
        })?;
        input.end_case()?;
        output.line(if xor != 0 { "first" } else { "second" });
    }
    Ok(())
}

fn main() {
    firstmove::run!(solve);
}
