//! The input format of Nim and similar games: the number of cases, and then for each case the
//! number of piles and their sizes.

use super::nim::{generate_piles, make_nim_lost, MakeLost};
use crate::generate::{counted, counted_lines, Draw, Range, Shape, BILLION};
use crate::rules::MOST_ITEMS;
use firstmove::io::{self, Reader};

/// Reads one case. `count_name` and `pile_name` are used in error messages.
pub fn read_piles(input: &mut Reader, count_name: &str, pile_name: &str) -> io::Result<Vec<u64>> {
    let count: u64 = input.number(count_name, 1..=MOST_ITEMS)?;
    input.vector_of(count as usize, pile_name, 0..=u64::MAX)
}

/// Generates cases whose total number of piles is at most the input's size. Each pile has at least
/// `least` stones.
pub fn generate_for_cses(draw: &mut Draw, least: i128, make_lost: MakeLost) -> String {
    let case_count = match draw.shape {
        Some(Shape::Adversarial) => draw.size,
        Some(_) => 1,
        None => draw.any_magnitude((draw.size / 2).max(1)),
    };
    let pile_count = draw.size / case_count;
    let cases = draw.clamp_items(case_count, 1, |draw, _| {
        generate_piles(draw, pile_count, &(least..=BILLION), make_lost)
    });

    // An edited choice sequence may hold more piles in total than the statement allows, so drop the
    // cases that do not fit.
    let mut room = draw.limit;
    let fitting = cases.iter().map_while(|piles| {
        room -= piles.len() as i128;
        (room >= 0).then(|| counted(piles))
    });
    counted_lines(&Vec::from_iter(fitting))
}

/// Generates cases of Nim. The number of piles in each case is at most the input's size.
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
        // Misère Nim has the opposite winner to normal Nim when every pile is 1, so include such
        // cases.
        if !is_full && draw.one_in(5) {
            return counted(&draw.clamp_list(&vec![1; pile_count as usize], 1, &range));
        }
        counted(&generate_piles(draw, pile_count, &range, make_nim_lost))
    });
    counted_lines(&cases)
}
