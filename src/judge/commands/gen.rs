//! `judge gen`.

use super::shared::{self, inputs, Command};
use crate::cases::{Seen, Suite, TestSet};
use crate::catalogue::Problem;
use crate::commands::options::{flag, Options};
use crate::compile::Builder;
use crate::files::shown;
use crate::generate::seeded;
use crate::process::Runner;
use crate::scratch::Scratch;
use crate::{terminal, Result};

pub const COMMAND: Command = Command {
    name: "gen",
    summary: "Print a valid input, or write a test set with answers.",
    usage: "judge gen PROBLEM [--seed S] [--size N|max]
       judge gen PROBLEM --case NAME
       judge gen PROBLEM --count N --dir DIR
       judge gen --brute SLOW --gen GENERATOR --count N --dir DIR",
    flags: &[
        &[
            flag(
                "--seed",
                "S",
                "the same seed and size give the same bytes (default: 1)",
            ),
            flag(
                "--size",
                "N|max",
                "the length of the list, or in a game of a few numbers their bound;\n\
             max is the judge's limit (default: 10, and max for a set)",
            ),
            flag(
                "--dir",
                "DIR",
                "write cases there, from small to --size, never over a file",
            ),
            flag(
                "--case",
                "NAME",
                "print the seeded case that `judge test` calls NAME",
            ),
            flag("--count", "N", "how many cases (default: 10)"),
        ],
        inputs::FLAGS,
    ],
    notes: "
An input has the judge's format and limits. It favours ties, zeros and extreme values, and about
half of the positions are lost. Within one version of judge, a seed and a size give the same bytes
on every platform. For a problem with no judge, max is a large input that takes under a second.

Up to half of a set are fixtures within --size, each of which defeats a wrong idea. A set from your
own --gen has none. If --brute takes over ten seconds, the sizes are lowered, with a note.
",
    run,
};

/// If the brute force takes longer than this on an input, the sizes are lowered.
const BRUTE_SECONDS: f64 = 10.0;

fn run(options: &Options) -> Result<bool> {
    let catalogue = shared::catalogue(options)?;
    let problem = match options.names[..] {
        [] if options.has("--gen") => None,
        _ => Some(catalogue.find(options.only_name()?)?),
    };
    if let (Some(problem), Some(name)) = (problem, options.text("--case")?) {
        for other in ["--seed", "--size", "--dir", "--count", "--gen", "--brute"] {
            options.not_both("--case", other)?;
        }
        return terminal::print(&seeded_case(problem, name)?).and(Ok(true));
    }
    let first_seed = inputs::seed(options)?;
    let count = options.number("--count", 1, 100_000)?.unwrap_or(10);
    let mut builder = Builder::new(&catalogue.sources);
    let source = inputs::source(options, problem, &mut builder)?;
    let size = inputs::size(options, &source)?;
    let largest = source.largest_size();

    // With no folder, print one input.
    let Some(folder) = options.path("--dir")? else {
        if let Some(flag) = ["--count", "--brute"].iter().find(|flag| options.has(flag)) {
            return Err(format!("{flag} needs --dir DIR to write the cases to"));
        }
        let size = size.unwrap_or(largest.min(10));
        let input = match source.built_in() {
            // Our own generator needs no process, and so no runner.
            Some(generator) => generator.input(&mut generator.draw(first_seed, size)),
            None => source.input(first_seed, size, &mut Runner::new()?)?,
        };
        return terminal::print(&input).and(Ok(true));
    };

    let scratch = Scratch::new()?;
    let fixtures = match problem {
        Some(problem) => Suite::fixtures(&catalogue, problem, &scratch)?.cases,
        None => Vec::new(),
    };
    let mut set = TestSet {
        inputs: source,
        reference: inputs::reference(options, problem, BRUTE_SECONDS, &mut builder)?,
        runner: Runner::new()?,
        first_seed,
        top_size: size.unwrap_or(largest),
        seen: Seen::default(),
    };
    set.write(folder, count, &fixtures)?;
    terminal::print(&format!("Wrote {count} cases to {}.\n", shown(folder))).and(Ok(true))
}

fn seeded_case(problem: &Problem, name: &str) -> Result<String> {
    let generator = problem.generator()?;
    let for_a_class = problem
        .signature
        .iter()
        .flat_map(|_| seeded(generator, true));
    let mut cases = seeded(generator, false).into_iter().chain(for_a_class);
    let found = cases.find(|case| case.name == name).map(|case| case.text);
    found.ok_or(format!("{} has no seeded case {name:?}", problem.name))
}
