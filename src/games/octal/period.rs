//! The periodicity theorem of Guy and Smith.
//!
//! Let G(n) be the Grundy value of heap n, and let no move take more than t. Suppose that
//! G(n + p) = G(n) for s ≤ n < 2s + p + t, where s ≥ 1. Then that holds for all n ≥ s. In Kayles,
//! t = 2, s = 71 and p = 12, so 168 values prove the period.
//!
//! To see why, take a later n. A move from n + p leaves at least 2s + 2p, so its larger part is at
//! least s + p. Making that part smaller by p gives a move from n, which by induction has the same
//! value. In the same way, each move from n gives a move from n + p. So the two heaps have the same
//! mex.
//!
//! With s = 0, that part might shrink to nothing, which is a different kind of move. The values of
//! 0.4 start 0 0 0, which would "prove" a period of 1, and the next is 1.

use super::rules::Rules;
use crate::games::periods::longest_repeat;

/// A proven period: G(n + `length`) = G(n) for every n from `start` on. Both numbers are the least
/// possible.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Period {
    /// The first heap of the part that repeats, also called the preperiod.
    pub start: usize,
    /// How many values repeat.
    pub length: usize,
}

/// The period that `values` prove, or else `Err` with a lower bound on how many values a proof
/// needs. O(n) time. The `rules` must allow a split into equal parts, unlike Grundy's game.
pub fn prove(rules: &Rules, values: &[u16]) -> Result<Period, usize> {
    let repeat = longest_repeat(values, usize::MAX);
    let length = repeat.distance;
    let start = values.len() - repeat.matched - length;
    // No other repeat has a smaller `start + length`, and computing more values can only make that
    // sum larger. So no proof can succeed with fewer than `needed` values.
    let needed = 2 * (start.max(1) + length) + rules.largest_amount();
    if values.len() < needed {
        return Err(needed);
    }
    Ok(Period { start, length })
}
