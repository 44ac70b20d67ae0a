//! The xor (Walsh-Hadamard) transform, which counts the ways to pick numbers with a given xor.
//!
//! Let sign(s, x) be -1 if s and x share an odd number of 1 bits, and else 1. Entry s of a table's
//! transform is the sum, over all x, of sign(s, x) times the table's entry x.
//!
//! - Pick x from one table of counts and y from another, and count the pairs by x xor y. The
//!   transform of that count is the product of the two tables' transforms, entry by entry, because
//!   sign(s, x) · sign(s, y) = sign(s, x xor y).
//! - For any x but 0, sign(s, x) sums to 0 over all s. So a transform's entries add up to the
//!   table's entry 0 times the length, and transforming twice multiplies each entry by the length.

/// Transforms `table` in O(n log n) time. No entry grows past the sum of the original entries'
/// absolute values.
///
/// Panics unless the length is a power of two.
///
/// ```
/// use firstmove::games::xor_transform::transform;
///
/// // Of the pairs of piles of 1 or 2 stones, two have the xor 0 and two have 3.
/// let mut piles = [0, 1, 1, 0];
/// transform(&mut piles);
/// let mut pairs = piles.map(|entry| entry * entry);
/// transform(&mut pairs);
/// assert_eq!(pairs.map(|entry| entry / 4), [2, 0, 0, 2]);
/// ```
pub fn transform(table: &mut [i64]) {
    assert!(table.len().is_power_of_two());
    // The sign of each term in the transform is a product with one factor for each bit of the
    // index, so the bits can be handled one at a time.
    for shift in 0..table.len().ilog2() {
        let bit = 1 << shift;
        for index in (0..table.len()).filter(|index| index & bit == 0) {
            let without_bit = table[index];
            let with_bit = table[index + bit];
            table[index] = without_bit + with_bit;
            table[index + bit] = without_bit - with_bit;
        }
    }
}
