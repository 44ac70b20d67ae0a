//! Solves one word of 64 heaps for the amounts below 64, which can lead from a heap to another in
//! the same word.
//!
//! Some heaps of the word are already known to be won, by moves to earlier words. The lowest other
//! heap is lost, and every heap that can move to it is won. Repeating this solves the word. With
//! the amounts 2 and 3 and no heap won yet, heap 0 is lost and marks 2 and 3, heap 1 is lost and
//! marks 3 and 4, and the next lost heap is 5. Tables do these steps for eight heaps at once.

/// Solves a word of 64 heaps, eight heaps at a time. The same few words tend to recur, so results
/// are cached.
pub struct SmallAmounts {
    /// Whether 1 is the only amount below 64. That case has a formula, and needs no table.
    is_only_one: bool,
    /// The index is a bitmask of which of eight consecutive heaps are known to be won. The entry is
    /// the bitmask of which of the eight turn out to be lost.
    lost_by_byte: [u8; 256],
    /// The index is a bitmask of which of eight consecutive heaps are known to be won. The entry
    /// shows which of the 64 heaps after the eight can move to a lost heap among the eight.
    later_by_byte: [u64; 256],
    /// A direct-mapped cache of (argument, result) pairs of `settle`, indexed by the argument's
    /// hash.
    cache: Vec<(u64, Settled)>,
}

/// The result of solving a word of 64 heaps.
#[derive(Clone, Copy, Default)]
pub struct Settled {
    /// The lost heaps of the word.
    pub lost: u64,
    /// The heaps of the next word that can move to one of these lost heaps.
    pub won_in_next: u64,
}

const HASH_BITS: u32 = 10;
/// 2^64 divided by the golden ratio, for Fibonacci hashing. The top bits of a word times this
/// factor depend on every bit of the word.
const HASH_FACTOR: u64 = 0x9E37_79B9_7F4A_7C15;

impl SmallAmounts {
    pub fn new(amounts: &[usize]) -> Self {
        // This is the bitmask of the heaps that can move to heap 0. Shifted up by h, it shows the
        // heaps that can move to heap h.
        let mut winners: u128 = 0;
        for amount in amounts {
            winners |= 1 << amount;
        }

        // The 1 bits of `byte` are the decided heaps among eight. The lowest undecided heap is
        // lost. Setting its bit, and the bits of the heaps that can move to it, gives a larger
        // byte. The loop runs downwards, so the larger byte's entries are ready.
        let mut lost_by_byte = [0; 256];
        let mut later_by_byte = [0; 256];
        for byte in (0..255_usize).rev() {
            let heap = byte.trailing_ones();
            let won = winners << heap;
            let rest = byte | (1 << heap) | usize::from(won as u8);
            lost_by_byte[byte] = lost_by_byte[rest] | (1 << heap);
            later_by_byte[byte] = later_by_byte[rest] | (won >> 8) as u64;
        }
        SmallAmounts {
            is_only_one: amounts == [1],
            lost_by_byte,
            later_by_byte,
            // Slots need no "empty" state, because they start with a true entry: a word whose 64
            // heaps are all won already (`u64::MAX`) has no lost heap.
            cache: vec![(u64::MAX, Settled::default()); 1 << HASH_BITS],
        }
    }

    /// Solves a word, given the heaps that are already `won` by a move to an earlier word.
    #[inline]
    pub fn settle(&mut self, won: u64) -> Settled {
        if self.is_only_one {
            let lost = every_other(!won);
            let won_in_next = lost >> 63;
            return Settled { lost, won_in_next };
        }
        let slot = (won.wrapping_mul(HASH_FACTOR) >> (64 - HASH_BITS)) as usize;
        if self.cache[slot].0 != won {
            self.cache[slot] = (won, self.settle_bytewise(won));
        }
        self.cache[slot].1
    }

    fn settle_bytewise(&self, won: u64) -> Settled {
        let mut lost = 0;
        // `ahead` shows the won heaps among the 64 that start at the current byte. After the last
        // byte, those 64 heaps are the next word.
        let mut ahead = won;
        for shift in (0..64).step_by(8) {
            let byte = usize::from(ahead as u8);
            lost |= u64::from(self.lost_by_byte[byte]) << shift;
            ahead = (ahead >> 8) | self.later_by_byte[byte];
        }
        Settled {
            lost,
            won_in_next: ahead,
        }
    }
}

/// Keeps the first, third, fifth... bit of each run of 1 bits in `undecided`. Each bit stands for a
/// heap, and the kept bits are the lost heaps if the only amount below 64 is 1. Of the runs of bits
/// 0 to 2 and 5 to 7, it keeps 0, 2, 5 and 7.
fn every_other(undecided: u64) -> u64 {
    const EVEN_HEAPS: u64 = 0x5555_5555_5555_5555;
    let run_starts = undecided & !(undecided << 1);
    // Adding 1 at the lowest bit of a run of 1 bits carries through the run and clears it. Clear
    // the runs that start at an even bit position, which leaves the runs that start at an odd one.
    let in_odd_runs = undecided & undecided.wrapping_add(run_starts & EVEN_HEAPS);
    // Keep the even bits of a run that starts at an even bit, and the odd bits of any other run.
    undecided & (in_odd_runs ^ EVEN_HEAPS)
}
