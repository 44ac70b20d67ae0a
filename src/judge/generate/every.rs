//! Lists all the inputs of a problem that has few.
//!
//! A generator's choices is run like an odometer: each number goes through its range, the last one
//! fastest. A range may depend on the numbers before it, so each choices is played to learn them.

use super::{Draw, Generator};
use std::collections::HashSet;

const MOST_TAPES: i128 = 10_000;
/// A list is no longer than the rest of its choices, so this leaves room for long ones.
const PADDING: usize = 1000;

/// Every input that `generator` can make, from small to large; `None` if they are too many.
pub fn every_input(generator: &Generator) -> Option<Vec<String>> {
    every_input_within(generator, MOST_TAPES)
}

/// The same, if it takes no more than `most_tapes` tapes to list them.
pub fn every_input_within(generator: &Generator, most_tapes: i128) -> Option<Vec<String>> {
    let mut texts = Vec::new();
    let mut numbers = Vec::new();
    for _ in 0..most_tapes {
        // Padding is held to the start of each range.
        numbers.extend([i128::MIN; PADDING]);
        let (text, choices) = generator.record(Draw::playing(numbers));
        texts.push(text);

        // One choices with very many choices shows that it is not worth going on.
        let widths = choices
            .ranges
            .iter()
            .map(|range| range.end() - range.start() + 1);
        let count = widths.fold(1, i128::saturating_mul);
        if count > 10 * most_tapes {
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
