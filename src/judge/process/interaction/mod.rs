//! Connects a program's stdin and stdout to a problem's own opponent, or to the user's interactor.
//!
//! Nothing here needs a timeout. A supervisor kills each process that exceeds its limits, which
//! closes the process's pipes and so ends every wait for it.

mod interactor;
mod opponent;
mod transcript;

pub use interactor::with_interactor;
pub use opponent::with_opponent;

use super::{Job, Program, Run, Supervisor};
use crate::Result;
use std::process::ChildStdin;
use std::sync::mpsc::Receiver;
use transcript::Transcript;

/// What happened when a program ran against the other side: an opponent or an interactor.
pub struct Dialogue {
    pub run: Run,
    /// Why the other side rejects the program, if it does.
    pub rejection: Option<String>,
    /// Whether the program ended while the other side was still waiting for it. If so, its crash or
    /// time-out caused the rejection. If not, the rejection came first and might explain a crash.
    pub left_early: bool,
    pub transcript: Transcript,
}

/// Runs `job`, while `talk` writes to the program's stdin and receives its stdout.
fn converse<T>(
    program: &Program,
    job: &Job,
    talk: impl FnOnce(ChildStdin, Receiver<Vec<u8>>) -> T,
) -> Result<(Run, T)> {
    let (run, result) = Supervisor::start()?.converse(job, talk)?;
    Ok((program.interpret(run)?, result))
}
