//! Generates a subtraction game on several heaps: up to 100 amounts and up to 100 heaps, each of
//! them at most 10^4.

use super::amount_sets::to_u32;
use super::steering::steer;
use crate::generate::{Draw, Range, Shape};
use firstmove::games::subtraction::{budget, GrundyTable};

const LARGEST: i128 = 10_000;

pub struct AmountSet {
    pub amounts: Vec<i128>,
    table: GrundyTable,
    largest_heap: i128,
}

impl AmountSet {
    /// Generates amounts in random order. They are distinct, unless an edited choice sequence is
    /// played back.
    pub fn generate(draw: &mut Draw) -> Self {
        let count = draw.count(100);
        let largest_heap = if draw.largest {
            LARGEST
        } else {
            LARGEST.min(draw.size + 2 + draw.any_magnitude(draw.size * draw.size))
        };
        let largest_amount = match draw.shape {
            Some(Shape::Random) => LARGEST,
            Some(Shape::Extreme) => 300,
            // With the amounts 1 to 100, Grundy values go up to 100, which is the highest possible.
            Some(Shape::Adversarial) => count,
            None => count + largest_heap / 3,
        };
        let mut samples = Vec::from_iter(1..=largest_amount);
        draw.shuffle(&mut samples);
        let amounts = draw.clamp_list(&samples[..count as usize], 1, &(1..=LARGEST));

        let table = grundy_table(&amounts, largest_heap);
        AmountSet {
            amounts,
            table,
            largest_heap,
        }
    }

    /// Generates as many heaps as the input's size. Each has at least `least` stones.
    pub fn generate_heaps(&self, draw: &mut Draw, least: i128) -> Vec<i128> {
        let mut heaps = draw.samples(draw.size, &(least..=self.largest_heap));
        steer_heaps(draw, &mut heaps, &self.table, least..=self.largest_heap);
        draw.clamp_list(&heaps, 1, &(least..=LARGEST))
    }
}

pub fn grundy_table(amounts: &[i128], largest_heap: i128) -> GrundyTable {
    let amounts = to_u32(amounts);
    let mut table = GrundyTable::new(&amounts);
    table.reach(largest_heap as u64, budget(&amounts), &mut |_, _| {});
    table
}

/// Changes at most one heap, within `range`, so that the position is won or lost as
/// `Draw::wants_loss` decides.
pub fn steer_heaps(draw: &mut Draw, heaps: &mut [i128], table: &GrundyTable, range: Range) {
    let nearby = |heap: i128| (*range.start()..heap).rev().chain(heap..=*range.end());
    steer(draw, heaps, |heap| table.value(heap as u64), nearby);
}
