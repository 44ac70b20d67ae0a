//! Nim Counting. A generated input's size is N, the largest number of piles in a position.

use crate::definition::{Cases, Definition, Play, Technique};
use crate::generate::{join, Draw, Generator, Shape};
use std::collections::HashSet;

pub const DEFINITION: Definition = Definition {
    seconds: Some(2.0),
    mebibytes: Some(1024),
    ..Definition::new(
        &[Technique::Nim, Technique::Counting],
        Cases::One,
        Generator::new(200_000, generate),
        Play::None("it counts positions of Nim; for one of them, use cses_nim_game_i"),
    )
};

const LARGEST_PILE: i128 = 65_535;

fn generate(draw: &mut Draw) -> String {
    let range = 1..=LARGEST_PILE;
    let count = draw.count(LARGEST_PILE);
    let mut sizes = draw.samples(count, &range);
    if draw.shape == Some(Shape::Adversarial) {
        sizes = range.clone().collect();
        draw.shuffle(&mut sizes);
    }

    let most_piles = draw.clamp(draw.size, 1..=draw.limit);
    let sizes = draw.clamp_list_within(&without_repeats(sizes), range.clone(), &range);
    // An edited choice sequence may repeat a size, so remove repeats again.
    let sizes = without_repeats(sizes);
    format!("{most_piles} {}\n{}", sizes.len(), join(&sizes, " "))
}

fn without_repeats(mut sizes: Vec<i128>) -> Vec<i128> {
    let mut seen = HashSet::new();
    sizes.retain(|&size| seen.insert(size));
    sizes
}
