//! The format of Nim and its near relatives: a count of cases, each a count of piles and the piles.

use super::nim::{generate_piles, lose_nim, Lose};
use crate::generate::{counted, counted_lines, Draw, Range, Shape, BILLION};
use crate::rules::MOST_ITEMS;
use firstmove::io::{self, Reader};

/// One case. The names are for a refusal.
pub fn read_piles(input: &mut Reader, count_name: &str, pile_name: &str) -> io::Result<Vec<u64>> {
    let count: u64 = input.number(count_name, 1..=MOST_ITEMS)?;
    input.vector_of(count as usize, pile_name, 0..=u64::MAX)
}

/// Cases whose piles number at most the size, all told. Each pile has at least `least`.
pub fn generate_for_cses(draw: &mut Draw, least: i128, lose: Lose) -> String {
    let case_count = match draw.shape {
        Some(Shape::Awkward) => draw.size,
        Some(_) => 1,
        None => draw.any_magnitude((draw.size / 2).max(1)),
    };
    let pile_count = draw.size / case_count;
    let cases = draw.clamp_items(case_count, 1, |draw, _| {
        generate_piles(draw, pile_count, &(least..=BILLION), lose)
    });

    // An edited choices may hold too many piles.
    let mut room = draw.limit;
    let fitting = cases.iter().map_while(|piles| {
        room -= piles.len() as i128;
        (room >= 0).then(|| counted(piles))
    });
    counted_lines(&Vec::from_iter(fitting))
}

/// Cases of Nim, each with at most as many piles as the size.
pub fn generate_for_luogu(draw: &mut Draw, most_cases: i128, range: Range) -> String {
    let is_full = matches!(draw.shape, Some(Shape::Random | Shape::Extreme));
    let fewest = if is_full {
        draw.size
    } else {
        (draw.size + 1) / 2
    };
    let case_count = draw.count(most_cases);
    let cases = draw.clamp_items_within(case_count, 1..=most_cases, |draw, _| {
        let pile_count = draw.uniform(fewest..=draw.size);
        // Piles of 1 are where misère play differs.
        if !is_full && draw.one_in(5) {
            return counted(&draw.clamp_list(&vec![1; pile_count as usize], 1, &range));
        }
        counted(&generate_piles(draw, pile_count, &range, lose_nim))
    });
    counted_lines(&cases)
}
