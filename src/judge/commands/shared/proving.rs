//! Compiles the export or bundle of a user's file, so that a broken one is never written out.

use crate::compile::{tool, BuildError, Placeholders};
use crate::pack::Crate;
use crate::scratch::Scratch;
use crate::{terminal, Result};

const CHECK: &str = "$RUSTC=rustc --edition={edition} --crate-type=lib --emit=metadata \
                     --cap-lints=allow --color=never -o {binary} {file}";

/// Declares `Solution`, as LeetCode does. It is a glob import, so a file can still declare its own.
const SOLUTION: &str = "\nmod the_judges { pub struct Solution; }\nuse the_judges::*;\n";

/// Words in the compiler's error for a missing crate. The online judge might have that crate.
const OTHER_CRATE: [&str; 3] = ["unlinked crate", "undeclared crate", "missing crate"];

/// The first of `candidates` that compiles. If they cannot be checked, warns and returns the last.
pub fn first_that_compiles(
    candidates: Vec<String>,
    program: Crate,
    is_export: bool,
) -> Result<String> {
    let last = candidates.last().cloned().unwrap_or_default();
    let unchecked = |reason: &str| {
        terminal::note(&format!("warning: not checked by the compiler: {reason}"));
        Ok(last.clone())
    };
    let mut messages = String::new();
    for candidate in candidates {
        match check(&candidate) {
            Ok(()) => return Ok(candidate),
            Err(BuildError::Rejected(said)) => messages = said,
            Err(other) => return unchecked(String::from(other).lines().next().unwrap_or("")),
        }
    }
    if OTHER_CRATE.iter().any(|words| messages.contains(words)) {
        return unchecked("it uses another crate");
    }

    // Say where the first error lies in the user's own file.
    let place = program.place_of(from_first_error(&last, &messages).unwrap_or(""))?;
    let error = messages.lines().next().unwrap_or("");
    let error = error.split_once(": ").map_or(error, |(_, words)| words);
    Err(if is_export {
        format!("{place}: its export would not compile: {error}; `judge bundle` has all of `io`")
    } else {
        format!("{place}: its bundle would not compile: {error}")
    })
}

/// Tries edition 2021 and then 2024. If both reject the file, the messages are those for 2021.
fn check(candidate: &str) -> Result<(), BuildError> {
    let scratch = Scratch::new()?;
    let file = scratch.write("packed.rs", candidate.to_owned() + SOLUTION)?;
    let on_edition = |edition: &str| {
        let placeholders = Placeholders::default()
            .with("{edition}", edition)
            .with_path("{file}", &file)
            .with("{typed}", "packed.rs")
            .with_path("{binary}", &scratch.fresh("checked"));
        tool::compile(CHECK, &placeholders)
    };
    on_edition("2021").or_else(|error| on_edition("2024").or(Err(error)))
}

/// The rest of `candidate`, from the line and column of the compiler's first error.
fn from_first_error<'a>(candidate: &'a str, messages: &str) -> Option<&'a str> {
    let (_, pointer) = messages.split_once("--> packed.rs:")?;
    let mut numbers = pointer.split([':', '\n']).map(str::parse::<usize>);
    let line = numbers.next()?.ok()?;
    let column = numbers.next()?.ok()?;
    let rest = candidate.splitn(line, '\n').last()?;
    let (start, _) = rest.char_indices().nth(column - 1)?;
    Some(&rest[start..])
}
