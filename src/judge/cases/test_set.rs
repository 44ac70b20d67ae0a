//! Writes a test set: generated cases from small to large, mixed with fixtures (our stored cases).

use super::{Case, InputSource, Reference, Reply, Seen};
use crate::data::Data;
use crate::files::save_case;
use crate::generate::{Choices, Generator};
use crate::process::Runner;
use crate::{terminal, Result};
use std::cmp::Reverse;
use std::collections::HashMap;
use std::path::Path;

/// How many seeds are tried, in search of an input that is not in the set yet.
const TRIES: u64 = 20;
/// How many inputs are generated to learn how large an input of a given size can be.
const SAMPLES: u64 = 12;

pub struct TestSet {
    pub inputs: InputSource,
    pub reference: Reference,
    pub runner: Runner,
    pub first_seed: u64,
    /// The size of the last case. It is lowered if the brute force is too slow.
    pub top_size: u64,
    pub seen: Seen,
}

impl TestSet {
    /// Writes `count` cases, of which at most half are `fixtures`.
    pub fn write(&mut self, folder: &Path, count: u64, fixtures: &[Case]) -> Result {
        // Choose the fixtures first. Generated cases then fill the rest of the count.
        let mut waiting = Vec::new();
        for text in self.best_fixtures(fixtures)? {
            if waiting.len() as u64 == count / 2 {
                break;
            }
            if let Reply::Answer(answer) = self.reference.reply(&text)? {
                self.seen.insert(&text);
                waiting.push((text, answer));
            }
        }
        waiting.sort_by_key(|(text, _)| (text.len(), text.clone()));

        // Merge fixtures and generated cases by length, but end with the last generated case.
        let generated = count - waiting.len() as u64;
        let mut written = 0;
        for number in 1..=generated {
            terminal::progress(&format!("writing case {} of {count}", written + 1));
            let case = self.generate(number, generated)?;
            let is_due = |text: &str| number == generated || text.len() <= case.0.len();
            let due = waiting.partition_point(|fixture| is_due(&fixture.0));
            for (text, answer) in waiting.drain(..due).chain([case]) {
                written += 1;
                let name = format!("{written:00$}", count.to_string().len());
                save_case(folder, &name, text.as_bytes(), &answer)?;
            }
        }
        Ok(())
    }

    /// Case `number` of `count`, with its answer.
    fn generate(&mut self, number: u64, count: u64) -> Result<(String, Vec<u8>)> {
        loop {
            let size = size_of(number, count, self.top_size);
            let mut text = String::new();
            for turn in 0..TRIES {
                let seed = self.first_seed.wrapping_add(number - 1 + turn * count);
                // If this size gives only repeats, the second half of the tries uses nearby sizes.
                let step = turn.saturating_sub(TRIES / 2);
                let nearby = if step <= self.top_size - size {
                    size + step
                } else {
                    size.saturating_sub(step).max(1)
                };
                text = self.inputs.input(seed, nearby, &mut self.runner)?;
                if self.seen.insert(&text) {
                    break;
                }
            }
            match self.reference.reply(&text)? {
                Reply::Answer(answer) => return Ok((text, answer)),
                Reply::Crashed(crash) => return Err(format!("at size {size}, {crash}")),
                Reply::TooLarge if size == 1 => {
                    return Err("the brute force is too slow even at size 1".to_owned())
                }
                Reply::TooLarge => {}
            }

            // Lower `top_size` to the previous case's size, kept between sqrt(size) and size / 2.
            let before = size_of(number.max(2) - 1, count.max(2), self.top_size).min(size / 2);
            self.top_size = before.max((size as f64).sqrt() as u64);
            let top = self.top_size;
            terminal::note(&format!(
                "size {size} is too large to answer, so sizes are held to {top}"
            ));
        }
    }

    /// The inputs of the fixtures that are no larger than `top_size`, the most useful first.
    ///
    /// Each fixture is the shortest input that shows some mistake. Long fixtures come first, since
    /// random inputs are least likely to show those mistakes. Different answers alternate, so that
    /// no constant output passes them all. The statement's examples come last: students know them.
    fn best_fixtures(&self, fixtures: &[Case]) -> Result<Vec<String>> {
        let Some(generator) = self.inputs.built_in() else {
            return Ok(Vec::new());
        };
        let is_within = within(generator, self.top_size);
        let mut fitting = Vec::new();
        for case in fixtures {
            let text = case.input.text()?;
            if is_within(&text) {
                fitting.push((text, case));
            }
        }
        fitting.sort_by_key(|(text, _)| Reverse(text.len()));

        let mut turns = HashMap::new();
        let mut ranked = Vec::new();
        for (text, case) in fitting {
            let is_example = case.name.starts_with("example");
            let answer = case.answer.as_ref().map(Data::bytes).transpose()?;
            let turn = turns.entry((is_example, answer)).or_insert(0);
            *turn += 1;
            ranked.push((is_example, *turn, Reverse(text.len()), text));
        }
        ranked.sort();
        Ok(ranked.into_iter().map(|(.., text)| text).collect())
    }
}

/// Returns a function that says whether an input is no larger than `size`. An input passes if each
/// of its [`measures`] is reached by some sample input generated at that size.
fn within(generator: &Generator, size: u64) -> impl Fn(&str) -> bool + '_ {
    let is_capped = size < generator.max_size;
    let seeds = (1..=SAMPLES).filter(|_| is_capped);
    let sample = |seed| measures(&generator.record(generator.draw(seed, size)).1);
    let samples = Vec::from_iter(seeds.map(sample));
    move |text| {
        let is_reached = |(place, &measure): (usize, &i128)| {
            samples
                .iter()
                .any(|sample| sample.get(place) >= Some(&measure))
        };
        let fits = |draw| {
            measures(&generator.record(draw).1)
                .iter()
                .enumerate()
                .all(is_reached)
        };
        !is_capped || generator.replay(text).is_some_and(fits)
    }
}

/// Measures how large an input is: how many numbers it has, the length of its last list, and its
/// first two numbers if they come before any list.
fn measures(choices: &Choices) -> Vec<i128> {
    let items = choices.lists.last().map_or(0, |list| list.bounds.len());
    let first_item = choices.lists.iter().map(|list| list.bounds[0]).min();
    let heading = choices.numbers.iter().take(first_item.unwrap_or(2).min(2));
    [choices.numbers.len() as i128, items as i128]
        .iter()
        .chain(heading)
        .copied()
        .collect()
}

/// The size of case `number` of `count`. Sizes grow by a constant factor, from 1 to `top`.
fn size_of(number: u64, count: u64, top: u64) -> u64 {
    if number == count {
        return top;
    }
    let size = (top as f64).powf((number - 1) as f64 / (count - 1) as f64);
    (size.round() as u64).clamp(1, top)
}
