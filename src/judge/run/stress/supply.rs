//! Where the inputs of a search come from. It never gives one twice.

use super::budget::Budget;
use crate::generate::{every_input, seeded, Draw, Seeded};
use crate::run::maker::Maker;
use crate::run::runner::Runner;
use crate::run::seen::Seen;
use crate::Result;

/// Most mistakes show at sizes up to this.
pub const SMALL: u64 = 8;
/// Nearly all others show at sizes up to this, which still cost no more than starting a process.
const MIDDLING: u64 = 64;
/// After so many repeats in a row, the middling sizes have little left and move up.
const STALE: u64 = 8;
/// After so many, there is nothing left at all. The user's generator is far slower to ask.
const OURS_IS_DRY: u64 = 5000;
const THEIRS_IS_DRY: u64 = 300;

/// What a search asks for.
#[derive(Clone, Copy)]
pub enum Wish {
    Size(u64),
    Middling,
    Variation,
    /// The next of the cases of `judge test` that no seed gives, such as extreme values.
    Seeded,
    /// The next on the list of all inputs.
    Listed,
}

#[derive(Clone)]
pub enum Origin {
    Fixture(String),
    /// A few edits away from this fixture.
    Variation(String),
    Fresh {
        size: u64,
    },
    /// With its name.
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
    /// 0 if it was not made by size.
    pub fn size(&self) -> u64 {
        match self.origin {
            Origin::Fresh { size } => size,
            _ => 0,
        }
    }
}

pub struct Supply<'a> {
    pub maker: &'a Maker,
    pub seed: u64,
    pub top_size: u64,
    /// The name and text of each fixture that is worth varying.
    pub fixtures: Vec<(String, String)>,
    /// The seeded cases that are still to come, the smallest last.
    pub seeded: Vec<Seeded>,
    /// How many inputs there are, if they are few enough to list.
    pub total: Option<u64>,
    /// Those of them that have not come up on the list yet.
    listed: Vec<String>,
    middling_size: u64,
    largest_made: u64,
    seen: Seen,
    /// Repeats in a row: of any kind, and among middling inputs.
    repeats: u64,
    middling_repeats: u64,
}

impl<'a> Supply<'a> {
    pub fn new(maker: &'a Maker, budget: &Budget) -> Self {
        let generator = maker.ours().filter(|_| !budget.is_capped);
        let mut listed = generator.and_then(every_input);
        if let Some(inputs) = &mut listed {
            Draw::new(budget.first_seed, 1, false).shuffle(inputs);
        }
        let mut seeded = generator.map_or(Vec::new(), |generator| seeded(generator, false));
        seeded.retain(|case| case.recipe.is_none());
        seeded.reverse();
        Supply {
            seeded,
            maker,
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

    /// Whether it has no more inputs, as far as it can tell.
    pub fn is_dry(&self) -> bool {
        match (self.total, self.maker) {
            (Some(_), _) => self.listed.is_empty(),
            (None, Maker::Ours(_)) => self.repeats >= OURS_IS_DRY,
            (None, Maker::Theirs { .. }) => self.repeats >= THEIRS_IS_DRY,
        }
    }

    /// Whether the largest size, or the end of the list, is still to be reached.
    pub fn has_goal(&self) -> bool {
        self.largest_made < self.top_size || self.total.is_some()
    }

    /// Gives nothing above `size` from now on, and so nothing from the list.
    pub fn hold_to(&mut self, size: u64) {
        self.top_size = self.top_size.min(size);
        self.middling_size = self.middling_size.min(size);
        self.total = None;
        self.listed.clear();
    }

    /// A new input, unless the sample gives a repeat or cannot be met.
    pub fn next(&mut self, sample: Wish, runner: &mut Runner) -> Result<Option<Input>> {
        let seed = self.seed;
        let made = match sample {
            Wish::Size(size) if size > self.top_size => None,
            Wish::Size(size) => Some(self.fresh(size, runner)?),
            Wish::Middling => Some(self.fresh(self.middling(), runner)?),
            Wish::Variation => self.variation(),
            Wish::Seeded => (self.seeded.pop()).map(|case| (case.text, Origin::Seeded(case.name))),
            Wish::Listed => self.listed.pop().map(|text| (text, Origin::Listed)),
        };
        self.seed = seed.wrapping_add(1);
        let Some((text, origin)) = made else {
            return Ok(None);
        };

        // Count repeats, and move on from sizes that give little else.
        let is_new = self.seen.insert(&text);
        self.repeats = if is_new { 0 } else { self.repeats + 1 };
        if let Wish::Middling = sample {
            self.middling_repeats = if is_new { 0 } else { self.middling_repeats + 1 };
        }
        if self.middling_repeats == STALE {
            self.middling_repeats = 0;
            let step = self.middling_size / 2 + 1;
            self.middling_size += step.min(self.top_size - self.middling_size);
        }
        Ok(is_new.then_some(Input { text, origin, seed }))
    }

    fn fresh(&mut self, size: u64, runner: &mut Runner) -> Result<(String, Origin)> {
        self.largest_made = self.largest_made.max(size);
        Ok((
            self.maker.input(self.seed, size, runner)?,
            Origin::Fresh { size },
        ))
    }

    /// A size from a tenth of the middling size to all of it, the smaller the likelier.
    fn middling(&self) -> u64 {
        let mut chance = Draw::new(self.seed, 1, false);
        let most = i128::from(self.middling_size);
        let bound = chance.pick(&[most / 4, most / 2, most]);
        chance.uniform(most / 10 + 1..=bound) as u64
    }

    /// A valid input near a fixture, if our generator can read that.
    fn variation(&self) -> Option<(String, Origin)> {
        let generator = self.maker.ours()?;
        let turn = self.seed.checked_rem(self.fixtures.len() as u64)?;
        let (name, text) = &self.fixtures[turn as usize];
        let text = generator.input(&mut generator.vary(text, self.seed)?);
        Some((text, Origin::Variation(name.clone())))
    }
}

/// The sizes above the small ones in a round: a climb of a few steps to `top`.
pub fn climb(round: u64, top: u64) -> Vec<u64> {
    let factor = 2 << (top.ilog2() / 8);
    let mut sizes = Vec::new();
    let mut size = SMALL;
    while size < top {
        // Adding to each step varies the sizes, and their parity, from round to round.
        size = size
            .saturating_mul(factor)
            .saturating_add(round % 8)
            .min(top);
        sizes.push(size);
    }
    sizes
}
