//! What every problem's `main` calls. Only this file touches stdin and stdout, or ends the process.

use super::error::{quote, Result};
use super::flags::Flags;
use super::reader::Reader;
use super::writer::Writer;
use std::io::{stderr, stdin, stdout, ErrorKind, IsTerminal, Read, Write};
use std::process::exit;

const FAILED: i32 = 1;
const BAD_FLAG: i32 = 2;

/// Runs `solve` on stdin and stdout. Exits with status 1 on bad input or a failed read or write,
/// with 2 on a bad flag, and quietly if stdout is closed.
///
/// `source` is the text of the problem's file. `--help` prints the `//!` comment at the top of
/// that file, up to the first heading.
pub fn run(name: &'static str, source: &str, solve: fn(&mut Reader, &mut Writer) -> Result) {
    match command_line().next() {
        None => answer(name, solve),
        Some(word) => help_or_refuse(name, source, &[], &word),
    }
}

/// Like [`run`], for a problem that has flags. `known` lists every flag, once for each value that
/// the flag takes: `["--all", "--method sweep", "--method memo"]`.
pub fn run_with_flags(
    name: &'static str,
    source: &str,
    known: &[&str],
    solve: fn(&mut Reader, &mut Writer, &Flags) -> Result,
) {
    match Flags::parse(command_line(), known) {
        Ok(flags) => answer(name, |input, output| solve(input, output, &flags)),
        Err(word) => help_or_refuse(name, source, known, &word),
    }
}

fn command_line() -> impl Iterator<Item = String> {
    let words = std::env::args_os().skip(1);
    words.map(|word| word.to_string_lossy().into_owned())
}

fn answer(name: &'static str, solve: impl Fn(&mut Reader, &mut Writer) -> Result) {
    let mut output = Writer::new(move |text| write_stdout(name, text));
    let same_output = output.share();
    let mut input = Reader::new(Box::new(move |buffer| {
        same_output.flush();
        read_stdin(name, buffer)
    }));
    input.answers = output.answers.clone();
    input.is_interactive = stdin().is_terminal();
    let solved = solve(&mut input, &mut output).and_then(|()| input.end_input());
    // Write the answers even after an error, except an answer that the reader is holding back.
    output.flush();
    if let Err(error) = solved {
        fail(name, FAILED, &error.0);
    }
}

fn help_or_refuse(name: &str, source: &str, known: &[&str], word: &str) {
    if word != "--help" && word != "-h" {
        let known = [known, &["--help"]].concat().join(", ");
        let found = quote(word.as_bytes());
        let message = format!("expected input on stdin, and only {known}; found {found}");
        fail(name, BAD_FLAG, &message);
    }
    let header = source.split("//! # ").next().unwrap_or("");
    let mut help = String::new();
    for line in header.lines().map_while(|line| line.strip_prefix("//!")) {
        help += line.strip_prefix(' ').unwrap_or(line);
        help += "\n";
    }
    help += &format!("Usage: {name} [FLAGS] < INPUT\n");
    write_stdout(name, help.as_bytes());
}

fn read_stdin(name: &str, buffer: &mut [u8]) -> usize {
    loop {
        match stdin().read(buffer) {
            Ok(length) => return length,
            Err(error) if error.kind() == ErrorKind::Interrupted => {}
            Err(error) => fail(name, FAILED, &format!("cannot read the input: {error}")),
        }
    }
}

fn write_stdout(name: &str, text: &[u8]) {
    match stdout().write_all(text).and_then(|()| stdout().flush()) {
        Ok(()) => {}
        Err(error) if error.kind() == ErrorKind::BrokenPipe => exit(0),
        Err(error) => fail(name, FAILED, &format!("cannot write the output: {error}")),
    }
}

fn fail(name: &str, status: i32, message: &str) -> ! {
    // A failure to write to stderr cannot be reported anywhere, so it is ignored.
    let _ = writeln!(stderr(), "{name}: {message}");
    exit(status)
}

/// The body of a problem's `main`: `run!(solve)` calls [`io::run`](crate::io::run()), and
/// `run!(flags, solve)` calls [`io::run_with_flags`](run_with_flags), with the binary's name and
/// its own source.
///
/// The file must be named after its binary, as those in `src/bin` are.
#[macro_export]
macro_rules! run {
    ($solve:expr) => {{
        let source = include_str!(concat!(env!("CARGO_BIN_NAME"), ".rs"));
        $crate::io::run(env!("CARGO_BIN_NAME"), source, $solve)
    }};
    ($flags:expr, $solve:expr) => {{
        let source = include_str!(concat!(env!("CARGO_BIN_NAME"), ".rs"));
        $crate::io::run_with_flags(env!("CARGO_BIN_NAME"), source, $flags, $solve)
    }};
}
