//! Moves that choose any set of the heaps that are not empty.

use crate::generate::join;

/// The indexes of some heaps, in increasing order.
pub type HeapSet = Vec<usize>;

pub fn not_empty(heaps: &[u64]) -> impl Iterator<Item = usize> + '_ {
    (0..heaps.len()).filter(|&index| heaps[index] > 0)
}

/// Lists every set of non-empty heaps, starting with the empty set. Only the first 64 such heaps
/// are used, since nobody can list more than 2^64 sets anyway.
pub fn all(heaps: &[u64]) -> impl Iterator<Item = HeapSet> {
    let indexes = Vec::from_iter(not_empty(heaps).take(64));
    let count = 1_u128 << indexes.len();
    (0..count).map(move |bits| chosen_by(bits as u64, &indexes))
}

/// Returns each `indexes[i]` for which bit i of `bits` is set. There must be at most 64 indexes.
pub fn chosen_by(bits: u64, indexes: &[usize]) -> Vec<usize> {
    let places = (0..indexes.len()).filter(|place| (bits >> place) & 1 == 1);
    places.map(|place| indexes[place]).collect()
}

/// Writes the numbers of the heaps, counted from 1, or `none` for the empty set.
pub fn write(set: &HeapSet) -> String {
    if set.is_empty() {
        return "none".to_owned();
    }
    join(&Vec::from_iter(set.iter().map(|index| index + 1)), " ")
}

/// Reads a set as `write` writes it. The numbers may come in any order, but must not repeat.
pub fn read(heaps: &[u64], words: &[String]) -> Option<HeapSet> {
    if words == ["none"] {
        return Some(Vec::new());
    }
    let mut set = Vec::new();
    for word in words {
        let index = word.parse::<usize>().ok()?.checked_sub(1)?;
        if *heaps.get(index)? == 0 {
            return None;
        }
        set.push(index);
    }
    set.sort_unstable();
    set.dedup();
    (!set.is_empty() && set.len() == words.len()).then_some(set)
}
