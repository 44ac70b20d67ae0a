//! When a search stops.

use std::time::Duration;

/// By default, a search goes on until it has taken this long and tried this many inputs.
const USUAL_TIME: Duration = Duration::from_secs(5);
const USUAL_INPUTS: u64 = 100;
/// This replaces `USUAL_TIME` while a search has yet to reach the largest size or try every input.
const LONGEST_TIME: Duration = Duration::from_secs(120);
/// By default, this is the most time that is spent on shrinking a failure.
const USUAL_SHRINKING: Duration = Duration::from_secs(20);

pub struct Budget {
    pub time: Option<Duration>,
    /// How many distinct inputs to try, not counting the fixtures.
    pub runs: Option<u64>,
    pub first_seed: u64,
    pub top_size: u64,
    /// Whether the user set a size below the judge's limit. Some stored cases might then be larger.
    pub is_capped: bool,
}

/// What a search has tried so far.
#[derive(Default)]
pub struct Tally {
    pub fixtures: u64,
    /// How many distinct inputs passed, not counting the fixtures.
    pub passed: u64,
    /// How many inputs were too large for the brute force, or for the size that the user set.
    pub skipped: u64,
    pub largest_size: u64,
}

impl Budget {
    pub fn runs_left(&self, tally: &Tally) -> u64 {
        let tried = tally.passed + tally.skipped;
        self.runs.unwrap_or(u64::MAX).saturating_sub(tried)
    }

    /// Whether the search should stop. By default it gets more time if `has_goal`, which says that
    /// it has yet to reach the largest size or to try every possible input.
    pub fn is_spent(&self, tally: &Tally, elapsed: Duration, has_goal: bool) -> bool {
        match (self.time, self.runs) {
            _ if self.runs_left(tally) == 0 => true,
            (Some(time), _) => elapsed >= time && tally.passed + tally.skipped > 0,
            (None, Some(_)) => false,
            (None, None) => {
                // If most inputs are skipped, give up: we might never reach `USUAL_INPUTS` passes.
                let is_hopeless = tally.skipped > tally.passed + 10;
                let time = if has_goal { LONGEST_TIME } else { USUAL_TIME };
                is_hopeless || tally.passed >= USUAL_INPUTS && elapsed >= time
            }
        }
    }

    pub fn shrinking_time(&self) -> Duration {
        self.time.map_or(USUAL_SHRINKING, |time| 2 * time)
    }
}
