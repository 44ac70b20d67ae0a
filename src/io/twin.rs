//! The plain twin of `io`: the same calls in a few lines, for `judge export` to copy from.
//!
//! It is no part of the library, since its `main` calls a problem's `solve`. It knows fewer forms
//! of input than the real reader, and fails on the others. Each other `*_twin.rs` replaces the items
//! here that it names. `Writer` must compile on rustc 1.41, edition 2015, for `nim_first_move`.

use crate::solve;
use std::collections::VecDeque;
use std::fmt::Display;
use std::io::{stdin, stdout, BufWriter, Stdout, Write};
use std::ops::RangeInclusive;
use std::str::FromStr;

// The rest is only input and output. A `Reader` holds the unread words of the current line.
pub type Result<T = ()> = std::result::Result<T, String>;
pub struct Reader(pub VecDeque<String>);
pub struct Writer(BufWriter<Stdout>);

impl Reader {
    /// Says whether a word is left. It reads a line only when the last one is used up.
    pub fn next_case(&mut self) -> bool {
        while self.0.is_empty() {
            let Some(line) = stdin().lines().next() else {
                return false;
            };
            let line = line.unwrap_or_else(|_| "\u{FFFD}".to_owned()); // It is not UTF-8.

            // Drop a byte-order mark and a Ctrl-Z. An empty field, as in 2,,4, is an empty word.
            let line = line.trim_matches(&['\u{FEFF}', '\x1A'][..]).trim();
            // A lone CR must not part words, since to the real reader it ends a line.
            for word in line.replace("\t\t", ",,").split([' ', '\t']) {
                self.0.extend(word.split_terminator(',').map(String::from));
            }
        }
        true
    }

    pub fn end_case(&self) -> Result {
        match self.0.front() {
            Some(word) => Err(format!("expected the end of the line, found '{}'", word)),
            None => Ok(()),
        }
    }

    pub fn number<T: FromStr + Ord>(&mut self, what: &str, range: RangeInclusive<T>) -> Result<T> {
        let word = if self.next_case() { &self.0[0] } else { "" };
        let is_group = word.len() == 3 && word.starts_with('0'); // As in 1,000 or 12 050.
        let number = word.parse().ok().filter(|n| range.contains(n) && !is_group);
        let number = number.ok_or_else(|| format!("expected {}, found '{}'", what, word))?;
        self.0.pop_front();
        Ok(number)
    }

    pub fn vector_of<T>(&mut self, n: usize, what: &str, range: RangeInclusive<T>) -> Result<Vec<T>>
    where
        T: FromStr + Ord + Copy,
    {
        (0..n).map(|_| self.number(what, range.clone())).collect()
    }

    pub fn numbers<T: FromStr + Ord + Copy>(
        &mut self,
        count: u64,
        what: &str,
        range: RangeInclusive<T>,
        mut each: impl FnMut(T),
    ) -> Result {
        (0..count).try_for_each(|_| self.number(what, range.clone()).map(&mut each))
    }

    pub fn runs<T: FromStr + Ord + Copy>(
        &mut self,
        cases: u64,
        width: u64,
        what: &str,
        range: RangeInclusive<T>,
        mut each: impl FnMut(&[T]),
    ) -> Result {
        let count = cases.saturating_mul(width);
        for done in (0..count).step_by(1024) {
            each(&self.vector_of(1024.min(count - done) as usize, what, range.clone())?);
        }
        Ok(())
    }

    pub fn case<T, const N: usize>(&mut self, arguments: [Argument<T>; N]) -> Result<[T; N]>
    where
        T: FromStr + Ord + Copy + Default,
    {
        let mut values = [T::default(); N];
        for (value, argument) in values.iter_mut().zip(&arguments) {
            *value = self.number(argument.what, argument.range.clone())?;
        }
        self.end_case()?;
        Ok(values)
    }

    /// Hands `each` the numbers of a list. It is one line in brackets, or else all of the input:
    /// one line, or a length above the numbers.
    pub fn list<T: FromStr + Ord + Copy>(
        &mut self,
        item: &Argument<T>,
        lengths: RangeInclusive<u64>,
        each: impl FnMut(T),
    ) -> Result {
        self.next_case();
        let line = self.0.make_contiguous().join(",");
        let inside = |pair: &str| line.strip_prefix(&pair[..1])?.strip_suffix(&pair[1..]);
        let bracketed = inside("[]").or(inside("()")).or(inside("{}"));
        if let Some(inside) = bracketed {
            self.0 = inside.split_terminator(',').map(String::from).collect();
        }

        let mut length = self.0.len() as u64;
        if bracketed.is_none() && length == 1 {
            self.0.clear();
            if !self.next_case() {
                self.0.push_back(line.clone());
            } else if self.0.len() > 1 {
                length = line.parse().map_err(|_| "expected the list's length")?;
            } else {
                return Err("expected a list on one line, found a column".to_owned());
            }
        }
        if !lengths.contains(&length) {
            return Err(format!("expected a list whose length is in {lengths:?}"));
        }
        self.numbers(length, item.what, item.range.clone(), each)?;
        if bracketed.is_none() && self.next_case() {
            return Err("expected one list, or each list in brackets".to_owned());
        }
        Ok(())
    }

    pub fn word<T>(&mut self, what: &str, parse: impl Fn(&[u8]) -> Option<T>) -> Result<T> {
        let word = if self.next_case() { &self.0[0] } else { "" };
        let is_letter = |c: char| c.is_ascii_graphic() && !",;=[]".contains(c);
        let is_word = !word.is_empty() && word.chars().all(is_letter);
        let value = parse(word.as_bytes()).filter(|_| is_word);
        let value = value.ok_or_else(|| format!("expected {what}, found '{word}'"))?;
        self.0.pop_front();
        Ok(value)
    }

    /// A word made of `letters`, or of any visible ones if that is empty, perhaps in quotes.
    pub fn text(
        &mut self,
        what: &str,
        letters: &str,
        lengths: RangeInclusive<usize>,
    ) -> Result<String> {
        if letters.contains([' ', '\t']) {
            return Err(format!("cannot read {what}, as it may be several words"));
        }
        let word = if self.next_case() { &self.0[0] } else { "" };
        let unquoted = word
            .strip_prefix('"')
            .and_then(|rest| rest.strip_suffix('"'));
        let text = unquoted.unwrap_or(word).to_owned();
        let is_letter = |c: char| letters.contains(c) || letters.is_empty() && c.is_ascii_graphic();
        if word.is_empty() || !lengths.contains(&text.len()) || !text.chars().all(is_letter) {
            return Err(format!("expected {what}, found '{word}'"));
        }
        self.0.pop_front();
        Ok(text)
    }

    pub fn character(&mut self, what: &str, letters: &str) -> Result<char> {
        Ok(self.text(what, letters, 1..=1)?.remove(0))
    }

    /// `n` rows of `m` characters.
    pub fn grid(&mut self, n: usize, m: usize, what: &str, letters: &str) -> Result<Vec<Vec<u8>>> {
        let row = |_| Ok(self.text(what, letters, m..=m)?.into_bytes());
        (0..n).map(row).collect()
    }

    pub fn refuse<T>(&self, wanted: &str, found: &str) -> Result<T> {
        Err(format!("expected {wanted}, found {found}"))
    }

    /// A program with this call is exported with a `Writer` that flushes, so nothing is left to do.
    pub fn set_interactive(&self) {}
}

impl Writer {
    pub fn put(&mut self, item: impl Display) -> &mut Self {
        write!(self.0, "{}", item).expect("cannot write");
        self
    }

    pub fn line(&mut self, item: impl Display) {
        writeln!(self.0, "{}", item).expect("cannot write");
    }

    pub fn row_of(&mut self, items: impl IntoIterator<Item = impl Display>) {
        for (index, item) in items.into_iter().enumerate() {
            self.put(if index == 0 { "" } else { " " }).put(item);
        }
        self.put("\n");
    }
}

/// A number to read: what an error calls it, and its range.
pub struct Argument<T> {
    what: &'static str,
    range: RangeInclusive<T>,
}

impl<T> Argument<T> {
    pub const fn new(what: &'static str, range: RangeInclusive<T>) -> Self {
        Argument { what, range }
    }
}

/// The command line, which is empty at a judge.
pub struct Flags;

impl Flags {
    pub fn has(&self, _flag: &str) -> bool {
        false
    }

    pub fn is_empty(&self) -> bool {
        true
    }
}

/// Hears how far a long search has come, and shows nothing.
pub struct Progress;

impl Progress {
    pub fn new(_label: &str) -> Self {
        Progress
    }

    pub fn show(&mut self, _done: usize, _total: usize) {}
}

pub fn run_with_flags(
    name: &str,
    source: &str,
    _known: &[&str],
    program: fn(&mut Reader, &mut Writer, &Flags) -> Result,
) {
    run(name, source, |input, output| program(input, output, &Flags));
}

pub fn run(_name: &str, _source: &str, program: impl Fn(&mut Reader, &mut Writer) -> Result) {
    let answer = || {
        let mut input = Reader(VecDeque::new());
        if !input.next_case() {
            return Err("the input is empty".to_owned());
        }
        program(&mut input, &mut Writer(BufWriter::new(stdout())))?;
        input.end_case()
    };
    if let Err(error) = answer() {
        eprintln!("{error}");
        std::process::exit(1);
    }
}

pub fn main() -> Result {
    let mut input = Reader(VecDeque::new());
    if !input.next_case() {
        return Err("the input is empty".to_owned());
    }
    solve(&mut input, &mut Writer(BufWriter::new(stdout())))?;
    input.end_case()
}
