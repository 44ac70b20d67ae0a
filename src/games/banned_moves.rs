//! Nim in which a few moves are banned.
//!
//! The Grundy values of the piles below any size fill a range from 0. A pile with no banned move
//! reaches all those values, so it gets the next new value. The exception is a pile whose bans cut
//! it off from every pile of some value: it repeats the smallest such value. So it is enough to
//! list the piles that repeat. Any other pile's value is its size minus the repeats below it.
//!
//! If 1 may not be taken from 2, then pile 2 cannot reach pile 1, the only one of value 1, and
//! repeats that value. The piles 0 to 4 get 0 1 1 2 3.
//!
//! Source: the editorial of AtCoder abc255_g, <https://atcoder.jp/contests/abc255/editorial/4116>.

use std::collections::{BTreeMap, HashMap};

/// The Grundy values of Nim with *bans*. The ban (2, 1) forbids taking 1 from a pile of 2.
///
/// ```
/// let game = firstmove::games::banned_moves::BannedMoves::new(vec![(2, 1)]);
/// assert_eq!([1, 2, 3].map(|pile| game.grundy_value(pile)), [1, 1, 2]);
/// ```
pub struct BannedMoves {
    /// The piles that repeat the Grundy value of a smaller pile, as (size, value), sorted by size.
    repeats: Vec<(u64, u64)>,
}

impl BannedMoves {
    /// Solves the game with m `bans`, in O(m log m) time. The ban (size, amount) forbids taking
    /// that amount from a pile of that size. The amount must be from 1 to the size.
    pub fn new(mut bans: Vec<(u64, u64)>) -> Self {
        bans.sort_unstable();
        bans.dedup();
        let mut game = BannedMoves {
            repeats: Vec::new(),
        };
        // This counts the piles so far that have each value. A value with just one pile has no
        // entry.
        let mut piles_with: HashMap<u64, usize> = HashMap::new();
        let mut next = 0;
        while next < bans.len() {
            // Count, by Grundy value, the piles that the bans stop this size from moving to.
            let (size, _) = bans[next];
            let mut cut_off = BTreeMap::new();
            while next < bans.len() && bans[next].0 == size {
                let value = game.grundy_value(size - bans[next].1);
                *cut_off.entry(value).or_insert(0) += 1;
                next += 1;
            }

            // The mex is the least value whose piles are all out of reach, if there is such a
            // value.
            for (value, count) in cut_off {
                if count == *piles_with.get(&value).unwrap_or(&1) {
                    game.repeats.push((size, value));
                    piles_with.insert(value, count + 1);
                    break;
                }
            }
        }
        game
    }

    /// The Grundy value of a pile, in O(log m) time for m banned moves.
    pub fn grundy_value(&self, size: u64) -> u64 {
        match self.repeats.binary_search_by_key(&size, |repeat| repeat.0) {
            Ok(index) => self.repeats[index].1,
            Err(repeats_below) => size - repeats_below as u64,
        }
    }
}
