//! Nim Product. A generated input's size is the number of pairs.

use crate::definition::{Cases, Definition, Play, Technique};
use crate::generate::{counted_lines, Draw, Generator, LARGEST};

pub const DEFINITION: Definition = Definition {
    methods: &["plain", "fast"],
    seconds: Some(10.0),
    mebibytes: Some(1024),
    ..Definition::new(
        &[Technique::NimProduct],
        Cases::Counted,
        Generator::new(1_000_000, generate),
        Play::None("it multiplies nimbers, and has no players"),
    )
};

fn generate(draw: &mut Draw) -> String {
    let pairs = draw.clamp_items(draw.size, 1, |draw, _| {
        format!("{} {}", draw.number(0..=LARGEST), draw.number(0..=LARGEST))
    });
    counted_lines(&pairs)
}
