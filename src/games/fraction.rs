//! A move takes from 1 to X / K stones, rounded down, from a pile of X.
//!
//! Let q be X / K, so that X can move to the piles X - q to X - 1. By induction, the Grundy values
//! of the piles X - q to X are 0 to q in some order. If X is a multiple of K, then q has just
//! grown, and X can move to all the values 0 to q - 1, so its value is q. Otherwise X can move to
//! every value from 0 to q except that of the pile X - q - 1, so it gets that pile's value.
//!
//! So step down by q + 1 until the pile is a multiple of K: with K = 2, 5 steps to 2, whose value
//! is 1. All the steps with the same q are taken at once. That is fast: while q is large the steps
//! are long, and once q is small it has few values left to go through.
//!
//! Games in which a pile's size limits what may be taken are studied in Lionel Levine, "Fractal
//! Sequences and Restricted Nim", arXiv:math/0409408.

/// The largest pile that [`grundy_value`] is meant for.
pub const LARGEST: u64 = 10_u64.pow(12);

/// The Grundy value of a pile of at most [`LARGEST`], in O(√pile) time. Panics if `divisor` is 0.
///
/// ```
/// assert_eq!(firstmove::games::fraction::grundy_value(5, 2), 1);
/// ```
pub fn grundy_value(mut pile: u64, divisor: u64) -> u64 {
    while pile % divisor != 0 {
        // The step stays the same until the pile reaches or passes a multiple of the divisor.
        let step = pile / divisor + 1;
        let steps = (pile % divisor).div_ceil(step);
        pile -= steps * step;
    }
    pile / divisor
}
