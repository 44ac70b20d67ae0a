//! `judge export`.

use super::shared::packing::{self, Form};
use super::shared::{self, Command};
use crate::commands::options::{flag, Options};
use crate::Result;

pub const COMMAND: Command = Command {
    name: "export",
    summary: "Write the short file to submit, in the form that the problem's judge wants.",
    usage: "judge export PROBLEM [--method M] [-o FILE]
       judge export FILE.rs [-o FILE]",
    flags: &[&[
        flag(
            "--method",
            "M",
            "`plain` (the default), `fast`, or another name that the binary takes",
        ),
        packing::OUTPUT,
    ]],
    notes: NOTES,
    run,
};

const NOTES: &str = "
Example: judge export can_i_win --method fast

An export holds the title, the link, one method and a small reader and writer. For LeetCode it is
`impl Solution`. The plain method comes with the reason why it is right, and has no `unsafe`.
Where a problem has one method, `plain` and `fast` both give it. An export is right within its
judge's limits, and compiles on editions 2018 to 2024. It has no threads, deep recursion or
Unix-only code, and checks the processor before it uses vector instructions.

The reader splits the input at white space and commas. It accepts CRLF, a byte-order mark, a
closing Ctrl-Z, a counted list over several lines, and text after the last counted case. So unlike
the binary, it believes a wrong count, and 1,234 is always two numbers. Any other character, an
empty field, 1,000 or 007 stops it with status 1.

FILE.rs is a program of your own that may `use firstmove::...`:
  - It keeps its `main`, and runs as if it were given no flags.
  - It reads a line at a time, and flushes the output before it waits for one. Each case must end
    its line. If it reads texts or grids, it splits lines only at white space.
  - It becomes one flat file if that is sure to behave the same. With macros, traits, modules,
    renamed imports or two types of one name, the library stays a module and needs edition 2021.
  - It may call next_case, end_case, number, numbers, vector_of, runs, case, list, word, text,
    character, grid, refuse and set_interactive; and put, line and row_of. For the rest of `io`,
    use `judge bundle`. It may not read both from a `Reader` and from `stdin()`.

`judge bundle --help` describes what the two commands share: the checks on your own file, -o, and
the warning about size.
";

fn run(options: &Options) -> Result<bool> {
    let catalogue = shared::catalogue(options)?;
    let subject = packing::subject(options, &catalogue)?;
    let form = Form::Export(options.text("--method")?.unwrap_or("plain"));
    packing::write(options, &catalogue, subject, form)
}
