//! Adjusts a random sum of games so that it is won or lost, as the generator wants. Without this,
//! very few generated positions would be lost.

use crate::generate::Draw;

/// Replaces at most one of `parts`, so that the sum is won or lost as `Draw::wants_loss` decides.
/// `value` returns a part's Grundy value, and `substitutes` lists a part's replacements.
pub fn steer<T: Copy, Substitutes: IntoIterator<Item = T>>(
    draw: &mut Draw,
    parts: &mut [T],
    value: impl Fn(T) -> u64,
    substitutes: impl Fn(T) -> Substitutes,
) {
    let wants_loss = draw.wants_loss();
    let xor = parts.iter().fold(0, |xor, &part| xor ^ value(part));
    if (xor == 0) == wants_loss {
        return;
    }
    for part in parts.iter_mut().rev() {
        let rest = xor ^ value(*part);
        let suits = |&other: &T| (value(other) == rest) == wants_loss;
        if let Some(other) = substitutes(*part).into_iter().find(suits) {
            *part = other;
            return;
        }
    }
}
