//! Compiles a file in one way after another, until one works.

use super::wrapped_source::WrappedSource;
use super::{tool, BuildError, Language, Placeholders};
use crate::files::{self, shown};
use crate::process::class::Class;
use crate::process::{Program, Supervisor};
use crate::scratch::Scratch;
use crate::{terminal, Result};
use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

/// Errors that every language standard gives. After one of these, no other standard is tried.
const TYPOS: [&str; 4] = [
    "expected ';'",
    "expected ',' or ';'",
    "expected '}'",
    "fatal error: ",
];

/// Tries each candidate under each of the language's standards. If all are rejected, the error
/// holds the compiler's messages from the first attempt. `code` is the user's own text.
pub fn first_that_builds(
    language: &'static Language,
    code: &str,
    candidates: &[WrappedSource],
    folder: &Scratch,
) -> Result<Program, BuildError> {
    let support = language.support.folder(&candidates[0].text, folder)?;
    let mut first_messages = None;
    for (dialect, dialect_name) in language.dialects {
        let command = language.build.replace("{dialect}", dialect);
        for candidate in candidates {
            let placeholders =
                write(language, code, candidate, folder)?.with_path("{support}", &support);
            match build(language, &command, candidate, &placeholders) {
                Err(BuildError::Rejected(messages)) => _ = first_messages.get_or_insert(messages),
                Ok(program) if !dialect_name.is_empty() => {
                    let name = shown(Path::new(placeholders.get("{typed}")));
                    terminal::note(&format!("{name} is built as {dialect_name}"));
                    return Ok(program);
                }
                result => return result,
            }
        }
        if first_messages.as_deref().is_some_and(starts_with_a_typo) {
            break;
        }
    }
    Err(BuildError::Rejected(first_messages.unwrap_or_default()))
}

fn starts_with_a_typo(messages: &str) -> bool {
    let first_error = messages.lines().find(|line| line.contains("error: "));
    let first_error = first_error.unwrap_or("").replace(['‘', '’'], "'");
    TYPOS.iter().any(|typo| first_error.contains(typo))
}

/// Writes the candidate to `folder`, unless the user's own file can be compiled where it is.
/// Returns the placeholders for compiling it.
fn write(
    language: &Language,
    code: &str,
    candidate: &WrappedSource,
    folder: &Scratch,
) -> Result<Placeholders> {
    let mut file = PathBuf::from(candidate.placeholders.get("{source}"));
    if language.is_copied || candidate.text != code {
        // The copy keeps the file's name, which error messages and stack traces will show.
        let name = format!("{}.{}", files::stem(&file), language.extensions[0]);
        file = folder.write(name, &candidate.text)?;
    }
    let binary = folder
        .fresh("program")
        .with_extension(env::consts::EXE_EXTENSION);
    let cwd = if language.is_copied {
        folder.path()
    } else {
        Path::new("")
    };
    Ok((candidate.placeholders.clone())
        .with_path("{file}", &file)
        .with_path("{folder}", folder.path())
        .with_path("{binary}", &binary)
        .with_path("{cwd}", cwd))
}

fn build(
    language: &Language,
    command: &str,
    candidate: &WrappedSource,
    placeholders: &Placeholders,
) -> Result<Program, BuildError> {
    let with_checks = |checks: &str| command.replace("{checks}", checks);
    let program = |arguments: &str| {
        let words = tool::words(&format!("{} {arguments}", language.run), placeholders);
        Program {
            words: words.into_iter().map(Into::into).collect(),
            ..Program::default()
        }
    };
    let Some((signature, driver)) = candidate.class else {
        tool::compile(&with_checks(""), placeholders)?;
        return Ok(program(language.arguments));
    };

    // A class is built with a sanitizer if its language has one that works on this machine.
    let built = tool::compile(&with_checks(driver.sanitizer), placeholders);
    let mut class = Class {
        signature: signature.clone(),
        build_unsanitized: None,
    };
    if driver.sanitizer.is_empty() {
        built?;
    } else if sanitizer_works(&built, placeholders) {
        built?;
        class.build_unsanitized = Some(Box::new(late_build(with_checks(""), placeholders)));
    } else {
        tool::compile(&with_checks(driver.light_checks), placeholders)?;
    }
    Ok(Program {
        class: Some(class),
        ..program(driver.arguments)
    })
}

/// Whether AddressSanitizer works on this machine. The compiler might lack it, and a sanitized
/// program cannot start under `ulimit -v`, since it reserves terabytes of addresses.
fn sanitizer_works(built: &Result<(), BuildError>, placeholders: &Placeholders) -> bool {
    match built {
        Ok(()) => {
            let mut probe = tool::job("{binary}", placeholders, tool::COMPILER_LIMITS);
            probe.variables.push(["JUDGE_PROBE".into(), "1".into()]);
            let starts = |mut supervisor: Supervisor| {
                supervisor.run(&probe).is_ok_and(|run| !run.has_failed())
            };
            Supervisor::start().is_ok_and(starts)
        }
        Err(BuildError::Rejected(said)) => !said.contains("asan") && !said.contains("sanitize"),
        Err(_) => true,
    }
}

/// A function that runs the build `command` when it is first called, and returns the binary.
fn late_build(command: String, placeholders: &Placeholders) -> impl Fn() -> Result<OsString> {
    let binary = Path::new(placeholders.get("{binary}")).with_file_name("unsanitized.exe");
    let placeholders = placeholders.clone().with_path("{binary}", &binary);
    let built: OnceLock<Result> = OnceLock::new();
    move || {
        let build = || Ok(tool::compile(&command, &placeholders)?);
        built.get_or_init(build).clone()?;
        Ok(binary.clone().into())
    }
}
