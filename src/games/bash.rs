//! Bash's game: a move takes 1 to m stones from a heap.
//!
//! A heap can move to every smaller remainder modulo m + 1, and never to its own remainder. So the
//! remainder is its Grundy value.

/// The heap modulo `largest_take` + 1: 0 if the mover loses, otherwise the amount to take.
#[inline]
pub fn grundy_value(heap: u64, largest_take: u64) -> u64 {
    match largest_take.checked_add(1) {
        Some(modulus) => heap % modulus,
        None => heap,
    }
}

/// A text that says why the mover wins or loses, and gives the winning move if there is one.
pub fn explain(heap: u64, largest_take: u64) -> String {
    let modulus = u128::from(largest_take) + 1;
    let remainder = grundy_value(heap, largest_take);
    let advice = if remainder == 0 {
        format!("The opponent answers each take so that the two add up to {modulus}.")
    } else {
        let left = heap - remainder;
        format!("Take {remainder}, leaving {left}, a multiple of {modulus}.")
    };
    format!("{heap} mod {modulus} is {remainder}. {advice}")
}
