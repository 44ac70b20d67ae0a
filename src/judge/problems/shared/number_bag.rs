//! A multiset of numbers, for games in which a move can take any of the numbers. A move is written
//! as the values that it takes.

use crate::rules::{numbers, picture};
use firstmove::io::{self, Argument, Reader};
use std::ops::RangeInclusive;

/// The order of the numbers does not matter to the game, so they are kept sorted.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Bag(Vec<u64>);

impl Bag {
    /// Reads a list, as LeetCode writes it.
    pub fn read(
        input: &mut Reader,
        number: &Argument<u64>,
        lengths: RangeInclusive<u64>,
    ) -> io::Result<Bag> {
        let mut numbers = Vec::new();
        input.list(number, lengths, |number| numbers.push(number))?;
        numbers.sort_unstable();
        Ok(Bag(numbers))
    }

    pub fn sorted(&self) -> &[u64] {
        &self.0
    }

    /// Lists the index of the first copy of each distinct number, looking only at indexes from
    /// `start` on.
    pub fn distinct_from(&self, start: usize) -> impl Iterator<Item = usize> + '_ {
        let is_new = move |&place: &usize| place == start || self.0[place] != self.0[place - 1];
        (start..self.0.len()).filter(is_new)
    }

    /// Lists each distinct number once.
    pub fn distinct(&self) -> impl Iterator<Item = u64> + '_ {
        self.distinct_from(0).map(|place| self.0[place])
    }

    /// Returns the bag without the numbers in `taken`, or `None` if it does not hold them all.
    pub fn without(&self, taken: &[u64]) -> Option<Bag> {
        let mut rest = self.0.clone();
        for number in taken {
            rest.remove(rest.binary_search(number).ok()?);
        }
        Some(Bag(rest))
    }

    /// Parses a move as `N` numbers and sorts them. Returns `None` unless the bag holds them all.
    pub fn named<const N: usize>(&self, words: &[String]) -> Option<[u64; N]> {
        let mut named = numbers(words)?;
        named.sort_unstable();
        self.without(&named).and(Some(named))
    }

    pub fn picture(&self) -> String {
        picture::row(&self.0)
    }
}
