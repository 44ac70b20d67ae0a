//! Carry-less multiplication: long multiplication with xor in place of addition. It multiplies
//! polynomials whose coefficients are 0 or 1, modulo 2.
//!
//! For example (x + 1)(x + 1) = x² + 1, as the two middle terms cancel. In bits, 0b11 times 0b11 is
//! 0b110 xor 0b11 = 0b101. Most x86-64 processors do this in one instruction, PCLMULQDQ.

/// The carry-less product. Bit i of each number is its coefficient of x^i.
#[inline]
pub fn product(a: u64, b: u64) -> u128 {
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("pclmulqdq") {
        // SAFETY: the feature was detected just above.
        return unsafe { vector(a, b) };
    }
    portable(a, b)
}

/// The product by the PCLMULQDQ instruction. The caller must have detected that feature.
#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "pclmulqdq")]
unsafe fn vector(a: u64, b: u64) -> u128 {
    use std::arch::x86_64::{_mm_clmulepi64_si128, _mm_cvtsi64_si128};
    // SAFETY: the caller has checked the feature, and a vector is as large as a `u128`.
    unsafe {
        std::mem::transmute(_mm_clmulepi64_si128(
            _mm_cvtsi64_si128(a as i64),
            _mm_cvtsi64_si128(b as i64),
            0,
        ))
    }
}

/// The product on any processor: the xor of `a` shifted by the index of each 1 bit of `b`.
fn portable(a: u64, b: u64) -> u128 {
    let mut sum = 0;
    for bit in 0..64 {
        // Multiply by the bit instead of testing it, since a branch would often be mispredicted.
        let row = a * ((b >> bit) & 1);
        sum ^= u128::from(row) << bit;
    }
    sum
}

#[cfg(test)]
mod tests {
    use std::io::{stderr, Write};

    fn has_vector_product() -> bool {
        #[cfg(target_arch = "x86_64")]
        return is_x86_feature_detected!("pclmulqdq");
        #[cfg(not(target_arch = "x86_64"))]
        false
    }

    #[test]
    fn the_vector_product_equals_the_portable_product() {
        assert_eq!(super::portable(0b11, 0b11), 0b101);
        if !has_vector_product() {
            // Write to stderr directly, because the test runner hides `eprintln!` in a passing
            // test.
            writeln!(stderr(), "no PCLMULQDQ here: nothing was compared").unwrap();
            return;
        }
        let scattered = (1..300_u64).map(|step| step.wrapping_mul(0x9E37_79B9_7F4A_7C15));
        let numbers: Vec<u64> = (0..64)
            .map(|bit| 1 << bit)
            .chain([0, u64::MAX])
            .chain(scattered)
            .collect();
        for &a in &numbers {
            for &b in &numbers {
                assert_eq!(super::product(a, b), super::portable(a, b), "{a} {b}");
            }
        }
    }
}
