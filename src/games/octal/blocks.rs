//! Tries splitting off one part from a whole block of consecutive totals at once. A *total* is what
//! is left of a heap to be split into two parts, and G(n) is the Grundy value of heap n.
//!
//! For each value, keep a bitset of the heaps that have it. Splitting a part p off a total m gives
//! the value x exactly when heap m - p is in the bitset of x xor G(p). So a *window* of consecutive
//! bits of that bitset, starting p places back, answers for a whole block of totals. For example,
//! if G(600) = 3, then the bits from 400 on in the bitset of 5 xor 3 = 6 show which totals from
//! 1000 on reach the value 5 by splitting off 600.
//!
//! Each value *watches* a list of parts, which are tried for that value in every block. The OR of
//! the parts' windows shows the totals that reach the value by splitting off a watched part.
//!
//! A part must be at least as large as a block, or its window would hold heaps not yet computed.

use super::kernel::union;
use super::marks::Marks;
use super::portable::{Starts, WINDOW_BYTES};
use std::ops::{Range, RangeInclusive};

/// The number of totals in a block: the bits of a window, minus the last byte, which a shift leaves
/// incomplete.
pub const BLOCK: usize = 8 * (WINDOW_BYTES - 1);
/// The largest part that [`Blocks`] can split off. It bounds how many heaps the bitsets hold.
const FARTHEST: usize = 1 << 18;

/// Finds which Grundy values each total in a range can reach by a split. For each value, it tries
/// only the parts that the value *watches*: the parts given to [`Self::watch`].
pub struct Blocks {
    first_total: usize,
    /// The sizes that a watched part may have.
    parts: RangeInclusive<usize>,
    /// For each Grundy value in turn, the bitset of the heaps that have it. Bit 0 of a bitset
    /// stands for the heap `first_total - parts.end()`, which can be negative.
    bits: Vec<u8>,
    bitset_bytes: usize,
    /// For each value, where the windows of its watched parts start in `bits`, for the first block.
    watched: Vec<Starts>,
    /// The number of windows in `watched`, which is used to count the work done.
    windows: u64,
    /// How many bytes the windows have advanced since the first block.
    moved: usize,
    /// The results for the current block. Each group of 8 totals has a row with one byte for each
    /// value. Bit i of that byte is 1 if the group's i-th total was found to reach the value.
    found: Vec<u8>,
}

impl Blocks {
    /// Prepares the bitsets for `totals`. Every Grundy value must stay below `ceiling`, a power of
    /// two. Splits are looked for only for the values below `bound`.
    pub fn new(values: &[u16], totals: Range<usize>, ceiling: usize, bound: usize) -> Self {
        let farthest = totals.end.min(FARTHEST);
        // Give each bitset an odd number of cache lines, so that the bitsets do not all map to the
        // same cache sets.
        let bitset_bytes = (((farthest + totals.len()) / 512 + 2) | 1) * 64;
        let mut blocks = Blocks {
            first_total: totals.start,
            parts: BLOCK..=farthest,
            bits: vec![0; ceiling * bitset_bytes],
            bitset_bytes,
            watched: vec![Starts::default(); bound],
            windows: 0,
            moved: 0,
            found: vec![0; bound * BLOCK / 8],
        };
        // Leave out heap 0, because a split never has an empty part.
        let oldest = totals.start.saturating_sub(farthest).max(1);
        for (heap, &value) in values.iter().enumerate().skip(oldest) {
            blocks.record(heap, value);
        }
        blocks
    }

    /// Whether a part of this size can be given to [`Self::watch`].
    pub fn can_watch(&self, part: usize) -> bool {
        self.parts.contains(&part)
    }

    /// Enters a heap in the bitset of its value.
    pub fn record(&mut self, heap: usize, value: u16) {
        let bit = self.bit_index(value, heap + self.parts.end() - self.first_total);
        self.bits[bit / 8] |= 1 << (bit % 8);
    }

    /// From the next block on, tests for each total whether splitting off `part` gives `value`.
    pub fn watch(&mut self, values: &[u16], part: usize, value: u16) {
        let bit = self.window_start(values, part, value);
        self.watched[usize::from(value)][bit % 8].push((bit / 8) as u32);
        self.windows += 1;
    }

    /// Like [`Self::watch`], but also tests the totals of the current block.
    pub fn watch_at_once(&mut self, values: &[u16], part: usize, value: u16) {
        self.watch(values, part, value);
        let bit = self.window_start(values, part, value);
        let pairs = self.bits[self.moved + bit / 8..].windows(2);
        for (row, pair) in self.found.chunks_exact_mut(self.watched.len()).zip(pairs) {
            let eight = u16::from_le_bytes([pair[0], pair[1]]) >> (bit % 8);
            row[usize::from(value)] |= eight as u8;
        }
    }

    /// Sets `marks` to the values that splits of `total` were found to give. Totals must come in
    /// order, each after all smaller heaps are recorded.
    pub fn mark(&mut self, total: usize, marks: &mut Marks, steps: &mut u64) {
        let passed = total - self.first_total;
        let bound = self.watched.len();
        let index = passed % BLOCK;
        // At the start of a block, try the watched parts on all the block's totals.
        if index == 0 {
            self.moved = passed / 8;
            self.find_options();
            *steps += 2 * self.windows + self.found.len() as u64;
        }
        let row = &self.found[index / 8 * bound..][..bound];
        for (mark, eight) in marks.iter_mut().zip(row) {
            *mark = (eight >> (index % 8)) & 1;
        }
    }

    /// Fills `found` for the current block, from the windows that each value watches.
    fn find_options(&mut self) {
        for (value, starts) in self.watched.iter().enumerate() {
            let totals = union(&self.bits[self.moved..], starts).map(u64::to_le_bytes);
            let rows = self.found.chunks_exact_mut(self.watched.len());
            for (index, row) in rows.enumerate() {
                row[value] = totals[index / 8][index % 8];
            }
        }
    }

    /// The index of the bit in `bits` where the window for `part` and `value` starts, for the first
    /// block.
    fn window_start(&self, values: &[u16], part: usize, value: u16) -> usize {
        self.bit_index(value ^ values[part], self.parts.end() - part)
    }

    /// The index in `bits` of bit number `index` of the bitset of `value`.
    fn bit_index(&self, value: u16, index: usize) -> usize {
        usize::from(value) * self.bitset_bytes * 8 + index
    }
}
