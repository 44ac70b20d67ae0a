//! The lexer's methods for reading words, which a problem with only numbers does not need.

use super::comments::Comments;
use super::lexer::{Lexer, Separator, LONGEST_TOKEN};

impl Lexer {
    /// Makes the rule for comments stricter, so that a word is never skipped as a comment.
    /// `is_word` says whether the given `#` or `//` could be a word of this problem.
    pub fn expect_words(&mut self, is_word: impl Fn(&[u8]) -> bool) {
        if self.comments == Comments::Never || is_word(b"#") || is_word(b"//") {
            self.comments = Comments::Never;
        } else {
            self.comments = Comments::BeforeSpace;
        }
    }

    /// A fast path for [`Self::token`]. It gives the next line if that consists only of letters.
    #[inline]
    pub fn plain_word(&mut self) -> Option<&[u8]> {
        let line = self.window.in_memory().strip_prefix(b"\n")?;
        let length = line.iter().position(|byte| !is_letter(*byte))?;
        if !(1..=LONGEST_TOKEN).contains(&length) || line[length] != b'\n' {
            return None;
        }
        self.skip(1);
        Some(&self.window.in_memory()[..length])
    }

    /// Skips the separators before a word that may itself start with a comma, such as the grid row
    /// `,.`. Only a comma directly after the previous token is a separator here.
    pub fn skip_blanks(&mut self) {
        if !self.field_open && self.separator(0) == Some(Separator::Comma) {
            self.skip(1);
        }
        while !matches!(self.separator(0), None | Some(Separator::Comma)) {
            self.skip(1);
        }
    }

    /// Reads and returns bytes for as long as they are `wanted`. It might stop early once it has
    /// more than `most` bytes.
    pub fn take_run(&mut self, wanted: impl Fn(u8) -> bool, most: usize) -> Vec<u8> {
        let mut taken = Vec::new();
        while taken.len() <= most && self.window.byte(0).is_some_and(&wanted) {
            let in_memory = self.window.in_memory();
            let length = in_memory.iter().position(|&byte| !wanted(byte));
            let length = length.unwrap_or(in_memory.len());
            taken.extend_from_slice(&in_memory[..length]);
            self.skip(length);
        }
        taken
    }

    /// The offset of the first byte from `offset` on that is not `wanted`. The search gives up at
    /// the offset `LONGEST_TOKEN`.
    pub fn end_of_run(&mut self, mut offset: usize, wanted: fn(u8) -> bool) -> usize {
        while offset < LONGEST_TOKEN && self.window.byte(offset).is_some_and(wanted) {
            offset += 1;
        }
        offset
    }
}

/// Upper-case and lower-case letters differ only in bit 5, so one comparison covers both.
#[inline]
fn is_letter(byte: u8) -> bool {
    (byte | 32).wrapping_sub(b'a') < 26
}
