//! Finds the longest suffix of a sequence that also appears earlier in it. In 7 0 1 0 1 0, the
//! suffix 0 1 0 also appears 2 places earlier. The caller decides whether such a repeat proves a
//! period.

/// A repeated suffix: each of the last `matched` terms equals the term `distance` places before it.
#[derive(Clone, Copy)]
pub struct Repeat {
    pub distance: usize,
    pub matched: usize,
}

/// The repeat that matches the most terms, with the least distance if there are several. The search
/// stops as soon as `enough` terms match.
///
/// This is the prefix function of Knuth, Morris and Pratt, on the terms read backwards. O(n) time,
/// and O(`enough`) space at most. Panics if a repeat matches 2^32 terms and `enough` is larger
/// still.
pub fn longest_repeat<T: PartialEq>(terms: &[T], enough: usize) -> Repeat {
    let back = |steps: usize| &terms[terms.len() - 1 - steps];
    let mut best = Repeat {
        distance: 1,
        matched: 0,
    };
    // Among the last i + 1 terms, `borders[i]` is the length of the longest proper prefix that is
    // also a suffix.
    let mut borders: Vec<u32> = vec![0; enough.min(terms.len())];
    let mut matched = 0;
    for steps in 1..terms.len() {
        // Fall back to shorter and shorter matches, until one can be extended by this term.
        while matched > 0 && back(steps) != back(matched) {
            matched = borders[matched - 1] as usize;
        }
        if back(steps) == back(matched) {
            matched += 1;
        }
        if matched > best.matched {
            best.distance = steps + 1 - matched;
            best.matched = matched;
            if matched == enough {
                break;
            }
            assert!(matched <= u32::MAX as usize);
        }
        if let Some(border) = borders.get_mut(steps) {
            *border = matched as u32;
        }
    }
    best
}
