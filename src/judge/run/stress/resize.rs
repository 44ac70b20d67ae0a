//! Looks for a failure again at smaller sizes, since a user's generator has no choices to edit.

use super::supply::{climb, Input, Origin, SMALL};
use super::trial::{Failure, Trial};
use crate::run::maker::Maker;
use crate::run::process;
use crate::{terminal, Result};
use std::time::Instant;

const SEEDS_A_SIZE: u64 = 40;

/// The failure at the smallest size that seeds from `seed` on show before the deadline.
pub fn smallest(
    trial: &mut Trial,
    maker: &Maker,
    mut found: (Failure, Input),
    mut seed: u64,
    deadline: Instant,
) -> Result<(Failure, Input)> {
    for turn in 0..SEEDS_A_SIZE {
        let failing = found.1.size().max(1);
        let nearby = [failing - failing / 4, failing - 1];
        let sizes = (1..=SMALL).chain(climb(turn, failing)).chain(nearby);
        for size in sizes.filter(|size| (1..failing).contains(size)) {
            if Instant::now() >= deadline || process::interrupted() {
                return Ok(found);
            }
            terminal::progress(&format!("found a failure at size {failing}; trying {size}"));
            let input = Input {
                text: maker.input(seed, size, &mut trial.runner)?,
                origin: Origin::Fresh { size },
                seed,
            };
            seed = seed.wrapping_add(1);
            if let Some(failure) = trial.fails_like(&found.0, &input.text)? {
                found = (failure, input);
                break;
            }
        }
    }
    Ok(found)
}
