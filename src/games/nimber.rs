//! Nimber multiplication. With xor as addition, it makes the numbers below 2^64 a field.
//!
//! The fast method turns a nimber product into a product of polynomials, which a processor can do
//! in one instruction. Every proper subfield lies below 2^32, so x = 2^32 is in no such subfield.
//! Thus the nimber powers x^0 to x^63 are a basis: every nimber is the xor of exactly one set of
//! these powers, which makes it a polynomial in x. For example, the nimber 2^32 + 1 is x + 1.
//!
//! A product is then a change of basis, one carry-less multiplication, and a change back. Both
//! changes are linear maps, so each takes one table look-up for each byte.
//!
//! The field is from Conway's On Numbers and Games. Its rules are worked through at
//! <http://numbersandshapes.net/2010/10/conways-nimbers/>.

use super::carryless;

/// The nimber product a ⊗ b, in O(bits²) time. For F = 2, 4, 16, 256, ..., Conway's rules are that
/// F ⊗ x is the ordinary product for x below F, and that F ⊗ F = F xor F/2. So write each factor as
/// high · F + low, and multiply out.
pub fn nim_product(a: u64, b: u64) -> u64 {
    if a < 2 || b < 2 {
        return a * b;
    }
    // Of 2, 4, 16, 256, ..., take the largest F that is at most the larger factor. Write each
    // factor as high · F + low.
    let f_bits = 1 << a.max(b).ilog2().ilog2();
    let f = 1 << f_bits;
    let a_high = a >> f_bits;
    let b_high = b >> f_bits;
    let a_low = a & (f - 1);
    let b_low = b & (f - 1);

    let lows = nim_product(a_low, b_low);
    let highs = nim_product(a_high, b_high);
    // The high half is the xor of three products. Karatsuba's trick gets it from `lows` and just
    // one more product.
    let high_half = nim_product(a_high ^ a_low, b_high ^ b_low) ^ lows;
    let low_half = nim_product(highs, f / 2) ^ lows;
    high_half * f + low_half
}

/// The tables for nimber products, built in about a millisecond.
///
/// ```
/// let nimbers = firstmove::games::nimber::Multiplier::default();
/// assert_eq!(nimbers.product(5, 6), 8);
/// ```
pub struct Multiplier {
    /// Maps a nimber to its polynomial, in which bit i is the coefficient of x^i.
    to_polynomial: LinearMap,
    /// Maps a polynomial back to a nimber. A product has 128 coefficients, so there is one map for
    /// the powers 0 to 63, and one for 64 to 127.
    to_nimber: [LinearMap; 2],
}

/// A map on 64 bits that respects xor. Entry `[i][byte]` is the image of `byte << (8 * i)`.
type LinearMap = [[u64; 256]; 8];

impl Default for Multiplier {
    fn default() -> Self {
        // Compute the nimbers x^0 to x^127, which cover any product of two polynomials.
        let mut powers: [u64; 128] = [1; 128];
        for exponent in 1..128 {
            powers[exponent] = nim_product(powers[exponent - 1], 1 << 32);
        }
        let polynomials = polynomials_of_bits(&powers);
        Multiplier {
            to_polynomial: tabulate(|bit| polynomials[bit]),
            to_nimber: [0, 64].map(|first| tabulate(|bit| powers[first + bit])),
        }
    }
}

impl Multiplier {
    /// The nimber product, in O(1) time.
    #[inline]
    pub fn product(&self, a: u64, b: u64) -> u64 {
        let a = apply(&self.to_polynomial, a);
        let b = apply(&self.to_polynomial, b);
        let product = carryless::product(a, b);
        let [low, high] = &self.to_nimber;
        apply(low, product as u64) ^ apply(high, (product >> 64) as u64)
    }
}

/// The polynomials of the nimbers 1, 2, 4, ..., 2^63, by Gaussian elimination on the `powers` of x.
fn polynomials_of_bits(powers: &[u64]) -> Vec<u64> {
    // Each row pairs a nimber with its polynomial. The xor of two rows is again such a pair.
    let mut nimbers = powers[..64].to_vec();
    let mut polynomials: Vec<u64> = (0..64).map(|exponent| 1 << exponent).collect();
    for bit in 0..64 {
        // Swap a row that has this bit into place, and clear the bit from all other rows.
        let has_bit = |nimber: u64| (nimber >> bit) & 1 == 1;
        let pivot = (bit..64).find(|&row| has_bit(nimbers[row]));
        let pivot = pivot.expect("the powers are a basis");
        nimbers.swap(bit, pivot);
        polynomials.swap(bit, pivot);
        for row in 0..64 {
            if row != bit && has_bit(nimbers[row]) {
                nimbers[row] ^= nimbers[bit];
                polynomials[row] ^= polynomials[bit];
            }
        }
    }
    polynomials
}

/// Builds the tables of a linear map, where `image(i)` is the image of 2^i.
fn tabulate(image: impl Fn(usize) -> u64) -> LinearMap {
    let mut tables = [[0; 256]; 8];
    for (index, table) in tables.iter_mut().enumerate() {
        for byte in 1..256_usize {
            let lowest_bit = byte.trailing_zeros() as usize;
            let other_bits = byte & (byte - 1);
            table[byte] = table[other_bits] ^ image(8 * index + lowest_bit);
        }
    }
    tables
}

/// The image of `number` under a linear map: the xor of its bytes' images.
#[inline]
fn apply(tables: &LinearMap, number: u64) -> u64 {
    let bytes = number.to_le_bytes();
    let mut image = 0;
    for index in 0..8 {
        image ^= tables[index][usize::from(bytes[index])];
    }
    image
}
