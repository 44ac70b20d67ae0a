//! The two inner loops of the module `portable`, written with AVX2 instructions. A 256-bit vector
//! holds 16 Grundy values, or half of a 512-bit `Window`. The caller must have detected AVX2.

use super::portable::{self, Starts, Window, WINDOW_BYTES};
use std::arch::x86_64::*;
use std::mem::{size_of_val, transmute};

/// The first i for which the i-th item of `rising` and the i-th item from the end of `falling` xor
/// to `value`.
#[target_feature(enable = "avx2")]
pub unsafe fn find_xor(rising: &[u16], falling: &[u16], value: u16) -> Option<usize> {
    let wanted = _mm256_set1_epi16(value as i16);
    let mut passed = 0;
    for (left, right) in rising.chunks_exact(64).zip(falling.rchunks_exact(64)) {
        // Compare 64 pairs, in four vectors, before branching once on the result.
        let mut hits = [_mm256_setzero_si256(); 4];
        let mut any = _mm256_setzero_si256();
        for (index, hit) in hits.iter_mut().enumerate() {
            let left = &left[16 * index..][..16];
            let right = &right[48 - 16 * index..][..16];
            // SAFETY: our caller has detected AVX2.
            let xors = unsafe { _mm256_xor_si256(load(left), reverse(load(right))) };
            *hit = _mm256_cmpeq_epi16(xors, wanted);
            any = _mm256_or_si256(any, *hit);
        }
        if _mm256_movemask_epi8(any) != 0 {
            // Find the first pair that matched. `movemask` gives one bit for each byte, and so two
            // bits for each pair's 16-bit result.
            let mut bits = 0;
            for &hit in hits.iter().rev() {
                bits = (bits << 32) | u128::from(_mm256_movemask_epi8(hit) as u32);
            }
            return Some(passed + bits.trailing_zeros() as usize / 2);
        }
        passed += 64;
    }
    // Fewer than 64 pairs are left.
    let falling = &falling[..falling.len() - passed];
    Some(passed + portable::find_xor(&rising[passed..], falling, value)?)
}

/// The OR of the 512-bit windows of `bits` that begin at `starts`. Only the first 505 bits of the
/// result are complete, since each window is read as 64 bytes and then shifted by up to 7 bits.
#[target_feature(enable = "avx2")]
pub unsafe fn union(bits: &[u8], starts: &Starts) -> Window {
    let nothing = [_mm256_setzero_si256(); 2];
    // AVX2 shifts each 64-bit word separately. `kept` collects the bits that stay in their word,
    // and `moved` collects the bits that belong in the word before.
    let mut kept = nothing;
    let mut moved = nothing;
    for (shift, bytes) in (0..).zip(starts) {
        // OR together the windows that need the same shift, and then shift them once.
        let mut joined = nothing;
        for &byte in bytes {
            let window = &bits[byte as usize..byte as usize + WINDOW_BYTES];
            // SAFETY: our caller has detected AVX2.
            let halves = unsafe { [load(&window[..32]), load(&window[32..])] };
            joined[0] = _mm256_or_si256(joined[0], halves[0]);
            joined[1] = _mm256_or_si256(joined[1], halves[1]);
        }
        let down = _mm_cvtsi32_si128(shift);
        let up = _mm_cvtsi32_si128(64 - shift);
        for half in 0..2 {
            kept[half] = _mm256_or_si256(kept[half], _mm256_srl_epi64(joined[half], down));
            moved[half] = _mm256_or_si256(moved[half], _mm256_sll_epi64(joined[half], up));
        }
    }
    // SAFETY: the two types are equally large, and any bits are valid in both.
    let [mut union, moved] = unsafe { transmute::<[[__m256i; 2]; 2], [Window; 2]>([kept, moved]) };
    for (word, moved) in union.iter_mut().zip(&moved[1..]) {
        *word |= moved;
    }
    union
}

/// The 16 values in the opposite order: each half is reversed, and then the halves are swapped.
#[inline]
#[target_feature(enable = "avx2")]
unsafe fn reverse(values: __m256i) -> __m256i {
    let order = _mm_setr_epi8(14, 15, 12, 13, 10, 11, 8, 9, 6, 7, 4, 5, 2, 3, 0, 1);
    let halves = _mm256_shuffle_epi8(values, _mm256_broadcastsi128_si256(order));
    _mm256_permute4x64_epi64(halves, 0b01_00_11_10)
}

/// Loads a slice of exactly 32 bytes as a vector.
#[inline]
#[target_feature(enable = "avx2")]
unsafe fn load<T: Into<u16>>(items: &[T]) -> __m256i {
    assert!(size_of_val(items) == 32);
    // SAFETY: the slice holds the 32 bytes, and this load needs no alignment.
    unsafe { _mm256_loadu_si256(items.as_ptr().cast()) }
}
