//! A simple stone game (POJ 3922)
//! <http://poj.org/problem?id=3922>
//!
//! Two players take turns removing stones from a pile of n. The first takes from 1 to n-1. After
//! that, each takes from 1 to k times what the other just took. Whoever takes the last stone wins.
//!
//! - Input: `t`, then t cases `n k`.
//! - Output: for case i, `Case i: ` and then the least opening that wins, or `lose`.
//! - Limits: any number of cases (judge: 20); n from 2 to 10^12 (judge: 10^8); k from 1 to 10^6
//!   (judge: 10^5).
//! - Example: `2 / 34 2 / 19 3` gives `Case 1: lose / Case 2: 4` (`/` is a line break).
//!
//! # Method
//!
//! This generalises Fibonacci Nim. Build a sequence that starts with 1. To get the term after a,
//! add to a the least term b with k · b >= a. For k = 3 the terms are 1 2 3 4 6 8 11 15 21.
//!
//! Write n greedily as a sum of terms, as in 19 = 15 + 4. After a part a, less than b is left, so
//! each part is more than k times the next. Call such a sum spaced. A spaced sum stays below the
//! term that follows its largest part, so every number has only one spaced sum.
//!
//! The mover wins exactly if allowed to take the smallest part p, which is 4 in the example. Taking
//! p leaves a smallest part above k · p, which the opponent may not take. Taking x < p leaves a
//! smallest part of at most k · x, or else the parts of p - x and of x would be a second spaced sum
//! for p. The opening may not take the whole pile, so the first player loses if n is itself a term.
//! O(k log n) time and space.

use firstmove::io::{self, Reader, Writer};

fn solve(input: &mut Reader, output: &mut Writer) -> io::Result {
    let cases: u64 = input.number("the number of cases", 1..=u64::MAX)?;
    for case in 1..=cases {
        let stones: u64 = input.number("the number of stones", 2..=1_000_000_000_000)?;
        let k: u64 = input.number("the factor k", 1..=1_000_000)?;
        input.end_case()?;

        let opening = smallest_part(stones, &terms_up_to(stones, k));
        if opening == stones {
            output.line(format!("Case {case}: lose"));
        } else {
            output.line(format!("Case {case}: {opening}"));
        }
    }
    Ok(())
}

/// The terms of the sequence, until one is at least `stones`.
fn terms_up_to(stones: u64, k: u64) -> Vec<u64> {
    let mut terms = vec![1];
    let mut last = 1;
    // The term to add only grows, so its index never has to move back.
    let mut index_to_add = 0;
    while last < stones {
        while k * terms[index_to_add] < last {
            index_to_add += 1;
        }
        last += terms[index_to_add];
        terms.push(last);
    }
    terms
}

/// The smallest part when `rest` is written greedily as a sum of `terms`.
fn smallest_part(mut rest: u64, terms: &[u64]) -> u64 {
    loop {
        let terms_that_fit = terms.partition_point(|&term| term <= rest);
        let part = terms[terms_that_fit - 1];
        if part == rest {
            return part;
        }
        rest -= part;
    }
}

fn main() {
    firstmove::run!(solve);
}
