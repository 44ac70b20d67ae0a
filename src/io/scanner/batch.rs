//! The fast path: converts a run of plain numbers before the reader asks for them. A plain number
//! is only digits, perhaps after a minus sign, between spaces, commas or line ends.
//!
//! One pass finds where numbers end, 64 bytes at a time; a second converts them, four at a time.
//! The scan stops before anything that is not plain, and leaves that to the lexer. So the scan
//! reports no errors, and the reader gives the same results as it would without the scan.
//!
//! The first pass works on masks, with one bit for each byte of a block. The first byte has the
//! lowest bit, so `mask << 1` marks the bytes that follow those in `mask`:
//!
//! ```text
//! text     1 2 _ - 3 4 5 _ 6 x 7 _      (_ is a space)
//! digits   1 1 . . 1 1 1 . 1 . 1 .
//! plain    1 1 1 1 1 1 1 1 1 . 1 1      digits, gaps and signs
//! ends     . . 1 . . . . 1 . . . .      just after a number, and before the `x`
//! ```

use super::kernel::Kernel;
use std::array::from_fn;

/// How many spare bytes the buffer has before and after its text. The bytes after the text are the
/// digit `0`, so that a number cut off by the end of a read never looks finished.
pub const MARGIN: usize = 128;
/// How much text the buffer holds. With this size, an index that is a `u16` needs no bounds check.
pub const CAPACITY: usize = 1 << 16;

pub type Buffer = [u8; CAPACITY + 2 * MARGIN];

/// The scan stops once it has this many numbers. Its last block can bring at most 32 more.
const FULL: usize = 512;
const ROOM: usize = FULL + 40;
/// How far apart the blocks of 64 bytes start. A block's last two bytes only serve as look-ahead,
/// and the byte before them is also the next block's first byte. The step is fixed so that the
/// processor can start on a block before it has finished the previous block.
const STEP: usize = 61;
/// The mask of the bytes in a block that are not look-ahead.
const CHECKED: u64 = u64::MAX >> 2;
/// How many numbers a kernel converts at once, and from how many bytes each.
const LANES: usize = 4;
const LANE_BYTES: usize = 16;

/// Numbers that were converted in advance. `values[next..length]` are still unread.
pub struct Batch {
    /// The numbers' values. If `signed` is true, each holds the bits of an `i64`.
    pub values: [u64; ROOM],
    /// Number `i`, with the separators before it, is the text from `bounds[i]` to `bounds[i + 1]`.
    pub bounds: [u16; ROOM],
    pub next: usize,
    pub length: usize,
    pub signed: bool,
}

impl Batch {
    pub fn new() -> Self {
        Batch {
            values: [0; ROOM],
            bounds: [0; ROOM],
            next: 0,
            length: 0,
            signed: false,
        }
    }

    /// Refills the batch with the numbers from index `at` of `buffer` on. A token must start there.
    #[inline(always)]
    pub fn scan(&mut self, kernel: impl Kernel, buffer: &Buffer, at: usize) {
        let mut negative = [false; ROOM];
        let found = self.find_bounds(kernel, buffer, at - MARGIN, &mut negative);
        self.length = self.convert(kernel, buffer, found);
        self.next = 0;
        if self.signed {
            self.apply_signs(&negative);
        }
    }

    #[inline]
    pub fn has_unread(&self) -> bool {
        self.next < self.length
    }

    #[inline]
    pub fn unread(&self) -> &[u64] {
        &self.values[self.next..self.length]
    }

    /// Where in the buffer the first `count` numbers end.
    #[inline]
    pub fn end_of(&self, count: usize) -> usize {
        MARGIN + usize::from(self.bounds[count])
    }

    /// Drops the unread numbers. Call this when their text has been moved or skipped.
    #[inline]
    pub fn discard(&mut self) {
        self.next = self.length;
    }

    /// Fills `bounds`, marks the `negative` numbers, and says how many numbers it found.
    #[inline(always)]
    fn find_bounds(
        &mut self,
        kernel: impl Kernel,
        buffer: &Buffer,
        mut at: usize,
        negative: &mut [bool; ROOM],
    ) -> usize {
        self.bounds[0] = at as u16;
        let mut found = 0;
        // The previous block tells two things about this block's first byte, each as 1 or 0:
        // whether the fast path accepts the byte, and whether it is a digit of a negative number.
        let mut starts_plain = 0;
        let mut starts_negative = 0;
        while found < FULL {
            // Classify the block's bytes.
            let text: &[u8; 64] = buffer[MARGIN + at..][..64].try_into().unwrap();
            let digits = kernel.find(text, b'0', b'9');
            let (gaps, signs) = classify(kernel, text, digits, self.signed);
            let plain = (digits | gaps | signs | starts_plain) & CHECKED;

            // Keep the bytes before the first one that the fast path cannot handle. They are the
            // lowest run of ones in `plain`, which is the run that adding 1 clears.
            let plain_run = plain & !(plain + 1);
            let after_digits = (digits << 1) & !digits;
            let ends = after_digits & plain_run;

            if self.signed {
                // Add 1 at the first digit after each minus sign. The carry runs through that
                // number's digits, and sets the bit just after them, which marks the number's end.
                let carried = digits.wrapping_add((signs << 1) | starts_negative);
                mark_negatives(ends, carried & ends, found, negative);
                starts_negative = ((digits & !carried) >> STEP) & 1;
            }

            self.write_bounds(found, at, ends);
            found += ends.count_ones() as usize;
            if plain != CHECKED || ends == 0 {
                break;
            }
            at += STEP;
            starts_plain = 1;
        }
        found
    }

    /// Appends to `bounds` the position of each bit in `ends`, the mask of where numbers end in the
    /// block at `at`. `found` is how many numbers came before the block.
    #[inline(always)]
    fn write_bounds(&mut self, found: usize, at: usize, mut ends: u64) {
        let mut written = found + 1;
        // Always write eight bounds, even if fewer are left. That costs less than a mispredicted
        // branch, and the extra ones are overwritten or ignored.
        while ends != 0 {
            for bound in &mut self.bounds[written..written + 8] {
                *bound = (at + ends.trailing_zeros() as usize) as u16;
                ends = without_lowest(ends);
            }
            written += 8;
        }
    }

    /// Converts the `found` numbers, stopping before any that is too long. Gives how many it
    /// converted.
    #[inline(always)]
    fn convert(&mut self, kernel: impl Kernel, buffer: &Buffer, found: usize) -> usize {
        // Numbers are converted `LANES` at a time, so pad the last group with empty numbers.
        let last = self.bounds[found];
        self.bounds[found..][..LANES].fill(last);

        // A number's width includes the separators before it, which count as zeros.
        let bounds = &self.bounds;
        let starts = &bounds[..found + LANES - 1];
        let ends = &bounds[1..found + LANES];
        let widths = starts.iter().zip(ends).map(|(start, end)| end - start);
        let all_are_short = widths.fold(0, |all, width| all | width) < LANE_BYTES as u16;

        // The `min` here and the `%` below never change a value. They let the compiler omit bounds
        // checks.
        for first in (0..found.min(ROOM - 2 * LANES)).step_by(LANES) {
            let end = |lane: usize| usize::from(bounds[first + lane + 1]);
            let width = |lane: usize| end(lane) - usize::from(bounds[first + lane]);
            let text = |lane: usize, back: usize| {
                let bytes = &buffer[MARGIN + end(lane) - back..][..LANE_BYTES];
                bytes.try_into().unwrap()
            };
            let low_texts = from_fn(|lane| text(lane, LANE_BYTES));
            let values = &mut self.values[first..][..LANES];
            if all_are_short {
                let widths = from_fn(|lane| width(lane) % LANE_BYTES);
                values.copy_from_slice(&kernel.convert(low_texts, widths));
                continue;
            }

            // A long number is converted in two halves: its last 16 bytes, and the 16 before.
            let low_widths = from_fn(|lane| width(lane).min(LANE_BYTES));
            let low = kernel.convert(low_texts, low_widths);
            let high_texts = from_fn(|lane| text(lane, 2 * LANE_BYTES));
            let high_width = |lane| width(lane).clamp(LANE_BYTES, 2 * LANE_BYTES) - LANE_BYTES;
            let high = kernel.convert(high_texts, from_fn(high_width));
            for lane in 0..LANES {
                let value = u128::from(high[lane]) * 10_u128.pow(16) + u128::from(low[lane]);
                if width(lane) > 2 * LANE_BYTES || value > u64::MAX.into() {
                    return first + lane;
                }
                values[lane] = value as u64;
            }
        }
        found
    }

    /// Negates the `negative` values. Cuts the batch short before a value too large for an `i64`.
    #[inline(always)]
    fn apply_signs(&mut self, negative: &[bool; ROOM]) {
        for (index, value) in self.values[..self.length].iter_mut().enumerate() {
            let Ok(size) = i64::try_from(*value) else {
                self.length = index;
                break;
            };
            let sign = 1 - 2 * i64::from(negative[index]);
            *value = (sign * size) as u64;
        }
    }
}

/// Sets `negative[i]` for each number `i` whose end is in `negative_ends`. `ends` has the ends of
/// all the block's numbers, and `found` is how many numbers came before the block.
#[inline(always)]
fn mark_negatives(ends: u64, mut negative_ends: u64, found: usize, negative: &mut [bool; ROOM]) {
    while negative_ends != 0 {
        let below_lowest = !negative_ends & (negative_ends - 1);
        let earlier = (ends & below_lowest).count_ones() as usize;
        negative[found + earlier] = true;
        negative_ends = without_lowest(negative_ends);
    }
}

/// `mask` with its lowest 1 cleared, if it has any.
#[inline(always)]
fn without_lowest(mask: u64) -> u64 {
    mask & mask.wrapping_sub(1)
}

/// Gives two masks: the separators and the minus signs that the fast path can handle.
#[inline(always)]
fn classify(kernel: impl Kernel, text: &[u8; 64], digits: u64, signed: bool) -> (u64, u64) {
    let mut gaps = kernel.find(text, b' ', b' ') | kernel.find(text, b'\n', b'\n');
    let mut signs = 0;
    let before_digit = digits >> 1;
    if digits | gaps != u64::MAX {
        let after_digit = digits << 1;
        // A comma that follows no digit might mark an empty field, as in `2,,4`.
        gaps |= kernel.find(text, b',', b',') & after_digit;
        gaps |= kernel.find(text, b'\r', b'\r');
        if signed {
            signs = kernel.find(text, b'-', b'-') & !after_digit & before_digit;
        }
    }
    // The separator in `1,050` or `1 050` may be a thousands separator. So any separator before a
    // number with a leading zero is left to the lexer.
    let before_padding = (kernel.find(text, b'0', b'0') & before_digit) >> 1;
    (gaps & !before_padding, signs)
}
