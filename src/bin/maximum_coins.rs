//! Maximum Number of Coins You Can Get (LeetCode 1561)
//! <https://leetcode.com/problems/maximum-number-of-coins-you-can-get/>
//!
//! Until no pile is left, you choose any three. Alice takes the largest of them, you take the next,
//! and Bob takes the last. Get as many coins as you can.
//!
//! - Input: `piles`, a list. Several lists in brackets may follow each other.
//! - Output: your coins.
//! - Limits: 3 to 10^8 piles (judge: 10^5), a multiple of 3, each from 0 to 10^6 (judge: 1 to
//!   10^4).
//! - Example: `[2,4,1,2,7,8]` gives `9`.
//! - Flags: `--method plain` sorts the piles, within the same limits. `--method fast` is the
//!   default.
//!
//! # Method
//!
//! Always choose the two largest piles and the smallest. Bob then gets the smallest third, and you
//! get every second pile of the rest. Sorted, 2 4 1 2 7 8 is 1 2 2 4 7 8: Bob gets 1 and 2, Alice
//! gets 4 and 8, and you get 2 + 7 = 9.
//!
//! No choice is better. Each of your k best piles comes with one of Alice's that is no smaller, so
//! your k-th best is at most the 2k-th largest of all, and that is just what you get. Sorting takes
//! O(n log n) time, and is done in place.

use firstmove::io::{self, Argument, Flags, Reader, Writer};

pub struct Solution;

impl Solution {
    pub fn max_coins(piles: Vec<i32>) -> i32 {
        by_sorting(piles) as i32
    }
}

fn by_sorting(mut piles: Vec<i32>) -> u64 {
    piles.sort_unstable();
    // After Bob's third, the piles come in pairs: yours, then Alice's.
    let bobs_piles = piles.len() / 3;
    let mut coins = 0;
    for pair in piles[bobs_piles..].chunks(2) {
        coins += pair[0] as u64;
    }
    coins
}

/// Each of your k best piles comes with one of Alice's that is no smaller, so your k-th best is at
/// most the 2k-th largest of all. Choosing the two largest piles and the smallest each time meets
/// all those bounds: of 8 7 4 2 2 1 you get 7 and 2. A counting sort finds them in O(n + largest
/// pile) time.
fn by_counting(piles: Vec<i32>) -> u64 {
    // Count the piles of each size.
    let largest = piles.iter().fold(0, |largest, &pile| pile.max(largest));
    let mut counts = vec![0; largest as usize + 1];
    for &pile in &piles {
        counts[pile as usize] += 1;
    }

    // Hand out the largest two thirds of the piles, all piles of one size at once. You get every
    // second pile.
    let to_deal = piles.len() as u64 / 3 * 2;
    let mut dealt = 0;
    let mut coins = 0;
    for (size, count) in counts.iter().enumerate().rev() {
        let dealt_before = dealt;
        dealt = to_deal.min(dealt + count);
        let yours = dealt / 2 - dealt_before / 2;
        coins += size as u64 * yours;
    }
    coins
}

const PILE: Argument<i32> = Argument::named("piles", "a pile", 0..=1_000_000);

fn solve(input: &mut Reader, output: &mut Writer, flags: &Flags) -> io::Result {
    while input.next_case() {
        let mut piles = Vec::new();
        input.list(&PILE, 3..=100_000_000, |pile| piles.push(pile))?;
        if piles.len() % 3 != 0 {
            return input.refuse("a multiple of 3 piles", &piles.len().to_string());
        }
        if flags.has("--method plain") {
            output.line(by_sorting(piles));
        } else {
            output.line(by_counting(piles));
        }
    }
    Ok(())
}

fn main() {
    firstmove::run!(&["--method plain", "--method fast"], solve);
}
