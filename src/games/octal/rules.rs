//! What an octal code allows.

use crate::games::take_and_break::Code;
use std::fmt;
use std::ops::Range;

/// The moves of an octal game, or of Grundy's game.
///
/// In an octal code such as `0.77`, the k-th digit after the point says what a move that takes k
/// from a heap is allowed to leave. The digit is a sum of flags: 1 for nothing, 2 for one heap, and
/// 4 for two non-empty heaps. A 4 before the point allows a split that takes nothing.
///
/// Rules print as their shortest octal code, or as `grundy`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rules {
    pub(super) code: Code,
    /// The amounts that may be taken to leave one heap, in ascending order.
    pub(super) shrinking: Vec<usize>,
    /// The amounts that may be taken to leave two heaps, in ascending order.
    pub(super) splitting: Vec<usize>,
}

impl Rules {
    /// Reads an octal code or a game's name, or returns `None`. A code is `0.`, `4.` or `.` and
    /// then 1 to 32 octal digits. The names are `kayles` (0.77), `dawsons-chess` (0.137),
    /// `dawsons-kayles` (0.07), `officers` (0.6) and `grundy` (split a heap into unequal parts,
    /// which no code describes). Letter case and double quotes around the text do not matter.
    ///
    /// ```
    /// use firstmove::games::octal::Rules;
    ///
    /// assert_eq!(Rules::parse("kayles"), Rules::parse(".770"));
    /// assert_eq!(Rules::parse("kayles").unwrap().to_string(), "0.77");
    /// assert_eq!(Rules::parse("0.78"), None);
    /// ```
    pub fn parse(text: &str) -> Option<Self> {
        Code::parse(text.as_bytes()).map(Rules::from)
    }

    /// An upper bound on the heaps that a table can reach with a budget of `BUDGET` steps.
    ///
    /// An octal game has no fixed limit, because a period might be proven at any time. For Grundy's
    /// game no period can be proven. Steps are counted in the same way on every processor, so in
    /// that game the budget always runs out at the same heap.
    pub fn largest_heap(&self) -> u64 {
        if self.is_octal() {
            u64::MAX
        } else {
            33_444_730
        }
    }

    /// False only for Grundy's game, to which the periodicity theorem does not apply.
    pub fn is_octal(&self) -> bool {
        self.code.is_octal()
    }

    /// The most that a move can take.
    pub(super) fn largest_amount(&self) -> usize {
        self.code.largest_amount()
    }

    /// The sizes that the smaller part can have when `total` is split.
    pub(super) fn smaller_parts(&self, total: usize) -> Range<usize> {
        if self.is_octal() {
            1..total / 2 + 1
        } else {
            1..total.div_ceil(2)
        }
    }
}

impl From<Code> for Rules {
    fn from(code: Code) -> Self {
        let amounts_with = |bit: u32| {
            let amounts = 0..=code.largest_amount();
            amounts.filter(|&k| code.digit(k) & bit != 0).collect()
        };
        Rules {
            shrinking: amounts_with(2),
            splitting: amounts_with(4),
            code,
        }
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        if !self.is_octal() {
            return formatter.write_str("grundy");
        }
        write!(formatter, "{}.", self.code.digit(0))?;
        for amount in 1..=self.largest_amount().max(1) {
            write!(formatter, "{}", self.code.digit(amount))?;
        }
        Ok(())
    }
}
