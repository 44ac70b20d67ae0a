//! Chooses how to compute the next stage of heaps, from statistics of the values so far. Every plan
//! gives the same values, so a poor choice only costs time.

use super::rare::Census;
use super::search::Known;

/// The most heaps that are computed under one plan.
const LONGEST_STAGE: usize = 1 << 18;
/// `Blocks` keeps a bitset for each Grundy value, and does work for each pair of a value and a rare
/// heap. So it is used only while all Grundy values are below this number.
const MOST_BITSETS: usize = 512;
/// How many of the most recent values are sampled to predict the size of the next values.
const SAMPLE: usize = 1 << 13;

/// The settings for one stage of consecutive heaps.
#[derive(Clone, Copy, Debug)]
pub struct Plan {
    /// The heap at which to plan again.
    pub end: usize,
    /// The bitmask that divides values into rare and common. If it is 0, no value is
    /// common.
    pub mask: usize,
    /// Whether to use `Blocks`, which tries a split for many consecutive heaps at once.
    pub use_blocks: bool,
    /// Only Grundy values below this bound are marked as reachable before a search. The bound is a
    /// multiple of 16, and at most `Census::ceiling`.
    pub bound: usize,
}

impl Plan {
    /// Plans the heaps that follow the known values. `census` must have counted all of those
    /// values.
    pub fn new(Known { rules, values, .. }: &Known, census: &Census) -> Self {
        let heaps = values.len();
        let ceiling = census.ceiling();
        let (mask, rare) = census.best_mask();
        let use_blocks =
            !rules.splitting.is_empty() && rare < heaps / 16 && ceiling <= MOST_BITSETS;
        // A mask saves one search through all splits for each heap, but costs one mark for each
        // rare heap. In a game with many different values, even a successful search can be long,
        // and the mask saves such searches too. There it pays until a third of the heaps are rare.
        let use_mask = use_blocks || (rare < heaps / 3 && ceiling >= MOST_BITSETS);
        Plan {
            end: heaps + LONGEST_STAGE.min(heaps / 2),
            mask: if use_mask { mask } else { 0 },
            use_blocks,
            bound: if use_blocks {
                likely_bound(values)
            } else {
                ceiling
            },
        }
    }
}

/// A multiple of 16 that is above 99% of the most recent values.
fn likely_bound(values: &[u16]) -> usize {
    let mut latest = values[values.len().saturating_sub(SAMPLE)..].to_vec();
    let rank = latest.len() * 99 / 100;
    let (_, &mut value, _) = latest.select_nth_unstable(rank);
    (usize::from(value) + 1).next_multiple_of(16)
}
