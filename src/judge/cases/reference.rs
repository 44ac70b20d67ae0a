//! The program that gives the right answers: our solution, or the user's brute force.

use crate::catalogue::Problem;
use crate::compile::Builder;
use crate::data::Data;
use crate::definition::Opponent;
use crate::process::interaction::with_opponent;
use crate::process::{Limits, Program, Runner};
use crate::Result;
use std::time::Duration;

pub struct Reference {
    runner: Runner,
    kind: Kind,
    /// The wall-clock time that the brute force took on its last input.
    pub brute_time: Duration,
}

enum Kind {
    Ours(Program),
    /// Our solution, kept running because a LeetCode class gets too many inputs to restart it.
    OursLineByLine(Program),
    OursInteractive(Program, Opponent),
    /// The user's brute force, which may be too slow for some inputs.
    Brute(Program, Limits),
    /// There is no reference, since the user's interactor judges without an answer.
    Nobody,
}

pub enum Reply {
    Answer(Vec<u8>),
    /// The brute force exceeded its time or memory limit.
    TooLarge,
    /// The brute force crashed. The text says how.
    Crashed(String),
}

impl Reference {
    /// Uses our solution as the reference. `has_our_inputs` says that our generator makes the
    /// inputs. Only then is each LeetCode input known to be one case, with a one-line answer.
    pub fn ours(problem: &Problem, has_our_inputs: bool, builder: &mut Builder) -> Result<Self> {
        let ours = builder.solution(problem)?;
        let definition = problem.definition().ok();
        Reference::new(match definition.and_then(|problem| problem.opponent) {
            Some(opponent) => Kind::OursInteractive(ours, opponent),
            None if has_our_inputs && problem.signature.is_some() => Kind::OursLineByLine(ours),
            None => Kind::Ours(ours),
        })
    }

    pub fn brute(brute: Program, limits: Limits) -> Result<Self> {
        Reference::new(Kind::Brute(brute, limits))
    }

    pub fn nobody() -> Result<Self> {
        Reference::new(Kind::Nobody)
    }

    fn new(kind: Kind) -> Result<Self> {
        let runner = Runner::new()?;
        Ok(Reference {
            runner,
            kind,
            brute_time: Duration::ZERO,
        })
    }

    pub fn reply(&mut self, input: &str) -> Result<Reply> {
        let runner = &mut self.runner;
        let data = Data::from(input);
        let answer = match &self.kind {
            Kind::Ours(ours) => {
                ours.output_of(runner.run_solution(ours, &data, Limits::GENEROUS)?)?
            }
            Kind::OursLineByLine(ours) => ours.output_of(runner.resident.ask(ours, input)?)?,
            Kind::OursInteractive(ours, opponent) => side_that_wins(ours, *opponent, &data)?,
            Kind::Nobody => Vec::new(),
            Kind::Brute(brute, limits) => {
                let run = runner.run_solution(brute, &data, *limits)?;
                self.brute_time = run.wall_clock;
                if run.excess.is_some() {
                    return Ok(Reply::TooLarge);
                }
                if run.has_failed() {
                    return Ok(Reply::Crashed(brute.describe_failure(&run)));
                }
                run.stdout
            }
        };
        Ok(Reply::Answer(answer))
    }
}

/// Returns the answer to an interactive case: our solution's first line, in which it picks a side.
/// The game is played to its end, to check that this side does win.
fn side_that_wins(ours: &Program, opponent: Opponent, input: &Data) -> Result<Vec<u8>> {
    let dialogue = with_opponent(opponent, ours, input, Limits::GENEROUS)?;
    let output = ours.output_of(dialogue.run)?;
    if let Some(why) = dialogue.rejection {
        return Err(format!("{} failed ({why})", ours.name));
    }
    let mut lines = output.split_inclusive(|&byte| byte == b'\n');
    Ok(lines.next().unwrap_or_default().to_vec())
}
