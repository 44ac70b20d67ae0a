//! Connects a program to the user's interactor: a second program that plays the judge's side.

use super::transcript::{Transcript, JUDGE, PROGRAM};
use super::{converse, Dialogue};
use crate::process::{Limits, Program, Role, Run, Stdin};
use crate::Result;
use std::ffi::OsString;
use std::io::Write;
use std::process::ChildStdin;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::sync::Mutex;
use std::thread;
use std::time::Duration;

/// An interactor's time limit is this much longer than the program's.
const EXTRA_TIME: Duration = Duration::from_secs(5);
/// After the program fails, we wait this long to see whether the interactor was already exiting.
const EXIT_TIME: Duration = Duration::from_millis(500);

/// Returns the interactor's own run, and its dialogue with `program`.
pub fn with_interactor(
    interactor: &Program,
    arguments: &[OsString],
    program: &Program,
    limits: Limits,
) -> Result<(Run, Dialogue)> {
    let interactors_limits = Limits {
        time: limits.time + EXTRA_TIME,
        wait: limits.wall_clock(limits.time) + EXTRA_TIME,
        memory: Limits::GENEROUS.memory,
        ..limits
    };
    let job = interactor.job(
        Role::Helper,
        arguments,
        Stdin::Conversation,
        interactors_limits,
    );
    let (interactors_run, dialogue) = converse(interactor, &job, |to_judge, from_judge| {
        play(program, limits, to_judge, from_judge)
    })?;
    Ok((interactors_run, dialogue?))
}

/// Runs the program, connected to the pipes of an interactor.
fn play(
    program: &Program,
    limits: Limits,
    to_judge: ChildStdin,
    from_judge: Receiver<Vec<u8>>,
) -> Result<Dialogue> {
    let transcript = Mutex::new(Transcript::default());
    let record = |speaker, bytes: &[u8]| {
        transcript
            .lock()
            .expect("no holder panics")
            .add(speaker, bytes);
    };
    let pass_on = |speaker, from: Receiver<Vec<u8>>, to: &mut ChildStdin| {
        for bytes in from {
            record(speaker, &bytes);
            // A write fails if the receiver has ended. Its exit status will tell us why.
            let _ = to.write_all(&bytes);
        }
    };

    let (run, left_early) = thread::scope(|scope| -> Result<_> {
        // Each direction has a thread. `alive` is dropped when the interactor's output ends.
        let mut to_judge = to_judge;
        let (alive, judge_ended) = mpsc::channel::<()>();
        let relay = |mut to_program, from_program| {
            scope.spawn(move || {
                pass_on(JUDGE, from_judge, &mut to_program);
                drop(alive);
            });
            pass_on(PROGRAM, from_program, &mut to_judge);
        };
        let job = program.job(Role::Solution, &[], Stdin::Conversation, limits);
        let (run, ()) = converse(program, &job, relay)?;

        // The interactor's stdin is still open. So if it ends now, it was not waiting for input.
        let timeout = if run.has_failed() {
            EXIT_TIME
        } else {
            Duration::ZERO
        };
        let left_early = judge_ended.recv_timeout(timeout) == Err(RecvTimeoutError::Timeout);
        Ok((run, left_early))
    })?;
    let transcript = transcript.into_inner().expect("no holder panics");
    Ok(Dialogue {
        run,
        rejection: None,
        left_early,
        transcript,
    })
}
