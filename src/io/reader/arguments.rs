//! Cases made of a fixed count of numbers, and LeetCode's pasted `name = value` form.

use super::examples::{skip_prose, skip_prose_and_label};
use super::number::Number;
use super::state::Reader;
use crate::io::error::Result;
use crate::io::scanner::{TokenKind, HEADING};
use std::ops::RangeInclusive;

/// Describes a number to read, or the numbers of a list: what an error calls it, and its range.
pub struct Argument<T> {
    pub(super) what: &'static str,
    pub(super) range: RangeInclusive<T>,
    name: Option<&'static str>,
}

impl<T: Number> Argument<T> {
    /// An argument that has no name in the input.
    pub const fn new(what: &'static str, range: RangeInclusive<T>) -> Self {
        Argument {
            what,
            range,
            name: None,
        }
    }

    /// An argument of a LeetCode problem. The input may have `name =` before it, and the rest of a
    /// pasted example around it. Separate alternative names with `|`: `"stoneValue|values"`.
    pub const fn named(name: &'static str, what: &'static str, range: RangeInclusive<T>) -> Self {
        Argument {
            what,
            range,
            name: Some(name),
        }
    }
}

impl Reader {
    /// Reads and ends a whole case: one number for each argument. Call [`Self::next_case`] first.
    pub fn case<T: Number + Default, const N: usize>(
        &mut self,
        arguments: [Argument<T>; N],
    ) -> Result<[T; N]> {
        let mut values = [T::default(); N];
        for (value, argument) in values.iter_mut().zip(arguments) {
            *value = self.argument(&argument)?;
        }
        if N == 1 && !self.lexer.ends_line() {
            self.check_lone_number()?;
        }
        self.end_case()?;
        Ok(values)
    }

    /// Reads one number, in a case that also has lists or texts.
    pub fn argument<T: Number>(&mut self, argument: &Argument<T>) -> Result<T> {
        self.skip_name(argument)?;
        self.number(argument.what, argument.range.clone())
    }

    /// Skips what LeetCode puts before an argument, such as `Input: nums =`, if it is there.
    #[inline]
    pub(super) fn skip_name<T>(&mut self, argument: &Argument<T>) -> Result {
        let Some(names) = argument.name else {
            return Ok(());
        };
        self.between_cases = Some(skip_prose);
        if self.lexer.window.batch.has_unread()
            || matches!(self.lexer.skip_separators(), Some(b'0'..=b'9' | b'['))
        {
            return Ok(());
        }
        self.skip_preamble(skip_prose_and_label);
        match self.lexer.peek() {
            Some(b'a'..=b'z' | b'A'..=b'Z') => self.require_name(names, argument.what),
            _ => Ok(()),
        }
    }

    /// Skips LeetCode's `name =` before a text. The text itself might look like a name, so a word
    /// counts as a name only if `=` follows it: `s = ab` has a name, and `s ab` is two texts.
    pub(super) fn skip_name_before_text(&mut self, names: &str, what: &str) -> Result {
        self.between_cases = Some(skip_prose);
        self.skip_preamble(skip_prose_and_label);
        let name_end = self
            .lexer
            .end_of_run(0, |byte| byte.is_ascii_alphanumeric());
        let gap_end = self.lexer.end_of_run(name_end, |byte| byte == b' ');
        if name_end > 0 && self.lexer.window.holds(gap_end, "=") {
            self.require_name(names, what)?;
        }
        Ok(())
    }

    fn require_name(&mut self, names: &str, what: &str) -> Result {
        let token = self.lexer.token(what, TokenKind::Word)?;
        let Some(name) = names.split('|').find(|name| name.as_bytes() == token) else {
            let first = names.split('|').next().unwrap_or(names);
            return Err(self.lexer.unexpected(&format!("{what} or \"{first} =\"")));
        };
        let may_be_heading = self.lexer.at_first_token;
        self.lexer.skip(name.len());
        match self.require("=") {
            Err(error) if may_be_heading => Err(error.advise(HEADING)),
            required => required,
        }
    }
}
