//! Taking Matches (Luogu P1247)
//! <https://www.luogu.com.cn/problem/P1247>
//!
//! Two players take turns removing any positive number of matches from one pile. Whoever takes the
//! last match wins.
//!
//! - Input: `k`, then k piles.
//! - Output: `lose` if the first player loses. Otherwise `amount pile` for the winning move on the
//!   lowest pile that has one, counting from 1, and then a line of all piles after that move.
//! - Limits: 1 to 10^8 piles (judge: 5·10^5), each from 0 to 2^64-1 (judge: 10^9).
//! - Example: `3 / 3 6 9` gives `4 3 / 3 6 5` (`/` is a line break).
//!
//! # Method
//!
//! This is Nim: the mover loses exactly when the xor x of the piles is 0. From 0, any move changes
//! the xor. From any other x, the only way back to 0 is to turn some pile p into p xor x. That is
//! legal when it is smaller, as it is for each pile that has the top bit of x, and some pile has.
//!
//! Piles 3 6 9 have x = 12. They would have to become 15, 10 or 5, so take 4 from the third.
//! O(k) time and space.

use firstmove::io::{self, Reader, Writer};

fn solve(input: &mut Reader, output: &mut Writer) -> io::Result {
    let count: usize = input.number("the number of piles", 1..=100_000_000)?;
    let mut piles: Vec<u64> = input.vector_of(count, "a pile", 0..=u64::MAX)?;
    input.end_case()?;
    let mut xor = 0;
    for &pile in &piles {
        xor ^= pile;
    }

    // Move on the first pile that can shrink to make the xor 0.
    for index in 0..piles.len() {
        let left = piles[index] ^ xor;
        if left < piles[index] {
            let amount = piles[index] - left;
            output.line(format!("{amount} {}", index + 1));
            piles[index] = left;
            output.row_of(piles);
            return Ok(());
        }
    }
    output.line("lose");
    Ok(())
}

fn main() {
    firstmove::run!(solve);
}
