//! Formats that the inputs of many problems share.

use std::fmt::{Display, Write};

pub fn join<T: Display>(items: &[T], separator: &str) -> String {
    let mut text = String::new();
    for (index, item) in items.iter().enumerate() {
        let _ = write!(text, "{}{item}", if index == 0 { "" } else { separator });
    }
    text
}

/// Writes the length on one line, and the numbers on the next.
pub fn counted(numbers: &[i128]) -> String {
    format!("{}\n{}", numbers.len(), join(numbers, " "))
}

/// Writes the number of cases, and then each case from the start of a new line.
pub fn counted_lines<T: Display>(cases: &[T]) -> String {
    format!("{}\n{}", cases.len(), join(cases, "\n"))
}

pub fn bracketed<T: Display>(items: &[T]) -> String {
    format!("[{}]", join(items, ","))
}
