//! Runs a binary in 2 GiB of address space, on an input that is streamed because it is too large to
//! store.

use crate::common::{binary, Run};
use std::fmt;
use std::io::{BufWriter, Read, Write};
use std::process::{ChildStdin, Command, Stdio};
use std::sync::Mutex;
use std::thread;

/// Returns a command that runs a binary in 2 GiB of address space, with pipes for stdin and stderr.
/// `command` is the binary's name and its flags.
pub fn in_2_gib(command: &str) -> Command {
    let mut words = command.split(' ');
    let mut shell = Command::new("sh");
    shell.args(["-c", "ulimit -v 2097152 && exec \"$0\" \"$@\""]);
    shell.arg(binary(words.next().unwrap())).args(words);
    shell.stdin(Stdio::piped()).stderr(Stdio::piped());
    shell
}

/// The stdin of a running binary, for use with `write!`. If the binary closes it, later writes are
/// ignored.
pub struct Stream(Option<BufWriter<ChildStdin>>);

impl Stream {
    pub fn write_fmt(&mut self, text: fmt::Arguments) {
        if let Some(Err(_)) = self.0.as_mut().map(|pipe| pipe.write_fmt(text)) {
            self.0 = None;
        }
    }

    pub fn repeat(&mut self, text: &str, times: usize) {
        let block = text.repeat(times.min(10_000));
        for _ in 0..times / 10_000 {
            write!(self, "{block}");
        }
        write!(self, "{}", text.repeat(times % 10_000));
    }

    /// Writes the numbers from 1 to `last`. This is the worst case for the fast method for coins in
    /// a row, which can merge none of these coins and must store them all.
    pub fn rising(&mut self, last: u32) {
        for number in 1..=last {
            write!(self, "{number} ");
        }
    }
}

/// Asserts that the binary succeeds and prints `answer` and a line break. For a long output,
/// `answer` gives the start and the end, with `...` between them.
#[track_caller]
pub fn answers_in_2_gib(command: &str, answer: &str, input: fn(&mut Stream)) {
    let run = stream(command, input);
    let output = run.stdout.strip_suffix('\n').unwrap_or("");
    let is_right = match answer.split_once("...") {
        Some((start, end)) => output.starts_with(start) && output.ends_with(end),
        None => output == answer,
    };
    let is_clean = run.status == Some(0) && run.stderr.is_empty();
    assert!(is_clean && is_right, "{command}: not {answer:?}: {run:?}");
}

/// Asserts that the binary refuses the input, with one line that contains `reason`.
#[track_caller]
pub fn refuses_in_2_gib(command: &str, reason: &str, input: fn(&mut Stream)) {
    let run = stream(command, input);
    let is_refusal = run.status == Some(1) && run.stderr.lines().count() == 1;
    assert!(
        is_refusal && run.stderr.contains(reason),
        "{command}: {run:?}"
    );
}

fn stream(command: &str, input: fn(&mut Stream)) -> Run {
    // Tests run on all cores, and the machine may not have 2 GiB for each.
    static ONE_AT_A_TIME: Mutex<()> = Mutex::new(());
    let _turn = ONE_AT_A_TIME.lock();

    let mut child = in_2_gib(command).stdout(Stdio::piped()).spawn().unwrap();
    let stdin = BufWriter::with_capacity(1 << 16, child.stdin.take().unwrap());
    let stdout = thread::scope(|scope| {
        scope.spawn(|| input(&mut Stream(Some(stdin))));
        both_ends(child.stdout.take().unwrap())
    });
    let end = child.wait_with_output().unwrap();
    Run {
        status: end.status.code(),
        stdout,
        stderr: String::from_utf8_lossy(&end.stderr).into_owned(),
    }
}

/// Reads an output to its end, and returns only its first 100 bytes and its last 100.
fn both_ends(mut output: impl Read) -> String {
    let mut kept = Vec::new();
    while (&mut output).take(1 << 20).read_to_end(&mut kept).unwrap() > 0 {
        if kept.len() > 200 {
            kept.drain(100..kept.len() - 100);
        }
    }
    String::from_utf8_lossy(&kept).into_owned()
}
