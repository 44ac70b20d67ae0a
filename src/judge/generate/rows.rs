//! Lists of values, which many games are played on. The size is their length.

use super::draw::{Draw, Range, Shape};

/// A list of at least `least` values.
pub fn row(draw: &mut Draw, least: i128, range: Range) -> Vec<i128> {
    let mut values = draw.samples(draw.size.max(least), &range);
    if draw.shape == Some(Shape::Awkward) {
        // Every choice ties; and with zeros, a memo that takes 0 for "unknown" never helps.
        values.fill(if range.contains(&0) { 0 } else { *range.end() });
    }
    draw.clamp_list(&values, least, &range)
}

/// The size or one less, for a game that is always won at an even length: mostly the odd one.
pub fn mostly_odd_length(draw: &mut Draw) -> i128 {
    let odd = match draw.shape {
        Some(shape) => shape != Shape::Extreme,
        None => !draw.one_in(3),
    };
    (draw.size - (draw.size + i128::from(odd)) % 2).max(1)
}
