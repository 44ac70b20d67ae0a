//! Black and White Pieces: Moore's Nim (Luogu P2490)
//! <https://www.luogu.com.cn/problem/P2490>
//!
//! On a strip of n cells stand k pieces, white and black in turn from the left. White and then
//! Black take turns sliding 1 to d of their own pieces any distance, White to the right and Black
//! to the left, never onto or past a piece. Whoever cannot move loses. Count the placements that
//! White wins.
//!
//! - Input: `n k d`.
//! - Output: the count, modulo 10^9+7.
//! - Limits: 1 <= d <= k <= n; n up to 2^64-1 (judge: 10^4); k even, up to 1000 (judge: 100).
//! - Example: `10 4 2` gives `182`.
//! - Flags: `--method plain` counts by the sum of the gaps, for n up to 10^4 and k up to 100.
//!   `--method fast`, the default, keeps only the carry of that sum.
//!
//! # Method
//!
//! The gap between a white piece and the black one after it is a heap, and a move lowers 1 to d
//! heaps. The mover loses exactly when, at every bit, the number of heaps with a 1 is a multiple of
//! d + 1 (Moore). With d = 2, heaps 1 1 1 are lost: take one or two, and the rest are taken.
//!
//! From such a position, any move lowers that number by 1 to d at the highest bit that it changes,
//! so the number is no longer a multiple. From any other position, fix the bits from the highest
//! down. Say that m heaps have been lowered so far, so that their lower bits can be chosen freely.
//! At this bit, let the number of 1s in the other heaps be r above a multiple of d + 1. If
//! r + m > d, the m heaps can supply enough 1s for the next multiple. If not, give them 0s, and
//! lower r of the other heaps too. That is at most d heaps in all.
//!
//! So count the lost placements, and take them from all C(n, k). Build the k / 2 heaps bit by bit,
//! keeping only their sum, and then share the other empty cells among the k / 2 + 1 other gaps.
//! O(n · k · log n) time and O(n · k) space.

use firstmove::io::{self, Flags, Reader, Writer};

const MODULUS: u64 = 1_000_000_007;

fn solve(input: &mut Reader, output: &mut Writer) -> io::Result {
    let cells: usize = input.number("the number of cells", 2..=10_000)?;
    let (pieces, most_moved) = read_pieces(input, cells.min(100))?;
    let heaps = pieces / 2;
    let empty = cells - pieces;

    // Pascal's triangle.
    let mut choose = vec![vec![0; pieces + 1]; cells + 1];
    choose[0][0] = 1;
    for n in 1..=cells {
        choose[n][0] = 1;
        for k in 1..=pieces {
            choose[n][k] = (choose[n - 1][k - 1] + choose[n - 1][k]) % MODULUS;
        }
    }

    // `ways[sum]` counts the lost sets of heaps with that sum, using the bits so far.
    let mut ways = vec![0; empty + 1];
    ways[0] = 1;
    let mut bit = 1;
    while bit <= empty {
        let mut next = vec![0; empty + 1];
        for ones in (0..=heaps).step_by(most_moved + 1) {
            for sum in ones * bit..=empty {
                let added = ways[sum - ones * bit] * choose[heaps][ones];
                next[sum] = (next[sum] + added) % MODULUS;
            }
        }
        ways = next;
        bit *= 2;
    }

    // There are C(c + heaps, heaps) ways to share c cells among heaps + 1 gaps.
    let mut lost = 0;
    for sum in 0..=empty {
        lost = (lost + ways[sum] * choose[empty - sum + heaps][heaps]) % MODULUS;
    }
    output.line((choose[cells][pieces] + MODULUS - lost) % MODULUS);
    Ok(())
}

/// Reads k, the number of pieces, and d, the most pieces that one move may slide.
fn read_pieces(input: &mut Reader, most_pieces: usize) -> io::Result<(usize, usize)> {
    let pieces = input.number("the number of pieces", 2..=most_pieces)?;
    if pieces % 2 == 1 {
        return input.refuse("an even number of pieces", &pieces.to_string());
    }
    let most_moved = input.number("the most pieces in a move", 1..=pieces)?;
    Ok((pieces, most_moved))
}

/// The gap between a white piece and the black one after it is a heap. The mover loses exactly
/// when, at every bit, the number of heaps with a 1 is a multiple of d + 1 (Moore's Nim).
///
/// A placement is k + 1 gaps that add up to n - k, and k / 2 of them are heaps. Count the lost ones
/// by doing that addition in binary: choose how many gaps have a 1 at each bit, and remember only
/// the carry. The same count with no rule for the heaps gives all placements. O(k² log n) time.
fn solve_fast(input: &mut Reader, output: &mut Writer) -> io::Result {
    let cells: u64 = input.number("the number of cells", 2..=u64::MAX)?;
    let (pieces, most_moved) = read_pieces(input, cells.min(1000) as usize)?;
    let empty = cells - pieces as u64;
    let all = placements(empty, pieces, 1);
    let lost = placements(empty, pieces, most_moved + 1);
    output.line((all + MODULUS - lost) % MODULUS);
    Ok(())
}

/// The ways to share `empty` cells among the gaps, so that at each bit the number of heaps with a 1
/// is a multiple of `divisor`.
fn placements(mut empty: u64, pieces: usize, divisor: usize) -> u64 {
    let gaps = pieces + 1;
    let heaps = pieces / 2;

    // `by_ones[count]` is the number of ways for `count` gaps to have a 1 at one bit. Build it like
    // Pascal's triangle, a gap at a time, with the heaps first. After the last heap, discard the
    // counts that are not multiples of `divisor`.
    let mut by_ones = vec![0; gaps + 1];
    by_ones[0] = 1;
    for gap in 1..=gaps {
        for ones in (1..=gap).rev() {
            if gap == heaps && ones % divisor != 0 {
                by_ones[ones] = 0;
            } else {
                by_ones[ones] = (by_ones[ones] + by_ones[ones - 1]) % MODULUS;
            }
        }
    }

    // Add from the lowest bit. The carry and the ones must give the bit that `empty` has there.
    let mut by_carry = vec![1];
    while empty > 0 {
        let bit = (empty % 2) as usize;
        let mut next = vec![0; gaps + 1];
        for (carry, ways) in by_carry.iter().enumerate() {
            let fewest = (carry + bit) % 2;
            for ones in (fewest..=gaps).step_by(2) {
                let next_carry = (carry + ones) / 2;
                next[next_carry] = (next[next_carry] + ways * by_ones[ones]) % MODULUS;
            }
        }
        by_carry = next;
        empty /= 2;
    }
    by_carry[0]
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
