//! Runs each inner loop with AVX2 if the processor has it, and in portable code if not.

#[cfg(target_arch = "x86_64")]
use super::avx2;
use super::portable::{self, Starts, Window};
use std::ops::Range;

/// The first of `parts` that splits `total` into two heaps whose values xor to `value`. Adds one to
/// `steps` for each 16 parts tried.
pub fn find_split(
    values: &[u16],
    total: usize,
    parts: Range<usize>,
    value: u16,
    steps: &mut u64,
) -> Option<usize> {
    if parts.is_empty() {
        return None;
    }
    let others = &values[total + 1 - parts.end..=total - parts.start];
    let passed = find_xor(&values[parts.clone()], others, value);
    *steps += (passed.unwrap_or(parts.len()) / 16 + 1) as u64;
    Some(parts.start + passed?)
}

fn find_xor(rising: &[u16], falling: &[u16], value: u16) -> Option<usize> {
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("avx2") {
        // SAFETY: the feature was detected just above.
        return unsafe { avx2::find_xor(rising, falling, value) };
    }
    portable::find_xor(rising, falling, value)
}

/// The OR of the 512-bit windows of `bits` that begin at `starts`. Only the first 505 bits of the
/// result are complete.
pub fn union(bits: &[u8], starts: &Starts) -> Window {
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("avx2") {
        // SAFETY: the feature was detected just above.
        return unsafe { avx2::union(bits, starts) };
    }
    portable::union(bits, starts)
}
