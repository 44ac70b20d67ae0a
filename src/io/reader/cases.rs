//! Cases that go on to the end of the input, with no count before them.

use super::state::Reader;
use crate::io::error::Result;
use crate::io::scanner::{Bookmark, Lexer, Place};

/// The functions that start and end a case when the input has no count of cases. They are called
/// only through these pointers, so that the bundle of a problem with counted cases leaves them out.
#[derive(Clone, Copy)]
pub struct Uncounted {
    pub open: fn(&mut Reader),
    /// Gives true if the case's answer can be written at once, and false if it must be held back.
    pub end: fn(&mut Reader) -> Result<bool>,
}

impl Reader {
    /// Says whether there is another case to read. The first call always gives true, so that an
    /// empty input leads to an error instead of an empty output.
    #[inline]
    pub fn next_case(&mut self) -> bool {
        self.cases_begun += 1;
        let more = if self.cases_begun == 1 {
            self.expect_uncounted_cases();
            // Do not skip comments yet: the program may be about to read a grid that starts with
            // `#`.
            self.lexer.skip_separators();
            true
        } else {
            self.lexer.window.reach_plain() || self.has_more()
        };
        self.lexer.window.set_bookmark(Bookmark::Case);
        more
    }

    pub(super) fn expect_uncounted_cases(&mut self) {
        self.layout.numbers_to_case = 0;
        self.uncounted = Some(Uncounted {
            open: Self::open_case,
            end: Self::end_uncounted_case,
        });
    }

    /// Skips comments, and whatever `preamble` skips, such as `Example 1:`. Gives true if nothing
    /// of the current case had been read yet. The case's start then moves past the skipped text,
    /// so that a comment above a case does not count as one of the case's lines.
    pub(super) fn skip_preamble(&mut self, preamble: fn(&mut Lexer)) -> bool {
        let at_start = self.cases_begun > 0 && self.case_start() == self.lexer.place();
        preamble(&mut self.lexer);
        self.lexer.peek();
        if at_start {
            self.lexer.window.set_bookmark(Bookmark::Case);
        }
        at_start
    }

    /// Call this after a case of one number. It refuses `1,234`, which is more likely the number
    /// 1234 than the two cases 1 and 234.
    pub(super) fn check_lone_number(&mut self) -> Result {
        if !(1..1000).contains(&self.layout.last_number) || !self.lexer.has_group(0, ",") {
            return Ok(());
        }
        Err(self.lexer.place().locate(
            "this comma may be a thousands separator; if so, leave it out; if not, add a space",
        ))
    }

    /// If a case starts here with a bracket, as `[2, 0, 4]` does, skips the bracket.
    fn open_case(&mut self) {
        if self.skip_preamble(|_| {}) {
            self.case_closer = self.open_bracket();
        }
    }

    /// Checks the lines of the case just read, and gives true if its answer can be written at once.
    /// The examples below are for cases of three numbers.
    fn end_uncounted_case(&mut self) -> Result<bool> {
        if let Some(closer) = self.case_closer.take() {
            return self.require(closer).and(Ok(true));
        }
        let ends_line = self.lexer.ends_line();
        let (start, end) = (self.case_start(), self.lexer.place());
        // `2,0 / 1,8,9`: the first line lacks a number, so its case took the 1 from the second.
        if start.lines < end.lines && !ends_line {
            let wanted = "a line end after a case that spans lines";
            return Err(self.lexer.unexpected(wanted));
        }
        // `2,0,4,5 / 1,8`: the first line has an extra 5, which became the start of a second case.
        if start.lines < end.lines && self.last_case_line == Some(start.lines) {
            return Err(self.starts_after_another(start.lines));
        }
        self.last_case_line = Some(end.lines);
        if ends_line {
            return Ok(true);
        }
        // A case that is only as wide as its last number is a single number, like the 1 in `1,234`.
        let digits = self.layout.last_number.max(1).ilog10() as usize + 1;
        if start.columns + digits == end.columns {
            self.check_lone_number()?;
        }
        // More text follows on the line, so the answer is held back. The exception is the rest of a
        // pasted example, as in `n = 4 Output: false`, which starts with a capital or in Chinese.
        Ok(self.between_cases.is_some() && matches!(self.lexer.peek(), Some(b'A'..=b'Z' | 0x80..)))
    }

    fn case_start(&mut self) -> Place {
        (self.lexer.window.bookmarked(Bookmark::Case)).unwrap_or_default()
    }
}
