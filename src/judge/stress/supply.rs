//! Supplies the inputs of a search, and never the same one twice.

use super::budget::Budget;
use crate::cases::InputSource;
use crate::cases::Seen;
use crate::generate::{every_input, seeded, Draw, Seeded};
use crate::process::Runner;
use crate::Result;

/// Most mistakes show at sizes up to this.
pub const SMALL: u64 = 8;
/// Nearly all mistakes show at sizes up to this, where a run still costs little more than starting
/// a process.
const MIDDLING: u64 = 64;
/// When this many medium-sized inputs in a row have been seen before, the medium size is raised.
const REPEATS_BEFORE_GROWING: u64 = 8;
/// After this many repeated inputs in a row, we assume that a generator has no new input left. The
/// user's generator gets fewer tries, since each try starts a process.
const MOST_BUILT_IN_REPEATS: u64 = 5000;
const MOST_CUSTOM_REPEATS: u64 = 300;

/// The kind of input that a search asks for.
#[derive(Clone, Copy)]
pub enum Request {
    Size(u64),
    Middling,
    Variation,
    /// The next of `judge test`'s special cases, such as extreme values, which no seed would give.
    Seeded,
    /// The next input on the list of all valid inputs, for a problem that has few enough to list.
    Listed,
}

#[derive(Clone)]
pub enum Origin {
    Fixture(String),
    /// An input made by a few edits to the fixture (stored case) of this name.
    Variation(String),
    Fresh {
        size: u64,
    },
    /// The special case of `judge test` that has this name.
    Seeded(String),
    Listed,
}

#[derive(Clone)]
pub struct Input {
    pub text: String,
    pub origin: Origin,
    pub seed: u64,
}

impl Input {
    /// The size that the input was generated with, or 0 if it came from elsewhere.
    pub fn size(&self) -> u64 {
        match self.origin {
            Origin::Fresh { size } => size,
            _ => 0,
        }
    }
}

pub struct Supply<'a> {
    pub source: &'a InputSource,
    pub seed: u64,
    pub top_size: u64,
    /// The name and text of each fixture that is worth varying.
    pub fixtures: Vec<(String, String)>,
    /// The special cases of `judge test` that are still to be tried, the smallest last.
    pub seeded: Vec<Seeded>,
    /// How many inputs there are, if they are few enough to list.
    pub total: Option<u64>,
    /// The untried inputs, if the problem has few enough to list them all.
    listed: Vec<String>,
    middling_size: u64,
    largest_made: u64,
    seen: Seen,
    /// How many inputs in a row had been seen before. `middling_repeats` counts only medium sizes.
    repeats: u64,
    middling_repeats: u64,
}

impl<'a> Supply<'a> {
    pub fn new(source: &'a InputSource, budget: &Budget) -> Self {
        let generator = source.built_in().filter(|_| !budget.is_capped);
        let mut listed = generator.and_then(every_input);
        if let Some(inputs) = &mut listed {
            Draw::new(budget.first_seed, 1, false).shuffle(inputs);
        }
        let mut seeded = generator.map_or(Vec::new(), |generator| seeded(generator, false));
        seeded.retain(|case| case.recipe.is_none());
        seeded.reverse();
        Supply {
            seeded,
            source,
            seed: budget.first_seed,
            top_size: budget.top_size,
            fixtures: Vec::new(),
            total: listed.as_ref().map(|all| all.len() as u64),
            listed: listed.unwrap_or_default(),
            middling_size: MIDDLING.min(budget.top_size - budget.top_size / 3),
            largest_made: 0,
            seen: Seen::default(),
            repeats: 0,
            middling_repeats: 0,
        }
    }

    /// Whether the supply seems to have no new input left.
    pub fn is_exhausted(&self) -> bool {
        match (self.total, self.source) {
            (Some(_), _) => self.listed.is_empty(),
            (None, InputSource::BuiltIn(_)) => self.repeats >= MOST_BUILT_IN_REPEATS,
            (None, InputSource::Custom { .. }) => self.repeats >= MOST_CUSTOM_REPEATS,
        }
    }

    /// Whether the largest size is still to be reached, or we are trying every possible input.
    pub fn has_goal(&self) -> bool {
        self.largest_made < self.top_size || self.total.is_some()
    }

    /// Lowers the largest size to `size`. Drops the list of all inputs, as some might be larger.
    pub fn hold_to(&mut self, size: u64) {
        self.top_size = self.top_size.min(size);
        self.middling_size = self.middling_size.min(size);
        self.stop_listing();
    }

    pub fn stop_listing(&mut self) {
        self.total = None;
        self.listed.clear();
    }

    /// An input of the requested kind. `None` if there is none, or if it has been supplied before.
    pub fn next(&mut self, request: Request, runner: &mut Runner) -> Result<Option<Input>> {
        let seed = self.seed;
        let made = match request {
            Request::Size(size) if size > self.top_size => None,
            Request::Size(size) => Some(self.fresh(size, runner)?),
            Request::Middling => Some(self.fresh(self.middling(), runner)?),
            Request::Variation => self.variation(),
            Request::Seeded => {
                (self.seeded.pop()).map(|case| (case.text, Origin::Seeded(case.name)))
            }
            Request::Listed => self.listed.pop().map(|text| (text, Origin::Listed)),
        };
        self.seed = seed.wrapping_add(1);
        let Some((text, origin)) = made else {
            return Ok(None);
        };

        // Count repeats, and move on from sizes that give little but repeats.
        let is_new = self.seen.insert(&text);
        self.repeats = if is_new { 0 } else { self.repeats + 1 };
        if let Request::Middling = request {
            self.middling_repeats = if is_new { 0 } else { self.middling_repeats + 1 };
        }
        if self.middling_repeats == REPEATS_BEFORE_GROWING {
            self.middling_repeats = 0;
            let step = self.middling_size / 2 + 1;
            self.middling_size += step.min(self.top_size - self.middling_size);
        }
        Ok(is_new.then_some(Input { text, origin, seed }))
    }

    fn fresh(&mut self, size: u64, runner: &mut Runner) -> Result<(String, Origin)> {
        self.largest_made = self.largest_made.max(size);
        Ok((
            self.source.input(self.seed, size, runner)?,
            Origin::Fresh { size },
        ))
    }

    /// A random size from a tenth of `middling_size` up to all of it. Smaller sizes are likelier.
    fn middling(&self) -> u64 {
        let mut chance = Draw::new(self.seed, 1, false);
        let most = i128::from(self.middling_size);
        let bound = chance.pick(&[most / 4, most / 2, most]);
        chance.uniform(most / 10 + 1..=bound) as u64
    }

    /// A valid input that differs a little from a fixture. `None` if there is no fixture, or if our
    /// generator cannot parse the chosen one.
    fn variation(&self) -> Option<(String, Origin)> {
        let generator = self.source.built_in()?;
        let turn = self.seed.checked_rem(self.fixtures.len() as u64)?;
        let (name, text) = &self.fixtures[turn as usize];
        let text = generator.input(&mut generator.vary(text, self.seed)?);
        Some((text, Origin::Variation(name.clone())))
    }
}

/// The large sizes to try in one round of a search. They grow by a constant factor up to `top`.
pub fn climb(round: u64, top: u64) -> Vec<u64> {
    let factor = 2 << (top.ilog2() / 8);
    let mut sizes = Vec::new();
    let mut size = SMALL;
    while size < top {
        // Adding `round % 8` varies the sizes, and their parity, from round to round.
        size = size
            .saturating_mul(factor)
            .saturating_add(round % 8)
            .min(top);
        sizes.push(size);
    }
    sizes
}
