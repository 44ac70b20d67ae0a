//! Makes small positions for tests, and writes them as inputs.

use crate::common::join;
use crate::common::random::Random;

/// Every list of 1 to `longest` numbers from `low` to `high`.
pub fn all_lists(longest: usize, low: i64, high: i64) -> Vec<Vec<i64>> {
    let mut lists = vec![vec![]];
    let mut next = 0;
    while lists[next].len() < longest {
        for value in low..=high {
            lists.push([&lists[next][..], &[value]].concat());
        }
        next += 1;
    }
    lists.split_off(1)
}

pub fn random_lists(count: usize, longest: u64, low: i64, high: i64) -> Vec<Vec<i64>> {
    let mut random = Random::new(longest ^ high as u64);
    (0..count)
        .map(|_| random.list(longest, low, high))
        .collect()
}

/// A line with the length, then a line with the numbers.
pub fn counted(list: &[i64]) -> String {
    format!("{}\n{}", list.len(), join(list, " "))
}

pub fn bracketed(list: &[i64]) -> String {
    format!("[{}]", join(list, ","))
}
