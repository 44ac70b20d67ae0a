//! A stalk of red-blue Hackenbush: a player removes an edge of their own colour, and all the edges
//! above it.
//!
//! Every stalk is a number. Grow it an edge at a time, and suppose that its value so far lies
//! above every value that Left can cut it to, and below every value that Right can cut it to. A new
//! edge of Left's lets her cut back to the value so far, which is thus her best cut. Right's cuts
//! stay as they were. So by the simplicity rule the longer stalk is the simplest number between the
//! two best cuts, and the supposition holds again. The same goes for an edge of Right's.
//!
//! So each edge counts 1 for its owner, until the first change of colour. That change puts the
//! value between two integers, and from there the edges count 1/2, 1/4, 1/8 and so on. The stalk
//! Left, Left, Right, Left is worth 1 + 1 - 1/2 + 1/4 = 7/4.

use super::dyadic::Dyadic;

/// The value of a stalk, in O(n) time. `edges` runs from the ground up, with `true` for Left's.
///
/// The result is `None` if over 64 edges stand above the first change of colour, as a [`Dyadic`]
/// has only 64 bits of fraction.
///
/// ```
/// use firstmove::games::stalk;
///
/// assert_eq!(stalk::value(&[true, true, false, true]).unwrap().to_string(), "7/4");
/// assert_eq!(stalk::value(&[false, true]).unwrap().to_string(), "-1/2");
/// ```
pub fn value(edges: &[bool]) -> Option<Dyadic> {
    let mut value = Dyadic::ZERO;
    let mut lefts_best = None;
    let mut rights_best = None;
    for &is_lefts in edges {
        if is_lefts {
            lefts_best = Some(value);
        } else {
            rights_best = Some(value);
        }
        value = Dyadic::simplest_between(lefts_best, rights_best)?;
    }
    Some(value)
}
