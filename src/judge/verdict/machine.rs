//! Tells a fault of the machine from a fault of a program, so that it never becomes a verdict.
//!
//! A program's messages prove nothing, since it can print anything. So after a crash or a compile
//! error, we try for ourselves whether the disk has room, and whether its language works at all.

use super::Submission;
use crate::catalogue::Sources;
use crate::compile::{BuildError, Builder, Language, SourceFile};
use crate::data::Data;
use crate::process::{self, Limits, Run, Runner, MIB};
use crate::scratch::Scratch;
use crate::Result;

/// The temporary folder must have this much room, which is more than any build needs.
const ROOM: u64 = 16 * MIB;

/// It is an error if the machine may be why a file in `language` did not compile.
pub fn check_after_compile_error(language: &Language, sources: &Sources) -> Result {
    check_disk()?;
    check_language(language, None, sources)
}

/// It is an error if the machine may be why `submission` crashed. If it `has_ever_run` to its end,
/// then its language works.
pub fn check_after_crash(submission: &Submission, has_ever_run: bool, sources: &Sources) -> Result {
    check_disk()?;
    match submission.built.language {
        Some(language) if submission.built.code.is_some() && !has_ever_run => {
            check_language(language, Some(submission.limits), sources)
        }
        _ => Ok(()),
    }
}

/// It is an error if `run` may have crashed because `ulimit` allows it less than its `limits` do.
pub(super) fn check_ulimits(run: &Run, limits: Limits) -> Result {
    if run.code == Some(0) || run.excess.is_some() {
        return Ok(());
    }
    // A stack overflow ends a program by a signal, so it cannot explain an ordinary exit status.
    let (stack, addresses) = process::ulimits();
    let stack = stack.filter(|_| run.code.is_none());
    for (flag, cap) in [("-s", stack), ("-v", addresses)] {
        if let Some(cap) = cap.filter(|&cap| cap < limits.memory) {
            return Err(format!(
                "a program crashed, but `ulimit {flag}` gives it {} MiB of the {} that it may use: \
                 lift that, or give a smaller --memory-limit",
                cap / MIB,
                limits.memory / MIB
            ));
        }
    }
    Ok(())
}

fn check_disk() -> Result {
    let filler = vec![0; ROOM as usize];
    Scratch::new()?.write("room", filler).map(drop)
}

/// It is an error if a program that does nothing cannot be built, or cannot start within `limits`.
fn check_language(language: &Language, limits: Option<Limits>, sources: &Sources) -> Result {
    let mut runner = Runner::new()?;
    let name = format!("empty.{}", language.extensions[0]);
    let source = runner.scratch.write(name, language.empty_program)?;
    let broken = |how: String| {
        let name = language.name;
        format!("{name} does not work on this machine, even for an empty program: {how}")
    };
    let mut builder = Builder::new(sources);
    let program = match builder.build(&SourceFile::named(&source), None) {
        Ok(built) => built.program,
        Err(BuildError::Other(error)) => return Err(error),
        Err(rejection) => return Err(broken(rejection.into())),
    };
    let Some(limits) = limits else {
        return Ok(());
    };
    let run = runner.run_solution(&program, &Data::from(""), limits)?;
    match run.code != Some(0) && run.excess.is_none() {
        true => Err(broken(program.describe_failure(&run))),
        false => Ok(()),
    }
}
