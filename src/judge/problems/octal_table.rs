//! Grundy Values of an Octal Game. A generated input's size is the largest heap size in the table.

use super::shared::octal::{any_code, read_input_choices};
use crate::definition::{Cases, Definition, Play, Technique};
use crate::generate::{Draw, Generator};

pub const DEFINITION: Definition = Definition {
    methods: &["plain", "fast"],
    ..Definition::new(
        &[Technique::Grundy, Technique::Splitting],
        Cases::One,
        Generator::new(10_000, generate).read_by(read_input_choices),
        Play::None("its answer is a table of values; octal_game plays the same games"),
    )
};

fn generate(draw: &mut Draw) -> String {
    let code = any_code(draw);
    let last_heap = draw.clamp(draw.size, 0..=draw.limit);
    format!("{code} {last_heap}")
}
