//! Nim Counting (AtCoder abc212_h)
//! <https://atcoder.jp/contests/abc212/tasks/abc212_h>
//!
//! Consider every ordered row of 1 to N piles whose sizes are among K given ones, repeats allowed.
//! Two players take turns removing any positive number of stones from one pile, and whoever cannot
//! move loses. How many of the rows does the first player win?
//!
//! - Input: `N K`, then K different sizes.
//! - Output: the number of rows that the first player wins, modulo 998244353.
//! - Limits: N from 1 to 10^18 (judge: 2·10^5); K and the sizes from 1 to 65535.
//! - Example: `2 2 / 1 2` gives `4` (`/` is a line break).
//!
//! # Method
//!
//! A row is lost when its piles xor to 0, so count the lost rows and subtract them from all rows.
//!
//! Make a table with 1 at each allowed size, and take its xor (Walsh-Hadamard) transform. Adding a
//! pile to the rows multiplies the transform of their counts by this transform, entry by entry. So
//! an entry w becomes w^n for rows of n piles, and w^0 + ... + w^N for rows of 0 to N piles. The
//! average of these sums is the number of rows with the xor 0. That includes the empty row, but so
//! does the count of all rows, so it cancels.
//!
//! The sizes 1 2 give the table 0 1 1 0, and the transform 2 0 0 -2. For N = 2 the sums are
//! 7 1 1 3, so 3 of the 7 rows are lost. O(M log M + M log N) time and O(M) space, for M = 65536.

use firstmove::games::xor_transform::transform;
use firstmove::io::{self, Reader, Writer};

const MODULUS: i64 = 998_244_353;
const LENGTH: usize = 65_536;
/// Multiplying by this divides by LENGTH modulo MODULUS. LENGTH divides MODULUS - 1, so this number
/// times LENGTH is 1 - MODULUS, which is 1 modulo MODULUS.
const INVERSE_OF_LENGTH: i64 = -(MODULUS - 1) / LENGTH as i64;

fn solve(input: &mut Reader, output: &mut Writer) -> io::Result {
    let most_piles: u64 = input.number("the most piles", 1..=1_000_000_000_000_000_000)?;
    let count: i64 = input.number("the number of sizes", 1..=65_535)?;
    let mut table = vec![0; LENGTH];
    for _ in 0..count {
        let size: usize = input.number("a size", 1..=LENGTH - 1)?;
        if table[size] == 1 {
            return input.refuse("different sizes", &format!("{size} twice"));
        }
        table[size] = 1;
    }

    transform(&mut table);
    let mut total = 0;
    for &entry in &table {
        total += geometric_sum(entry, most_piles + 1);
    }
    let lost_rows = total % MODULUS * INVERSE_OF_LENGTH;
    let all_rows = geometric_sum(count, most_piles + 1);
    output.line((all_rows - lost_rows).rem_euclid(MODULUS));
    Ok(())
}

/// The first `terms` terms of 1 + r + r² + ..., where r is `ratio`, modulo MODULUS. The result may
/// be negative.
fn geometric_sum(ratio: i64, terms: u64) -> i64 {
    if terms == 0 {
        0
    } else if terms % 2 == 1 {
        (1 + ratio * geometric_sum(ratio, terms - 1)) % MODULUS
    } else {
        // In pairs, the terms are (1 + r)(1 + r² + r⁴ + ...).
        (1 + ratio) * geometric_sum(ratio * ratio % MODULUS, terms / 2) % MODULUS
    }
}

fn main() {
    firstmove::run!(solve);
}
