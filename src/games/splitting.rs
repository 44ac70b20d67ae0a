//! Grundy's game: a move splits a heap into two non-empty heaps of different sizes.
//!
//! A split leaves two independent games, so it is worth the xor of their Grundy values. A heap's
//! value is the mex of what its splits are worth. Heap 3 splits into 1 and 2, both of value 0, and
//! so gets 1. Heap 4 splits only into 1 and 3, and gets 0.
//!
//! The values are <https://oeis.org/A002188>. Achim Flammenkamp has computed them much further:
//! <http://wwwhomes.uni-bielefeld.de/achim/grundy.html>.

use super::search::mex;

/// The largest lost heap up to 10^6, which a test confirms. Nothing is claimed about larger heaps.
pub const LAST_LOSING_HEAP: usize = 1222;

/// The Grundy values of the heaps 0 to `last_heap`, which must be at most 10^6. O(n²) time.
///
/// ```
/// assert_eq!(firstmove::games::splitting::grundy_values(7), [0, 0, 0, 1, 0, 2, 1, 0]);
/// ```
pub fn grundy_values(last_heap: usize) -> Vec<u16> {
    let mut values: Vec<u16> = vec![0];
    for heap in 1..=last_heap {
        let smaller_parts = 1..=(heap - 1) / 2;
        let splits = smaller_parts.map(|part| usize::from(values[part] ^ values[heap - part]));
        let value = mex(splits);
        values.push(value as u16);
    }
    values
}
