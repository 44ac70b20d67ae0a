//! Runs a compiler or a similar tool, within limits.
//!
//! A command is words separated by spaces, and can hold [`Placeholders`]. The word `$CXX=g++`
//! stands for the environment variable `CXX` if that is set, and otherwise for `g++`.

use super::{BuildError, Placeholders};
use crate::files::{shown, stem};
use crate::process::{Excess, Job, JobError, Limits, Role, Run, Stdin, Supervisor, MIB};
use crate::scratch::Scratch;
use crate::terminal::escape;
use crate::Result;
use std::io::ErrorKind;
use std::path::{self, Path};
use std::{env, mem};

/// These limits stop code such as `#include "/dev/zero"` from hanging `judge`. Where a running
/// process can be measured, as on Linux and Windows, they also stop it from filling the memory.
pub const COMPILER_LIMITS: Limits = Limits {
    memory: 2048 * MIB,
    ..Limits::GENEROUS
};

/// The words of `command`, with its variables and placeholders filled in.
pub fn words(command: &str, placeholders: &Placeholders) -> Vec<String> {
    let mut words = Vec::new();
    for word in command.split_whitespace() {
        let (variable, default) = variable(word).unwrap_or(("", word));
        let value = env::var(variable).ok();
        match value.filter(|value| !value.trim().is_empty()) {
            Some(path) if Path::new(&path).is_file() => words.push(path),
            Some(line) => words.extend(split(&line)),
            None => words.push(placeholders.fill(default)),
        }
    }
    words.retain(|word| !word.is_empty());

    // A relative path to the tool is made absolute, since the tool may start in another folder.
    if let Some(tool) = words
        .first_mut()
        .filter(|tool| tool.contains(path::is_separator))
    {
        let here = env::current_dir().unwrap_or_default();
        *tool = here.join(&tool).to_string_lossy().into_owned();
    }
    words
}

/// The job that runs `command`, in the folder `{cwd}` if that is set.
pub fn job(command: &str, placeholders: &Placeholders, limits: Limits) -> Job {
    // `firstmove::run!` finds a program's source through `CARGO_BIN_NAME`, which Cargo would set.
    let name = stem(Path::new(placeholders.get("{source}")));
    Job {
        shell_line: String::new(),
        words: words(command, placeholders)
            .into_iter()
            .map(Into::into)
            .collect(),
        variables: vec![["CARGO_BIN_NAME".into(), name.into()]],
        folder: placeholders.get("{cwd}").into(),
        role: Role::Tool,
        stdin: Stdin::Empty,
        limits,
    }
}

/// Runs `command`. It is an error only if it cannot start.
pub fn run(command: &str, placeholders: &Placeholders, limits: Limits) -> Result<Run> {
    // A killed compiler leaves its temporary files behind, so give it a folder that we delete.
    let scratch = Scratch::new()?;
    let mut job = job(command, placeholders, limits);
    job.variables.push(["TMPDIR".into(), scratch.path().into()]);
    let tool = shown(job.words.first().ok_or("a tool's name is empty")?.as_ref());
    let run = Supervisor::start()?.run(&job);
    run.map_err(|error| match (error, variable(command)) {
        (JobError::CannotStart(error), Some((name, _))) if error.kind() == ErrorKind::NotFound => {
            format!("there is no {tool}: install it, or set {name}")
        }
        (JobError::CannotStart(error), _) => format!("cannot run {tool}: {error}"),
        (JobError::Other(message), _) => message,
    })
}

/// Runs a compiler. If it rejects the file, the error holds the compiler's first messages.
pub fn compile(command: &str, placeholders: &Placeholders) -> Result<(), BuildError> {
    let run = run(command, placeholders, COMPILER_LIMITS)?;
    if let Some(excess) = run.excess {
        let limit = match excess {
            Excess::Time => format!("{} s", COMPILER_LIMITS.time.as_secs()),
            Excess::Memory => format!("{} MiB of memory", COMPILER_LIMITS.memory / MIB),
            Excess::Output => format!("{} MiB of messages", COMPILER_LIMITS.output / MIB),
        };
        return Err(BuildError::OverLimit(format!(
            "the compiler was stopped after {limit}"
        )));
    }
    if run.code == Some(0) {
        return Ok(());
    }
    let mut messages = String::from_utf8_lossy(&run.stdout).into_owned() + &run.stderr;
    if !placeholders.get("{file}").is_empty() {
        messages = messages.replace(placeholders.get("{file}"), placeholders.get("{typed}"));
    }
    let messages = first_lines(&messages);
    if run.code.is_none() {
        let tool = &words(command, placeholders)[0];
        return Err(format!("{tool} failed ({})\n{messages}", run.status).into());
    }
    Err(BuildError::Rejected(messages))
}

/// The start of a compiler's messages, safe to show on a terminal.
pub fn first_lines(messages: &str) -> String {
    let safe = |line: &str| escape(&line.replace('\t', "    "));
    Vec::from_iter(messages.lines().take(40).map(safe)).join("\n")
}

/// The variable's name and its default, in a word such as `$CXX=g++`.
fn variable(word: &str) -> Option<(&str, &str)> {
    word.strip_prefix('$')?.split_once('=')
}

/// Splits `line` at the spaces that are not quoted or escaped, as a shell does.
pub fn split(line: &str) -> Vec<String> {
    let mut words = Vec::new();
    let mut word = String::new();
    let mut quote = None;
    let mut characters = line.chars();
    while let Some(character) = characters.next() {
        match (character, quote) {
            ('\'' | '"', None) => quote = Some(character),
            _ if quote == Some(character) => quote = None,
            ('\\', None) if cfg!(unix) => word.extend(characters.next()),
            (_, None) if character.is_whitespace() => words.push(mem::take(&mut word)),
            _ => word.push(character),
        }
    }
    words.push(word);
    words.retain(|word| !word.is_empty());
    words
}
