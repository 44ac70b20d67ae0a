//! The two inner loops, without SIMD instructions. They define what the AVX2 versions must give.

/// A window is a run of consecutive bits of a bitset. This is its size.
pub const WINDOW_BYTES: usize = 64;

/// The 512 bits of a window, lowest first.
pub type Window = [u64; WINDOW_BYTES / 8];

/// The starting bits of some windows, grouped by the shift that they need. A window that starts at
/// bit 8b + s is stored as the number b in list s.
pub type Starts = [Vec<u32>; 8];

/// The first i for which the i-th item of `rising` and the i-th item from the end of `falling` xor
/// to `value`. The two slices must be equally long.
pub fn find_xor(rising: &[u16], falling: &[u16], value: u16) -> Option<usize> {
    const CHUNK: usize = 32;
    let is_hit = |(left, right): (&u16, &u16)| left ^ right == value;
    // Skip the chunks in which no pair xors to `value`. The loop over a chunk has no branch, so the
    // compiler can vectorise it.
    let chunks = rising.chunks_exact(CHUNK).zip(falling.rchunks_exact(CHUNK));
    let misses = chunks.take_while(|(left, right)| {
        let pairs = left.iter().zip(right.iter().rev());
        !pairs.fold(false, |any, pair| any | is_hit(pair))
    });
    let passed = misses.count() * CHUNK;
    // Find the exact place of the hit, one pair at a time.
    let mut pairs = rising.iter().zip(falling.iter().rev()).skip(passed);
    Some(passed + pairs.position(is_hit)?)
}

/// The OR of the windows of `bits` that begin at `starts`. Each window is read as 64 whole bytes
/// and then shifted by up to 7 bits, so only the first 505 bits of the result are complete.
pub fn union(bits: &[u8], starts: &Starts) -> Window {
    let mut union = Window::default();
    for (shift, bytes) in starts.iter().enumerate() {
        // OR together the windows that need the same shift, and then shift them once.
        let mut words = [0; WINDOW_BYTES / 8 + 1];
        for &byte in bytes {
            let window = &bits[byte as usize..][..WINDOW_BYTES];
            for (word, bytes) in words.iter_mut().zip(window.chunks_exact(8)) {
                *word |= u64::from_le_bytes(bytes.try_into().unwrap());
            }
        }
        for (word, pair) in union.iter_mut().zip(words.windows(2)) {
            // Shift in two steps, since a single shift by 64 would overflow.
            *word |= (pair[0] >> shift) | (pair[1] << 1 << (63 - shift));
        }
    }
    union
}
