//! New Nim (Luogu P4301)
//! <https://www.luogu.com.cn/problem/P4301>
//!
//! Each of two players opens by discarding any whole piles of matches: perhaps none, but not all.
//! Then they play Nim with the rest, the first player first. Find the fewest matches that the first
//! player can discard and still be sure to win.
//!
//! - Input: `k`, then k piles.
//! - Output: the number of matches.
//! - Limits: 1 to 10^7 piles (judge: 100), each from 1 to 2^64-1 (judge: 10^9).
//! - Example: `6 / 5 5 6 6 5 5` gives `21` (`/` is a line break).
//!
//! # Method
//!
//! The second player wins exactly by leaving some piles whose xor is 0. So the first must keep
//! piles of which none is an xor of others: as vectors of bits, they are linearly independent.
//!
//! To keep the most matches, go from the largest pile down, and keep each that is not an xor of
//! those kept. Of 6 5 3 1, keep 6 and 5, discard 3 = 6 xor 5, and keep 1. No independent set does
//! better. If its i-th largest pile were larger than ours, its i largest would all be xors of our
//! first i - 1, and i - 1 vectors cannot make i independent ones.
//!
//! O(k · (log k + bits)) time and O(k) space.

use firstmove::io::{self, Reader, Writer};

fn solve(input: &mut Reader, output: &mut Writer) -> io::Result {
    let count: usize = input.number("the number of piles", 1..=10_000_000)?;
    let mut piles: Vec<u64> = input.vector_of(count, "a pile", 1..=u64::MAX)?;
    piles.sort_unstable();

    // This is a linear basis: its xors are exactly the xors of the piles kept. No vector in it has
    // the top bit of an earlier vector.
    let mut basis: Vec<u64> = Vec::new();
    let mut discarded: u128 = 0;
    for &pile in piles.iter().rev() {
        // Reduce the pile by the basis. An xor with a vector makes `rest` smaller exactly when it
        // clears that vector's top bit. If nothing remains, the pile is an xor of piles kept.
        let mut rest = pile;
        for &vector in &basis {
            rest = rest.min(rest ^ vector);
        }
        if rest == 0 {
            discarded += u128::from(pile);
        } else {
            basis.push(rest);
        }
    }
    output.line(discarded);
    Ok(())
}

fn main() {
    firstmove::run!(solve);
}
