//! Rare and common values: the "sparse space" of Berlekamp, Conway and Guy.
//!
//! Choose a bitmask. Call a value *common* if `value & mask` has an odd number of ones, and *rare*
//! otherwise. Two common values xor to a rare one, and so do two rare ones. A heap is rare or
//! common as its value is. So a split that gives a common value has a rare part, and trying just
//! the rare parts finds every common option. Under the mask 0b110, the values 2 and 4 are common,
//! and their xor, 6, is rare.
//!
//! That is true of any mask. It is useful because many games have a mask that leaves few heaps
//! rare. In Grundy's game, the mask 0xFE leaves only 1,273 of the first million heaps rare.
//!
//! The mask can also include a bit for the parity of the heap, if all splitting moves take an even
//! amount or all take an odd amount. A heap's bit is then (heap + amount) mod 2. That is the xor of
//! the bits of the two parts of any split, so this bit combines just as the bits of the value do.
//!
//! Flammenkamp describes both kinds of mask:
//! <http://wwwhomes.uni-bielefeld.de/achim/octal_sparse.html>.

use super::rules::Rules;

/// Counts the heaps with each value, classifies heaps as rare or common, and lists the rare heaps.
pub struct Census {
    /// The parity of the amounts that splitting moves take, or `None` if some are odd and some
    /// even.
    parity: Option<usize>,
    /// How many non-empty heaps have each *key*: a Grundy value with the heap's parity bit
    /// appended. The length is a power of two.
    counts: Vec<i64>,
    /// A heap is common if `key & mask` has an odd number of ones, and rare otherwise. With the
    /// mask 0, nothing is common, and `rare_heaps` stays empty.
    mask: usize,
    rare_heaps: Vec<u32>,
}

impl Census {
    /// A census that has counted no heaps, and has no mask.
    pub fn new(rules: &Rules) -> Self {
        let all_are = |parity: &usize| rules.splitting.iter().all(|amount| amount % 2 == *parity);
        Census {
            parity: (0..2).find(all_are),
            counts: vec![0; 32],
            mask: 0,
            rare_heaps: Vec::new(),
        }
    }

    /// Whether `heap` would be common if its Grundy value were `value`. If so, any split of `heap`
    /// that gives `value` has a rare part.
    pub fn is_common(&self, heap: usize, value: u16) -> bool {
        (self.key(heap, value) & self.mask).count_ones() % 2 == 1
    }

    /// A power of two, 16 or more, that is above every value counted.
    pub fn ceiling(&self) -> usize {
        self.counts.len() / 2
    }

    /// The non-empty rare heaps in ascending order, or none if there is no mask.
    pub fn rare_heaps(&self) -> &[u32] {
        &self.rare_heaps
    }

    /// Counts the next non-empty heap, and says whether it has joined [`Self::rare_heaps`].
    pub fn record(&mut self, heap: usize, value: u16) -> bool {
        let key = self.key(heap, value);
        if key >= self.counts.len() {
            self.counts.resize((key + 1).next_power_of_two(), 0);
        }
        self.counts[key] += 1;
        let listed = self.mask != 0 && !self.is_common(heap, value);
        if listed {
            self.rare_heaps.push(heap as u32);
        }
        listed
    }

    /// The mask that leaves the fewest heaps rare, and the number of rare heaps. A Walsh-Hadamard
    /// transform of the counts gives the excess of rare over common heaps for all v masks at once,
    /// in O(v log v) time.
    pub fn best_mask(&self) -> (usize, usize) {
        let mut excess = self.counts.clone();
        for bit in 0..excess.len().ilog2() {
            for chunk in excess.chunks_exact_mut(2 << bit) {
                let (without, with) = chunk.split_at_mut(1 << bit);
                for (a, b) in without.iter_mut().zip(with) {
                    let difference = *a - *b;
                    *a += *b;
                    *b = difference;
                }
            }
        }

        // Under the mask 0 every heap is rare, so its excess is the number of heaps.
        let best = (0..excess.len()).min_by_key(|&mask| excess[mask]);
        let mask = best.unwrap_or(0);
        (mask, (excess[0] + excess[mask]) as usize / 2)
    }

    /// Switches to `mask`, and lists the rare heaps again if it differs from the mask in use.
    pub fn set_mask(&mut self, mask: usize, values: &[u16]) {
        if mask != self.mask {
            self.mask = mask;
            let listed = |&heap: &usize| mask != 0 && !self.is_common(heap, values[heap]);
            let heaps = (1..values.len()).filter(listed);
            self.rare_heaps = heaps.map(|heap| heap as u32).collect();
        }
    }

    /// The key to which the mask applies: `value`, with the heap's parity bit appended as the
    /// lowest bit.
    fn key(&self, heap: usize, value: u16) -> usize {
        let parity_bit = self.parity.map_or(0, |parity| (heap + parity) % 2);
        (usize::from(value) << 1) | parity_bit
    }
}
