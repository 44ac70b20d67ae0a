//! Nim Product (Library Checker)
//! <https://judge.yosupo.jp/problem/nim_product_64>
//!
//! The nimber product A ⊗ B is the mex of (a ⊗ B) xor (A ⊗ b) xor (a ⊗ b) over all a < A and b < B.
//!
//! - Input: `T`, then T pairs `A B`.
//! - Output: one product a line.
//! - Limits: any number of pairs (judge: 10^6), of numbers from 0 to 2^64-1.
//! - Example: `2 / 5 6 / 3141 5926` gives `8 / 14994` (`/` is a line break).
//! - Flags: `--method plain` halves the factors. `--method fast`, the default, multiplies them as
//!   polynomials. Their limits are the same.
//!
//! # Method
//!
//! With xor as addition, nimbers obey the usual laws of algebra. For F = 2, 4, 16, 256, 2^16, ...,
//! Conway showed (On Numbers and Games) that the numbers below F are closed under ⊗, that F ⊗ x is
//! the ordinary product for any x below F, and that F ⊗ F = F xor F/2.
//!
//! So cut both factors into halves, a = a₁F + a₀ and b = b₁F + b₀, and multiply out:
//!
//! - the high half is a₁b₁ xor a₁b₀ xor a₀b₁, which is (a₁ xor a₀)(b₁ xor b₀) xor a₀b₀;
//! - the low half is a₀b₀ xor a₁b₁ ⊗ F/2.
//!
//! For 5 ⊗ 6, take F = 4 and the halves 1 1 and 1 2. The high half is 0 ⊗ 3 xor 2 = 2, and the low
//! is 2 xor 2 = 0, which makes 8. Each halving takes four smaller products, so with a table for the
//! factors below 256, a product of 64 bits is 64 look-ups. O(T) time.

use firstmove::games::nimber::Multiplier;
use firstmove::io::{self, Flags, Reader, Writer};

fn solve(input: &mut Reader, output: &mut Writer) -> io::Result {
    // Precompute the products of all numbers below 256, starting from those of 0 and 1.
    let bit_table = [vec![0, 0], vec![0, 1]];
    let mut byte_table = Vec::new();
    for a in 0..256 {
        let mut row = Vec::new();
        for b in 0..256 {
            row.push(nim_product(a, b, 8, &bit_table));
        }
        byte_table.push(row);
    }

    let pairs: u64 = input.number("the number of pairs", 1..=u64::MAX / 2)?;
    for _ in 0..pairs {
        let a: u64 = input.number("a factor", 0..=u64::MAX)?;
        let b: u64 = input.number("a factor", 0..=u64::MAX)?;
        input.end_case()?;
        output.line(nim_product(a, b, 64, &byte_table));
    }
    Ok(())
}

/// a ⊗ b, for factors of at most `bits` bits. `table` has the products of the smallest numbers.
fn nim_product(a: u64, b: u64, bits: u32, table: &[Vec<u64>]) -> u64 {
    if a.max(b) < table.len() as u64 {
        return table[a as usize][b as usize];
    }
    // Cut both factors into halves at F = 2^half.
    let half = bits / 2;
    let base = 1 << half;
    let a_high = a >> half;
    let b_high = b >> half;
    let a_low = a & (base - 1);
    let b_low = b & (base - 1);

    let lows = nim_product(a_low, b_low, half, table);
    let highs = nim_product(a_high, b_high, half, table);
    let high_half = nim_product(a_high ^ a_low, b_high ^ b_low, half, table) ^ lows;
    let low_half = nim_product(highs, base / 2, half, table) ^ lows;
    high_half * base + low_half
}

/// Nimbers below 2^64 are a field, in which each is one polynomial in the nimber 2^32. So tables
/// turn both factors into polynomials, one carry-less multiplication gives their product, and
/// tables turn it back. O(T) time and O(1) space.
/// See `games::nimber`.
fn solve_fast(input: &mut Reader, output: &mut Writer) -> io::Result {
    let nimbers = Multiplier::default();
    let pairs: u64 = input.number("the number of pairs", 1..=u64::MAX / 2)?;
    let mut factors: Vec<u64> = Vec::new();
    input.runs(pairs, 2, "a factor", 0..=u64::MAX, |run| {
        factors.extend(run);
        // Compute all products before printing any, so that the processor can overlap them.
        let multiply = |pair: &[u64]| nimbers.product(pair[0], pair[1]);
        let products: Vec<u64> = factors.chunks_exact(2).map(multiply).collect();
        // If the last pair is incomplete, keep its first factor until more numbers are read.
        factors.drain(..2 * products.len());
        for answer in products {
            output.line(answer);
        }
    })
}

fn solve_with_flags(input: &mut Reader, output: &mut Writer, flags: &Flags) -> io::Result {
    if flags.has("--method plain") {
        solve(input, output)
    } else {
        solve_fast(input, output)
    }
}

fn main() {
    firstmove::run!(&["--method plain", "--method fast"], solve_with_flags);
}
