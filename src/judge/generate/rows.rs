//! Generates the list of values on which many games are played. The input's size is the list's
//! length.

use super::draw::{Draw, Range, Shape};

/// Returns a list of values in `range`, with at least `least` items.
pub fn row(draw: &mut Draw, least: i128, range: Range) -> Vec<i128> {
    let mut values = draw.samples(draw.size.max(least), &range);
    if draw.shape == Some(Shape::Adversarial) {
        // Equal values make all moves equally good. Zeros also defeat a memo that uses 0 to mean
        // "not computed yet".
        values.fill(if range.contains(&0) { 0 } else { *range.end() });
    }
    draw.clamp_list(&values, least, &range)
}

/// Returns a list's length: `draw.size` or one less, usually whichever is odd. This is for games
/// in which the first player always wins at an even length.
pub fn mostly_odd_length(draw: &mut Draw) -> i128 {
    let odd = match draw.shape {
        Some(shape) => shape != Shape::Extreme,
        None => !draw.one_in(3),
    };
    (draw.size - (draw.size + i128::from(odd)) % 2).max(1)
}
