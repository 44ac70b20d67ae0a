//! `judge bundle`.

use super::shared::packing::{self, Form};
use super::shared::{self, Command};
use crate::commands::options::{flag, Options};
use crate::Result;

pub const COMMAND: Command = Command {
    name: "bundle",
    summary: "Write the whole binary as one file, with its flags and its fast reader.",
    usage: "judge bundle PROBLEM [--leetcode] [-o FILE]
       judge bundle FILE.rs [--leetcode] [-o FILE]",
    flags: &[&[
        flag(
            "--leetcode",
            "",
            "write `impl Solution` and the algorithm, with no input or output code",
        ),
        packing::OUTPUT,
    ]],
    notes: NOTES,
    run,
};

const NOTES: &str = "
Example: judge bundle cses_nim_game_i -o main.rs

A bundle is for a speed ranking; to read or to learn from, use `judge export`. It has all the
binary's methods and input checks, and needs edition 2021 or 2024. Most bundles hold the library
minified, to fit a judge. With --leetcode it is `impl Solution` by the fast method, and a module.

These hold for both `bundle` and `export`:
  - Above 50,000 bytes, the smallest limit of any judge, there is a warning.
  - -o writes the whole file or nothing. An existing file moves to FILE.bak, unless it is an
    unedited export or bundle. Another language's extension, such as .py, is refused.
  - FILE.rs is a program of your own that may `use firstmove::...`. `rustc` checks the result, and
    an error is reported with your file and line. If there is no `rustc`, or your file uses another
    crate, a warning says that the result is not checked.
  - What cannot work in one file is refused: include!, include_str!, include_bytes!, env!,
    option_env!, #[path], `extern crate`, and crate-wide attributes other than lints.
";

fn run(options: &Options) -> Result<bool> {
    let catalogue = shared::catalogue(options)?;
    let form = match options.has("--leetcode") {
        true => Form::LeetCodeBundle,
        false => Form::Bundle,
    };
    packing::write(
        options,
        &catalogue,
        packing::subject(options, &catalogue)?,
        form,
    )
}
