//! Taking Matches. A generated input's size is the number of piles.

use super::shared::heaps::{self, Notation};
use super::shared::nim::{generate_piles, lose_nim, Nim};
use crate::definition::{Cases, Definition, Play, Technique};
use crate::generate::{counted, Draw, Generator, Shape, BILLION};
use crate::rules::{Game, MOST_ITEMS};
use firstmove::io::{self, Reader};

pub const DEFINITION: Definition = Definition::new(
    &[Technique::Nim],
    Cases::One,
    Generator::new(500_000, generate),
    Play::Game {
        read,
        notation: heaps::AMOUNT_THEN_HEAP,
        score: None,
    },
);

fn read(input: &mut Reader) -> io::Result<Game> {
    let count: u64 = input.number("the number of piles", 1..=MOST_ITEMS)?;
    let piles = input.vector_of(count as usize, "a pile", 0..=u64::MAX)?;
    Ok(heaps::game(Nim, Notation::AmountThenHeap, piles))
}

fn generate(draw: &mut Draw) -> String {
    let range = 1..=BILLION;
    if draw.shape != Some(Shape::Awkward) {
        return counted(&generate_piles(draw, draw.size, &range, lose_nim));
    }

    // Only the last pile has the top bit, and so a winning move.
    let mut piles = draw.samples(draw.size - 1, &(1..=BILLION / 2));
    piles.push(BILLION);
    counted(&draw.clamp_list(&piles, 1, &range))
}
