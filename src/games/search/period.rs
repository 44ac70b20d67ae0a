//! Guesses how a sequence continues, by finding a period in the terms seen so far.

use crate::games::periods::{longest_repeat, Repeat};
use std::fmt;

/// A period that held for the terms that were seen. Nothing proves that it holds after them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ObservedPeriod {
    /// The index of the first term that repeats.
    pub start: usize,
    /// The distance at which terms repeat.
    pub length: usize,
}

impl ObservedPeriod {
    /// The index of a term already seen that equals term `index`, if the period goes on.
    pub fn index_for(self, index: u64) -> usize {
        match index.checked_sub(self.start as u64) {
            Some(beyond) => self.start + (beyond % self.length as u64) as usize,
            None => index as usize,
        }
    }
}

impl fmt::Display for ObservedPeriod {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ObservedPeriod { start, length } = self;
        write!(
            formatter,
            "period {} from term {} (observed, not proven)",
            length, start
        )
    }
}

/// The period that predicts the longest suffix of `terms`, or `None` if that suffix holds less than
/// half of the terms. O(n) time.
///
/// ```
/// use firstmove::games::search::observed_period;
/// let period = observed_period(&[7, 0, 1, 0, 1, 0, 1]).unwrap();
/// assert_eq!(period.to_string(), "period 2 from term 1 (observed, not proven)");
/// assert_eq!(observed_period(&[1, 2, 3, 4, 4, 4]), None);
/// ```
pub fn observed_period<T: PartialEq>(terms: &[T]) -> Option<ObservedPeriod> {
    let Repeat { distance, matched } = longest_repeat(terms, usize::MAX);
    if terms.is_empty() || 2 * matched < terms.len() {
        return None;
    }
    Some(ObservedPeriod {
        start: terms.len() - matched - distance,
        length: distance,
    })
}
