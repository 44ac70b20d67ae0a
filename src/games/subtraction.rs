//! Subtraction games: a move takes one of a fixed set of amounts from a heap.
//!
//! A heap's Grundy value is the mex (the smallest number missing) of the values that it can
//! move to. Several heaps are lost exactly when their values xor to 0 (Sprague and Grundy).
//!
//! A value depends only on the *window* of w values before it, where w is the largest amount. So
//! once the same window has appeared twice, all that follows repeats too, which proves a period.
//! With the amounts 2 and 3, the values are 0 0 1 1 2 0 0 1: the window 0 0 1 is back after 5
//! heaps, so the period is 5. The number of possible windows is finite, so some window must come
//! back: <https://mathbeveridge.github.io/games/sg-subtract.html>.

use super::nim::Move;
use super::periods::longest_repeat;

/// How many Grundy values can be computed within seconds for these `amounts`: at most 10^8 values,
/// and few enough to try at most 10^10 moves in all.
pub fn budget(amounts: &[u32]) -> usize {
    (10_000_000_000 / amounts.len().max(100) as u64) as usize
}

/// The Grundy values of one set of amounts, with their period once it is proven.
///
/// ```
/// let mut table = firstmove::games::subtraction::GrundyTable::new(&[1, 3, 4]);
/// assert!(table.reach(u64::MAX, 1000, &mut |_, _| {}));
/// assert_eq!(table.value(5), 3);
/// assert_eq!(table.value(7_000_000_005), 3);
/// ```
pub struct GrundyTable {
    /// The amounts that a move may take, in ascending order and without repeats.
    amounts: Vec<usize>,
    values: Vec<u16>,
    period: Option<usize>,
}

impl GrundyTable {
    /// An empty table. Panics unless there are 1 to 65,535 amounts, all positive.
    pub fn new(amounts: &[u32]) -> Self {
        assert!((1..65_536).contains(&amounts.len()) && !amounts.contains(&0));
        let mut amounts: Vec<usize> = amounts.iter().map(|&amount| amount as usize).collect();
        amounts.sort_unstable();
        amounts.dedup();
        GrundyTable {
            amounts,
            values: Vec::new(),
            period: None,
        }
    }

    /// Computes values until they reach `heap` or prove a period. Returns `false` if `budget`
    /// values are not enough. Each value takes O(amounts) time. `progress(done, due)` is called now
    /// and then, with the number of values computed and the number wanted.
    pub fn reach(
        &mut self,
        heap: u64,
        budget: usize,
        progress: &mut dyn FnMut(usize, usize),
    ) -> bool {
        let due = heap.saturating_add(1).min(budget as u64) as usize;
        let mut next_search = 2 * self.window();
        while self.period.is_none() && self.values.len() < due {
            self.extend(due.min(self.values.len() + 4096));
            progress(self.values.len(), due);
            if self.values.len() >= next_search.min(budget) {
                // A window of values that appears twice proves a period. If any window has done so,
                // then so has the last window, so look only for the last.
                let repeat = longest_repeat(&self.values, self.window());
                if repeat.matched == self.window() {
                    self.period = Some(repeat.distance);
                }
                next_search = self.values.len() / 2 * 3;
            }
        }
        self.period.is_some() || heap < self.values.len() as u64
    }

    /// The Grundy value of a heap. Panics if [`Self::reach`] has not reached it.
    #[inline]
    pub fn value(&self, heap: u64) -> u64 {
        self.values[self.equivalent_heap(heap)].into()
    }

    /// The values of heaps 0, 1, 2 and so on: without end if there is a period.
    pub fn values(&self) -> impl Iterator<Item = u64> + '_ {
        let repeated = &self.values[self.values.len() - self.period.unwrap_or(0)..];
        let all = self.values.iter().chain(repeated.iter().cycle());
        all.map(|&value| value.into())
    }

    /// The smallest winning move on the last heap that has a winning move, or `None` if the mover
    /// loses. The move might raise that heap's Grundy value. Panics if [`Self::reach`] has not
    /// reached every heap.
    pub fn winning_move(&self, heaps: &[u64]) -> Option<Move> {
        let xor = heaps.iter().fold(0, |xor, &heap| xor ^ self.value(heap));
        if xor == 0 {
            return None;
        }
        // Try equal heaps only once, so that this search takes no longer than building the table
        // did.
        let mut tried = vec![false; self.values.len()];
        for (pile, &heap) in heaps.iter().enumerate().rev() {
            let heap = self.equivalent_heap(heap);
            if tried[heap] {
                continue;
            }
            tried[heap] = true;

            // A move wins if it makes this heap's value the xor of the other heaps' values.
            let target = self.values[heap] ^ xor as u16;
            for &amount in &self.amounts {
                if amount <= heap && self.values[heap - amount] == target {
                    return Some(Move {
                        pile: pile as u64,
                        amount: amount as u64,
                    });
                }
            }
        }
        None
    }

    /// The shortest period, if one has been proven.
    pub fn period(&self) -> Option<usize> {
        self.period
    }

    /// The length of a window: a value depends only on this many values before it.
    fn window(&self) -> usize {
        self.amounts[self.amounts.len() - 1]
    }

    /// A heap in the table that has the same value as `heap`, and whose moves lead to the same
    /// values.
    #[inline]
    fn equivalent_heap(&self, heap: u64) -> usize {
        let computed = self.values.len();
        match self.period {
            Some(period) if heap >= computed as u64 => {
                let phase = (heap - computed as u64) % period as u64;
                computed - period + phase as usize
            }
            _ => usize::try_from(heap).unwrap_or(usize::MAX),
        }
    }

    /// Computes Grundy values until the table holds `length` of them.
    fn extend(&mut self, length: usize) {
        // `seen_from[value]` is the latest heap that can move to `value`, so the marks never need
        // clearing.
        let mut seen_from = vec![usize::MAX; self.amounts.len() + 1];
        // The first `legal` amounts are no larger than the current heap.
        let mut legal = 0;
        for heap in self.values.len()..length {
            while legal < self.amounts.len() && self.amounts[legal] <= heap {
                legal += 1;
            }
            let amounts = self.amounts[..legal].iter();
            let options = amounts.map(|amount| usize::from(self.values[heap - amount]));
            let mex = if self.amounts.len() < 64 {
                // No Grundy value is above the number of amounts, so a 64-bit mask holds them all.
                let mut seen: u64 = 0;
                for option in options {
                    seen |= 1 << option;
                }
                seen.trailing_ones() as usize
            } else {
                for option in options {
                    seen_from[option] = heap;
                }
                seen_from
                    .iter()
                    .take_while(|&&marked_by| marked_by == heap)
                    .count()
            };
            self.values.push(mex as u16);
        }
    }
}
