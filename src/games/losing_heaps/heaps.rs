//! Finds the lost heaps of a subtraction game, as a bitset.
//!
//! A *word* holds 64 heaps, and a *block* is four words. The further back an amount reaches, the
//! more heaps it can be applied to at once, because the heaps that it leads to are already solved:
//!
//! - A *far* amount, of 256 or more, leads only to earlier blocks, so it is applied to a whole
//!   block.
//! - A *near* amount, from 64 to 255, leads only to earlier words, so it is applied to a whole
//!   word.
//! - A *small* amount, below 64, can lead to the same word. There the lowest heap not yet known to
//!   be won is lost, which makes higher heaps won, and so on up the word.
//!
//! A heap's outcome depends only on the w heaps before it, where w is the largest amount. So once
//! such a window of heaps repeats, everything after it repeats too, and the work can stop. A period
//! often divides a sum of two amounts, so only those distances are tried: with 2 and 3, the lost
//! heaps repeat every 5.

use super::small_amounts::SmallAmounts;
use std::array::from_fn;

/// The number of words in a block.
const BLOCK: usize = 4;

/// The heaps on which the mover loses.
///
/// ```
/// let lost = firstmove::games::losing_heaps::LosingHeaps::new(&[2, 3], 7);
/// assert_eq!((0..=7).filter(|&heap| lost.contains(heap)).collect::<Vec<_>>(), [0, 1, 5, 6]);
/// ```
pub struct LosingHeaps {
    /// The bitset of lost heaps. An extra block of zeros comes before heap 0, so that a move to a
    /// negative heap never counts as a win.
    words: Vec<u64>,
    /// The period, if one was found. It decides the heaps beyond the end of `words`.
    period: Option<usize>,
}

impl LosingHeaps {
    /// Solves the heaps 0 to `last_heap`, for positive `amounts`. For n heaps and k amounts, that
    /// takes O(n · k / 64 + n) time and n bits.
    pub fn new(amounts: &[u32], last_heap: u32) -> Self {
        // Drop the amounts above `last_heap`. Sort the rest into small (below 64), near (64 to 255)
        // and far (256 or more).
        let mut amounts: Vec<usize> = amounts
            .iter()
            .filter(|&&amount| amount <= last_heap)
            .map(|&amount| amount as usize)
            .collect();
        amounts.sort_unstable();
        let first_near = amounts.partition_point(|&amount| amount < 64);
        let first_far = amounts.partition_point(|&amount| amount < 64 * BLOCK);
        let mut small = SmallAmounts::new(&amounts[..first_near]);
        let near = &amounts[first_near..first_far];
        let far = &amounts[first_far..];

        let mut lost = LosingHeaps {
            words: Vec::with_capacity(last_heap as usize / 64 + 2 * BLOCK),
            period: None,
        };
        lost.words.extend([0; BLOCK]);
        // A heap's outcome depends only on this many words before it: they span the largest amount.
        let window = amounts.last().unwrap_or(&0) / 64 + 1;
        let mut next_search = BLOCK + 4 * window;
        // Only the first `far_in_use` far amounts are small enough for some heap of the next block.
        let mut far_in_use = 0;
        // This bitmask shows the heaps of the next word that win by taking a small amount, which
        // leads to a lost heap of the current word.
        let mut by_small = 0;
        while lost.period.is_none() && lost.heaps() <= last_heap as usize {
            // Apply the far amounts to the whole of a new block.
            while far_in_use < far.len() && far[far_in_use] / 64 < lost.words.len() {
                far_in_use += 1;
            }
            let by_far = won_by_far(&far[..far_in_use], &lost.words);

            // Solve the block's words in order. `recent` is the previous block followed by the new
            // one.
            lost.words.extend([0; BLOCK]);
            let start = lost.words.len() - 2 * BLOCK;
            let recent = &mut lost.words[start..][..2 * BLOCK];
            for index in 0..BLOCK {
                let by_near = won_by_near(near, &recent[index..][..BLOCK]);
                let settled = small.settle(by_far[index] | by_near | by_small);
                recent[BLOCK + index] = settled.lost;
                by_small = settled.won_in_next;
            }

            // Look for a period each time the table has grown by half, so that looking costs
            // little.
            if lost.words.len() >= next_search {
                lost.period = lost.find_period(&amounts, window);
                next_search += next_search / 2;
            }
        }
        lost
    }

    /// Whether the mover loses on `heap`, which is at most the last heap.
    #[inline]
    pub fn contains(&self, heap: u32) -> bool {
        (self.word(heap as usize / 64) >> (heap % 64)) & 1 == 1
    }

    /// The bitset of lost heaps from 0 to `last_heap`, with 64 heaps in each word.
    pub fn words_up_to(&self, last_heap: u32) -> impl Iterator<Item = u64> + '_ {
        (0..=last_heap as usize / 64).map(move |index| self.word(index))
    }

    /// The word of the bitset that starts at heap 64 · `index`.
    #[inline]
    fn word(&self, index: usize) -> u64 {
        match self.period {
            Some(period) if 64 * index >= self.heaps() => {
                // Go back by whole periods, to the last place where all 64 bits have been computed.
                let start = self.heaps() - 64 - period;
                let offset = (64 * index - start) % period;
                self.bits_from(start + offset)
            }
            _ => self.words[BLOCK + index],
        }
    }

    /// How many heaps `words` holds.
    fn heaps(&self) -> usize {
        64 * (self.words.len() - BLOCK)
    }

    /// The bits of the 64 heaps from `heap` on, gathered from two adjacent words.
    fn bits_from(&self, heap: usize) -> u64 {
        let index = BLOCK + heap / 64;
        let from_this = self.words[index] >> (heap % 64);
        // Shift in two steps, since a single shift by 64 would overflow.
        let from_next = self.words[index + 1] << 1 << (63 - heap % 64);
        from_this | from_next
    }

    /// Returns a period of the lost heaps, if it finds one: a distance, in heaps, at which the last
    /// `window` words of the bitset also appear earlier. The bitset must already hold at least
    /// 4 · `window` computed words.
    fn find_period(&self, amounts: &[usize], window: usize) -> Option<usize> {
        // A period often divides a sum of two amounts. Try only pairs from the ten largest amounts,
        // since trying every pair would cost more than it could save.
        let largest = &amounts[amounts.len().saturating_sub(10)..];
        for (index, first) in largest.iter().enumerate() {
            for second in &largest[index..] {
                if self.repeats(window, first + second) {
                    return Some(first + second);
                }
            }
        }
        None
    }

    /// Whether the last `window` words are the same as the bits `distance` heaps before them.
    fn repeats(&self, window: usize, distance: usize) -> bool {
        (1..=window).all(|back| {
            let word = self.words[self.words.len() - back];
            word == self.bits_from(self.heaps() - 64 * back - distance)
        })
    }
}

/// The heaps of the next block that can reach a `lost` heap by one of `amounts`, each 256 or more.
///
/// This function is never inlined, because on its own it compiles to SIMD shifts.
#[inline(never)]
fn won_by_far(amounts: &[usize], lost: &[u64]) -> [u64; BLOCK] {
    // The moves from one word lead to two adjacent words: the low bits of one word, and the high
    // bits of the word before it. Collect the wins from these two words separately.
    let mut from_this = [0; BLOCK];
    let mut from_earlier = [0; BLOCK];
    for amount in amounts {
        let start = lost.len() - 1 - amount / 64;
        let targets = &lost[start..][..=BLOCK];
        let shift = amount % 64;
        from_this = from_fn(|index| from_this[index] | (targets[index + 1] << shift));
        from_earlier = from_fn(|index| from_earlier[index] | (targets[index] >> (63 - shift)));
    }
    // The earlier words still need a last shift by 1, since a single shift by 64 would overflow.
    from_fn(|index| from_this[index] | (from_earlier[index] >> 1))
}

/// Given `lost`, the bitset of the last 256 heaps, returns a bit for each of the next 64 heaps that
/// can move to a lost one. Every one of the `amounts` must be from 64 to 255.
#[inline]
fn won_by_near(amounts: &[usize], lost: &[u64]) -> u64 {
    let mut won = 0;
    for amount in amounts {
        let this = lost[BLOCK - amount / 64];
        let earlier = lost[BLOCK - 1 - amount / 64];
        let shift = amount % 64;
        // Shift the earlier word in two steps, since a single shift by 64 would overflow.
        won |= (this << shift) | (earlier >> 1 >> (63 - shift));
    }
    won
}
