//! `judge`: writes the file to submit, tests programs, and finds inputs that break them.
//!
//! `src/judge/README.md` is its manual. Each of the [`commands`] turns flags into values and calls
//! down: to [`run`] for verdicts, to [`pack`] for one source file out of many, and to [`tutor`] to
//! explain and play. The [`catalogue`] finds a problem's files, and its [`definition`].
//!
//! Only [`problems`] knows a problem by name. Each has a file there, which states its [`rules`]
//! and how to [`generate`] its inputs.

mod catalogue;
mod commands;
mod definition;
mod files;
mod generate;
mod json;
mod options;
mod pack;
mod problems;
mod rules;
mod run;
mod scratch;
mod suggest;
mod terminal;
mod tutor;

use std::process::ExitCode;

/// The error is why `judge` could not do its job, in words for the user.
type Result<T = ()> = std::result::Result<T, String>;

fn main() -> ExitCode {
    let passed = options::command_line().and_then(|words| {
        if words == [run::process::KEEPER_FLAG] {
            return run::process::serve().and(Ok(true));
        }
        commands::dispatch(&words)
    });
    match passed {
        _ if run::process::interrupted() => ExitCode::from(130),
        Ok(passed) => ExitCode::from(u8::from(!passed)),
        Err(message) => {
            terminal::note(&message);
            ExitCode::from(2)
        }
    }
}
