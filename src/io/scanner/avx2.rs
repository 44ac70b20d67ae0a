//! The fast path's steps in AVX2 instructions.

use super::batch::{Batch, Buffer};
use super::kernel::Kernel;
use std::arch::x86_64::*;

/// The AVX2 kernel. Only [`scan`] creates one, after checking that the processor has AVX2.
#[derive(Clone, Copy)]
struct Avx2;

/// Runs [`Batch::scan`] in AVX2 and returns true, or returns false if the processor lacks AVX2.
pub fn scan(batch: &mut Batch, buffer: &Buffer, at: usize) -> bool {
    #[target_feature(enable = "avx2,bmi1,lzcnt,popcnt")]
    unsafe fn enabled(batch: &mut Batch, buffer: &Buffer, at: usize) {
        batch.scan(Avx2, buffer, at);
    }
    let available = is_x86_feature_detected!("avx2")
        && is_x86_feature_detected!("bmi1")
        && is_x86_feature_detected!("lzcnt")
        && is_x86_feature_detected!("popcnt");
    if available {
        // SAFETY: the features were detected just above.
        unsafe { enabled(batch, buffer, at) };
    }
    available
}

/// For a number of `width` bytes, `BIAS[width..][..16]` is subtracted, with saturation, from the 16
/// bytes that end with the number. `0xFF` clears the bytes before the number, and the character `0`
/// turns a digit into its value.
const BIAS: &[u8; 32] =
    b"\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF0000000000000000";

impl Kernel for Avx2 {
    #[inline(always)]
    fn find(self, text: &[u8; 64], low: u8, high: u8) -> u64 {
        if low < high {
            // Prefetch only once for each block of 64 bytes. `find` is called several times on a
            // block, but only the call that looks for digits has `low < high`.
            // SAFETY: a prefetch reads nothing.
            unsafe { _mm_prefetch(text.as_ptr().wrapping_add(512).cast(), _MM_HINT_T0) };
        }
        let mut found = 0;
        for half in [0, 32] {
            // SAFETY: an `Avx2` exists only if the CPU has AVX2. `text[half..]` has 32 bytes.
            let bits = unsafe {
                let bytes = _mm256_loadu_si256(text[half..].as_ptr().cast());
                let raised = _mm256_max_epu8(bytes, _mm256_set1_epi8(low as i8));
                let clamped = _mm256_min_epu8(raised, _mm256_set1_epi8(high as i8));
                _mm256_movemask_epi8(_mm256_cmpeq_epi8(bytes, clamped))
            };
            found |= u64::from(bits as u32) << half;
        }
        found
    }

    #[inline(always)]
    fn convert(self, texts: [&[u8; 16]; 4], widths: [usize; 4]) -> [u64; 4] {
        let text = |lane: usize| texts[lane].as_ptr().cast::<__m128i>();
        let bias = |lane: usize| BIAS[widths[lane]..][..16].as_ptr().cast::<__m128i>();
        // SAFETY: an `Avx2` exists only if the CPU has AVX2. Each load reads a slice of 16
        // bytes, and a vector is as large as four `u64`.
        unsafe {
            let mut fours = [_mm256_setzero_si256(); 2];
            for (lane, fours) in fours.iter_mut().enumerate() {
                let bytes = _mm256_loadu2_m128i(text(lane + 2), text(lane));
                let bias = _mm256_loadu2_m128i(bias(lane + 2), bias(lane));
                let digits = _mm256_subs_epu8(bytes, bias);
                let pairs = _mm256_maddubs_epi16(digits, _mm256_set1_epi16(0x100 + 10));
                *fours = _mm256_madd_epi16(pairs, _mm256_set1_epi32(0x1_0000 + 100));
            }
            let fours = _mm256_packus_epi32(fours[0], fours[1]);
            let eights = _mm256_madd_epi16(fours, _mm256_set1_epi32(0x1_0000 + 10_000));
            let high = _mm256_mul_epu32(eights, _mm256_set1_epi64x(100_000_000));
            std::mem::transmute(_mm256_add_epi64(high, _mm256_srli_epi64(eights, 32)))
        }
    }
}
