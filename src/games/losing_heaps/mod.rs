//! Who wins a subtraction game on one heap, for 64 heaps at a time.
//!
//! A heap is won if it lies one of the amounts above a lost heap. Keep a bitset with one bit for
//! each heap, set if the heap is lost. Shifting the bitset up by an amount shows the heaps that can
//! be won by taking that amount. If 0, 1, 5 and 6 are lost, then taking 100 wins the heaps 100,
//! 101, 105 and 106.
//!
//! The rule for won and lost heaps is in Thomas S. Ferguson, "Game Theory", part I, section 1.

mod heaps;
mod small_amounts;

pub use heaps::LosingHeaps;
