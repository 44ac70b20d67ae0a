//! The values of one game, their period, and the moves that win.

use super::engine::Engine;
use super::kernel::find_split;
use super::period::{prove, Period};
use super::plan::Plan;
use super::rules::Rules;
use crate::games::nim::pile_name;
use std::fmt;

/// The default budget of steps. A step is about one split tried alone, or one SIMD vector of
/// splits, and is counted in the same way on every processor. The whole budget takes tens of
/// seconds, or minutes on a slow or busy machine.
pub const BUDGET: u64 = 30_000_000_000;

/// The most values that a [`Table`] computes, whatever its budget. Each takes two bytes.
pub const MOST_VALUES: usize = 100_000_000;

/// How many steps pass between reports of progress: a few milliseconds of work.
const REPORT_STEPS: u64 = 1 << 22;

/// A move on one of several heaps. It prints as `B,2`, or as `B,2,5` if it splits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    /// The heap, counted from 0.
    pub pile: u64,
    /// How much is taken from the heap, which may be 0.
    pub amount: u64,
    /// The smaller part, if the rest is split.
    pub part: Option<u64>,
}

impl fmt::Display for Move {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{},{}", pile_name(self.pile), self.amount)?;
        match self.part {
            Some(part) => write!(formatter, ",{part}"),
            None => Ok(()),
        }
    }
}

/// The search used up its budget of steps before it found an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OverBudget;

/// The Grundy values of one game, with their period once it is proven.
pub struct Table {
    engine: Engine,
    budget: u64,
    period: Option<Period>,
    /// The next attempt to prove a period is made once this many values are known.
    next_proof: usize,
}

impl Table {
    /// A table that may spend about `budget` steps on its values: see [`BUDGET`].
    pub fn new(rules: Rules, budget: u64) -> Self {
        Table {
            next_proof: if rules.is_octal() { 0 } else { usize::MAX },
            engine: Engine::new(rules),
            budget,
            period: None,
        }
    }

    /// Computes values until they reach `heap` or prove a period. Returns `false` if it gives up
    /// first: at the end of the budget, at [`MOST_VALUES`], or at a value above 65,535.
    ///
    /// `progress(done, due)` is called now and then, with the work done and the total work
    /// expected.
    pub fn reach(&mut self, heap: u64, progress: &mut dyn FnMut(usize, usize)) -> bool {
        let due = heap.saturating_add(1).min(MOST_VALUES as u64) as usize;
        let mut next_report = 0;
        while self.period.is_none() && self.computed() < due {
            let steps = self.engine.known.steps;
            if steps >= self.budget {
                break;
            }
            if steps >= next_report {
                // The work ends when the heaps or the budget run out, so report whichever is
                // further along.
                progress(self.share_spent(steps, due).max(self.computed()), due);
                next_report = steps + REPORT_STEPS;
            }
            if self.engine.advance(Plan::new).is_none() {
                break;
            }
            if self.computed() >= self.next_proof {
                match prove(&self.engine.known.rules, &self.engine.known.values) {
                    Ok(period) => self.period = Some(period),
                    Err(needed) => self.next_proof = needed,
                }
            }
        }
        self.period.is_some() || heap < self.computed() as u64
    }

    /// How many values have been computed: those of all the heaps below this number.
    pub fn computed(&self) -> usize {
        self.engine.known.values.len()
    }

    /// The period, if one has been proven. `reach(u64::MAX, …)` looks for it.
    pub fn period(&self) -> Option<Period> {
        self.period
    }

    /// The Grundy value of a heap. Panics if [`Self::reach`] has not reached it.
    #[inline]
    pub fn value(&self, heap: u64) -> u64 {
        self.engine.known.values[self.equivalent_heap(heap)].into()
    }

    /// The values of heaps 0, 1, 2 and so on: without end if there is a period.
    pub fn values(&self) -> impl Iterator<Item = u64> + '_ {
        let values = &self.engine.known.values;
        let length = self.period.map_or(0, |period| period.length);
        let repeated = &values[values.len() - length..];
        let all = values.iter().chain(repeated.iter().cycle());
        all.map(|&value| value.into())
    }

    /// A winning move, or `None` for a lost position. Of several winning moves, it prefers the last
    /// heap, then the smallest amount, then no split, and then the smallest part.
    ///
    /// Ruling out a heap takes O(v) time, for v values computed, so this search has a budget of its
    /// own, as large as the table's. `progress` is told now and then how much budget is spent.
    /// Panics if [`Self::reach`] has not reached every heap.
    ///
    /// ```
    /// use firstmove::games::octal::{Rules, Table, BUDGET};
    ///
    /// let mut kayles = Table::new(Rules::parse("kayles").unwrap(), BUDGET);
    /// assert!(kayles.reach(5, &mut |_, _| {}));
    /// let on_five = kayles.winning_move(&[5], &mut |_, _| {});
    /// assert_eq!(on_five.unwrap().unwrap().to_string(), "A,1,2");
    /// assert_eq!(kayles.winning_move(&[1, 4], &mut |_, _| {}), Ok(None));
    /// ```
    pub fn winning_move(
        &self,
        heaps: &[u64],
        progress: &mut dyn FnMut(usize, usize),
    ) -> Result<Option<Move>, OverBudget> {
        let xor = heaps.iter().fold(0, |xor, &heap| xor ^ self.value(heap));
        if xor == 0 {
            return Ok(None);
        }
        let mut tried = vec![false; self.computed()];
        let mut steps = 0;
        let mut next_report = REPORT_STEPS;
        for (pile, &heap) in heaps.iter().enumerate().rev() {
            let heap = self.equivalent_heap(heap);
            if tried[heap] {
                continue;
            }
            tried[heap] = true;

            // A move wins if it makes this heap's value the xor of the other heaps' values.
            let target = self.engine.known.values[heap] ^ xor as u16;
            if let Some((amount, part)) = self.move_to(heap, target, &mut steps) {
                return Ok(Some(Move {
                    pile: pile as u64,
                    amount: amount as u64,
                    part: part.map(|part| part as u64),
                }));
            }
            if steps > self.budget {
                return Err(OverBudget);
            }
            if steps >= next_report {
                progress(self.share_spent(steps, 100), 100);
                next_report = steps + REPORT_STEPS;
            }
        }
        unreachable!("a heap whose value has the top bit of the xor can move to any lower value")
    }

    /// The fraction of the budget that `steps` make up, on a scale from 0 to `whole`.
    fn share_spent(&self, steps: u64, whole: usize) -> usize {
        (whole as f64 * steps as f64 / self.budget as f64) as usize
    }

    /// The first move from `heap` that leaves the value `target`: the amount taken, and the smaller
    /// part if the move splits.
    fn move_to(&self, heap: usize, target: u16, steps: &mut u64) -> Option<(usize, Option<usize>)> {
        let code = &self.engine.known.rules.code;
        let values = &self.engine.known.values;
        for amount in 0..=code.largest_amount().min(heap) {
            let rest = heap - amount;
            let parts = code.parts(heap, amount);
            if parts.contains(&0) && values[rest] == target {
                return Some((amount, None));
            }
            if let Some(part) = find_split(values, rest, 1..parts.end, target, steps) {
                return Some((amount, Some(part)));
            }
        }
        None
    }

    /// A computed heap with the same value as `heap`, and the same first move to each value.
    ///
    /// Let the period have the length p and start at s ≥ 1. The heap returned is a multiple of p
    /// below `heap`, and any move from it leaves at least 2s + p. So the larger part of a split is
    /// at least s, where the values repeat. A split whose smaller part is s + p or more is never
    /// the first to give its value, since a part p smaller gives the same value. Every other split
    /// has a larger part above s, and so gives the same value in both heaps.
    #[inline]
    fn equivalent_heap(&self, heap: u64) -> usize {
        let computed = self.computed();
        match self.period {
            Some(Period { length, .. }) if heap >= computed as u64 => {
                let phase = (heap - computed as u64) % length as u64;
                computed - length + phase as usize
            }
            _ => usize::try_from(heap).unwrap_or(usize::MAX),
        }
    }
}
