//! Byte-order marks, UTF-16, and characters that stand for ASCII ones.

/// Reads bytes into a buffer, and gives how many it read. 0 means the end of the input.
pub type Source = Box<dyn FnMut(&mut [u8]) -> usize>;

/// Decodes a whole file as a [`Reader`](crate::io::Reader) would: to UTF-8, with no byte-order
/// mark.
pub fn to_utf8(bytes: &[u8]) -> Vec<u8> {
    let (encoding, mark_length) = Encoding::by_mark(bytes);
    encoding.decode(&bytes[mark_length..])
}

#[derive(Clone, Copy)]
enum Encoding {
    Utf8,
    /// The function joins two bytes into a code unit, in little-endian or big-endian order.
    Utf16(fn([u8; 2]) -> u16),
}

impl Encoding {
    /// The encoding of a text that begins with `start`, and the length of its byte-order mark.
    fn by_mark(start: &[u8]) -> (Self, usize) {
        match start {
            [0xEF, 0xBB, 0xBF, ..] => (Encoding::Utf8, 3),
            [0xFF, 0xFE, ..] => (Encoding::Utf16(u16::from_le_bytes), 2),
            [0xFE, 0xFF, ..] => (Encoding::Utf16(u16::from_be_bytes), 2),
            _ => (Encoding::Utf8, 0),
        }
    }

    /// Converts `bytes` to UTF-8. In UTF-16, a single byte that is left at the end is dropped.
    fn decode(self, bytes: &[u8]) -> Vec<u8> {
        let Encoding::Utf16(join) = self else {
            return bytes.to_vec();
        };
        let units = bytes.chunks_exact(2).map(|pair| join([pair[0], pair[1]]));
        String::from_utf16_lossy(&Vec::from_iter(units)).into_bytes()
    }

    /// How many of `bytes` form whole characters, and so can be decoded before more bytes arrive.
    fn ready(self, bytes: &[u8]) -> usize {
        let Encoding::Utf16(join) = self else {
            return bytes.len();
        };
        let whole = bytes.len() / 2 * 2;
        match bytes[..whole] {
            // The first half of a surrogate pair must wait for its second half.
            [.., first, second] if join([first, second]) >> 10 == 0xD800 >> 10 => whole - 2,
            _ => whole,
        }
    }
}

/// Reads a source in any of the encodings, and gives UTF-8 with no byte-order mark.
pub struct Decoder {
    source: Source,
    /// The encoding is `None` until enough bytes have been read to recognise a byte-order mark.
    encoding: Option<Encoding>,
    /// Bytes that were read but cannot be decoded yet: part of a byte-order mark or of a character.
    held: Vec<u8>,
}

impl Decoder {
    pub fn new(source: Source) -> Self {
        Decoder {
            source,
            encoding: None,
            held: Vec::new(),
        }
    }

    /// Reads UTF-8 into `buffer`, as a [`Source`] does. `buffer` must have at least 16 bytes.
    pub fn read(&mut self, buffer: &mut [u8]) -> usize {
        if let Some(Encoding::Utf8) = self.encoding {
            return (self.source)(buffer);
        }
        loop {
            // Fill only half of the buffer, since two bytes of UTF-16 may become three of UTF-8.
            let room = buffer.len() / 2;
            let length = (self.source)(&mut buffer[..room]);
            self.held.extend(&buffer[..length]);
            let ended = length == 0;
            let Some(encoding) = self.encoding.or_else(|| self.read_mark(ended)) else {
                continue;
            };

            let ready = encoding.ready(&self.held);
            let mut utf8 = encoding.decode(&self.held[..ready]);
            self.held.drain(..ready);
            if ended && !self.held.is_empty() {
                // The input stops within a character.
                self.held.clear();
                utf8.extend("\u{FFFD}".bytes());
            }
            if ended || !utf8.is_empty() {
                buffer[..utf8.len()].copy_from_slice(&utf8);
                return utf8.len();
            }
        }
    }

    fn read_mark(&mut self, ended: bool) -> Option<Encoding> {
        if !ended && matches!(self.held[..], [0xEF | 0xFE | 0xFF] | [0xEF, 0xBB]) {
            return None;
        }
        let (encoding, length) = Encoding::by_mark(&self.held);
        self.held.drain(..length);
        self.encoding = Some(encoding);
        self.encoding
    }
}

/// The ASCII form of a digit or mark from a Chinese keyboard or a web page: `７` is `7`, and `−` is
/// `-`.
pub fn ascii_for(character: char) -> Option<u8> {
    match character {
        '\u{A0}' | '\u{3000}' => Some(b' '),
        '\u{2212}' | '\u{2013}' => Some(b'-'),
        '\u{201C}' | '\u{201D}' => Some(b'"'),
        // This Chinese list comma is never a thousands separator, so it becomes `;` and not `,`.
        '、' => Some(b';'),
        '【' => Some(b'['),
        '】' => Some(b']'),
        // The full-width characters are in the same order as their ASCII forms.
        '！'..='＠' | '［' | '］' | '｛' | '｝' => Some((character as u32 - 0xFEE0) as u8),
        _ => None,
    }
}
