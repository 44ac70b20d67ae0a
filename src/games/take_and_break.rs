//! Octal games, computed straight from their rules by trying every move.

use std::ops::Range;

/// The rules of an octal game, or of Grundy's game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Code {
    /// Digit k says what a move that takes k is allowed to leave. The digit is a sum of flags: 1
    /// for nothing, 2 for one heap, and 4 for two heaps.
    digits: Vec<u32>,
    /// Whether the two parts of a split must differ in size, as in Grundy's game.
    unequal: bool,
}

impl Code {
    /// Reads an octal code such as `0.77`, or a game's name such as `kayles` in any letter case.
    /// Double quotes around the word are allowed. Returns `None` for anything else.
    pub fn parse(word: &[u8]) -> Option<Code> {
        let word = String::from_utf8_lossy(word).to_ascii_lowercase();
        let in_quotes = word
            .strip_prefix('"')
            .and_then(|rest| rest.strip_suffix('"'));
        let name = in_quotes.unwrap_or(&word);
        let code = match name {
            "kayles" => "0.77",
            "dawsons-chess" => "0.137",
            "dawsons-kayles" => "0.07",
            "officers" => "0.6",
            "grundy" => "4.0",
            code => code,
        };
        let (before, after) = code.split_once('.')?;
        if !["", "0", "4"].contains(&before) || !(1..=32).contains(&after.len()) {
            return None;
        }
        let mut digits = vec![if before == "4" { 4 } else { 0 }];
        for digit in after.trim_end_matches('0').chars() {
            digits.push(digit.to_digit(8)?);
        }
        let unequal = name == "grundy";
        Some(Code { digits, unequal })
    }

    /// False only for Grundy's game, which no octal code can describe.
    pub fn is_octal(&self) -> bool {
        !self.unequal
    }

    /// The octal digit that says what a move that takes `amount` is allowed to leave. It is a sum
    /// of flags: 1 for nothing, 2 for one heap, and 4 for two heaps.
    pub(super) fn digit(&self, amount: usize) -> u32 {
        self.digits.get(amount).copied().unwrap_or(0)
    }

    /// The most that a move can take.
    pub fn largest_amount(&self) -> usize {
        self.digits.len() - 1
    }

    /// The legal sizes of the smaller part, when `amount` is taken from `heap` and the rest is
    /// split. A part of 0 stands for no split. Panics if `amount` is above `heap` or above
    /// `largest_amount()`.
    pub fn parts(&self, heap: usize, amount: usize) -> Range<usize> {
        let digit = self.digits[amount];
        let rest = heap - amount;

        // Without a split, the move leaves nothing (flag 1 of the digit) or one heap (flag 2).
        let unsplit_bit = if rest == 0 { 1 } else { 2 };
        let first = if digit & unsplit_bit != 0 { 0 } else { 1 };

        // If the digit allows a split (flag 4), the smaller part can be up to half of the rest.
        if digit & 4 == 0 {
            first..1
        } else if self.unequal {
            first..rest.div_ceil(2)
        } else {
            first..rest / 2 + 1
        }
    }

    /// The Grundy value of the heap `values.len()`, given the `values` of all smaller heaps. Panics
    /// if the result is above 65,535.
    pub fn next_value(&self, values: &[u16]) -> u16 {
        let heap = values.len();
        // An xor of two numbers is at most their sum, so by induction no heap's value is above
        // twice its size.
        let mut is_option = vec![false; 2 * heap + 2];
        for amount in 0..self.digits.len().min(heap + 1) {
            for part in self.parts(heap, amount) {
                is_option[usize::from(values[part] ^ values[heap - amount - part])] = true;
            }
        }
        let mex = (0..=u16::MAX).find(|&value| !is_option[usize::from(value)]);
        mex.expect("a value of 16 bits")
    }

    /// The least start s and length p of a period, if `values` prove one. O(n²) time at worst.
    ///
    /// By Guy and Smith's theorem, 2s + 2p + t values prove it, if s ≥ 1 and no move takes more
    /// than t. The reason is that any move from a later heap n leaves a part of s + p or more.
    /// Making that part smaller by p gives a move from the heap n - p to the same value, and the
    /// converse holds too. So the heaps n and n - p have the same mex.
    pub fn proven_period(&self, values: &[u16]) -> Option<(usize, usize)> {
        for length in 1..=values.len() / 2 {
            let mut start = values.len() - length;
            while start > 0 && values[start - 1] == values[start - 1 + length] {
                start -= 1;
            }
            let needed = 2 * start.max(1) + 2 * length + self.largest_amount();
            if values.len() >= needed && !self.unequal {
                return Some((start, length));
            }
        }
        None
    }
}
