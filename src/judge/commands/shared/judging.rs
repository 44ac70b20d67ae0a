//! The flags of `test` and `stress` that decide a verdict.

use super::validator;
use crate::catalogue::{Catalogue, Problem};
use crate::commands::options::{flag, Flag, Options};
use crate::compile::{Builder, Language, SourceFile};
use crate::suggest::choose;
use crate::verdict::{Checker, Comparison, Settings, Spacing};
use crate::Result;
use std::path::Path;

pub const FLAGS: &[Flag] = &[
    flag(
        "--time-limit",
        "SECONDS",
        "CPU time for one case (default: the judge's; if that is not known, 2,\n\
         twice that for Java and JavaScript, and five times for Python)",
    ),
    flag(
        "--memory-limit",
        "MIB",
        "peak memory, the stack included (default: the judge's; if that is\n\
         not known, 512, or 1024 for AtCoder, Kattis and LeetCode)",
    ),
    flag(
        "--output-limit",
        "MIB",
        "stdout and stderr together (default: 64)",
    ),
    flag(
        "--compare",
        "HOW",
        "tokens (the default) ignores all white space; lines ignores it only at\n\
         the end of a line or of the output; exact ignores nothing",
    ),
    flag("--ignore-case", "", "accept YES for Yes"),
    flag(
        "--tolerance",
        "EPSILON",
        "let a fraction be off by so much, absolutely or relatively; below 1\n\
         (default: the problem's own, if it has one)",
    ),
    flag(
        "--checker",
        "CMD",
        "a testlib checker: CMD input output answer",
    ),
    flag(
        "--validator",
        "CMD",
        "a Kattis validator, with any flags of its own, which then come last:\n\
         CMD input answer folder [flags] < output",
    ),
    flag(
        "--interactive",
        "",
        "connect the --validator to the program",
    ),
    flag(
        "--interactor",
        "CMD",
        "a testlib interactor, connected to the program: CMD input output [answer]",
    ),
];

pub fn settings(options: &Options, builder: &mut Builder) -> Result<Settings> {
    options.not_both("--checker", "--validator")?;
    options.not_both("--interactor", "--validator")?;
    for comparing in ["--compare", "--ignore-case", "--tolerance"] {
        for judging in ["--checker", "--validator"] {
            options.not_both(comparing, judging)?;
        }
    }
    let spacing = options.text("--compare")?.unwrap_or("tokens");
    let spacing = choose("comparison", spacing, &["tokens", "lines", "exact"])?;
    let tolerance = options.number("--tolerance", 0.0, f64::MAX);
    if !matches!(tolerance, Ok(tolerance) if tolerance < Some(1.0)) {
        let typed = options.text("--tolerance")?.unwrap_or("");
        return Err(format!(
            "--tolerance needs a number from 0 to below 1, such as 1e-6, not {typed:?}"
        ));
    }

    let mut testlib = |flag| -> Result<Option<Checker>> {
        let typed = options.text(flag)?;
        let built = typed.map(|typed| builder.file_or_command(typed, None));
        Ok(built.transpose()?.map(Checker::Testlib))
    };
    let mut checker = testlib("--checker")?;
    let mut interactor = testlib("--interactor")?;
    match (options.text("--validator")?, options.has("--interactive")) {
        (Some(typed), true) => {
            interactor = Some(Checker::Kattis(validator::build(typed, builder)?))
        }
        (Some(typed), false) => checker = Some(Checker::Kattis(validator::build(typed, builder)?)),
        (None, true) => return Err("--interactive needs a --validator".to_owned()),
        (None, false) => {}
    }
    Ok(Settings {
        seconds: options.number("--time-limit", 0.001, 1e6)?,
        mebibytes: options.number("--memory-limit", 1, 1 << 30)?,
        output_mebibytes: options.number("--output-limit", 1, 1 << 30)?.unwrap_or(64),
        comparison: Comparison {
            spacing: [Spacing::Tokens, Spacing::Lines, Spacing::Exact][spacing],
            ignore_case: options.has("--ignore-case"),
            tolerance: tolerance?,
            leetcode: false,
        },
        checker,
        interactor,
    })
}

/// Sorts the names on the command line into source files and problems. A folder stands for the
/// source files in it.
pub fn files_and_problems<'a>(
    options: &Options,
    catalogue: &'a Catalogue,
) -> Result<(Vec<SourceFile>, Vec<&'a Problem>)> {
    let mut files = Vec::new();
    let mut problems = Vec::new();
    for name in &options.names {
        let path = Path::new(name);
        // `292` means the problem, even if a folder has that name. `./292` means the folder.
        let is_a_path = name.contains(['.', '/', '\\']) || catalogue.find(name).is_err();
        if is_a_path && path.is_dir() {
            files.extend(SourceFile::in_folder(path)?);
        } else if Language::of_file(path).is_some() {
            files.push(SourceFile::named(path));
        } else if name.contains(['.', '/']) && path.exists() {
            return Err(format!(
                "{name:?} is no problem, and in no language that `judge test --help` lists: give \
                 cases with --dir, and any other program with --command"
            ));
        } else {
            problems.push(name.as_str());
        }
    }
    Ok((files, catalogue.find_all(&problems)?))
}
