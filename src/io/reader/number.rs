//! The types of number that can be read.

/// A type that a [`Reader`](crate::io::Reader) can read: any integer, `usize` and `isize` included.
pub trait Number: Copy + Ord + TryInto<i128> + TryFrom<i128> {}

impl<T: Copy + Ord + TryInto<i128> + TryFrom<i128>> Number for T {}

/// Converts `number` to `i128`, so that numbers of different types can be compared. A `u128` that
/// is too large becomes `i128::MAX`.
#[inline]
pub fn widen(number: impl Number) -> i128 {
    number.try_into().unwrap_or(i128::MAX)
}
