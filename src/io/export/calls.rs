//! The calls that `whole_input.rs` and `line_by_line.rs` share. Each of those files has this one
//! as a module. It must compile on rustc 1.59, for HackerRank's problems.

use super::{Reader, Result, Writer};
use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;

impl Reader {
    /// Reads `count` numbers in `range`.
    pub fn vector_of<T: FromStr + Ord + Copy>(
        &mut self,
        count: usize,
        what: &str,
        range: RangeInclusive<T>,
    ) -> Result<Vec<T>> {
        let mut numbers = Vec::new();
        for _ in 0..count {
            numbers.push(self.number(what, range.clone())?);
        }
        Ok(numbers)
    }

    /// Reads `count` numbers in `range`, and calls `each` on every one.
    pub fn numbers<T: FromStr + Ord + Copy>(
        &mut self,
        count: u64,
        what: &str,
        range: RangeInclusive<T>,
        mut each: impl FnMut(T),
    ) -> Result {
        for _ in 0..count {
            each(self.number(what, range.clone())?);
        }
        Ok(())
    }

    /// Reads `cases` cases of `width` numbers, and gives `each` up to 1,024 numbers at a time.
    pub fn runs<T: FromStr + Ord + Copy>(
        &mut self,
        cases: u64,
        width: u64,
        what: &str,
        range: RangeInclusive<T>,
        mut each: impl FnMut(&[T]),
    ) -> Result {
        let mut left = cases.saturating_mul(width);
        while left > 0 {
            let count = left.min(1024);
            let numbers = self.vector_of(count as usize, what, range.clone())?;
            each(&numbers);
            left -= count;
        }
        Ok(())
    }

    /// Reads a whole case: one number for each argument.
    pub fn case<T, const N: usize>(&mut self, arguments: [Argument<T>; N]) -> Result<[T; N]>
    where
        T: FromStr + Ord + Copy + Default,
    {
        let mut numbers = [T::default(); N];
        for (index, argument) in arguments.iter().enumerate() {
            numbers[index] = self.number(argument.what, argument.range.clone())?;
        }
        self.end_case()?;
        Ok(numbers)
    }

    /// Reads a word, and converts it with `parse`, which gives `None` if the word is invalid.
    pub fn word<T>(&mut self, what: &str, parse: impl Fn(&[u8]) -> Option<T>) -> Result<T> {
        let word = self.next_word();
        let is_allowed = |letter: char| letter.is_ascii_graphic() && !",;=[]".contains(letter);
        let is_word = !word.is_empty() && word.chars().all(is_allowed);
        let value = match parse(word.as_bytes()) {
            Some(value) if is_word => value,
            _ => return Err(format!("expected {what}, found '{word}'").into()),
        };
        self.words.pop_front();
        Ok(value)
    }

    /// Reads a word made of `letters`, or of any visible characters if `letters` is empty.
    /// Double quotes around the word are dropped.
    pub fn text(
        &mut self,
        what: &str,
        letters: &str,
        lengths: RangeInclusive<usize>,
    ) -> Result<String> {
        if letters.contains(' ') || letters.contains('\t') {
            return Err(format!("cannot read {what}, as it may be several words").into());
        }
        let word = self.next_word();
        let mut text = word.to_owned();
        if word.len() >= 2 && word.starts_with('"') && word.ends_with('"') {
            text = word[1..word.len() - 1].to_owned();
        }

        let is_allowed = |letter: char| match letters {
            "" => letter.is_ascii_graphic(),
            _ => letters.contains(letter),
        };
        if word.is_empty() || !lengths.contains(&text.len()) || !text.chars().all(is_allowed) {
            return Err(format!("expected {what}, found '{word}'").into());
        }
        self.words.pop_front();
        Ok(text)
    }

    /// Reads a word that is a single one of `letters`.
    pub fn character(&mut self, what: &str, letters: &str) -> Result<char> {
        let mut text = self.text(what, letters, 1..=1)?;
        Ok(text.remove(0))
    }

    /// Reads a grid of `letters`. Each row is one word.
    pub fn grid(
        &mut self,
        rows: usize,
        columns: usize,
        what: &str,
        letters: &str,
    ) -> Result<Vec<Vec<u8>>> {
        let mut grid = Vec::new();
        for _ in 0..rows {
            let row = self.text(what, letters, columns..=columns)?;
            grid.push(row.into_bytes());
        }
        Ok(grid)
    }

    /// The error for input that breaks a rule of the problem.
    pub fn refuse<T>(&self, wanted: &str, found: &str) -> Result<T> {
        Err(format!("expected {wanted}, found {found}").into())
    }
}

impl Writer {
    /// Writes `items` on one line, with a space between them.
    pub fn row_of(&mut self, items: impl IntoIterator<Item = impl Display>) {
        for (index, item) in items.into_iter().enumerate() {
            if index > 0 {
                self.put(" ");
            }
            self.put(item);
        }
        self.put("\n");
    }
}

/// Describes a number to read: what an error message calls it, and its range.
pub struct Argument<T> {
    pub(super) what: &'static str,
    pub(super) range: RangeInclusive<T>,
}

impl<T> Argument<T> {
    pub const fn new(what: &'static str, range: RangeInclusive<T>) -> Self {
        Argument { what, range }
    }
}

/// Stands in for a progress line. Nobody watches a judge's run, so this shows nothing.
pub struct Progress;

impl Progress {
    pub fn new(_label: &str) -> Self {
        Progress
    }

    pub fn show(&mut self, _done: usize, _total: usize) {}
}
