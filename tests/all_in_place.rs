//! Lists every part that a problem still lacks. The file's name sorts first, so `cargo test` runs
//! it before the slow tests.

mod common;

use common::*;
use std::fs;

/// Returns the text of a file, or an empty string if the file is missing.
fn text(path: &str) -> String {
    fs::read_to_string(root().join(path)).unwrap_or_default()
}

#[test]
fn every_problem_has_its_four_parts_and_its_line() {
    let mut missing = Vec::new();
    for problem in problems() {
        let solution = format!("src/bin/{problem}.rs");
        let definition = format!("src/judge/problems/{problem}.rs");
        let tests = format!("tests/problems/{problem}.rs");
        let line = format!("pub mod {problem};");
        let name = format!("Problem::new(\"{problem}\")");
        let mut wanted = vec![
            (&*solution, "//! - Input: "),
            (&solution, "//! - Output: "),
            (&solution, "//! - Limits: "),
            (&solution, "//! - Example: "),
            (&solution, "//! # Method"),
            (&definition, "pub const DEFINITION"),
            ("src/judge/problems/mod.rs", &line),
            (&tests, &name),
            (&tests, "fn defeats_wrong_ideas"),
        ];
        wanted.extend(is_leetcodes(&problem).then_some((&*solution, "impl Solution {")));
        for (file, part) in wanted {
            if !text(file).contains(part) {
                missing.push(format!("{file} lacks {part:?}"));
            }
        }

        let files = fs::read_dir(root().join("inputs").join(&problem)).map_or(0, Iterator::count);
        if files < 6 {
            missing.push(format!("inputs/{problem} needs three fixtures"));
        }
    }
    assert!(missing.is_empty(), "\n{}\n", missing.join("\n"));
}
