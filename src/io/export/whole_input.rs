//! The small `io` that `judge export` pastes into most problems. It reads all of the input at the
//! start, so it does not know where lines end. `line_by_line.rs` is the alternative.
//!
//! The files in this folder are not modules of the library: `judge` copies from their text, and
//! `tests/submissions` compiles them. They know fewer forms of input than the real reader, and
//! stop with an error on the others. An export gets only the items that it uses, with their
//! comments, but not the comment at the top of a file.
//!
//! This file must compile on rustc 1.41 with edition 2015, for Nowcoder's `nim_first_move`.

mod calls;

pub use calls::{Argument, Progress};
use std::collections::VecDeque;
use std::fmt::Display;
use std::io::{stdin, stdout, BufWriter, Read, Stdout, Write};
use std::ops::RangeInclusive;
use std::str::FromStr;

// The rest of this file is only input and output.

pub type Result<T = ()> = std::result::Result<T, Box<dyn std::error::Error>>;

pub fn run_on_stdin(solver: fn(&mut Reader, &mut Writer) -> Result) -> Result {
    let mut input = Reader::new()?;
    let buffer = BufWriter::new(stdout());
    let mut output = Writer { buffer };
    solver(&mut input, &mut output)?;
    Ok(output.buffer.flush()?)
}

pub struct Reader {
    /// The words of the input that have not been read yet.
    words: VecDeque<String>,
}

impl Reader {
    /// Reads all of the input, and splits it into words at white space and commas.
    fn new() -> Result<Reader> {
        let mut bytes = Vec::new();
        stdin().read_to_end(&mut bytes)?;
        let text = String::from_utf8_lossy(&bytes);
        // Some editors start a file with a byte-order mark, or end it with a Ctrl-Z.
        let text = text.trim_end().trim_matches(&['\u{FEFF}', '\x1A'][..]);
        // Two tabs or two commas in a row, as in 2,,4, give an empty word, which is an error.
        let text = text.replace("\t\t", ",,");

        let mut words = VecDeque::new();
        for piece in text.split_ascii_whitespace() {
            for word in piece.split_terminator(',') {
                words.push_back(word.to_owned());
            }
        }
        if words.is_empty() {
            return Err("the input is empty".into());
        }
        Ok(Reader { words })
    }

    /// Says whether any input is left.
    pub fn next_case(&self) -> bool {
        !self.words.is_empty()
    }

    /// A judge's data is well formed, so nothing is checked at the end of a case.
    pub fn end_case(&self) -> Result {
        Ok(())
    }

    /// The next word, without removing it. It is empty at the end of the input.
    fn next_word(&self) -> &str {
        self.words.front().map_or("", String::as_str)
    }

    /// Reads a number in `range`. An error message calls the number `what`.
    pub fn number<T: FromStr + Ord>(&mut self, what: &str, range: RangeInclusive<T>) -> Result<T> {
        // 1,000 or 12 050 is probably one number, and must not be read as two.
        let is_digit_group = |word: &String| word.len() == 3 && word.starts_with('0');
        let is_split = self.words.iter().take(2).any(is_digit_group);

        let word = self.words.pop_front().unwrap_or_default();
        match word.parse() {
            Ok(number) if range.contains(&number) && !is_split => Ok(number),
            _ => Err(format!("expected {}, found '{}'", what, word).into()),
        }
    }
}

/// Buffers the output, which is much faster than a `println!` for each line.
pub struct Writer {
    buffer: BufWriter<Stdout>,
}

impl Writer {
    pub fn put(&mut self, item: impl Display) -> &mut Self {
        write!(self.buffer, "{}", item).expect("cannot write");
        self
    }

    pub fn line(&mut self, item: impl Display) {
        writeln!(self.buffer, "{}", item).expect("cannot write");
    }
}
