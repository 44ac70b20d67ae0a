//! The Period of an Octal Game. A generated input's size is the number of octal codes, such as
//! `0.77`.

use super::shared::octal::{any_code, explore, read_code_choices};
use crate::definition::{Cases, Definition, Play, Technique};
use crate::generate::{Draw, Generator};

pub const DEFINITION: Definition = Definition {
    methods: &["plain", "fast"],
    ..Definition::new(
        &[Technique::Grundy, Technique::Splitting],
        Cases::ToTheEnd,
        Generator::new(100, generate).read_by(read_choices),
        Play::None("its input is a game's rules, with no heaps; octal_game plays the same games"),
    )
};

fn generate(draw: &mut Draw) -> String {
    let codes = draw.clamp_items(draw.size, 1, |draw, _| {
        let code = any_code(draw);
        if code == "grundy" || explore(&code).period().is_some() {
            code
        } else {
            // This octal game's Grundy values might have no period, or one that is slow to prove.
            // Use the game Kayles instead, whose octal code is 0.77.
            "0.77".to_owned()
        }
    });
    codes.join("\n")
}

fn read_choices(text: &str) -> Option<Vec<i128>> {
    let mut numbers = vec![text.split_whitespace().count() as i128];
    for code in text.split_whitespace() {
        numbers.extend(read_code_choices(code)?);
    }
    Some(numbers)
}
