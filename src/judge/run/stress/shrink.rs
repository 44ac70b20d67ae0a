//! Looks for a smaller input that fails in the same way, by editing its generator's choices.

use super::trial::{Failure, Trial};
use crate::generate::{Choices, Draw, Generator, List};
use crate::run::process;
use crate::run::seen::Seen;
use crate::{terminal, Result};
use std::time::Instant;

/// How many new inputs are tried at most, in the hope of a small one that fails.
const MOST_SEEDS: usize = 512;

struct Shrinker<'a, 'b> {
    trial: &'a mut Trial<'b>,
    generator: &'a Generator,
    failure: Failure,
    choices: Choices,
    deadline: Instant,
    tried: Seen,
    /// How far each kind of edit goes before the next has its turn. It starts low, so that on a
    /// large input the bold edits of every kind come before the fine ones of any.
    effort: usize,
}

/// `draw` makes the input of `failure`.
pub fn smallest(
    trial: &mut Trial,
    generator: &Generator,
    draw: Draw,
    failure: Failure,
    deadline: Instant,
) -> Result<Failure> {
    let mut shrinker = Shrinker {
        trial,
        generator,
        failure,
        choices: generator.record(draw).1,
        deadline,
        tried: Seen::default(),
        effort: 2,
    };
    while shrinker.has_time() {
        let before = weight(&shrinker.choices);
        shrinker.start_afresh()?;
        shrinker.remove_items()?;
        shrinker.lower_numbers()?;
        shrinker.close_gaps()?;

        let tried_all = shrinker.effort >= shrinker.choices.numbers.len().max(MOST_SEEDS / 16);
        if tried_all && weight(&shrinker.choices) == before && shrinker.has_time() {
            return Ok(shrinker.failure);
        }
        shrinker.effort = (4 * shrinker.effort).min(1 << 24);
    }
    terminal::note("shrinking ran out of time; a larger --seconds may get further");
    Ok(shrinker.failure)
}

/// Fewer numbers are simpler, and then smaller ones.
fn weight(choices: &Choices) -> (usize, i128) {
    (
        choices.numbers.len(),
        choices.numbers.iter().map(|number| number.abs()).sum(),
    )
}

/// The numbers with `edit` applied to each place and value, but for the lists' lengths.
fn with_values(choices: &Choices, edit: impl Fn(usize, i128) -> i128) -> Vec<i128> {
    let places = choices.numbers.iter().enumerate();
    let mut numbers = Vec::from_iter(places.map(|(place, &number)| edit(place, number)));
    for List { bounds, .. } in &choices.lists {
        numbers[bounds[0] - 1] = choices.numbers[bounds[0] - 1];
    }
    numbers
}

impl Shrinker<'_, '_> {
    fn has_time(&self) -> bool {
        Instant::now() < self.deadline && !process::interrupted()
    }

    /// Moves on to the input of `draw` if it is simpler and fails too.
    fn attempt(&mut self, draw: Draw) -> Result<bool> {
        if !self.has_time() {
            return Ok(false);
        }
        let (text, choices) = self.generator.record(draw);
        if weight(&choices) >= weight(&self.choices) || !self.tried.insert(&text) {
            return Ok(false);
        }
        terminal::progress(&format!(
            "found a failure; trying an input of {} bytes",
            text.len()
        ));
        let Some(failure) = self.trial.fails_like(&self.failure, &text)? else {
            return Ok(false);
        };
        self.failure = failure;

        // An edit may leave numbers that the generator drops, such as an edge that is there twice.
        let replayed = self
            .generator
            .replay(&text)
            .map(|draw| self.generator.record(draw).1);
        self.choices = replayed
            .filter(|clean| weight(clean) <= weight(&choices))
            .unwrap_or(choices);
        Ok(true)
    }

    /// Tries to drop runs of items from each list, long runs first.
    fn remove_items(&mut self) -> Result {
        // A list of cases ends after the lists within it, so going backwards takes it first.
        let list = |choices: &Choices, index: usize| choices.lists.iter().rev().nth(index).cloned();
        for index in 0..self.effort {
            let Some(whole) = list(&self.choices, index) else {
                break;
            };
            let mut width = whole.bounds.len().next_power_of_two() / 2;
            let mut start = 0;
            let mut misses = 0;
            while let Some(List { bounds, least }) = list(&self.choices, index) {
                if width == 0 || !self.has_time() {
                    break;
                }
                if start.max(least) + width >= bounds.len() || misses == self.effort {
                    width /= 2;
                    start = 0;
                    misses = 0;
                    continue;
                }
                let mut numbers = self.choices.numbers.clone();
                numbers[bounds[0] - 1] -= width as i128;
                numbers.drain(bounds[start]..bounds[start + width]);
                if !self.attempt(Draw::playing(numbers.clone()))? && !self.flatten(numbers)? {
                    misses += 1;
                    // Any two neighbours may go together, since many games turn on parity.
                    start += if width == 2 { 1 } else { width };
                }
            }
        }
        Ok(())
    }

    /// Tries to lower all values at once; then each, with its equals and alone.
    fn lower_numbers(&mut self) -> Result {
        self.change(|_, _| 0)?;
        // Halving keeps most structure.
        while self.change(|_, number| number / 2)? {}
        for place in 0..self.effort.min(self.choices.numbers.len()) {
            self.lower(place, true)?;
            self.lower(place, false)?;
        }
        Ok(())
    }

    /// Tries the smallest values at `place`, and then ever shorter steps towards 0.
    fn lower(&mut self, place: usize, with_equals: bool) -> Result {
        let value = |choices: &Choices| choices.numbers.get(place).copied().unwrap_or(0);
        let set = |shrinker: &mut Self, new: i128| {
            let old = value(&shrinker.choices);
            let is_target = |at: usize, number: i128| at == place || with_equals && number == old;
            shrinker.change(|at, number| if is_target(at, number) { new } else { number })
        };
        for small in 0..4 {
            set(self, value(&self.choices).clamp(-small, small))?;
        }
        let mut step = value(&self.choices).abs() / 2;
        while step > 0 && self.has_time() {
            let old = value(&self.choices);
            if !set(self, old - old.clamp(-step, step))? {
                step /= 2;
            }
        }
        Ok(())
    }

    /// Tries to lower by 1 all values above a small one, which renames the vertices of a graph.
    fn close_gaps(&mut self) -> Result {
        for gap in 0..self.effort.min(self.choices.numbers.len()) as i128 {
            self.change(|_, number| if number > gap { number - 1 } else { number })?;
        }
        Ok(())
    }

    /// Attempts the choices with `edit` applied to each place and value.
    fn change(&mut self, edit: impl Fn(usize, i128) -> i128) -> Result<bool> {
        if !self.has_time() {
            return Ok(false);
        }
        let numbers = with_values(&self.choices, edit);
        Ok(numbers != self.choices.numbers && self.attempt(Draw::playing(numbers))?)
    }

    /// Attempts `numbers` with each value at its least, since the values may have depended on an
    /// item that is gone. That is one of the fine edits.
    fn flatten(&mut self, numbers: Vec<i128>) -> Result<bool> {
        if self.effort < numbers.len() {
            return Ok(false);
        }
        let (_, choices) = self.generator.record(Draw::playing(numbers));
        self.attempt(Draw::playing(with_values(&choices, |_, _| 0)))
    }

    /// Edits are slow on a large input, and can get stuck. A new small input may fail too.
    fn start_afresh(&mut self) -> Result {
        for seed in 0..MOST_SEEDS.min(16 * self.effort) as u64 {
            let size = [1, 2, 3, 4, 5, 6, 7, 8, 12, 20, 40][seed as usize % 11];
            self.attempt(self.generator.draw(seed, size.min(self.generator.max_size)))?;
        }
        Ok(())
    }
}
