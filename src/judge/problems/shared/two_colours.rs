//! Generates a row of pieces in two colours, 0 and 1.

use crate::generate::Draw;

/// Samples `length` pieces, as runs of 0 and of 1 in turn. No run is longer than `longest`.
pub fn sample_runs(draw: &mut Draw, length: i128, longest: i128) -> Vec<i128> {
    let mut colours = Vec::new();
    let mut colour = draw.uniform(0..=1);
    while colours.len() < length as usize {
        let run = draw.uniform(1..=longest) as usize;
        colours.resize(colours.len() + run, colour);
        colour = 1 - colour;
    }
    colours.truncate(length as usize);
    colours
}
