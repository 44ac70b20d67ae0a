//! Lists every valid input of a problem, if there are few of them.
//!
//! The choice sequence counts up like an odometer: each number goes through its range, and the last
//! number changes fastest. A number's range may depend on the numbers before it, so each sequence
//! is played back to learn its ranges.

use super::{Draw, Generator};
use std::collections::HashSet;

const MOST_SEQUENCES: i128 = 10_000;
/// How many spare numbers are appended to a choice sequence so that long lists are possible. A list
/// that is played back gets no more items than there are numbers left, unless its minimum is more.
const PADDING: usize = 1000;

/// Returns every input that `generator` can make, from small to large, or `None` if there are too
/// many.
pub fn every_input(generator: &Generator) -> Option<Vec<String>> {
    every_input_within(generator, MOST_SEQUENCES)
}

/// Works like `every_input`, but gives up after `most_sequences` choice sequences.
pub fn every_input_within(generator: &Generator, most_sequences: i128) -> Option<Vec<String>> {
    let mut texts = Vec::new();
    let mut numbers = Vec::new();
    for _ in 0..most_sequences {
        // Clamping turns each `i128::MIN` into the lowest value of its range.
        numbers.extend([i128::MIN; PADDING]);
        let (text, choices) = generator.record(Draw::playing(numbers));
        texts.push(text);

        // If the ranges of this one sequence already allow far too many combinations, give up
        // early.
        let widths = choices
            .ranges
            .iter()
            .map(|range| range.end() - range.start() + 1);
        let count = widths.fold(1, i128::saturating_mul);
        if count > 10 * most_sequences {
            return None;
        }

        // Raise the last number that can rise, and drop those after it.
        numbers = choices.numbers;
        let can_rise = |&place: &usize| numbers[place] < *choices.ranges[place].end();
        let Some(place) = (0..numbers.len()).rfind(can_rise) else {
            let mut seen = HashSet::new();
            texts.retain(|text| seen.insert(text.clone()));
            return Some(texts);
        };
        numbers[place] += 1;
        numbers.truncate(place + 1);
    }
    None
}
