//! Nimber multiplication. With xor as addition, it makes the numbers below 2^64 a field.
//!
//! Every smaller field within it lies below 2^32. So x = 2^32 is in none, and its powers 0 to 63
//! are a basis: every nimber is one polynomial in x. A product is then a change of basis, one
//! carry-less multiplication, and a change back. Both changes are linear, so each is a table
//! look-up for every byte.
//!
//! The field is from Conway's On Numbers and Games. Its rules are worked through at
//! <http://numbersandshapes.net/2010/10/conways-nimbers/>.

use super::carryless;

/// a ⊗ b, in O(bits²) time. For F = 2, 4, 16, 256, ..., Conway's rules are that F ⊗ x is the
/// ordinary product for x below F, and that F ⊗ F = F xor F/2. So cut both factors at an F, and
/// multiply out.
pub fn nim_product(a: u64, b: u64) -> u64 {
    if a < 2 || b < 2 {
        return a * b;
    }
    // The largest F that a factor reaches.
    let f_bits = 1 << a.max(b).ilog2().ilog2();
    let f = 1 << f_bits;
    let a_high = a >> f_bits;
    let b_high = b >> f_bits;
    let a_low = a & (f - 1);
    let b_low = b & (f - 1);

    let lows = nim_product(a_low, b_low);
    let highs = nim_product(a_high, b_high);
    // One product of sums stands for the three terms that have a high half in them.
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
    to_polynomial: Tables,
    /// For the powers 0 to 63, and for 64 to 127.
    to_nimber: [Tables; 2],
}

/// A linear map, as the image of each value of each byte.
type Tables = [[u64; 256]; 8];

impl Default for Multiplier {
    fn default() -> Self {
        // The powers of x, as far as a product of two polynomials can go.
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

/// The polynomial of each nimber that has one bit, by Gaussian elimination on the `powers` of x.
fn polynomials_of_bits(powers: &[u64]) -> Vec<u64> {
    // Each row is a nimber and its polynomial. The xor of two rows is such a row too.
    let mut nimbers = powers[..64].to_vec();
    let mut polynomials: Vec<u64> = (0..64).map(|exponent| 1 << exponent).collect();
    for bit in 0..64 {
        // Bring up a row that has this bit, and clear the bit from all the others.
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

/// A linear map, from the `image` of each bit.
fn tabulate(image: impl Fn(usize) -> u64) -> Tables {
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
fn apply(tables: &Tables, number: u64) -> u64 {
    let bytes = number.to_le_bytes();
    let mut image = 0;
    for index in 0..8 {
        image ^= tables[index][usize::from(bytes[index])];
    }
    image
}
