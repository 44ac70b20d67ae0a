//! Detects faults of the machine, such as a full disk, so that no program is blamed for them.
//!
//! A program's messages prove nothing, since it can print anything. So after a crash or a compile
//! error, we check whether the disk has room, and whether the program's language works at all.

use super::Submission;
use crate::catalogue::Sources;
use crate::compile::{BuildError, Builder, Language, SourceFile};
use crate::data::Data;
use crate::process::{self, Limits, Run, Runner, MIB};
use crate::scratch::Scratch;
use crate::Result;

/// The temporary folder must have this much room, which is more than any build needs.
const ROOM: u64 = 16 * MIB;

/// Returns an error if the machine might be why a file in `language` did not compile.
pub fn check_after_compile_error(language: &Language, sources: &Sources) -> Result {
    check_disk()?;
    check_language(language, None, sources)
}

/// Returns an error if the machine might be why `submission` crashed. `has_ever_run` says that it
/// did not crash on some other case, which shows that its language works.
pub fn check_after_crash(submission: &Submission, has_ever_run: bool, sources: &Sources) -> Result {
    check_disk()?;
    match submission.built.language {
        Some(language) if submission.built.code.is_some() && !has_ever_run => {
            check_language(language, Some(submission.limits), sources)
        }
        _ => Ok(()),
    }
}

/// Returns an error if `run` might have crashed because `ulimit` gave it less memory than `limits`.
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

/// Returns an error if an empty program cannot be built, or cannot start within `limits`.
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
