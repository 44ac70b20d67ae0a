//! Runs the real binaries on each form of input that the reader accepts or refuses.

#[path = "../common/mod.rs"]
mod common;

mod asserts;
mod doubts;
mod forms;
mod process;
mod promises;
mod refusals;
mod typed;
