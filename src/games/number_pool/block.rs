//! Solves one block of the DP table: one bit for each subset of the smallest numbers.
//!
//! A set's index in the block is its bitmask, so the subsets of 1..=2 come as {}, {1}, {2}, {1, 2}.
//! Of the subsets of 1..=k, those that contain k are thus the upper half. Picking k leads from the
//! lower half to the same index in the upper half, and every other pick stays in its half.
//!
//! So divide and conquer: solve the upper half, mark as won each set of the lower half whose
//! counterpart is lost, and solve the lower half. The same steps work across words, within a word,
//! and to build a look-up table for 16 bits.
//!
//! A set is *open* if its sum is within the budget (the largest sum allowed) and no pick tried so
//! far wins it. A set that is still open after all picks is lost.

use std::convert::TryInto;
use std::sync::OnceLock;

/// The smallest block has the subsets of nine numbers, which fill eight words.
pub const FEWEST_NUMBERS: u32 = 9;

struct Tables {
    /// The index is a bitset of the subsets of 1..=4 that are *open*: within the budget, and not
    /// won by picking a number above 4. The entry is the bitset of the open subsets that are lost.
    lost: Box<[u16; 1 << 16]>,
    /// `below[bound]` is the bitset of the subsets of 1..=6 whose sum is less than `bound`.
    below: [u64; 23],
}

/// Solves a block in place. On entry, `words` marks the sets that are won by picking a number
/// outside the block. On return, it marks the lost sets. `budget` is the largest sum allowed.
pub fn settle(words: &mut [u64], budget: i32) {
    static TABLES: OnceLock<Tables> = OnceLock::new();
    settle_halves(words, budget, TABLES.get_or_init(make_tables));
}

/// Tries one pick, which leads from each set in `won` to the set at the same index in `lost`. A set
/// is marked as won if the set that it leads to is lost.
pub fn mark_won(won: &mut [u64], lost: &[u64]) {
    for (won, lost) in won.iter_mut().zip(lost) {
        *won |= lost;
    }
}

/// The sum of the numbers in `set`, a bitmask in which bit i stands for the number i + 1.
#[inline]
pub fn sum(mut set: usize) -> i32 {
    let mut sum = 0;
    while set != 0 {
        sum += set.trailing_zeros() as i32 + 1;
        set &= set - 1;
    }
    sum
}

/// Does the work of `settle`, by splitting the block on its largest number.
fn settle_halves(words: &mut [u64], budget: i32, tables: &Tables) {
    if budget < 0 {
        words.fill(0);
    } else if words.len() == 8 {
        settle_eight(words, budget, tables);
    } else {
        let largest = (64 * words.len()).trailing_zeros() as i32;
        let (lower, upper) = words.split_at_mut(words.len() / 2);
        settle_halves(upper, budget - largest, tables);
        mark_won(lower, upper);
        settle_halves(lower, budget, tables);
    }
}

/// Solves the subsets of 1..=9. The three bits of a word's index stand for 7, 8 and 9.
fn settle_eight(words: &mut [u64], budget: i32, tables: &Tables) {
    let mut lost = [0; 8];
    let all_fit = budget >= sum((1 << FEWEST_NUMBERS) - 1);
    // Solve first the words whose sets hold more of 7, 8 and 9. Words that do not depend on each
    // other are adjacent in this order, so that the processor can overlap their work.
    for index in [7, 6, 5, 3, 4, 2, 1, 0] {
        // Try picking 7, 8 and 9. For a number that is already used, this reads `lost[index]`,
        // which is still 0 and so adds no win.
        let won = words[index] | lost[index | 1] | lost[index | 2] | lost[index | 4];
        let mut open = !won;
        if !all_fit {
            let budget_left = budget - sum(64 * index);
            open &= tables.below[(budget_left + 1).clamp(0, 22) as usize];
        }
        lost[index] = settle_word(open, tables);
    }
    words.copy_from_slice(&lost);
}

/// The bitset of the lost subsets of 1..=6. `open` marks the subsets that are within the budget,
/// and are not won by picking a number above 6.
fn settle_word(open: u64, tables: &Tables) -> u64 {
    // Each quarter of the word holds the subsets of 1..=4, with 5, 6, both or neither.
    let settle_quarter = |shift: u32, won: u64| {
        let open = ((open >> shift) & !won) as u16;
        u64::from(tables.lost[usize::from(open)])
    };
    let with_both = settle_quarter(48, 0);
    let with_6 = settle_quarter(32, with_both);
    let with_5 = settle_quarter(16, with_both);
    let with_neither = settle_quarter(0, with_6 | with_5);
    (with_both << 48) | (with_6 << 32) | (with_5 << 16) | with_neither
}

fn make_tables() -> Tables {
    // Start with no numbers: the only set is the empty set, which is lost if its bit in the index
    // is 1. Each round adds a number, which doubles the bits of an index and of an entry. Solve the
    // upper half (the sets with the new number), and then the lower half.
    let mut lost: Vec<u16> = vec![0, 1];
    for half in [1, 2, 4, 8] {
        let mut doubled = Vec::with_capacity(lost.len() * lost.len());
        for &upper in &lost {
            let lower = |open: usize| lost[open & !usize::from(upper)];
            doubled.extend((0..lost.len()).map(|open| (upper << half) | lower(open)));
        }
        lost = doubled;
    }

    // Add each subset of 1..=6 to `below[bound]` for every bound above its sum. No sum exceeds 21.
    let mut below = [0; 23];
    for set in 0..64 {
        for sets in &mut below[sum(set) as usize + 1..] {
            *sets |= 1 << set;
        }
    }
    let lost = lost.try_into().expect("an entry for every 16 bits");
    Tables { lost, below }
}
