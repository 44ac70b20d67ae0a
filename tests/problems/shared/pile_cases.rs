//! Nim and its near relatives, with many cases to an input.

use crate::harness::*;

pub fn small_positions() -> Vec<Vec<i64>> {
    [
        all_lists(3, 0, 5),
        all_lists(4, 0, 2),
        random_lists(100, 2, 0, 12),
    ]
    .concat()
}

/// Returns larger positions, for Nim itself.
pub fn nim_positions() -> Vec<Vec<i64>> {
    [
        all_lists(4, 0, 7),
        random_lists(200, 3, 0, 20),
        random_lists(100, 6, 0, 3),
    ]
    .concat()
}

/// Returns larger positions, for the variants of Nim.
pub fn variant_positions() -> Vec<Vec<i64>> {
    [
        all_lists(4, 0, 5),
        random_lists(200, 2, 0, 30),
        random_lists(100, 7, 0, 2),
    ]
    .concat()
}

pub type Wins = fn(&[i64]) -> bool;

/// A problem whose input is lists of piles, and its words for a win and a loss.
pub struct Piles {
    pub problem: Problem,
    pub words: [&'static str; 2],
}

impl Piles {
    #[track_caller]
    pub fn follows_the_rules(&self, positions: &[Vec<i64>]) {
        let [win, loss] = self.words;
        let cases = positions.iter().map(|piles| counted(piles));
        self.problem
            .follows_the_rules(cases, |solved| either(solved.wins(), win, loss));
    }

    pub fn play(&self, input: &str, mut wins: impl FnMut(&[i64]) -> bool) -> String {
        verdicts(
            counted_cases(input).iter().map(|piles| wins(piles)),
            self.words,
        )
    }

    #[track_caller]
    pub fn defeats(&self, name: &str, wins: Wins) {
        self.problem.defeats(name, |input| self.play(input, wins));
    }

    #[track_caller]
    pub fn defeats_at_scale(&self, name: &str, wins: Wins) {
        self.problem
            .defeats_at_scale(name, |input| self.play(input, wins));
    }

    /// Defeats a program that is right, except that it keeps the piles of earlier cases.
    #[track_caller]
    pub fn defeats_stale_state(&self, wins: Wins) {
        self.problem.defeats("state_is_not_reset", |input| {
            let mut all = Vec::new();
            self.play(input, |piles| {
                all.extend(piles);
                wins(&all)
            })
        });
    }

    /// Defeats programs that are right, except that their arrays are too small.
    #[track_caller]
    pub fn defeats_cses_arrays(&self, wins: Wins) {
        self.problem.defeats_at_scale("array_of_100005", |input| {
            self.play(input, |piles| wins(in_array(100_005, piles)))
        });
        self.problem.defeats_at_scale("array_one_short", |input| {
            self.play(input, |piles| wins(in_array(199_999, piles)))
        });
    }
}

pub fn nim(piles: &[i64]) -> bool {
    xor_of(piles, |pile| pile) != 0
}

pub fn xor_of(piles: &[i64], value: fn(i64) -> i64) -> i64 {
    xor(piles.iter().copied().map(value))
}

pub fn odd_sum(piles: &[i64]) -> bool {
    piles.iter().sum::<i64>() % 2 == 1
}

pub fn has_unpaired(piles: &[i64]) -> bool {
    let copies = |pile| piles.iter().filter(|&other| other == pile).count();
    piles.iter().any(|pile| *pile != 0 && copies(pile) % 2 == 1)
}

pub fn misere(piles: &[i64]) -> bool {
    nim(piles) == piles.iter().any(|&pile| pile > 1)
}
