//! Generates up to 100 amounts, and up to 100 heaps to take them from, all up to 10^4.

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
    /// The amounts come in any order. Only an edited choices repeats one.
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
            // With the amounts 1 to 100, the values reach 100.
            Some(Shape::Awkward) => count,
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

    /// As many heaps as the size, each of at least `least`.
    pub fn generate_heaps(&self, draw: &mut Draw, least: i128) -> Vec<i128> {
        let mut heaps = draw.samples(draw.size, &(least..=self.largest_heap));
        steer_heaps(draw, &mut heaps, &self.table, least..=self.largest_heap);
        draw.clamp_list(&heaps, 1, &(least..=LARGEST))
    }
}

pub fn grundy_table(amounts: &[i128], largest_heap: i128) -> GrundyTable {
    let amounts = Vec::from_iter(amounts.iter().map(|&amount| amount as u32));
    let mut table = GrundyTable::new(&amounts);
    table.reach(largest_heap as u64, budget(&amounts), &mut |_, _| {});
    table
}

/// Makes the heaps won or lost, by changing one within `range`.
pub fn steer_heaps(draw: &mut Draw, heaps: &mut [i128], table: &GrundyTable, range: Range) {
    let nearby = |heap: i128| (*range.start()..heap).rev().chain(heap..=*range.end());
    steer(draw, heaps, |heap| table.value(heap as u64), nearby);
}
