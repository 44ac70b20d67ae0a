//! Runs a program for `judge run`: on the user's terminal, with no time limit.

use super::class::{self, Printed, EARLY_EXIT};
use super::runner::OUTPUT_PATH;
use super::supervisor::run_unsupervised;
use super::{Limits, Program, Role, Run, Stdin, MIB};
use crate::catalogue::signature::Signature;
use crate::scratch::Scratch;
use crate::{files, terminal, Result};
use std::io::{self, Write};

const A_YEAR: u64 = 365 * 24 * 60 * 60;
/// The size of the stack, and of a virtual machine's heap. No other memory is limited.
const MEMORY: u64 = 2048 * MIB;
const LIMITS: Limits = Limits {
    memory: MEMORY,
    ..Limits::at_most_seconds(A_YEAR)
};

/// Runs a program on the user's terminal, and then prints what it wrote to the `OUTPUT_PATH` file.
pub fn run_whole_program(program: &Program) -> Result<Run> {
    let scratch = Scratch::new()?;
    let output_file = scratch.write("output", "")?;
    let mut job = program.job(Role::Foreground, &[], Stdin::Terminal, LIMITS);
    job.variables
        .push([OUTPUT_PATH.into(), output_file.clone().into()]);
    let run = program.interpret(run_unsupervised(&job))?;
    terminal::print(&String::from_utf8_lossy(&files::read(&output_file)?))?;
    Ok(run)
}

/// Runs `calls` on a class. The results go to stdout, and the class's own output goes to stderr.
pub fn run_class(program: &Program, signature: &Signature, calls: &[String]) -> Result<Run> {
    let scratch = Scratch::new()?;
    let stdin = Stdin::File(scratch.write("input", class::line(calls))?);
    let job = program.job(Role::Foreground, &[], stdin, LIMITS);
    let mut run = program.interpret(run_unsupervised(&job))?;

    let printed = Printed::new(signature, &run.stdout);
    if !printed.debugging.trim().is_empty() {
        let _ = writeln!(io::stderr(), "{}", printed.debugging.trim_end());
    }
    terminal::print(&printed.results)?;
    if printed.results.lines().count() < calls.len() && run.code == Some(0) {
        run.code = Some(1);
        if !printed.has_thrown {
            terminal::note(EARLY_EXIT);
        }
    }
    Ok(run)
}
