//! Decides whether a `#` or a `//` starts a comment, or is data.

use super::window::Window;

/// When `#` and `//` start a comment. The rule gets stricter once the program reads a word or a
/// grid.
#[derive(Clone, Copy, PartialEq)]
pub enum Comments {
    /// Only numbers have been read so far. `# note`, `#note` and `//note` are all comments.
    AmongNumbers,
    /// The input has words, so `#` or `//` starts a comment only if a space follows it.
    BeforeSpace,
    /// A word can contain `#` or `//`, as a maze's row does. The rest of the input has no comments.
    Never,
}

impl Comments {
    #[cold]
    pub fn start_at(self, window: &mut Window, offset: usize) -> bool {
        let is_hash = window.holds(offset, "#");
        if self == Comments::Never || !(is_hash || window.holds(offset, "//")) {
            return false;
        }
        match window.byte(offset + if is_hash { 1 } else { 2 }) {
            Some(b' ') => true,
            _ if self == Comments::BeforeSpace => false,
            // White space, a lower-case letter or a Chinese character after the mark means a
            // comment.
            None | Some(b'\t' | b'\n' | b'\r' | b'a'..=b'z' | 0xE4..=0xE9) => true,
            // A spreadsheet writes `#N/A` or `####` in place of a number, and `7//2` is a division.
            // These must be refused as bad numbers, and not skipped as comments.
            Some(next) => !is_hash && !next.is_ascii_digit(),
        }
    }
}
