//! The part of the input that is in memory, with the batch of numbers already converted from it.
//!
//! The window reads more only when it is asked for a byte that it does not have. So a line that the
//! user types is answered at once.

use super::batch::{Batch, Buffer, CAPACITY, MARGIN};
use super::encoding::{ascii_for, Decoder, Source};
use super::kernel::Portable;
use super::place::Place;

/// A point of the input whose line may be needed later. Setting a bookmark only stores an index
/// into the buffer, which is much faster than counting lines, and most bookmarks are never looked
/// at.
#[derive(Clone, Copy)]
pub enum Bookmark {
    /// The start of the current case, if the input does not say how many cases it has.
    Case,
    /// The first item of a list. It is set after the count, and moves forward to the next token.
    FirstItem,
    /// The end of the last item of a list.
    LastItem,
}

const FIRST_ITEM: usize = Bookmark::FirstItem as usize;
const LAST_ITEM: usize = Bookmark::LastItem as usize;

pub struct Window {
    decoder: Decoder,
    /// Whether the input has ended. A terminal must not be read again then, or it would wait for
    /// more.
    ended: bool,
    /// The unread text is `buffer[at..end]`.
    buffer: Box<Buffer>,
    at: usize,
    end: usize,
    /// The line and column of `buffer[placed]`.
    place: Place,
    placed: usize,
    /// There is no line end between the index `placed` and this index.
    line_end: usize,
    /// Each bookmark's index in the buffer. It becomes 0 once the bookmark's line and column have
    /// been counted and stored in `bookmark_places`.
    bookmarks: [usize; 3],
    bookmark_places: [Place; 3],
    /// Whether the item at [`Bookmark::LastItem`] is the first token on its line. This is up to
    /// date only after the bookmark's line and column have been counted.
    pub last_item_is_alone: bool,
    pub batch: Batch,
}

impl Window {
    pub fn new(source: Source) -> Self {
        let buffer = vec![0; CAPACITY + 2 * MARGIN].into_boxed_slice();
        Window {
            decoder: Decoder::new(source),
            ended: false,
            buffer: buffer.try_into().unwrap(),
            at: MARGIN,
            end: MARGIN,
            place: Place::default(),
            placed: MARGIN,
            line_end: 0,
            bookmarks: [0; 3],
            bookmark_places: Default::default(),
            last_item_is_alone: false,
            batch: Batch::new(),
        }
    }

    /// The unread text that is in memory. It holds every byte that [`Self::byte`] has given.
    #[inline]
    pub fn in_memory(&self) -> &[u8] {
        &self.buffer[self.at..self.end]
    }

    /// The unread byte at `offset`. A character such as `７` is first replaced by its ASCII form.
    #[inline]
    pub fn byte(&mut self, offset: usize) -> Option<u8> {
        if !self.raw_byte(offset)?.is_ascii() {
            self.make_ascii(offset);
        }
        Some(self.buffer[self.at + offset])
    }

    /// Whether the unread text has `text` at `offset`.
    #[inline]
    pub fn holds(&mut self, offset: usize, text: &str) -> bool {
        let mut wanted = (offset..).zip(text.bytes());
        wanted.all(|(offset, byte)| self.byte(offset) == Some(byte))
    }

    /// The bytes of the character at `offset`.
    pub fn character_at(&mut self, offset: usize) -> &[u8] {
        let width = self.raw_byte(offset).map_or(0, u8::leading_ones).max(1) as usize;
        let mut length = 0;
        while length < width && self.raw_byte(offset + length).is_some() {
            length += 1;
        }
        &self.in_memory()[offset..offset + length]
    }

    /// Skips one byte between two tokens. Unlike `skip`, this keeps the batch of numbers that were
    /// converted in advance, which is still valid.
    #[inline]
    pub fn skip_separator(&mut self) {
        self.at += 1;
    }

    #[inline]
    pub fn skip(&mut self, length: usize) {
        self.at += length;
        self.batch.discard();
    }

    /// Skips the next `count` numbers of the batch. `count` must be at least 1.
    #[inline]
    pub fn skip_plain(&mut self, count: usize) {
        self.batch.next += count;
        self.at = self.batch.end_of(self.batch.next);
    }

    /// Moves to the start of the batch's next number. Gives false if the batch has none left.
    #[inline]
    pub fn reach_plain(&mut self) -> bool {
        if !self.batch.has_unread() {
            return false;
        }
        while matches!(self.buffer[self.at], b' ' | b',' | b'\n' | b'\r') {
            self.at += 1;
        }
        true
    }

    /// Fills the batch with the numbers that come next, as far as the fast path can convert them.
    /// The window must be at a token's start.
    pub fn fill_batch(&mut self) {
        self.scan();
        // The scan does not know full-width digits, so it misses that `1 ０００` may be one number. If
        // a character that is not ASCII follows the last number, leave that number to the slow
        // path.
        if let [b' ', 0x80..=0xFF, ..] | [b' ', b'0', 0x80..=0xFF, ..] =
            self.buffer[self.batch.end_of(self.batch.length)..]
        {
            self.batch.length = self.batch.length.saturating_sub(1);
        }
    }

    fn scan(&mut self) {
        #[cfg(target_arch = "x86_64")]
        if super::avx2::scan(&mut self.batch, &self.buffer, self.at) {
            return;
        }
        self.batch.scan(Portable, &self.buffer, self.at);
    }

    /// Whether the line ends here, or `None` if the next two bytes are not enough to tell.
    #[inline(always)]
    pub fn plainly_ends_line(&self) -> Option<bool> {
        match self.buffer[self.at..][..2] {
            [b'\n' | b'\r', _] | [b' ', b'\n' | b'\r'] => Some(true),
            // The digit `0` does not show that the line goes on, because the buffer is padded with
            // that digit after the end of the text.
            [b' ' | b',', b'1'..=b'9'] => Some(false),
            _ => None,
        }
    }

    /// Splits the batch's unread numbers into groups of `width`, and gives how many numbers come
    /// before the first group that is incomplete or does not end a line. Nothing is skipped.
    #[inline]
    pub fn plain_in_rows(&self, width: usize) -> u64 {
        let ends = &self.batch.bounds[self.batch.next + 1..self.batch.length + 1];
        let rows = ends.chunks_exact(width).take_while(|row| {
            let after = &self.buffer[MARGIN + usize::from(row[width - 1])..];
            is_line_end(after[0]) || is_line_end(after[1])
        });
        (rows.count() * width) as u64
    }

    pub fn place(&mut self) -> Place {
        if self.bookmarks != [0; 3] {
            self.count_bookmarks();
        }
        self.count_to(self.at)
    }

    /// The same as `self.place().lines`, but faster when it is called often on one long line.
    #[inline]
    pub fn line(&mut self) -> usize {
        if self.at > self.line_end {
            self.place();
            let rest = self
                .in_memory()
                .iter()
                .take_while(|&&byte| !is_line_end(byte));
            self.line_end = self.at + rest.count();
        }
        self.place.lines
    }

    #[inline]
    pub fn set_bookmark(&mut self, bookmark: Bookmark) {
        self.bookmarks[bookmark as usize] = self.at;
    }

    /// The line and column of `bookmark`. Gives `None` for a [`Bookmark::FirstItem`] if that item
    /// is still unread.
    pub fn bookmarked(&mut self, bookmark: Bookmark) -> Option<Place> {
        self.place();
        let index = bookmark as usize;
        (self.bookmarks[index] == 0).then_some(self.bookmark_places[index])
    }

    fn count_bookmarks(&mut self) {
        let is_gap = |byte: u8| b" ,;\t".contains(&byte);
        let is_blank = |byte: u8| is_gap(byte) || is_line_end(byte);
        // Move the first item's bookmark over the separators, to the item itself.
        let mut first = self.bookmarks[FIRST_ITEM];
        while 0 < first && first < self.at && is_blank(self.buffer[first]) {
            first += 1;
        }
        let awaits_item = first == self.at;
        self.bookmarks[FIRST_ITEM] = if awaits_item { 0 } else { first };

        // Walk back over the last item and the gap before it, and see whether a line end is there.
        if let Some(before) = self.buffer.get(MARGIN..self.bookmarks[LAST_ITEM]) {
            let back = before.iter().rev().skip_while(|&&byte| !is_blank(byte));
            let mut back = back.skip_while(|&&byte| is_gap(byte));
            self.last_item_is_alone = back.next().map_or(true, |&byte| is_line_end(byte));
        }

        // Lines can only be counted forwards, so visit the bookmarks in the order of the text.
        let mut order = [0, 1, 2];
        order.sort_by_key(|&index| self.bookmarks[index]);
        for index in order {
            if self.bookmarks[index] > 0 {
                self.bookmark_places[index] = self.count_to(self.bookmarks[index]);
            }
        }
        self.bookmarks = [0; 3];
        if awaits_item {
            self.set_bookmark(Bookmark::FirstItem);
        }
    }

    fn count_to(&mut self, at: usize) -> Place {
        if at > self.placed {
            self.place.advance(&self.buffer[self.placed..at]);
            self.placed = at;
        }
        self.place
    }

    #[inline]
    fn raw_byte(&mut self, offset: usize) -> Option<u8> {
        while self.at + offset >= self.end {
            if self.ended {
                return None;
            }
            self.refill();
        }
        Some(self.buffer[self.at + offset])
    }

    #[cold]
    fn refill(&mut self) {
        let unread = self.end - self.at;
        self.move_unread(unread, MARGIN);
        self.end = MARGIN + unread;
        let room = &mut self.buffer[self.end..MARGIN + CAPACITY];
        let length = self.decoder.read(room);
        self.ended = length == 0;
        self.end += length;
        self.buffer[self.end..][..MARGIN].fill(b'0');
    }

    /// Replaces the character at `offset` with its ASCII form, if it has one. Columns in error
    /// messages stay right, because they count characters and not bytes.
    #[cold]
    fn make_ascii(&mut self, offset: usize) {
        let character = std::str::from_utf8(self.character_at(offset)).unwrap_or("");
        let width = character.len();
        if let Some(byte) = character.chars().next().and_then(ascii_for) {
            self.move_unread(offset, self.at + width - 1);
            self.buffer[self.at + offset] = byte;
        }
    }

    /// Makes the unread text start at `to`, by moving its first `length` bytes there.
    fn move_unread(&mut self, length: usize, to: usize) {
        self.place();
        self.buffer.copy_within(self.at..self.at + length, to);
        (self.at, self.placed, self.line_end) = (to, to, 0);
        if self.bookmarks[FIRST_ITEM] > 0 {
            self.set_bookmark(Bookmark::FirstItem);
        }
        self.batch.discard();
    }
}

#[inline(always)]
fn is_line_end(byte: u8) -> bool {
    byte == b'\n' || byte == b'\r'
}
