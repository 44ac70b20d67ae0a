//! Guesses how a sequence continues when each period adds a constant step. In 0 1 10 11 20 21, the
//! period is 2 and the step is 10. The differences between such terms are simply periodic.

use super::period::observed_period;
use std::convert::{TryFrom, TryInto};
use std::fmt;

/// A period and a step that held for the terms that were seen. Nothing proves that they hold after
/// them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ObservedArithmeticPeriod {
    /// The index of the first term that follows the pattern.
    pub start: usize,
    /// The distance between two terms that differ by `step`.
    pub length: usize,
    /// What each period adds. It is 0 for terms that simply repeat.
    pub step: i128,
}

impl ObservedArithmeticPeriod {
    /// Term `index`, if the pattern seen in `terms` goes on and the result fits a `T`.
    pub fn term_at<T>(self, terms: &[T], index: u64) -> Option<T>
    where
        T: Copy + TryInto<i128> + TryFrom<i128>,
    {
        let periods = index.saturating_sub(self.start as u64) / self.length as u64;
        let seen = terms[(index - periods * self.length as u64) as usize];
        let added = self.step.checked_mul(periods.into())?;
        T::try_from(added.checked_add(seen.try_into().ok()?)?).ok()
    }
}

impl fmt::Display for ObservedArithmeticPeriod {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "period {} from term {}", self.length, self.start)?;
        if self.step != 0 {
            write!(formatter, ", adding {} each time", self.step)?;
        }
        formatter.write_str(" (observed, not proven)")
    }
}

/// The period of the differences between consecutive `terms`, or `None` if no period predicts at
/// least half of the differences. O(n) time.
///
/// ```
/// use firstmove::games::search::{observed_arithmetic_period, Grundy};
///
/// // Nim or not Nim? (HDU 3032): take from a heap, or split it in two.
/// let mut game = Grundy::new(|&heap: &usize| {
///     let takes = (0..heap).map(|rest| [rest, 0]);
///     takes.chain((1..heap).map(move |part| [part, heap - part]))
/// });
/// let values = game.values_of(0..50)?;
/// let period = observed_arithmetic_period(&values).unwrap();
/// let words = "period 4 from term 1, adding 4 each time (observed, not proven)";
/// assert_eq!(period.to_string(), words);
/// assert_eq!(period.term_at(&values, 2_147_483_647), Some(2_147_483_648));
/// # Ok::<(), firstmove::games::search::Cycle>(())
/// ```
pub fn observed_arithmetic_period<T: Copy + TryInto<i128>>(
    terms: &[T],
) -> Option<ObservedArithmeticPeriod> {
    let rise = |from: T, to: T| i128::checked_sub(to.try_into().ok()?, from.try_into().ok()?);
    let differences = terms.windows(2).map(|pair| rise(pair[0], pair[1]));
    let period = observed_period(&differences.collect::<Option<Vec<i128>>>()?)?;
    Some(ObservedArithmeticPeriod {
        start: period.start,
        length: period.length,
        step: rise(terms[period.start], terms[period.start + period.length])?,
    })
}
