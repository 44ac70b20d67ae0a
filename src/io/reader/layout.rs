//! Catches a wrong count, by checking how lists and cases are laid out on lines.
//!
//! Suppose that the input is two lists, each after its count, and the user types `3 1 2 / 2 1 4`
//! where the 3 should be a 2. Read as a stream of numbers, this is valid: the lists are `1 2 2` and
//! `4`. Only the lines show the mistake, as the first list ends in the middle of the second line.
//!
//! So a list or a case that spans several lines must not share them with another list or case.
//! A whole input on one line is fine, and so is a long list that is wrapped.
//!
//! Counting lines takes time, so the reader usually only sets bookmarks in its buffer. It turns
//! them into line numbers when the layout is unusual.

use super::state::Reader;
use crate::io::error::{Error, Result};
use crate::io::scanner::Bookmark;

/// What the checks for a wrong count remember about the last list.
///
/// Some programs read a case with one call to `number` after another. If the input says how many
/// cases it has, such a case is checked as if it were a list, with its first number as the count.
#[derive(Default)]
pub struct Layout {
    /// The value that `number` read last, or 0 if a list has been read since. If the next list has
    /// this length, the value was probably that list's count.
    pub last_number: u64,
    /// Counts down the calls to `number`. When it reaches 0, the first number of a case has just
    /// been read, and the checks on that case begin. It stays 0 while no case is expected.
    pub numbers_to_case: u8,
    /// Whether a case is being read number by number, and is being checked as a list.
    pub in_case: bool,
    /// Whether the last thing that ended was a real list, and not a case read number by number.
    pub was_list: bool,
    /// Whether the last list's count ended its line, as in `3 / 1 2 4` but not in `3 1 2 4`.
    count_ends_line: bool,
    /// The line where the last list or case ended, if more text followed on that line.
    shared_line: Option<usize>,
    /// Whether the current list's count is on `shared_line`, after the end of the previous list.
    starts_on_shared_line: bool,
}

impl Layout {
    pub fn new() -> Self {
        Layout {
            // The input's first number may be the count of cases, so wait for the second.
            numbers_to_case: 2,
            ..Self::default()
        }
    }
}

impl Reader {
    /// Call this before a list's first number. `is_counted` says the list's count was just read.
    #[inline(always)]
    pub(super) fn begin_list(&mut self, is_counted: bool) -> Result {
        let count_ends_line = is_counted && self.lexer.ends_line();
        // It is suspicious if the previous list's count ended its line and this list's does not.
        if self.layout.count_ends_line && !count_ends_line && is_counted {
            self.check_for_swallowed_count()?;
        }
        self.layout.count_ends_line = count_ends_line;
        if let Some(line) = self.layout.shared_line {
            self.layout.starts_on_shared_line = is_counted && line == self.lexer.window.line();
        }
        self.lexer.window.set_bookmark(Bookmark::FirstItem);
        Ok(())
    }

    /// Call this after a list's last number.
    #[inline(always)]
    pub(super) fn end_list(&mut self) -> Result {
        if self.layout.shared_line.is_some() || !self.lexer.ends_line() {
            self.end_list_on_shared_line()?;
        }
        self.lexer.window.set_bookmark(Bookmark::LastItem);
        // If the previous case's answer is held back, do not start a new answer: the current case
        // may still show that the previous one was misread, and then that answer must not be
        // printed.
        if !self.answers.last_is_held.get() {
            self.answers.begin_next();
        }
        Ok(())
    }

    /// The slow path of `end_list`, for a list that shares its first or its last line with other
    /// text.
    #[cold]
    fn end_list_on_shared_line(&mut self) -> Result {
        let line = self.lexer.window.line();
        let spans_lines = self.layout.shared_line != Some(line)
            && (self.lexer.window.bookmarked(Bookmark::FirstItem))
                .is_some_and(|first| self.layout.count_ends_line || first.lines < line);
        // A case in brackets, such as `[3 / 1 2 4]`, need not end its line: the bracket ends it.
        let ends_line = self.case_closer.is_some() || self.lexer.ends_line();
        // `2 1 2 2 / 1 1`: the second list starts on the first list's line, and ends on another.
        if spans_lines && self.layout.starts_on_shared_line {
            return Err(self.starts_after_another(self.layout.shared_line.unwrap_or(line)));
        }
        // `3 1 2 / 2 1 4`: the first list goes on to a second line, and stops in the middle of it.
        if spans_lines && !ends_line {
            let error =
                (self.lexer).unexpected("a line end after a list or a case that spans lines");
            return Err(error.advise(
                "correct a wrong count or a missing number, or else delete this or start a new line",
            ));
        }
        self.layout.shared_line = (!ends_line).then_some(line);
        self.layout.starts_on_shared_line = false;
        Ok(())
    }

    /// The error for a list or a case that starts after another on `line`, and then spans lines.
    /// In `2 1 2 2 / 1 1`, the first count should probably be 3, and the third item was misread as
    /// the next count. So this also withdraws the first list's answer.
    pub(super) fn starts_after_another(&mut self, line: usize) -> Error {
        self.answers.withdraw_last();
        let line = line + 1;
        Error(format!(
            "line {line}: a list or a case that spans lines starts here after another; \
             correct a wrong count or an extra number, or else start it on a new line"
        ))
    }

    /// Refuses `3 / 1 2 / 2 / 1 4`, where the 3 should probably be a 2. As typed, the first list is
    /// `1 2 2`, which swallows the second count, and the 1 is then misread as a count. The signs
    /// are that the last list spanned lines, and that the new count is not alone on its line.
    ///
    /// The mistake shows only at the new count. If the program had to wait for that line, the last
    /// list's answer has already been flushed, and cannot be withdrawn.
    #[cold]
    fn check_for_swallowed_count(&mut self) -> Result {
        let window = &mut self.lexer.window;
        let first = window.bookmarked(Bookmark::FirstItem);
        let last = window.bookmarked(Bookmark::LastItem);
        let Some((first, last)) = first.zip(last) else {
            return Ok(());
        };
        // A list on one line cannot have taken in the next count. A case with a pair on each line,
        // such as `2 / 1 1 / 2 2`, spans lines anyway, so suspect it only if its last line holds a
        // single number.
        if first.lines >= last.lines || !(self.layout.was_list || window.last_item_is_alone) {
            return Ok(());
        }
        self.answers.withdraw_last();
        let (first, last) = (first.lines + 1, last.lines + 1);
        Err(Error(format!(
            "lines {first} to {last} may be one list, or may hold the next count; \
             for one list, put it on one line; if not, correct the count above line {first}"
        )))
    }
}
