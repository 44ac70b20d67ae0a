//! Sum Game (LeetCode 1927)
//! <https://leetcode.com/problems/sum-game/>
//!
//! A text of even length holds digits and question marks. Alice and then Bob take turns writing a
//! digit over any `?`. When none is left, Bob wins if the two halves have the same sum of digits,
//! and Alice wins if not.
//!
//! - Input: `num`, a text. Several texts may follow each other.
//! - Output: `true` if Alice wins, else `false`.
//! - Limits: an even length from 2 to 10^8 (judge: 10^5).
//! - Example: `"25??"` gives `true`.
//!
//! # Method
//!
//! Count each `?` as 4.5, the middle of the digits. Bob wins exactly if the halves are then equal.
//! - If they are equal, the marks are even in number, and he undoes each digit x of Alice's: with
//!   9 - x in the same half, or x in the other. In "81??" he makes the right half 9.
//! - If they differ and the marks are even, she widens the gap by 4.5 each turn with a 0 or a 9,
//!   and he can narrow it by no more. In "25??" she writes a 9, which is already more than 7.
//! - If the marks are odd, they differ. She writes last, and at most one digit makes a tie.
//!
//! O(n) time and O(1) space.

use firstmove::io::{self, Reader, Writer};

pub struct Solution;

impl Solution {
    pub fn sum_game(num: String) -> bool {
        let (left, right) = num.split_at(num.len() / 2);
        doubled_sum(left) != doubled_sum(right)
    }
}

/// Twice the sum of the digits, so that a `?` counts as the integer 9 instead of 4.5.
fn doubled_sum(half: &str) -> u32 {
    let mut sum = 0;
    for letter in half.bytes() {
        sum += match letter {
            b'?' => 9,
            digit => 2 * u32::from(digit - b'0'),
        };
    }
    sum
}

fn solve(input: &mut Reader, output: &mut Writer) -> io::Result {
    while input.next_case() {
        let num = input.named_text("num", "a text", "0123456789?", 2..=100_000_000)?;
        if num.len() % 2 == 1 {
            return input.refuse("a text of even length", &format!("length {}", num.len()));
        }
        output.line(Solution::sum_game(num));
    }
    Ok(())
}

fn main() {
    firstmove::run!(solve);
}
