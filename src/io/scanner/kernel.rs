//! The two steps of the fast path that a processor can do on many bytes at once.

/// The steps that work on many bytes at once. A vector version must give what [`Portable`] gives.
pub trait Kernel: Copy {
    /// A mask in which bit `i` is set if `text[i]` lies in `low..=high`. `high` must be below 127.
    fn find(self, text: &[u8; 64], low: u8, high: u8) -> u64;

    /// Converts four numbers. Number `i` is the last `widths[i]` bytes of `texts[i]`, in which a
    /// space, line end, comma or minus sign counts as the digit 0.
    fn convert(self, texts: [&[u8; 16]; 4], widths: [usize; 4]) -> [u64; 4];
}

/// The kernel for any processor. It works on eight bytes at a time, packed in a `u64`.
#[derive(Clone, Copy)]
pub struct Portable;

/// A 1 in every byte.
const ONES: u64 = u64::MAX / 255;

impl Kernel for Portable {
    #[inline(always)]
    fn find(self, text: &[u8; 64], low: u8, high: u8) -> u64 {
        let mut found = 0;
        for (index, bytes) in text.chunks_exact(8).enumerate() {
            let word = u64::from_le_bytes(bytes.try_into().unwrap());
            // Adding `128 - bound` to a byte's low seven bits sets the byte's top bit if those
            // seven bits are at least `bound`.
            let at_least = |bound: u8| (word & (ONES * 127)) + ONES * u64::from(128 - bound);
            let hits = at_least(low) & !at_least(high + 1) & !word & (ONES << 7);
            // This multiplication collects the top bits of all eight bytes in the highest byte.
            found |= (hits.wrapping_mul(0x0002_0408_1020_4081) >> 56) << (8 * index);
        }
        found
    }

    #[inline(always)]
    fn convert(self, texts: [&[u8; 16]; 4], widths: [usize; 4]) -> [u64; 4] {
        std::array::from_fn(|lane| {
            let outside = u128::MAX.checked_shr(8 * widths[lane] as u32).unwrap_or(0);
            let text = u128::from_le_bytes(*texts[lane]) & !outside;
            eight_digits(text as u64) * 100_000_000 + eight_digits((text >> 64) as u64)
        })
    }
}

/// The value of eight digits. Each multiplication joins neighbours: `1 2 3 4 5 6 7 8` becomes
/// `12 34 56 78`, then `1234 5678`, and then `12345678`.
#[inline(always)]
fn eight_digits(text: u64) -> u64 {
    // Only digits have bit 4 set, so this keeps their values and turns separators and signs into 0.
    let digits = text & (((text >> 4) & ONES) * 15);
    let pairs = digits.wrapping_mul((10 << 8) + 1) >> 8;
    let fours = (pairs & 0x00FF_00FF_00FF_00FF).wrapping_mul((100 << 16) + 1) >> 16;
    (fours & 0x0000_FFFF_0000_FFFF).wrapping_mul((10_000 << 32) + 1) >> 32
}
