//! Octal games: a move takes from one heap, and may split what is left in two.
//!
//! A code such as `0.77` gives the [`Rules`]. A split leaves two independent games, so it is worth
//! the xor of their Grundy values. The values that a heap can move to are its *options*, and its
//! own value is their mex. A [`Table`] computes values until they prove a [`Period`], which then
//! gives the value of any heap.
//!
//! ```
//! use firstmove::games::octal::{Period, Rules, Table, BUDGET};
//!
//! let mut kayles = Table::new(Rules::parse("0.77").unwrap(), BUDGET);
//! assert!(kayles.reach(u64::MAX, &mut |_, _| {}));
//! assert_eq!(kayles.period(), Some(Period { start: 71, length: 12 }));
//! assert_eq!(kayles.value(1_000_000_000_000), 1);
//! ```
//!
//! # How the values are computed
//!
//! A heap of n has about n / 2 splits, and the definition tries them all. Each step below avoids
//! more of them, and all are exact: a poor guess costs time only. They are best read in this order.
//!
//! | File | Idea |
//! |---|---|
//! | `search.rs` | Test whether one given value is an option, for 16 splits at once. |
//! | `marks.rs` | First mark the values of a few splits, so that few values need that test. |
//! | `rare.rs` | Half of the values can come only from a split with one of a few rare heaps. |
//! | `blocks.rs` | Mark the splits with one part for 504 heaps at once, by shifting bitsets. |
//! | `stage.rs` | Combine the steps above to get the value of one heap. |
//! | `plan.rs` | Guess from the values so far which steps will save time; `engine.rs` runs them. |
//! | `period.rs` | Stop once the values are proven to repeat. |

#[cfg(target_arch = "x86_64")]
mod avx2;
mod blocks;
mod engine;
mod kernel;
mod marks;
mod period;
mod plan;
mod portable;
mod rare;
mod rules;
mod search;
mod stage;
mod table;

pub use period::Period;
pub use rules::Rules;
pub use table::{Move, OverBudget, Table, BUDGET, MOST_VALUES};

#[cfg(test)]
mod tests;
