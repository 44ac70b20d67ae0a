//! The search for a failing input: first the problem's stored cases, then rounds of generated ones.
//!
//! Most inputs have a medium size, where rare mistakes show and a run is still cheap.

use super::budget::{Budget, Tally};
use super::supply::{climb, Input, Origin, Request, Supply, SMALL};
use super::trial::{Attempt, Failure, Trial};
use super::{resize, shrink};
use crate::cases::Case;
use crate::cases::InputSource;
use crate::data::Data;
use crate::process;
use crate::verdict::Verdict;
use crate::{terminal, Result};
use std::iter;
use std::time::{Duration, Instant};

/// How many inputs of each kind a round tries, after every small size and perhaps some large sizes.
const ROUND: [(Request, usize); 4] = [
    (Request::Middling, 32),
    (Request::Variation, 8),
    (Request::Seeded, 8),
    (Request::Listed, 48),
];
/// Large inputs get at most 1 / `LARGE_SHARE` of the time.
const LARGE_SHARE: u32 = 5;
/// Variations are made of a fixture only if it ran at most this much longer than the median.
const QUICK: Duration = Duration::from_millis(50);
/// If the brute force takes longer than this, the sizes are lowered so that more inputs are tried.
const SLOW_BRUTE: Duration = Duration::from_secs(1);

/// A failure, and the input that first showed it.
pub type Found = (Failure, Input);

pub struct Search<'a> {
    pub trial: Trial<'a>,
    pub supply: Supply<'a>,
    pub budget: Budget,
    pub tally: Tally,
    pub start: Instant,
    /// Time spent on inputs that proved too large for the brute force. The budget ignores it.
    time_lost: Duration,
    time_on_large: Duration,
}

impl<'a> Search<'a> {
    pub fn new(trial: Trial<'a>, source: &'a InputSource, budget: Budget) -> Self {
        Search {
            trial,
            supply: Supply::new(source, &budget),
            budget,
            tally: Tally::default(),
            start: Instant::now(),
            time_lost: Duration::ZERO,
            time_on_large: Duration::ZERO,
        }
    }

    /// Returns the first failure, made as small as time allows.
    pub fn run(&mut self, fixtures: &[Case]) -> Result<Option<Found>> {
        let mut found = self.try_fixtures(fixtures)?;
        self.start = Instant::now();
        let mut round = 0;
        while found.is_none() && !self.is_spent() && !self.supply.is_exhausted() {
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
                Attempt::Passed(outcome) => {
                    self.tally.fixtures += 1;
                    passed.push((outcome.time, (name.clone(), input.text)));
                }
                Attempt::Failed(failure) if !self.excuses(&failure, &input) => {
                    return Ok(Some((failure, input)))
                }
                _ => terminal::note(&format!(
                    "passed over the fixture {name}, which is too large"
                )),
            }
        }

        // Keep the fixtures that ran quickly, to make variations of them.
        let mut times = Vec::from_iter(passed.iter().map(|fixture| fixture.0));
        times.sort();
        passed.retain(|fixture| fixture.0 <= times[times.len() / 2] + QUICK);
        self.supply.fixtures = passed.into_iter().map(|fixture| fixture.1).collect();
        Ok(None)
    }

    /// Whether to ignore a failure. If the user set a small size, then exceeding a limit on a
    /// fixture or its variation may only mean that this input is too large.
    fn excuses(&self, failure: &Failure, input: &Input) -> bool {
        self.budget.is_capped
            && matches!(failure.outcome.verdict, Verdict::Exceeded(_))
            && !matches!(input.origin, Origin::Fresh { .. })
    }

    fn round(&mut self, round: u64) -> Result<Option<Found>> {
        if let Some(found) = self.try_requests((1..=SMALL).map(Request::Size))? {
            return Ok(Some(found));
        }
        if self.tally.passed > 0 && self.time_on_large * LARGE_SHARE <= self.start.elapsed() {
            let began = Instant::now();
            let sizes = climb(round, self.supply.top_size);
            if let Some(found) = self.try_requests(sizes.into_iter().map(Request::Size))? {
                return Ok(Some(found));
            }
            self.time_on_large += began.elapsed();
        }
        let rest = ROUND.map(|(request, count)| iter::repeat(request).take(count));
        self.try_requests(rest.into_iter().flatten())
    }

    /// Tries an input for each request, skipping repeated inputs. Returns the first failure.
    fn try_requests(&mut self, requests: impl Iterator<Item = Request>) -> Result<Option<Found>> {
        for request in requests {
            if process::interrupted() {
                return Err("interrupted".to_owned());
            }
            if self.is_spent() {
                break;
            }
            let Some(input) = self.supply.next(request, &mut self.trial.runner)? else {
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
                self.tally.passed += 1;
                self.tally.largest_size = self.tally.largest_size.max(size);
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
            // These kinds of input have no size to lower, so stop trying the kind that was too big.
            (_, Origin::Seeded(_)) => self.supply.seeded.clear(),
            (_, Origin::Listed) => self.supply.stop_listing(),
            _ => self.supply.fixtures.clear(),
        }
        self.tally.skipped += 1;
        Ok(None)
    }

    /// Lowers the largest size, because the brute force was too slow at `size` in a run that
    /// started at `began`.
    fn stay_below(&mut self, size: u64, began: Instant) {
        // With our generator, a small input can be slow because of its large values. Lowering the
        // size below `SMALL` would not help with that.
        let least = if self.supply.source.built_in().is_some() {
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

    fn shrink(&mut self, failure: Failure, input: Input) -> Result<Found> {
        let deadline = Instant::now() + self.budget.shrinking_time();
        let Supply { source, seed, .. } = self.supply;
        let Some(generator) = source.built_in() else {
            return resize::smallest(&mut self.trial, source, (failure, input), seed, deadline);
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
