//! Splits the text into tokens, separators and comments.
//!
//! The lexer looks past a line end only when it is asked for the next token. Otherwise a program
//! would wait for the user's next line before it answered the current one.

use super::comments::Comments;
use super::encoding::Source;
use super::place::Place;
use super::window::{Bookmark, Window};
use crate::io::error::{quote, Error, Result};
use std::cell::OnceCell;
use std::rc::Rc;

pub const LONGEST_TOKEN: usize = 1024;
pub const HEADING: &str = "if this line is a heading, start it with \"# \"";
const TWO_TABS: &str = "two tabs in a row; if they hold an empty cell, fill it; if not, keep one";

#[derive(PartialEq)]
pub enum Separator {
    Space,
    Tab,
    Comma,
    LineEnd,
}

#[derive(Clone, Copy, PartialEq)]
pub enum TokenKind {
    Number,
    /// Unlike a number, a word can contain round and curly brackets, `#` and `//`.
    Word,
}

pub struct Lexer {
    pub window: Window,
    pub comments: Comments,
    /// The error from reading the input, if a read has failed.
    pub failure: Rc<OnceCell<Error>>,
    /// Whether no token has been read yet. A bad first token may be a heading, such as `A,B,C`.
    pub at_first_token: bool,
    /// Whether no value has come since the last comma, opening bracket or line end. A comma here
    /// would then leave an empty field, as the second one does in `2,,4`.
    pub field_open: bool,
    /// The first empty field since the last token, and what an error calls it. The field is an
    /// error only if a value follows on the same line, so `2,4,,` is accepted.
    empty_field: Option<(Place, &'static str)>,
}

impl Lexer {
    pub fn new(source: Source) -> Self {
        Lexer {
            window: Window::new(source),
            comments: Comments::AmongNumbers,
            failure: Rc::default(),
            at_first_token: true,
            field_open: true,
            empty_field: None,
        }
    }

    /// The plain numbers that come next: those that are only digits, perhaps after a minus sign.
    /// The slice is empty if the next token needs the slow path.
    #[inline]
    pub fn plain(&mut self, signed: bool) -> &[u64] {
        if !self.window.batch.has_unread() || self.window.batch.signed != signed {
            self.next_batch(signed);
        }
        self.window.batch.unread()
    }

    /// Skips the first `count` numbers of [`Self::plain`]. `count` must be at least 1.
    #[inline]
    pub fn skip_plain(&mut self, count: usize) {
        self.window.skip_plain(count);
        self.field_open = false;
    }

    fn next_batch(&mut self, signed: bool) {
        self.window.batch.discard();
        self.window.batch.signed = signed;
        if self.skip_separators().is_some() && self.empty_field.is_none() {
            self.window.fill_batch();
            self.at_first_token &= !self.window.batch.has_unread();
        }
    }

    /// Whether only separators, and perhaps a comment, are left on this line. Unlike
    /// [`Self::at_line_end`], this does not skip them, because a comma might start the next word.
    #[inline(always)]
    pub fn ends_line(&mut self) -> bool {
        (self.window.plainly_ends_line()).unwrap_or_else(|| self.ends_line_further_on())
    }

    #[cold]
    fn ends_line_further_on(&mut self) -> bool {
        for offset in 0..LONGEST_TOKEN {
            match self.separator(offset) {
                Some(Separator::LineEnd) => return true,
                Some(_) => {}
                None => return self.window.byte(offset).is_none() || self.is_comment(offset),
            }
        }
        self.at_line_end()
    }

    /// Skips the separators on this line. Gives true if a line end, a comment or the end of the
    /// input comes after them.
    pub fn at_line_end(&mut self) -> bool {
        let mut tabs = 0;
        while let Some(separator) = self.separator(0) {
            match separator {
                Separator::LineEnd => return true,
                Separator::Space => {}
                Separator::Tab => tabs += 1,
                Separator::Comma if !self.field_open => self.field_open = true,
                Separator::Comma => self.note_empty_field("an empty field"),
            }
            self.window.skip_separator();
        }
        let ended = self.window.byte(0).is_none() || self.is_comment(0);
        if tabs > 1 && !self.field_open && !ended {
            self.note_empty_field(TWO_TABS);
        }
        ended
    }

    /// Skips separators and line ends, and gives the byte after them.
    pub fn skip_separators(&mut self) -> Option<u8> {
        while self.at_line_end() && self.separator(0) == Some(Separator::LineEnd) {
            self.window.skip_separator();
            (self.field_open, self.empty_field) = (true, None);
        }
        self.window.byte(0)
    }

    /// Skips separators, line ends and comments, and gives the first byte of the next token.
    pub fn peek(&mut self) -> Option<u8> {
        loop {
            let first = self.skip_separators()?;
            if !self.is_comment(0) {
                return Some(first);
            }
            // A comment between a count and its list must not count as the list's first item.
            let awaits_item = self.window.bookmarked(Bookmark::FirstItem).is_none();
            while !self.at_line_break() {
                self.window.skip(1);
            }
            if awaits_item {
                self.window.set_bookmark(Bookmark::FirstItem);
            }
        }
    }

    /// Gives the first byte of the next token, as [`Self::peek`] does. If the input ends or an
    /// empty field comes first, the error is "expected `wanted`".
    pub fn token_start(&mut self, wanted: &str) -> Result<u8> {
        match (self.peek(), self.empty_field) {
            (None, _) => Err(match self.failure.get() {
                Some(failure) => failure.clone(),
                None => self.place().expected(wanted, "the end of the input"),
            }),
            (_, Some((place, found))) => Err(place.expected(wanted, found)),
            (Some(first), None) => Ok(first),
        }
    }

    /// The next token, without skipping it. A mark such as `[` is a token of its own. `1,050` stays
    /// one token, so that the reader can refuse it.
    pub fn token(&mut self, wanted: &str, kind: TokenKind) -> Result<&[u8]> {
        let is_number = kind == TokenKind::Number;
        let is_mark = |byte| b"[]=".contains(&byte) || (is_number && b"(){}".contains(&byte));
        if is_mark(self.token_start(wanted)?) {
            return Ok(&self.window.in_memory()[..1]);
        }
        let mut length = 1;
        while let Some(byte) = self.window.byte(length) {
            let ends = !byte.is_ascii_alphanumeric()
                && (is_mark(byte)
                    || (is_number && self.is_comment(length))
                    || self.separator(length).is_some());
            if ends && !self.groups_thousands(length, ",0") {
                break;
            }
            length += 1;
            if length > LONGEST_TOKEN {
                let found = quote(self.window.in_memory()) + ", over 1024 bytes long";
                return Err(self.place().expected(wanted, &found));
            }
        }
        Ok(&self.window.in_memory()[..length])
    }

    /// Skips `length` bytes of the next token.
    #[inline]
    pub fn skip(&mut self, length: usize) {
        self.window.skip(length);
        (self.field_open, self.empty_field) = (false, None);
        self.at_first_token = false;
    }

    /// Skips `mark` and gives true, if `mark` comes next. After an empty field, only a closing
    /// bracket is accepted, as in `[1,2,,]`.
    pub fn accept(&mut self, mark: &str) -> bool {
        let found = self.peek().is_some()
            && (self.empty_field.is_none() || mark.starts_with([']', ')', '}']))
            && self.window.holds(0, mark);
        if found {
            self.skip(mark.len());
            self.field_open = mark.ends_with(['[', '(', '{', '=']);
        }
        found
    }

    /// The error for a token that is not what was `wanted`.
    pub fn unexpected(&mut self, wanted: &str) -> Error {
        match self.token(wanted, TokenKind::Word).map(quote) {
            Ok(found) => self.expected(wanted, &found),
            Err(error) => error,
        }
    }

    /// The error "expected `wanted`, found `found`", at the current line and column.
    pub fn expected(&mut self, wanted: &str, found: &str) -> Error {
        let error = self.place().expected(wanted, found);
        match self.window.byte(0) {
            Some(b'A'..=b'Z' | b'a'..=b'z' | b'"' | b'#' | 0x80..) if self.at_first_token => {
                error.advise(HEADING)
            }
            _ => error,
        }
    }

    #[cold]
    fn note_empty_field(&mut self, found: &'static str) {
        self.empty_field = self.empty_field.or(Some((self.place(), found)));
    }

    pub fn place(&mut self) -> Place {
        self.window.place()
    }

    pub fn at_line_break(&mut self) -> bool {
        matches!(self.window.byte(0), None | Some(b'\n' | b'\r'))
    }

    /// Whether the next `length` bytes are one to three digits, perhaps with a sign, and a
    /// separator and three more digits follow. That group must start with `joint`: `",0"` finds
    /// `1,050`.
    pub fn groups_thousands(&mut self, length: usize, joint: &str) -> bool {
        if !self.has_group(length, joint) {
            return false;
        }
        let mut is_digit = |offset| matches!(self.window.byte(offset), Some(b'0'..=b'9'));
        let sign = usize::from(!is_digit(0));
        (1..=3).contains(&(length - sign)) && (sign..length).all(is_digit)
    }

    /// Whether the text at `offset` is a separator and exactly three digits, such as `,050`, and
    /// starts with `joint`.
    pub fn has_group(&mut self, offset: usize, joint: &str) -> bool {
        self.window.holds(offset, joint)
            && (1..=4).all(|step| {
                let is_digit = matches!(self.window.byte(offset + step), Some(b'0'..=b'9'));
                is_digit == (step < 4)
            })
    }

    #[inline(always)]
    pub fn separator(&mut self, offset: usize) -> Option<Separator> {
        match self.window.byte(offset)? {
            b' ' => Some(Separator::Space),
            b'\t' => Some(Separator::Tab),
            b',' | b';' => Some(Separator::Comma),
            b'\n' | b'\r' => Some(Separator::LineEnd),
            0x1A if self.is_closing_ctrl_z(offset) => Some(Separator::Space),
            _ => None,
        }
    }

    #[cold]
    fn is_closing_ctrl_z(&mut self, offset: usize) -> bool {
        let mut ends_with = |rest: &&str| {
            self.window.holds(offset, rest) && self.window.byte(offset + rest.len()).is_none()
        };
        ["\x1A", "\x1A\n", "\x1A\r\n"].iter().any(&mut ends_with)
    }

    #[inline]
    fn is_comment(&mut self, offset: usize) -> bool {
        matches!(self.window.byte(offset), Some(b'#' | b'/'))
            && self.comments.start_at(&mut self.window, offset)
    }
}
