//! Shrinks a failure by asking the user's generator for smaller inputs. The failing input cannot be
//! edited, since we do not know its format.

use super::supply::{climb, Input, Origin, SMALL};
use super::trial::{Failure, Trial};
use crate::cases::InputSource;
use crate::process;
use crate::{terminal, Result};
use std::time::Instant;

const SEEDS_PER_SIZE: u64 = 40;

/// Tries smaller sizes with new seeds, starting at `seed`. Returns the smallest failure found.
pub fn smallest(
    trial: &mut Trial,
    source: &InputSource,
    mut found: (Failure, Input),
    mut seed: u64,
    deadline: Instant,
) -> Result<(Failure, Input)> {
    for turn in 0..SEEDS_PER_SIZE {
        let failing = found.1.size().max(1);
        let nearby = [failing - failing / 4, failing - 1];
        let sizes = (1..=SMALL).chain(climb(turn, failing)).chain(nearby);
        for size in sizes.filter(|size| (1..failing).contains(size)) {
            if Instant::now() >= deadline || process::interrupted() {
                return Ok(found);
            }
            terminal::progress(&format!("found a failure at size {failing}; trying {size}"));
            let input = Input {
                text: source.input(seed, size, &mut trial.runner)?,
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
