//! Generates the set of amounts of a subtraction game, and the heap that goes with it.

use crate::generate::{Draw, Shape};
use firstmove::games::losing_heaps::LosingHeaps;
use std::collections::HashSet;

/// What a judge promises of a set, besides that its amounts differ.
#[derive(Clone, Copy)]
pub struct Promise {
    pub most_amounts: i128,
    pub has_one: bool,
    pub is_sorted: bool,
    pub is_within_the_heap: bool,
}

/// The amounts as the library takes them.
pub fn narrow(amounts: &[i128]) -> Vec<u32> {
    amounts.iter().map(|&amount| amount as u32).collect()
}

/// A heap of the input's size, and its amounts.
pub fn any_game(draw: &mut Draw, promise: Promise) -> (i128, Vec<i128>) {
    let amounts = sample_amounts(draw, draw.size, promise.most_amounts, promise.has_one);
    clamp_game(draw, draw.size, &amounts, promise)
}

/// For a problem that asks who wins: a heap of `most` or a little less, and its amounts.
pub fn won_or_lost_game(draw: &mut Draw, most: i128, promise: Promise) -> (i128, Vec<i128>) {
    let mut amounts = sample_amounts(draw, most, promise.most_amounts, promise.has_one);
    let lost = LosingHeaps::new(&narrow(&amounts), most as u32);
    let heap = draw.won_or_lost((1..=most).rev(), |&heap| lost.contains(heap as u32));
    amounts.retain(|&amount| amount <= heap);
    clamp_game(draw, heap, &amounts, promise)
}

/// For our own formats, which take amounts in any order, with repeats.
pub fn loose_set(draw: &mut Draw) -> Vec<i128> {
    let mut amounts = sample_amounts(draw, draw.size, 10, false);
    if draw.one_in(4) {
        amounts.push(amounts[0]);
    }
    draw.clamp_list_within(&amounts, 1..=1000, &(1..=1_000_000))
}

/// Different amounts up to `heap`, in any order.
fn sample_amounts(draw: &mut Draw, heap: i128, most_amounts: i128, has_one: bool) -> Vec<i128> {
    let count = draw.count(most_amounts).min(heap);
    let largest = match draw.shape {
        Some(Shape::Extreme) => heap,
        // Small amounts make the longest games.
        Some(Shape::Awkward) => 3 * count,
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
    promise: Promise,
) -> (i128, Vec<i128>) {
    let heap = draw.clamp(heap, 1..=draw.limit);
    let largest = if promise.is_within_the_heap {
        heap
    } else {
        draw.limit
    };
    let mut amounts = draw.clamp_list_within(amounts, 1..=promise.most_amounts, &(1..=largest));

    // An edited choices may have broken the promise.
    if promise.has_one && !amounts.contains(&1) {
        amounts[0] = 1;
    }
    let mut seen = HashSet::new();
    amounts.retain(|&amount| seen.insert(amount));
    if promise.is_sorted {
        amounts.sort_unstable();
    }
    (heap, amounts)
}
