//! Correct building blocks that many of the wrong programs share.

pub fn xor(values: impl IntoIterator<Item = i64>) -> i64 {
    values.into_iter().fold(0, |xor, value| xor ^ value)
}

pub fn mex(values: &[i64]) -> i64 {
    (0..).find(|value| !values.contains(value)).unwrap()
}

/// Whether the mover wins each heap from 0 to `last`. `takes` lists the moves from a heap.
pub fn won_heaps<I: Iterator<Item = i64>>(last: i64, takes: impl Fn(i64) -> I) -> Vec<bool> {
    let mut won = vec![false];
    for heap in 1..=last {
        won.push(takes(heap).any(|take| !won[(heap - take) as usize]));
    }
    won
}

/// Whether the mover wins `heap`.
pub fn wins_heap<I: Iterator<Item = i64>>(heap: i64, takes: impl Fn(i64) -> I) -> bool {
    won_heaps(heap, takes)[heap as usize]
}

/// The amounts that can be taken from `heap`.
pub fn within(amounts: &[i64], heap: i64) -> impl Iterator<Item = i64> + '_ {
    amounts.iter().copied().filter(move |&it| it <= heap)
}

/// Works like `within`, but stops at the first amount that is too large. That is a mistake unless
/// the amounts are sorted.
pub fn until_too_large(amounts: &[i64], heap: i64) -> impl Iterator<Item = i64> + '_ {
    amounts.iter().copied().take_while(move |&it| it <= heap)
}
