//! The cases that `judge test` adds to a problem's fixtures. They are the same on every run.

use super::every::every_input_within;
use super::extremes::{Extreme, BOTTOM, EXTREMES, LOPSIDED};
use super::{Generator, LARGEST_SEEDS};
use std::collections::HashSet;
use std::ops::RangeInclusive;

/// A class gets every input of a problem that has no more than this.
const FEW_INPUTS: i128 = 1200;

/// The limits on a list's length at which a count of its items can overflow 16 bits.
const LONG_LISTS: RangeInclusive<u64> = 1 << 16..=1_000_000;

/// How many cases of each kind to make.
struct Plan {
    /// Every size up to this one is tried.
    small_sizes: u64,
    /// How many sizes are spread between the small ones and the largest.
    middling_sizes: usize,
    /// How many seeds each size gets, unless it is a costly one.
    seeds: u64,
    /// The sizes at which values are moved to the ends of their ranges, unless they are costly.
    extreme_sizes: &'static [u64],
    /// Where an input is just one number, every number up to this one is tried.
    lone_numbers: u64,
}

/// One process runs all the cases of a class, so a small case costs almost nothing.
const FOR_A_CLASS: Plan = Plan {
    small_sizes: 20,
    middling_sizes: 12,
    seeds: 8,
    extreme_sizes: &[1, 2, 3, 4, 5, 8, 13, 50, 301],
    lone_numbers: 100,
};

/// A whole program is started anew for each case.
const FOR_A_PROGRAM: Plan = Plan {
    small_sizes: 10,
    middling_sizes: 8,
    seeds: 2,
    extreme_sizes: &[2, 61],
    lone_numbers: 30,
};

pub struct Seeded {
    /// Short, and unique among the problem's seeded cases.
    pub name: String,
    pub text: String,
    /// The seed and size with which `judge gen` prints this text, if it does.
    pub recipe: Option<(u64, u64)>,
}

/// Distinct valid inputs, from small to large.
pub fn seeded(generator: &Generator, is_class: bool) -> Vec<Seeded> {
    let listed = is_class.then(|| every_input_within(generator, FEW_INPUTS));
    if let Some(inputs) = listed.flatten() {
        let numbered = (1..).zip(inputs);
        return Vec::from_iter(
            numbered.map(|(number, text)| made(format!("input_{number}"), text)),
        );
    }

    // Each case is kept with its size, to put them in order.
    let plan = if is_class { FOR_A_CLASS } else { FOR_A_PROGRAM };
    let most_cheap = largest_cheap_size(generator.max_size);
    let mut sized = lone_numbers(generator, plan.lone_numbers);
    for size in plan.sizes(generator.max_size) {
        let is_small = size <= plan.small_sizes;
        let count = match (size <= most_cheap, is_small) {
            (true, _) => plan.seeds,
            (false, true) => (plan.seeds / 2).max(2),
            (false, false) => 1,
        };
        let cases = of_size(generator, size, count);
        sized.extend(cases.into_iter().map(|case| (size, case)));
    }
    for &size in plan.extreme_sizes {
        sized.extend(extremes(generator, size.min(most_cheap), &EXTREMES));
    }
    if LONG_LISTS.contains(&generator.max_size) {
        sized.extend(extremes(generator, *LONG_LISTS.start(), &[BOTTOM]));
        sized.extend(extremes(
            generator,
            generator.max_size.min(100_000),
            &[LOPSIDED],
        ));
    }
    if !is_class {
        sized.extend(mixtures(generator, most_cheap));
    }
    sized.sort_by_key(|&(size, _)| size);

    // The largest cases come last, even if another has the same text.
    let largest = LARGEST_SEEDS.map(|seed| Seeded {
        name: format!("largest_{seed}"),
        text: generator.input(&mut generator.draw(seed, generator.max_size)),
        recipe: Some((seed, generator.max_size)),
    });
    let mut cases = Vec::from_iter(sized.into_iter().map(|(_, case)| case));
    cases.retain(|case| largest.iter().all(|other| other.text != case.text));
    cases.extend(largest);
    without_repeats(cases)
}

impl Plan {
    /// The small sizes, and then middling ones that grow by about the same factor each time.
    fn sizes(&self, max_size: u64) -> Vec<u64> {
        let next = |&size: &u64| size.checked_add(size / 8 + 1);
        let ladder = std::iter::successors(Some(self.small_sizes + 1), next);
        let ladder = Vec::from_iter(ladder.take_while(|&size| size < max_size));
        let stride = ladder.len().div_ceil(self.middling_sizes).max(1);
        let small = 1..=self.small_sizes.min(max_size - 1);
        let middling = ladder.into_iter().skip(stride / 3).step_by(stride);
        small.chain(middling).collect()
    }
}

/// A judge sets its largest size so that a right solution only just passes. Up to about that size
/// to the power 2/3, even a slow one needs only a small share of that time.
fn largest_cheap_size(max_size: u64) -> u64 {
    let cube_root = 1 << (max_size.ilog2() / 3);
    (max_size / cube_root).min(max_size / 3 * 2).max(1)
}

/// The inputs from 1 to `last`, each with its size, if an input is just one number.
fn lone_numbers(generator: &Generator, last: u64) -> Vec<(u64, Seeded)> {
    let played = (1..=last).map_while(|number| {
        let (text, choices) = generator.play(vec![number.into()]);
        (choices.numbers.len() == 1).then(|| (number, made(format!("number_{number}"), text)))
    });
    played.collect()
}

/// So many inputs of one size. Where the generator can aim at an outcome, they alternate between
/// won and lost, since half of all wrong answers are right by chance.
fn of_size(generator: &Generator, size: u64, count: u64) -> Vec<Seeded> {
    let mut cases: Vec<Seeded> = Vec::new();
    let mut last_outcome = None;
    for seed in 1..=4 * count {
        let mut draw = generator.draw(seed, size);
        let text = generator.input(&mut draw);
        let repeats_outcome = last_outcome.is_some() && draw.first_is_lost == last_outcome;
        if repeats_outcome || cases.iter().any(|case| case.text == text) {
            continue;
        }
        last_outcome = draw.first_is_lost;
        cases.push(Seeded {
            name: format!("size_{size}_{seed}"),
            text,
            recipe: Some((seed, size)),
        });
        if cases.len() as u64 == count {
            break;
        }
    }
    cases
}

/// Inputs whose values are at the ends of their ranges, each with its size.
fn extremes(generator: &Generator, size: u64, kinds: &[Extreme]) -> Vec<(u64, Seeded)> {
    let (_, choices) = generator.record(generator.draw(size, size));
    let mut cases = Vec::new();
    for Extreme { name, shift } in kinds {
        let (text, played) = generator.play(choices.at_extremes(*shift, size, generator.max_size));
        // If the choices's length changed, a count was moved, and the input may be huge.
        if played.numbers.len() == choices.numbers.len() {
            cases.push((size, made(format!("{name}_{size}"), text)));
        }
    }
    cases
}

/// For a format with several cases: inputs whose cases differ in size and style from the case
/// before, which shows up whatever a program fails to reset. Each comes with its largest size.
fn mixtures(generator: &Generator, most_cheap: u64) -> Vec<(u64, Seeded)> {
    let orders: [(&str, usize, &[u64]); 3] = [
        ("mixed_small", 80, &[3, 1, 7, 2, 10, 4, 9, 5, 8, 6]),
        ("mixed_falling", 8, &[40, 25, 15, 9, 6, 4, 2, 1]),
        ("mixed_uneven", 16, &[2, 90, 3, 20, 1, 50, 7, 12]),
    ];
    let mut mixtures = Vec::new();
    for (first_seed, (name, count, sizes)) in (100..).step_by(100).zip(orders) {
        let sizes = Vec::from_iter(sizes.iter().map(|&size| size.min(most_cheap)));
        let mut cases = Vec::new();
        for (seed, &size) in (first_seed..).zip(sizes.iter().cycle().take(count)) {
            let (_, choices) = generator.record(generator.draw(seed, size));
            let Some(case) = choices.first_case() else {
                return Vec::new();
            };
            cases.push(case.to_vec());
        }
        // Playing it drops the cases that are more than the judge allows.
        let (text, _) = generator.play([vec![cases.len() as i128], cases.concat()].concat());
        let size = sizes.into_iter().fold(1, u64::max);
        mixtures.push((size, made(name.to_owned(), text)));
    }
    mixtures
}

fn made(name: String, text: String) -> Seeded {
    Seeded {
        name,
        text,
        recipe: None,
    }
}

fn without_repeats(cases: Vec<Seeded>) -> Vec<Seeded> {
    let mut seen = HashSet::new();
    let is_new = Vec::from_iter(cases.iter().map(|case| seen.insert(&case.text)));
    let marked = cases.into_iter().zip(is_new);
    Vec::from_iter(marked.filter_map(|(case, is_new)| is_new.then_some(case)))
}
