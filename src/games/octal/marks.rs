//! Marks the values of a few splits, so that most values below the mex need no search.
//!
//! Marking the value of one split costs about as much as searching 16 splits for one value. But a
//! few splits give nearly all the values below the mex, so it pays to mark those first.
//!
//! Marks belong to a *total*: what is left of a heap to be split. In Kayles, heap 9 (taking 1) and
//! heap 10 (taking 2) both leave the total 8, so its splits are marked once and used twice.

use super::rules::Rules;

/// A set of values, with 1 for each member and 0 for the others. It has an entry for every `u16`,
/// so indexing it needs no bounds check.
pub type Marks = [u8; 1 << 16];

/// The marked values of each recent *total*, which is what a move leaves to be split. It covers
/// every total that the next heap can leave.
pub struct RecentMarks {
    /// A ring buffer, indexed by the low bits of the total.
    ring: Vec<Box<Marks>>,
    /// The marks of values at or above this bound are never read or cleared.
    bound: usize,
}

impl RecentMarks {
    /// Makes room to mark the values below `bound`, which must be a multiple of 16.
    pub fn new(rules: &Rules, bound: usize) -> Self {
        let totals = rules.splitting.last().map_or(1, |amount| amount + 1);
        let blank = |_| vec![0; 1 << 16].try_into().unwrap();
        let ring = (0..totals.next_power_of_two()).map(blank).collect();
        RecentMarks { ring, bound }
    }

    /// Clears the oldest marks in the ring, and returns them to be filled for `total`.
    pub fn begin(&mut self, total: usize) -> &mut Marks {
        let slot = total & (self.ring.len() - 1);
        self.ring[slot][..self.bound].fill(0);
        &mut self.ring[slot]
    }

    /// The least value, starting at `from`, that is not marked for any total that a move from
    /// `heap` can leave to be split.
    pub fn first_unmarked(&self, rules: &Rules, heap: usize, from: usize) -> usize {
        // Sixteen marks are read as one `u128`. This is its value when every byte is 1.
        const ALL: u128 = u128::MAX / 255;
        // The values below `from` count as marked.
        let mut passed = ALL & !(ALL << (from % 16 * 8));
        for first in (from / 16 * 16..self.bound).step_by(16) {
            let marked = rules.splitting.iter().fold(passed, |marked, amount| {
                let marks = &self.ring[(heap - amount) & (self.ring.len() - 1)];
                marked | u128::from_le_bytes(marks[first..first + 16].try_into().unwrap())
            });
            if marked != ALL {
                return first + (marked ^ ALL).trailing_zeros() as usize / 8;
            }
            passed = 0;
        }
        from.max(self.bound)
    }
}

/// Marks the value of each way to split `values.len()` in two with a part of at most `largest`.
pub fn mark_small(values: &[u16], largest: usize, marks: &mut Marks) {
    let small = &values[1..=largest.min(values.len() / 2)];
    for (value, other) in small.iter().zip(values.iter().rev()) {
        marks[usize::from(value ^ other)] = 1;
    }
}

/// Marks the value of each way to split `values.len()` in two with a part from `parts`, which are
/// (size, Grundy value) pairs. A part of `values.len()` or more is skipped.
// If this function is inlined, its loop runs short of registers.
#[inline(never)]
pub fn mark_listed(values: &[u16], parts: &[(u32, u16)], marks: &mut Marks) {
    let others = &values[1..];
    let mut mark = |&(part, value): &(u32, u16)| {
        if let Some(other) = others.get(others.len().wrapping_sub(part as usize)) {
            marks[usize::from(value ^ other)] = 1;
        }
    };
    // Taking the parts in chunks of eight makes the compiler unroll the loop.
    let eights = parts.chunks_exact(8);
    eights.remainder().iter().for_each(&mut mark);
    eights.for_each(|eight| eight.iter().for_each(&mut mark));
}
