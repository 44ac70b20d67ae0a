//! Computes the Grundy values of consecutive heaps under one plan.
//!
//! For each heap, mark the values of some splits, including every split with a rare part. Then go
//! up through the unmarked values. No split gives an unmarked common value, so such a value is the
//! mex unless a move without a split gives it. An unmarked rare value needs a search through all
//! splits. A failed search costs O(n), but it means that the heap's own value is rare, so it seldom
//! happens.
//!
//! Splits with no rare part are marked only to avoid searches. With [`Blocks`], a part that a
//! search has found for a value is tried for every later heap of the stage, because it is likely to
//! give that value again. Without blocks, the splits with the smallest parts are marked.

use super::blocks::{Blocks, BLOCK};
use super::marks::{mark_listed, mark_small, RecentMarks};
use super::plan::Plan;
use super::rare::Census;
use super::search::Known;

/// The number of successful searches to aim for in each heap, in a stage without [`Blocks`].
/// `Stage::small_parts` grows by 1 for each such search, and shrinks by this number for each heap.
const SEARCHES: usize = 16;

/// The state that a stage keeps from one heap to the next.
pub struct Stage {
    /// Only Grundy values below this bound are marked as reachable before a search.
    bound: usize,
    /// The first total (what a move leaves to be split) whose splits have not been marked yet.
    next_total: usize,
    marks: RecentMarks,
    blocks: Option<Blocks>,
    /// The parts whose splits are marked one at a time for every total, as (size, Grundy value).
    listed: Vec<(u32, u16)>,
    /// The splits with a part of at most this size are marked too.
    small_parts: usize,
}

impl Stage {
    /// Starts a stage at the heap after the `known` values. The `census` must already use the
    /// plan's mask.
    pub fn new(known: &Known, census: &Census, plan: Plan) -> Self {
        let values = &known.values;
        let bound = plan.bound;
        // The stage's first heap can leave smaller totals to be split. Mark the splits of those
        // totals again, since the mask that decides which heaps are rare might have changed.
        let first_total = values.len() - known.rules.splitting.last().unwrap_or(&0);
        let new_blocks = || Blocks::new(values, first_total..plan.end, census.ceiling(), bound);
        let mut blocks = plan.use_blocks.then(new_blocks);

        // Every split with a rare part must be marked. A part goes to `blocks` if possible, and
        // otherwise into `listed`.
        let mut listed = Vec::new();
        let is_common = |&value: &u16| census.is_common(0, value) || census.is_common(1, value);
        for &part in census.rare_heaps() {
            match &mut blocks {
                Some(blocks) if blocks.can_watch(part as usize) => {
                    for value in (0..bound as u16).filter(is_common) {
                        blocks.watch(values, part as usize, value);
                    }
                }
                _ => listed.push((part, values[part as usize])),
            }
        }
        Stage {
            bound,
            next_total: first_total,
            marks: RecentMarks::new(&known.rules, bound),
            blocks,
            listed,
            small_parts: 0,
        }
    }

    /// The value of the next heap, unless that is above `u16::MAX`.
    pub fn next_value(&mut self, known: &mut Known, census: &Census) -> Option<u16> {
        let heap = known.values.len();
        while self.next_total <= heap {
            self.mark_next_total(known);
        }
        self.small_parts = self.small_parts.saturating_sub(SEARCHES);

        // The mex is the first unmarked value that no move turns out to give.
        let mut from = 0;
        loop {
            let unmarked = self.marks.first_unmarked(&known.rules, heap, from);
            let value = u16::try_from(unmarked).ok()?;
            if !known.shrinks_to(value) && !self.is_split(known, census, value) {
                // Charge the budget for the mex: one table of reached values was cleared, and one
                // was read for each amount whose removal allows a split.
                known.steps += ((known.rules.splitting.len() + 1) * (unmarked / 8 + 16)) as u64;
                return Some(value);
            }
            from = unmarked + 1;
        }
    }

    /// Records the heap just computed. `value` must be below what [`Census::ceiling`] returned at
    /// the start of the stage.
    pub fn record(&mut self, heap: usize, value: u16, is_rare: bool) {
        if let Some(blocks) = &mut self.blocks {
            blocks.record(heap, value);
        }
        if is_rare {
            self.listed.push((heap as u32, value));
        }
    }

    /// Marks the values of the chosen splits of `next_total`, and moves on to the total after it.
    fn mark_next_total(&mut self, known: &mut Known) {
        let total = self.next_total;
        self.next_total += 1;
        let values = &known.values[..total];
        let marks = self.marks.begin(total);
        match &mut self.blocks {
            Some(blocks) => blocks.mark(total, marks, &mut known.steps),
            None => mark_small(values, self.small_parts, marks),
        }
        mark_listed(values, &self.listed, marks);
        if !known.rules.is_octal() {
            // Grundy's game forbids equal parts, and they give the value 0. So the mark on 0 cannot
            // be trusted, and `is_split` tests that value itself.
            marks[0] = 0;
        }
        known.steps += (self.listed.len() + self.small_parts) as u64;
    }

    /// Whether some split of the next heap gives `value`, which must be unmarked.
    fn is_split(&mut self, known: &mut Known, census: &Census, value: u16) -> bool {
        let has_marks = usize::from(value) < self.bound && (value != 0 || known.rules.is_octal());
        // Only a split with a rare part gives a common value. If `has_marks`, all such splits were
        // tried during marking, and none gave this value. Otherwise try them now.
        if census.is_common(known.values.len(), value) {
            return !has_marks && known.splits_off(census.rare_heaps(), value);
        }

        // A rare value needs a search. If it succeeds, mark more splits from now on, to avoid later
        // searches.
        let Some(blocks) = &mut self.blocks else {
            let found = known.search(value, self.small_parts + 1).is_some();
            self.small_parts += usize::from(found);
            return found;
        };
        let Some(part) = known.search(value, BLOCK) else {
            return false;
        };
        if has_marks && blocks.can_watch(part) {
            blocks.watch_at_once(&known.values, part, value);
        } else if has_marks {
            self.listed.push((part as u32, known.values[part]));
        }
        true
    }
}
