//! Lines and columns, counted in bulk so that the fast path need not track them.

use crate::io::error::Error;

/// How many lines, and then characters, lie before a point of the input.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Place {
    pub lines: usize,
    pub columns: usize,
    /// The byte before this point. It is needed because an LF right after a CR ends no further
    /// line.
    previous: u8,
}

impl Place {
    /// Moves past `text`. The loops work on chunks so that the compiler can vectorise them.
    pub fn advance(&mut self, text: &[u8]) {
        // Find a tail of `text` that is ASCII with no line end. Each of its bytes adds one column.
        let flat_chunks = text.rchunks(512).take_while(|chunk| is_flat(chunk));
        let flat_tail: usize = flat_chunks.map(<[u8]>::len).sum();
        let (head, _) = text.split_at(text.len() - flat_tail);
        if let [first, rest @ ..] = head {
            self.lines += usize::from(ends_line(self.previous, *first));
            // A chunk is short enough for its count of line ends to fit in a `u8`.
            for (before, chunk) in head.chunks(224).zip(rest.chunks(224)) {
                let pairs = before.iter().zip(chunk);
                let ends = pairs.map(|(&previous, &byte)| u8::from(ends_line(previous, byte)));
                self.lines += usize::from(ends.sum::<u8>());
            }
            let line_end = head
                .iter()
                .rposition(|&byte| byte == b'\n' || byte == b'\r');
            self.columns = match line_end {
                Some(at) => characters(&head[at + 1..]),
                None => self.columns + characters(head),
            };
        }
        self.columns += flat_tail;
        self.previous = *text.last().unwrap_or(&self.previous);
    }

    /// An error that gives this line and column, and then `message`.
    pub fn locate(self, message: &str) -> Error {
        let (line, column) = (self.lines + 1, self.columns + 1);
        Error(format!("line {line}, column {column}: {message}"))
    }

    pub fn expected(self, wanted: &str, found: &str) -> Error {
        self.locate(&format!("expected {wanted}, found {found}"))
    }
}

/// Whether `text` is all ASCII and has no line end, so that each byte is one column.
fn is_flat(text: &[u8]) -> bool {
    // With the top bit flipped, a byte that is not ASCII is smaller than CR and LF. So one minimum
    // finds both the line ends and the bytes that are not ASCII.
    let flipped = text.iter().map(|byte| byte ^ 0x80);
    flipped.fold(u8::MAX, u8::min) > b'\r' ^ 0x80
}

fn ends_line(previous: u8, byte: u8) -> bool {
    (byte == b'\r') | ((byte == b'\n') & (previous != b'\r'))
}

/// Counts the characters of UTF-8 text, by leaving out the continuation bytes.
fn characters(text: &[u8]) -> usize {
    text.iter().filter(|&byte| byte & 0xC0 != 0x80).count()
}
