//! The small `io` that `judge export` pastes into a user's own file, and into a problem that is
//! interactive or reads a list with no count. Unlike `whole_input.rs`, it reads a line only when
//! the program needs one, and it knows where lines end.
//!
//! An exported file can make the calls that are here and in `calls.rs`.

mod calls;

pub use calls::{Argument, Progress};
use std::cell::RefCell;
use std::collections::VecDeque;
use std::fmt::Display;
use std::io::{stdin, stdout, BufRead, BufReader, BufWriter, Stdin, Stdout, Write};
use std::ops::RangeInclusive;
use std::rc::Rc;
use std::str::FromStr;

// The rest of this file is only input and output.

pub type Result<T = ()> = std::result::Result<T, Box<dyn std::error::Error>>;

pub fn run_with_flags(
    name: &str,
    help: &str,
    _known_flags: &[&str],
    solver: fn(&mut Reader, &mut Writer, &Flags) -> Result,
) {
    run(name, help, |input, output| solver(input, output, &Flags));
}

pub fn run(name: &str, _help: &str, solver: impl Fn(&mut Reader, &mut Writer) -> Result) {
    if let Err(error) = run_on_stdin(solver) {
        eprintln!("{name}: {error}");
        std::process::exit(1);
    }
}

pub fn run_on_stdin(solver: impl Fn(&mut Reader, &mut Writer) -> Result) -> Result {
    let buffer = Rc::new(RefCell::new(BufWriter::new(stdout())));
    let mut output = Writer { buffer };
    let mut input = Reader {
        source: BufReader::new(stdin()),
        words: VecDeque::new(),
        needs_input: true,
        output: output.clone(),
    };
    solver(&mut input, &mut output)?;
    output.flush();
    input.end_case()
}

pub struct Reader {
    source: BufReader<Stdin>,
    /// The words of the current line that have not been read yet.
    words: VecDeque<String>,
    /// True until the first case starts. An empty input counts as one case, which then fails.
    needs_input: bool,
    /// Shares its buffer with the program's `Writer`.
    output: Writer,
}

impl Reader {
    /// Says whether there is a case to read. Reads a new line only when the current one is used up.
    pub fn next_case(&mut self) -> bool {
        while self.words.is_empty() {
            // An interactive judge sends its next line only after it has received our output.
            if !self.source.buffer().contains(&b'\n') {
                self.output.flush();
            }
            let mut line = String::new();
            match self.source.read_line(&mut line) {
                Ok(0) => return std::mem::take(&mut self.needs_input),
                Ok(_) => self.words = split_line(&line),
                // A line that is not UTF-8 becomes one invalid word.
                Err(_) => self.words.push_back("\u{FFFD}".to_owned()),
            }
        }
        self.needs_input = false;
        true
    }

    /// Checks that nothing is left on the line where a case ends.
    pub fn end_case(&self) -> Result {
        match self.words.front() {
            Some(word) => Err(format!("expected the end of the line, found '{word}'").into()),
            None => Ok(()),
        }
    }

    /// From now on each line of output is sent at once, and an empty input is not an error.
    pub fn set_interactive(&mut self) {
        *self.output.buffer.borrow_mut() = BufWriter::with_capacity(0, stdout());
        self.needs_input = false;
    }

    /// The next word, without removing it. It is empty at the end of the input.
    fn next_word(&mut self) -> &str {
        self.next_case();
        self.words.front().map_or("", String::as_str)
    }

    /// Reads a number in `range`. An error message calls the number `what`.
    pub fn number<T: FromStr + Ord>(&mut self, what: &str, range: RangeInclusive<T>) -> Result<T> {
        let word = self.next_word();
        // 1,000 or 12 050 is probably one number, and must not be read as two.
        let is_digit_group = word.len() == 3 && word.starts_with('0');
        let number = match word.parse() {
            Ok(number) if range.contains(&number) && !is_digit_group => number,
            _ => return Err(format!("expected {what}, found '{word}'").into()),
        };
        self.words.pop_front();
        Ok(number)
    }

    /// Calls `each` on every number of a list. The list is one line in brackets, or else it is all
    /// of the input: one line of numbers, perhaps below a line with their count.
    pub fn list<T: FromStr + Ord + Copy>(
        &mut self,
        item: &Argument<T>,
        lengths: RangeInclusive<u64>,
        each: impl FnMut(T),
    ) -> Result {
        if self.next_word().is_empty() {
            return Err("expected a list".into());
        }
        let line = self.words.make_contiguous().join(",");
        let mut has_brackets = false;
        for (open, close) in [('[', ']'), ('(', ')'), ('{', '}')] {
            if line.starts_with(open) && line.ends_with(close) {
                let inside = &line[1..line.len() - 1];
                self.words = inside.split_terminator(',').map(String::from).collect();
                has_brackets = true;
            }
        }

        // A number alone on its line is the whole list, or the length of the list on the next line.
        let mut length = self.words.len() as u64;
        if !has_brackets && length == 1 {
            self.words.clear();
            if !self.next_case() {
                self.words.push_back(line);
            } else if self.words.len() > 1 {
                length = line.parse().map_err(|_| "expected the list's length")?;
            } else {
                return Err("expected a list on one line, found a column".into());
            }
        }
        if !lengths.contains(&length) {
            return Err(format!("expected a list whose length is in {lengths:?}").into());
        }

        self.numbers(length, item.what, item.range.clone(), each)?;
        if !has_brackets && self.next_case() {
            return Err("expected one list, or each list in brackets".into());
        }
        Ok(())
    }
}

/// Splits a line into words at spaces, tabs and commas.
fn split_line(line: &str) -> VecDeque<String> {
    let line = line.trim_end_matches(['\r', '\n']);
    // Some editors start a file with a byte-order mark, or end it with a Ctrl-Z.
    let line = line.trim_matches(['\u{FEFF}', '\x1A']).trim();
    // Two tabs or two commas in a row, as in 2,,4, give an empty word, which is an error.
    let line = line.replace("\t\t", ",,");

    let mut words = VecDeque::new();
    // A CR inside the line was meant as a line end, so it must not count as a space.
    for piece in line.split([' ', '\t']) {
        for word in piece.split_terminator(',') {
            words.push_back(word.to_owned());
        }
    }
    words
}

/// Buffers the output, which is much faster than a `println!` for each line.
#[derive(Clone)]
pub struct Writer {
    buffer: Rc<RefCell<BufWriter<Stdout>>>,
}

impl Writer {
    pub fn put(&mut self, item: impl Display) -> &mut Self {
        write!(self.buffer.borrow_mut(), "{item}").expect("cannot write");
        self
    }

    pub fn line(&mut self, item: impl Display) {
        writeln!(self.buffer.borrow_mut(), "{item}").expect("cannot write");
    }

    fn flush(&self) {
        self.buffer.borrow_mut().flush().expect("cannot write");
    }
}

/// The command line. A judge gives a program no flags.
pub struct Flags;

impl Flags {
    pub fn has(&self, _flag: &str) -> bool {
        false
    }

    pub fn is_empty(&self) -> bool {
        true
    }
}
