//! The search: the fixtures, then rounds of inputs, most of them of middling size.

use super::budget::{Budget, Tally};
use super::supply::{climb, Input, Origin, Supply, Wish, SMALL};
use super::trial::{Attempt, Failure, Trial};
use super::{resize, shrink};
use crate::run::cases::Case;
use crate::run::data::Data;
use crate::run::maker::Maker;
use crate::run::process;
use crate::run::verdict::Verdict;
use crate::{terminal, Result};
use std::iter;
use std::time::{Duration, Instant};

/// What a round holds after its small and large inputs.
const ROUND: [(Wish, usize); 4] = [
    (Wish::Middling, 32),
    (Wish::Variation, 8),
    (Wish::Seeded, 8),
    (Wish::Listed, 48),
];
/// Large inputs get one part in so many of the time.
const LARGE_SHARE: u32 = 5;
/// A fixture is varied only if it took at most this much longer than the median one.
const QUICK: Duration = Duration::from_millis(50);
/// A brute force that takes longer would leave time for too few inputs.
const SLOW_BRUTE: Duration = Duration::from_secs(1);

/// A failure, and the input that first showed it.
pub type Found = (Failure, Input);

pub struct Search<'a> {
    pub trial: Trial<'a>,
    pub supply: Supply<'a>,
    pub budget: Budget,
    pub tally: Tally,
    pub start: Instant,
    /// Spent on finding the brute force's limit, and not counted against the budget.
    time_lost: Duration,
    time_on_large: Duration,
}

impl<'a> Search<'a> {
    pub fn new(trial: Trial<'a>, maker: &'a Maker, budget: Budget) -> Self {
        Search {
            trial,
            supply: Supply::new(maker, &budget),
            budget,
            tally: Tally::default(),
            start: Instant::now(),
            time_lost: Duration::ZERO,
            time_on_large: Duration::ZERO,
        }
    }

    /// The first failure, made as small as time allows.
    pub fn run(&mut self, fixtures: &[Case]) -> Result<Option<Found>> {
        let mut found = self.try_fixtures(fixtures)?;
        self.start = Instant::now();
        let mut round = 0;
        while found.is_none() && !self.is_spent() && !self.supply.is_dry() {
            found = self.round(round)?;
            round += 1;
        }
        match found {
            Some((failure, input)) if !failure.needs_earlier_cases => {
                Ok(Some(self.shrink(failure, input)?))
            }
            None if self.tally.passed == 0 => {
                Err("the brute force answered no input in time".to_owned())
            }
            found => Ok(found),
        }
    }

    fn is_spent(&self) -> bool {
        let elapsed = self.start.elapsed().saturating_sub(self.time_lost);
        self.budget
            .is_spent(&self.tally, elapsed, self.supply.has_goal())
    }

    fn try_fixtures(&mut self, fixtures: &[Case]) -> Result<Option<Found>> {
        let mut passed = Vec::new();
        for case in fixtures {
            let name = &case.name;
            terminal::progress(&format!("trying the fixture {name}"));
            let input = Input {
                text: case.input.text()?,
                origin: Origin::Fixture(name.clone()),
                seed: self.budget.first_seed,
            };
            let answer = case.answer.as_ref().map(Data::bytes).transpose()?;
            let answer = answer.map(Vec::from);
            match self.trial.attempt(&input.text, answer)? {
                Attempt::Passed(outcome) => passed.push((outcome.time, (name.clone(), input.text))),
                Attempt::Failed(failure) if !self.excuses(&failure, &input) => {
                    return Ok(Some((failure, input)))
                }
                _ => terminal::note(&format!(
                    "passed over the fixture {name}, which is too large"
                )),
            }
        }

        // Keep the quick ones, to vary them.
        self.tally.fixtures = passed.len() as u64;
        let mut times = Vec::from_iter(passed.iter().map(|fixture| fixture.0));
        times.sort();
        passed.retain(|fixture| fixture.0 <= times[times.len() / 2] + QUICK);
        self.supply.fixtures = passed.into_iter().map(|fixture| fixture.1).collect();
        Ok(None)
    }

    /// Whether a failure may only mean that a fixture is larger than the size that was asked for.
    fn excuses(&self, failure: &Failure, input: &Input) -> bool {
        self.budget.is_capped
            && matches!(failure.outcome.verdict, Verdict::Exceeded(_))
            && !matches!(input.origin, Origin::Fresh { .. })
    }

    fn round(&mut self, round: u64) -> Result<Option<Found>> {
        if let Some(found) = self.try_samples((1..=SMALL).map(Wish::Size))? {
            return Ok(Some(found));
        }
        if self.tally.passed > 0 && self.time_on_large * LARGE_SHARE <= self.start.elapsed() {
            let began = Instant::now();
            let sizes = climb(round, self.supply.top_size);
            if let Some(found) = self.try_samples(sizes.into_iter().map(Wish::Size))? {
                return Ok(Some(found));
            }
            self.time_on_large += began.elapsed();
        }
        let rest = ROUND.map(|(sample, count)| iter::repeat(sample).take(count));
        self.try_samples(rest.into_iter().flatten())
    }

    /// Tries the new inputs that `samples` give.
    fn try_samples(&mut self, samples: impl Iterator<Item = Wish>) -> Result<Option<Found>> {
        for sample in samples {
            if process::interrupted() {
                return Err("interrupted".to_owned());
            }
            if self.is_spent() {
                break;
            }
            let Some(input) = self.supply.next(sample, &mut self.trial.runner)? else {
                continue;
            };
            if let Some(failure) = self.try_input(&input)? {
                return Ok(Some((failure, input)));
            }
        }
        Ok(None)
    }

    fn try_input(&mut self, input: &Input) -> Result<Option<Failure>> {
        let total = self.supply.total;
        let of_all = total.map_or(String::new(), |total| format!(" of {total}"));
        terminal::progress(&format!("{}{of_all} inputs passed", self.tally.passed));
        let began = Instant::now();
        let size = input.size();
        match (self.trial.attempt(&input.text, None)?, &input.origin) {
            (Attempt::Passed(_), _) => {
                self.count(input);
                if size > SMALL && self.trial.reference.brute_time > SLOW_BRUTE {
                    self.stay_below(size, began);
                }
                return Ok(None);
            }
            (Attempt::Failed(failure), _) if !self.excuses(&failure, input) => {
                return Ok(Some(failure))
            }
            (Attempt::Unanswered(crash), Origin::Fresh { .. }) => {
                if let Some(crash) = crash {
                    let message = format!("on seed {} and size {size}, {crash}", input.seed);
                    if size <= SMALL {
                        return Err(message);
                    }
                    terminal::note(&message);
                }
                self.stay_below(size, began);
            }
            // These have no size to stay below, so their whole kind is given up.
            (_, Origin::Seeded(_)) => self.supply.seeded.clear(),
            (_, Origin::Listed) => self.supply.hold_to(u64::MAX),
            _ => self.supply.fixtures.clear(),
        }
        self.tally.skipped += 1;
        Ok(None)
    }

    /// Spares the brute force a `size` that it has been slow on since `began`.
    fn stay_below(&mut self, size: u64, began: Instant) {
        // Our small inputs may be hard for their values, so their size is not to blame.
        let least = if self.supply.maker.ours().is_some() {
            SMALL
        } else {
            1
        };
        let lower = (size / 2).max(SMALL.min(size - 1)).max(least);
        if lower < self.supply.top_size {
            self.supply.hold_to(lower);
            self.time_lost += began.elapsed();
        }
    }

    fn count(&mut self, input: &Input) {
        self.tally.passed += 1;
        self.tally.largest_size = self.tally.largest_size.max(input.size());
    }

    fn shrink(&mut self, failure: Failure, input: Input) -> Result<Found> {
        let deadline = Instant::now() + self.budget.shrinking_time();
        let Supply { maker, seed, .. } = self.supply;
        let Some(generator) = maker.ours() else {
            return resize::smallest(&mut self.trial, maker, (failure, input), seed, deadline);
        };
        let draw = match input.origin {
            Origin::Fresh { size } => Some(generator.draw(input.seed, size)),
            _ => generator.replay(&input.text),
        };
        let failure = match draw {
            Some(draw) => shrink::smallest(&mut self.trial, generator, draw, failure, deadline)?,
            None => failure,
        };
        Ok((failure, input))
    }
}
