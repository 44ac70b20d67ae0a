//! The cases that `judge test` adds to a problem's fixtures. They are the same on every run.

use super::every::every_input_within;
use super::extremes::{Extreme, BOTTOM, EXTREMES, LOPSIDED};
use super::{Generator, LARGEST_SEEDS};
use std::collections::HashSet;
use std::ops::RangeInclusive;

/// A LeetCode class is tested on every valid input, if the problem has at most this many.
const FEW_INPUTS: i128 = 1200;

/// If a problem's largest size is in this range, it gets extra cases whose lists are long enough to
/// overflow a 16-bit counter.
const LONG_LISTS: RangeInclusive<u64> = 1 << 16..=1_000_000;

/// How many cases of each kind to make.
struct Plan {
    /// Every size up to this one is tried.
    small_sizes: u64,
    /// The number of sizes that are tried between the small sizes and the largest.
    medium_sizes: usize,
    /// The number of cases at each size. Sizes above `largest_cheap_size` get fewer.
    seeds: u64,
    /// The sizes of the cases whose values are at the ends of their ranges. Each size is capped at
    /// `largest_cheap_size`.
    extreme_sizes: &'static [u64],
    /// Where an input is just one number, every number up to this one is tried.
    lone_numbers: u64,
}

/// One process runs all the cases of a LeetCode class, so a small case costs almost nothing.
const FOR_A_CLASS: Plan = Plan {
    small_sizes: 20,
    medium_sizes: 12,
    seeds: 8,
    extreme_sizes: &[1, 2, 3, 4, 5, 8, 13, 50, 301],
    lone_numbers: 100,
};

/// A whole program is started again for each case, so it gets fewer cases.
const FOR_A_PROGRAM: Plan = Plan {
    small_sizes: 10,
    medium_sizes: 8,
    seeds: 2,
    extreme_sizes: &[2, 61],
    lone_numbers: 30,
};

pub struct Seeded {
    /// A short name, which is unique among the problem's seeded cases.
    pub name: String,
    pub text: String,
    /// The seed and size for which `judge gen` prints this text. `None` if the case was made in
    /// another way.
    pub recipe: Option<(u64, u64)>,
}

/// Returns distinct valid inputs, from small to large. `is_class` says that a LeetCode class is
/// being tested, and not a whole program.
pub fn seeded(generator: &Generator, is_class: bool) -> Vec<Seeded> {
    let listed = is_class.then(|| every_input_within(generator, FEW_INPUTS));
    if let Some(inputs) = listed.flatten() {
        let numbered = (1..).zip(inputs);
        return Vec::from_iter(
            numbered.map(|(number, text)| made(format!("input_{number}"), text)),
        );
    }

    // Each case is paired with its size, so that the cases can be sorted.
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

    // The largest cases must come last, so drop any earlier case that has the same text.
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
    /// Returns every small size, and then medium sizes that grow by about the same factor each
    /// time.
    fn sizes(&self, max_size: u64) -> Vec<u64> {
        let next = |&size: &u64| size.checked_add(size / 8 + 1);
        let ladder = std::iter::successors(Some(self.small_sizes + 1), next);
        let ladder = Vec::from_iter(ladder.take_while(|&size| size < max_size));
        let stride = ladder.len().div_ceil(self.medium_sizes).max(1);
        let small = 1..=self.small_sizes.min(max_size - 1);
        let medium = ladder.into_iter().skip(stride / 3).step_by(stride);
        small.chain(medium).collect()
    }
}

/// Returns the largest size at which a case is still quick to run: about `max_size` to the power
/// 2/3. A problem's limits are set so that a right solution only just passes at `max_size`. At the
/// returned size, even a slow solution needs only a small share of the time limit.
fn largest_cheap_size(max_size: u64) -> u64 {
    let cube_root = 1 << (max_size.ilog2() / 3);
    (max_size / cube_root).min(max_size / 3 * 2).max(1)
}

/// If the problem's input is a single number, returns the inputs 1 to `last`, each paired with its
/// size. Otherwise returns nothing.
fn lone_numbers(generator: &Generator, last: u64) -> Vec<(u64, Seeded)> {
    let played = (1..=last).map_while(|number| {
        let (text, choices) = generator.play(vec![number.into()]);
        (choices.numbers.len() == 1).then(|| (number, made(format!("number_{number}"), text)))
    });
    played.collect()
}

/// Returns up to `count` inputs of one size. If the generator can choose who wins, the inputs
/// alternate between won and lost, so that a program which always gives the same answer cannot pass
/// them all.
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

/// Returns inputs whose values are at the ends of their ranges, each paired with its size.
fn extremes(generator: &Generator, size: u64, kinds: &[Extreme]) -> Vec<(u64, Seeded)> {
    let (_, choices) = generator.record(generator.draw(size, size));
    let mut cases = Vec::new();
    for Extreme { name, shift } in kinds {
        let (text, played) = generator.play(choices.at_extremes(*shift, size, generator.max_size));
        // If the input now has more or fewer numbers, one of the changed numbers was a count. The
        // input might then be huge, so it is left out.
        if played.numbers.len() == choices.numbers.len() {
            cases.push((size, made(format!("{name}_{size}"), text)));
        }
    }
    cases
}

/// For a format with several cases, returns inputs in which each case differs in size and style
/// from the one before. They expose a program that fails to reset its state between cases. Each
/// input is paired with the size of its largest case.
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
        // If these are more cases than the statement allows, `play` drops the extra cases.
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
