//! Numbers, each checked against what the problem accepts.

use super::number::{widen, Number};
use super::state::Reader;
use crate::io::error::{quote, Result};
use crate::io::scanner::{may_group_thousands, whole_number, TokenKind};
use std::ops::RangeInclusive;

const ONE_OR_TWO: &str = "for one number, leave it out; for two, drop the second's leading zeros";

impl Reader {
    /// The next number, which must lie in `range`.
    #[inline(always)]
    pub fn number<T: Number>(&mut self, what: &str, range: RangeInclusive<T>) -> Result<T> {
        let plain = self.lexer.plain(is_signed(&range)).first();
        let value = match plain.and_then(|&bits| unpack(bits, &range)) {
            Some(value) => {
                self.lexer.skip_plain(1);
                value
            }
            None => self.slow_number(what, range)?,
        };
        self.layout.last_number = widen(value) as u64;
        if self.layout.numbers_to_case > 0 {
            self.count_down_to_case()?;
        }
        Ok(value)
    }

    /// Calls `each` on the next `count` numbers, without storing them.
    #[inline]
    pub fn numbers<T: Number>(
        &mut self,
        count: u64,
        what: &str,
        range: RangeInclusive<T>,
        mut each: impl FnMut(T),
    ) -> Result {
        self.begin_list(count == self.layout.last_number)?;
        let mut left = count;
        while left > 0 {
            left -= self.some_numbers(left, what, &range, &mut each)?;
        }
        self.layout.last_number = 0;
        (self.layout.in_case, self.layout.was_list) = (false, true);
        self.end_list()
    }

    /// Reads `cases` cases of `width` numbers each, and gives the numbers to `each` in slices, for
    /// a program that works on many cases at once. A slice may end in the middle of a case. Every
    /// number reaches `each` before the reader waits for more input.
    pub fn runs<T: Number>(
        &mut self,
        cases: u64,
        width: u64,
        what: &str,
        range: RangeInclusive<T>,
        mut each: impl FnMut(&[T]),
    ) -> Result {
        let (mut left, mut run) = (cases.saturating_mul(width), Vec::new());
        while left > 0 {
            run.clear();
            self.lexer.plain(is_signed(&range));
            // A case that ends its line needs no check by `end_case`, so read such cases together.
            let in_rows = match left % width == 0 && !self.answers.last_is_held.get() {
                true => self.lexer.window.plain_in_rows(width as usize).min(left),
                false => 0,
            };
            if in_rows > 0 {
                left -= self.some_numbers(in_rows, what, &range, &mut |value| run.push(value))?;
            } else {
                run.push(self.number(what, range.clone())?);
                left -= 1;
                if left % width == 0 {
                    self.end_case()?;
                }
            }
            each(&run);
        }
        Ok(())
    }

    /// The next `count` numbers. The vector grows as they are read, so a huge `count` with little
    /// data after it gives an error instead of a huge allocation.
    ///
    /// ```
    /// let mut input = firstmove::io::Reader::from_bytes(b"3\n4 0 7\n".to_vec());
    /// let count: usize = input.number("the number of piles", 1..=100)?;
    /// let piles: Vec<usize> = input.vector_of(count, "a pile", 0..=9)?;
    /// assert_eq!(piles, [4, 0, 7]);
    /// # firstmove::io::Result::Ok(())
    /// ```
    pub fn vector_of<T: Number>(
        &mut self,
        count: usize,
        what: &str,
        range: RangeInclusive<T>,
    ) -> Result<Vec<T>> {
        let mut values = Vec::new();
        self.numbers(count as u64, what, range, |value| values.push(value))?;
        Ok(values)
    }

    /// Reads at least one number and at most `most`, and gives how many it read.
    #[inline]
    pub(super) fn some_numbers<T: Number>(
        &mut self,
        most: u64,
        what: &str,
        range: &RangeInclusive<T>,
        each: &mut impl FnMut(T),
    ) -> Result<u64> {
        let plain = self.lexer.plain(is_signed(range));
        let mut count = 0;
        for &bits in &plain[..most.min(plain.len() as u64) as usize] {
            let Some(value) = unpack(bits, range) else {
                break;
            };
            each(value);
            count += 1;
        }
        if count == 0 {
            each(self.slow_number(what, range.clone())?);
            return Ok(1);
        }
        self.lexer.skip_plain(count);
        Ok(count as u64)
    }

    /// Starts the checks of `layout.rs` if the number just read is the first number of a case. This
    /// applies only to an input that says how many cases it has.
    #[inline]
    fn count_down_to_case(&mut self) -> Result {
        self.layout.numbers_to_case -= 1;
        if self.layout.numbers_to_case > 0 {
            return Ok(());
        }
        self.layout.in_case = true;
        self.begin_list(true)
    }

    /// Reads a number by the slow path: a number that was not converted in advance, such as `1e9`,
    /// or that is out of range.
    #[cold]
    fn slow_number<T: Number>(&mut self, what: &str, range: RangeInclusive<T>) -> Result<T> {
        if !matches!(self.lexer.skip_separators(), Some(b'0'..=b'9')) {
            if let Some(cases) = self.uncounted {
                (cases.open)(self);
            }
        }
        let (value, length) = self.peek_number(what, &range)?;
        self.lexer.skip(length);
        Ok(value)
    }

    /// The next number and the length of its token. The reader stays in front of the token.
    pub(super) fn peek_number<T: Number>(
        &mut self,
        what: &str,
        range: &RangeInclusive<T>,
    ) -> Result<(T, usize)> {
        let token = self.lexer.token(what, TokenKind::Number)?;
        let text = std::str::from_utf8(token).unwrap_or("");
        // `1,050` might be 1050 or two numbers, and `1.000` might be 1000 or the decimal 1.0.
        if may_group_thousands(text) {
            let has_comma = text.contains(',');
            let found = quote(token) + ", which may hold a thousands separator";
            let error = self.lexer.place().expected(what, &found);
            return Err(error.advise(match has_comma {
                true => ONE_OR_TWO,
                false => "for thousands, leave the point out; if not, leave out the zeros too",
            }));
        }
        let Some(value) = whole_number(text) else {
            let found = quote(token);
            return Err(self.lexer.expected(what, &found));
        };
        let saturated = value.unsigned_abs() >= i128::MAX as u128;
        let Some(value) = within(value, range).filter(|_| !saturated) else {
            let found = quote(token);
            return self.refuse(&format!("{what} {}", range_in_words(range)), &found);
        };
        let length = token.len();
        // `1 050` may be 1050, or the two numbers 1 and 50. `001 050` is just two padded numbers.
        if !text.starts_with('0') && self.lexer.groups_thousands(length, " 0") {
            let error =
                (self.lexer.place()).locate("the space in this may be a thousands separator");
            return Err(error.advise(ONE_OR_TWO));
        }
        Ok((value, length))
    }
}

fn range_in_words<T: Number>(range: &RangeInclusive<T>) -> String {
    match (widen(*range.start()), widen(*range.end())) {
        (low, high) if high == i128::from(u64::MAX) => format!("from {low} to 2^64-1"),
        (low, high) => format!("from {low} to {high}"),
    }
}

#[inline]
fn is_signed<T: Number>(range: &RangeInclusive<T>) -> bool {
    widen(*range.start()) < 0
}

#[inline]
fn within<T: Number>(value: i128, range: &RangeInclusive<T>) -> Option<T> {
    let value = T::try_from(value).ok()?;
    range.contains(&value).then_some(value)
}

/// Converts the `bits` of a scanned number to `T`. Gives `None` if the number is not in `range`.
#[inline]
fn unpack<T: Number>(bits: u64, range: &RangeInclusive<T>) -> Option<T> {
    if is_signed(range) {
        within((bits as i64).into(), range)
    } else {
        within(bits.into(), range)
    }
}
