//! Lists whose format has no count. Such a list is in brackets, or else it is all of the input.

use super::arguments::Argument;
use super::number::{widen, Number};
use super::state::Reader;
use crate::io::error::{lengths_in_words, Result};
use std::ops::RangeInclusive;

impl Reader {
    /// Calls `each` on every number of a list, such as `[1, 5, 2]`.
    ///
    /// If the list is the only case, it needs no brackets. It can then be one line, or a column
    /// with one number on each line, or its length alone on a line above a line of several numbers.
    pub fn list<T: Number>(
        &mut self,
        item: &Argument<T>,
        lengths: RangeInclusive<u64>,
        mut each: impl FnMut(T),
    ) -> Result {
        self.skip_name(item)?;
        match self.open_bracket() {
            Some(closer) => self.rest_in_brackets(item, lengths, closer, &mut each)?,
            None if self.cases_begun > 1 => return Err(self.lexer.unexpected("\"[\"")),
            None => return self.bare_list(item, lengths, &mut each),
        }
        self.check_balance()
    }

    /// Reads a list that must be in brackets, as in a problem that has two lists.
    pub fn bracketed_list<T: Number>(
        &mut self,
        item: &Argument<T>,
        lengths: RangeInclusive<u64>,
    ) -> Result<Vec<T>> {
        self.skip_name(item)?;
        let closer = self.require_bracket("\"[\"")?;
        let mut values = Vec::new();
        self.rest_in_brackets(item, lengths, closer, &mut |value| values.push(value))?;
        self.check_balance()?;
        Ok(values)
    }

    /// A list of at most `most` lists, each of at most `most` numbers, all in brackets.
    pub fn nested_list<T: Number>(&mut self, item: &Argument<T>, most: u64) -> Result<Vec<Vec<T>>> {
        self.skip_name(item)?;
        let closer = self.require_bracket("\"[\"")?;
        let wanted = format!("\"[\" or {closer:?}");
        let mut lists = Vec::new();
        while !self.lexer.accept(closer) {
            if lists.len() as u64 == most {
                let wanted = format!("{closer:?} after at most {most} lists");
                return Err(self.lexer.unexpected(&wanted));
            }
            let inner = self.require_bracket(&wanted)?;
            let mut values = Vec::new();
            self.rest_in_brackets(item, 0..=most, inner, &mut |value| values.push(value))?;
            lists.push(values);
        }
        self.check_balance()?;
        Ok(lists)
    }

    /// Skips an opening bracket, which must be next, and gives the bracket that closes it.
    pub(super) fn require_bracket(&mut self, wanted: &str) -> Result<&'static str> {
        let closer = self.open_bracket();
        closer.ok_or_else(|| self.lexer.unexpected(wanted))
    }

    /// Refuses an extra closing bracket after a list, as in `[1,2]]`.
    pub(super) fn check_balance(&mut self) -> Result {
        if self.lexer.at_line_end() {
            return Ok(());
        }
        match self.lexer.peek().map(char::from) {
            Some(extra @ (']' | ')' | '}')) => {
                self.refuse("balanced brackets", &format!("one \"{extra}\" too many"))
            }
            _ => Ok(()),
        }
    }

    fn rest_in_brackets<T: Number>(
        &mut self,
        item: &Argument<T>,
        lengths: RangeInclusive<u64>,
        closer: &str,
        each: &mut impl FnMut(T),
    ) -> Result {
        self.check_next_cell(true)?;
        self.rest_of_list(item, 0, lengths, closer.bytes().next(), each)?;
        self.require(closer)
    }

    /// Reads a list that has no brackets, and so is all of the input. The line breaks decide
    /// whether the first number is the list's length. It is the length in `3 / 1 5 2`, but an item
    /// in `3 1 5 2` and in `4 / 3 / 5`.
    fn bare_list<T: Number>(
        &mut self,
        item: &Argument<T>,
        lengths: RangeInclusive<u64>,
        each: &mut impl FnMut(T),
    ) -> Result {
        // The first number may be an item or the length, so try it against both ranges.
        let as_item = self.peek_number(item.what, &item.range);
        let as_length = self.peek_number("the length", &lengths);
        let width = match (&as_item, &as_length) {
            (Ok((_, width)), _) | (_, Ok((_, width))) => *width,
            (Err(error), _) => return Err(error.clone()),
        };
        let start = self.lexer.place();
        self.check_next_cell(true)?;
        self.lexer.skip(width);
        self.check_next_cell(false)?;

        // If the first number is alone on its line and the second is not, the first is the length.
        let mut is_column = self.lexer.at_line_end();
        let mut second = None;
        if is_column && self.lexer.peek().is_some() {
            let number = self.number(item.what, item.range.clone())?;
            if !self.lexer.at_line_end() {
                let (length, _) = as_length?;
                each(number);
                self.rest_of_list(item, 1, length..=length, None, each)?;
                return Ok(());
            }
            second = Some(number);
        }
        let (first, _) = as_item?;
        each(first);
        second.into_iter().for_each(&mut *each);

        // Keep reading as a column for as long as each number has a line of its own.
        let mut length = 1 + u64::from(second.is_some());
        while is_column && length < *lengths.end() && self.lexer.peek().is_some() {
            self.lexer.plain(widen(*item.range.start()) < 0);
            let most = (self.lexer.window.plain_in_rows(1)).clamp(1, lengths.end() - length);
            length += self.some_numbers(most, item.what, &item.range, each)?;
            is_column = self.lexer.at_line_end();
        }
        let (length, last_line) = self.rest_of_list(item, length, lengths, None, each)?;

        // `3 / 1 / 5 / 2` may be four numbers, or a length and three. `1 / 2 / 4 / 8` may be four
        // numbers, or a count of cases, a length and two numbers.
        let counts = |number: T, rest: u64| rest > 0 && widen(number) == rest.into();
        let may_be_counted = counts(first, length - 1)
            || second.is_some_and(|second| widen(first) == 1 && counts(second, length - 2));
        if !is_column && last_line > start.lines {
            // `1,5,2 / 1,5,233,7` may be one wrapped list, or two lists.
            let error = start.locate("these lines may be one list or several");
            Err(error.advise("put the one list, or each list, in brackets, with no counts"))
        } else if is_column && may_be_counted {
            let error = start.locate("this may be a count, or the list's first number");
            Err(error.advise("put the list in brackets, with this number only if it is no count"))
        } else {
            Ok(())
        }
    }

    /// Refuses `1;2,330;7` and `1;2 330;7`. Where semicolons or tabs separate a spreadsheet's
    /// cells, the middle cell is probably the number 2330, and this list has no count that would
    /// reveal an extra number. Call this at the start of a list, and after a number.
    fn check_next_cell(&mut self, is_first: bool) -> Result {
        let lexer = &mut self.lexer;
        let separates_cells = |byte| matches!(byte, Some(b'\t' | b';'));
        if !is_first && !separates_cells(lexer.window.byte(0)) {
            return Ok(());
        }
        // Find the cell's first digits, and then any groups of three digits that follow them.
        let start = lexer.end_of_run(0, |byte| b"\t; -".contains(&byte));
        let lead_end = lexer.end_of_run(start, |byte| byte.is_ascii_digit());
        let mut end = lead_end;
        while end < start + 40 && (lexer.has_group(end, ",") || lexer.has_group(end, " ")) {
            end += 4;
        }
        // The digits must fill a whole cell. Otherwise the ordinary list `1,234,567` would be
        // refused.
        let next = lexer.window.byte(end);
        let fills_cell = separates_cells(next) || !(is_first || matches!(next, Some(b' ' | b',')));
        if end == lead_end || !(1..=3).contains(&(lead_end - start)) || !fills_cell {
            return Ok(());
        }
        lexer.skip(lead_end);
        let error = lexer.place().locate("this may be a thousands separator");
        Err(error.advise("for one number, leave it out; for two, separate all the numbers alike"))
    }

    /// Reads the rest of a list that has `length` numbers so far, up to `closer` or the end of the
    /// input. Gives the list's whole length, and the line of the last number that this call read.
    /// That line is tracked only if `closer` is `None`.
    fn rest_of_list<T: Number>(
        &mut self,
        item: &Argument<T>,
        mut length: u64,
        lengths: RangeInclusive<u64>,
        closer: Option<u8>,
        each: &mut impl FnMut(T),
    ) -> Result<(u64, usize)> {
        let (least, most) = lengths.into_inner();
        let goes_on = |next: Option<u8>| next.is_some() && next != closer;
        let mut last_line = 0;
        while length < most && goes_on(self.lexer.peek()) {
            length += self.some_numbers(most - length, item.what, &item.range, each)?;
            self.check_next_cell(false)?;
            if closer.is_none() && self.lexer.at_line_end() {
                last_line = self.lexer.place().lines;
            }
        }
        let found = match length {
            _ if length > most || goes_on(self.lexer.peek()) => format!("more than {most}"),
            _ if length < least => length.to_string(),
            _ => return Ok((length, last_line)),
        };
        let wanted = match lengths_in_words(least, most) {
            exact if least == most => format!("a list of length {exact}"),
            range => format!("a list of {range} numbers"),
        };
        self.refuse(&wanted, &found)
    }
}
