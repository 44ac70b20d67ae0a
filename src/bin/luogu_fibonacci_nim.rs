//! HRPA: Fibonacci Nim (Luogu P6487)
//! <https://www.luogu.com.cn/problem/P6487>
//!
//! Two players take turns removing stones from one heap. The first move takes any positive amount,
//! even all; each later one takes from 1 to twice the amount before it. Whoever takes the last
//! stone wins.
//!
//! - Input: `n`, the size of the heap. Several cases may follow each other.
//! - Output: the smallest first amount that wins.
//! - Limits: n from 1 to 2^64-1 (judge: 2 to 10^15).
//! - Example: `7` gives `2`.
//!
//! # Method
//!
//! Write n greedily as a sum of the Fibonacci numbers 1, 2, 3, 5, 8, ..., as in 20 = 13 + 5 + 2. No
//! two terms are neighbours in that list, or their sum would have been taken. The mover wins
//! exactly when allowed to take the smallest term F, so that is the answer: 2 for 20. By induction:
//!
//! - Taking F wins. The next term, if any, is no neighbour of F, so it is more than 2F, and the
//!   opponent may not take it.
//! - Taking t < F loses. It puts the terms of F - t in place of F. Let G be their smallest: the
//!   opponent may take it, since G ≤ 2t. If not, t < G / 2 would be below the Fibonacci number
//!   before G, and the terms of F - t and of t would add up to F with no two neighbours. But such
//!   a sum lies strictly between its largest term and the next Fibonacci number (8 + 3 + 1 < 13).
//!
//! O(log n) time and space.

use firstmove::io::{self, Reader, Writer};

fn solve(input: &mut Reader, output: &mut Writer) -> io::Result {
    // All the Fibonacci numbers that fit in 64 bits.
    let mut fibonacci: [u64; 92] = [1; 92];
    fibonacci[1] = 2;
    for index in 2..fibonacci.len() {
        fibonacci[index] = fibonacci[index - 1] + fibonacci[index - 2];
    }

    while input.next_case() {
        let heap: u64 = input.number("the heap", 1..=u64::MAX)?;
        input.end_case()?;
        output.line(smallest_term(heap, &fibonacci));
    }
    Ok(())
}

/// The smallest term when `rest` is written greedily as a sum of Fibonacci numbers.
fn smallest_term(mut rest: u64, fibonacci: &[u64]) -> u64 {
    for &term in fibonacci.iter().rev() {
        if term == rest {
            break;
        }
        if term < rest {
            rest -= term;
        }
    }
    rest
}

fn main() {
    firstmove::run!(solve);
}
