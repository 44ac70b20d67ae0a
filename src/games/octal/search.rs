//! Tests whether one given value is an option of the next heap, which means that some move leads to
//! it.
//!
//! What a move leaves to be split is its *total*. The splits of a total pair the values in rising
//! order with the same values in falling order: for the total 9, heaps 1 2 3 4 go with heaps
//! 8 7 6 5. So SIMD instructions can test many splits at once.

use super::kernel::find_split;
use super::rules::Rules;

/// The length of a *round*: how many splits a search tries for one amount taken, before it turns to
/// the next amount.
const ROUND: usize = 4096;
/// How many rounds [`Known::search`] spends on parts of the size `preferred` and up, before it
/// tries the smaller parts.
const PREFERRED_ROUNDS: usize = 8;

/// The rules of a game and its Grundy values so far. The methods ask about the next heap,
/// `values.len()`, which must be larger than any amount that a move takes.
pub struct Known {
    pub rules: Rules,
    pub values: Vec<u16>,
    /// The work done so far. A step is about one split tried alone, or one SIMD vector of splits.
    pub steps: u64,
}

impl Known {
    /// Whether the next heap can move to a single heap whose Grundy value is `value`.
    pub fn shrinks_to(&mut self, value: u16) -> bool {
        let heap = self.values.len();
        let amounts = &self.rules.shrinking;
        self.steps += amounts.len() as u64;
        amounts
            .iter()
            .any(|amount| self.values[heap - amount] == value)
    }

    /// Whether the next heap can reach `value` by splitting off one of `parts`, which must ascend.
    pub fn splits_off(&mut self, parts: &[u32], value: u16) -> bool {
        let values = &self.values;
        self.steps += (parts.len() * self.rules.splitting.len()) as u64;
        self.rules.splitting.iter().any(|amount| {
            let total = values.len() - amount;
            let is_legal = |part| self.rules.is_octal() || 2 * part != total;
            let parts = parts.iter().map(|&part| part as usize);
            let mut parts = parts.take_while(|&part| part < total);
            parts.any(|part| values[part] ^ values[total - part] == value && is_legal(part))
        })
    }

    /// Finds a split of the next heap that gives `value`, and returns its smaller part. Parts of
    /// the size `preferred` and up are tried first. Returning `None` takes O(n) time.
    pub fn search(&mut self, value: u16, preferred: usize) -> Option<usize> {
        let heap = self.values.len();
        let largest_total = heap - self.rules.splitting.first()?;
        // Borrow the fields one by one. An exported solution might be compiled as edition 2018, in
        // which the closure would otherwise borrow all of `self`.
        let rules = &self.rules;
        let values = &self.values;
        let steps = &mut self.steps;
        // A round tries one range of parts for every amount taken. One amount might never give a
        // value that another gives at once, so this is faster than finishing one amount first.
        let mut round = |start: usize, end: usize| {
            rules.splitting.iter().find_map(|amount| {
                let total = heap - amount;
                let parts = start..end.min(rules.smaller_parts(total).end);
                find_split(values, total, parts, value, steps)
            })
        };

        // Try a few rounds from `preferred` on, then the parts below `preferred`, and then all the
        // rest.
        let mut starts = (preferred..=largest_total / 2).step_by(ROUND);
        let mut early = starts.by_ref().take(PREFERRED_ROUNDS);
        early
            .find_map(|start| round(start, start + ROUND))
            .or_else(|| round(1, preferred))
            .or_else(|| starts.find_map(|start| round(start, start + ROUND)))
    }
}
