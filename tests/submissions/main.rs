//! Exports and bundles, compiled by plain `rustc` and run.
//!
//! To stay quick, these tests use one edition and compile only a sample, unless `JUDGES_RUSTC`
//! names a compiler. `.ci/run` names the current one, and then 1.75.

#[path = "../common/mod.rs"]
mod common;
mod compiler;
mod damage;
mod library;

mod bundles;
mod exports;
mod hard_sources;
mod leetcode;
mod own_programs;
mod searches;
mod writing;

// The files that `judge export` copies from belong to no crate. They are modules here only so that
// the compiler, rustfmt and clippy check them.
#[allow(dead_code, unused_imports)]
#[path = "../../src/io/export/line_by_line.rs"]
mod line_by_line;

#[allow(dead_code, unused_imports, clippy::duplicate_mod)]
#[path = "../../src/io/export/whole_input.rs"]
mod whole_input;

#[allow(dead_code)]
#[path = "../../src/io/export/split_texts.rs"]
mod split_texts;
