//! Reads inputs and writes answers, so that the code of a wrong idea holds little besides its
//! mistake.

use std::num::ParseIntError;
use std::str::FromStr;

/// Every number in the text, whatever stands between them.
pub fn parsed<T: FromStr<Err = ParseIntError>>(text: &str) -> Vec<T> {
    text.split(|letter: char| !letter.is_ascii_digit() && letter != '-')
        .filter(|word| !word.is_empty())
        .map(|word| word.parse().unwrap())
        .collect()
}

pub fn numbers(text: &str) -> Vec<i64> {
    parsed(text)
}

pub fn number(text: &str) -> i64 {
    numbers(text)[0]
}

/// The numbers after the count that opens the text.
pub fn after_count(text: &str) -> Vec<i64> {
    numbers(text).split_off(1)
}

/// Parses an input that has a count of cases, and in each case a count and that many numbers.
/// Returns each case's numbers.
pub fn counted_cases(text: &str) -> Vec<Vec<i64>> {
    let mut numbers = after_count(text).into_iter();
    let mut cases = Vec::new();
    while let Some(length) = numbers.next() {
        cases.push(numbers.by_ref().take(length as usize).collect());
    }
    cases
}

/// A line for each outcome: the first word if it is a win, else the second.
pub fn verdicts(outcomes: impl IntoIterator<Item = bool>, [win, loss]: [&str; 2]) -> String {
    let line = |won| format!("{}\n", if won { win } else { loss });
    outcomes.into_iter().map(line).collect()
}

pub fn either(wins: bool, first: &'static str, second: &'static str) -> &'static str {
    if wins {
        first
    } else {
        second
    }
}
