//! Generates a subtraction game: the set of amounts that a move can take, and the size of a heap.

use crate::generate::{Draw, Shape};
use firstmove::games::losing_heaps::LosingHeaps;
use std::collections::HashSet;

/// What a problem's statement guarantees about the set of amounts. The amounts are always distinct.
#[derive(Clone, Copy)]
pub struct Guarantees {
    pub most_amounts: i128,
    pub has_one: bool,
    pub is_sorted: bool,
    pub is_within_the_heap: bool,
}

/// Converts the amounts to the type that the library takes.
pub fn to_u32(amounts: &[i128]) -> Vec<u32> {
    amounts.iter().map(|&amount| amount as u32).collect()
}

/// Returns a heap size of `draw.size`, and a set of amounts that a move can take.
pub fn any_game(draw: &mut Draw, guarantees: Guarantees) -> (i128, Vec<i128>) {
    let amounts = sample_amounts(draw, draw.size, guarantees.most_amounts, guarantees.has_one);
    clamp_game(draw, draw.size, &amounts, guarantees)
}

/// Returns a heap size of `most` or a little less, and a set of amounts that a move can take. The
/// heap is chosen to be won or lost, as `Draw::wants_loss` decides.
pub fn won_or_lost_game(draw: &mut Draw, most: i128, guarantees: Guarantees) -> (i128, Vec<i128>) {
    let mut amounts = sample_amounts(draw, most, guarantees.most_amounts, guarantees.has_one);
    let lost = LosingHeaps::new(&to_u32(&amounts), most as u32);
    let heap = draw.won_or_lost((1..=most).rev(), |&heap| lost.contains(heap as u32));
    amounts.retain(|&amount| amount <= heap);
    clamp_game(draw, heap, &amounts, guarantees)
}

/// Returns amounts that are unsorted and might repeat. The problems that have no online judge allow
/// such a list.
pub fn unrestricted_set(draw: &mut Draw) -> Vec<i128> {
    let mut amounts = sample_amounts(draw, draw.size, 10, false);
    if draw.one_in(4) {
        amounts.push(amounts[0]);
    }
    draw.clamp_list_within(&amounts, 1..=1000, &(1..=1_000_000))
}

/// Samples distinct amounts of at most `heap`, in random order.
fn sample_amounts(draw: &mut Draw, heap: i128, most_amounts: i128, has_one: bool) -> Vec<i128> {
    let count = draw.count(most_amounts).min(heap);
    let largest = match draw.shape {
        Some(Shape::Extreme) => heap,
        // Small amounts make the longest games.
        Some(Shape::Adversarial) => 3 * count,
        _ => draw.any_magnitude(heap),
    };
    let largest = largest.max(2 * count).min(heap);

    let mut amounts = Vec::new();
    if has_one {
        amounts.push(1);
    }
    while (amounts.len() as i128) < count {
        let amount = draw.uniform(1..=largest);
        if !amounts.contains(&amount) {
            amounts.push(amount);
        }
    }
    draw.shuffle(&mut amounts);
    amounts
}

fn clamp_game(
    draw: &mut Draw,
    heap: i128,
    amounts: &[i128],
    guarantees: Guarantees,
) -> (i128, Vec<i128>) {
    let heap = draw.clamp(heap, 1..=draw.limit);
    let largest = if guarantees.is_within_the_heap {
        heap
    } else {
        draw.limit
    };
    let mut amounts = draw.clamp_list_within(amounts, 1..=guarantees.most_amounts, &(1..=largest));

    // An edited choice sequence may break the statement's guarantees, so restore them.
    if guarantees.has_one && !amounts.contains(&1) {
        amounts[0] = 1;
    }
    let mut seen = HashSet::new();
    amounts.retain(|&amount| seen.insert(amount));
    if guarantees.is_sorted {
        amounts.sort_unstable();
    }
    (heap, amounts)
}
