//! Games on divisors: Grundy values straight from the moves, and wrong ways to count factors.

use crate::harness::*;

/// The value of each height up to `last`. `leaves` is given the value of a divisor and how many
/// times it goes into the height, and says what that move leaves.
pub fn values_by_mex(last: usize, leaves: fn(u32, usize) -> u32) -> Vec<u32> {
    let mut options = vec![0_u32; last + 1];
    for divisor in 1..=last {
        let value = options[divisor].trailing_ones();
        for times in 2..=last / divisor {
            options[divisor * times] |= 1 << leaves(value, times);
        }
    }
    options.iter().map(|bits| bits.trailing_ones()).collect()
}

/// Returns cases of two towers: each height, and the lowest height with the same Grundy value. All
/// these cases are lost.
pub fn lost_pairs(values: &[u32]) -> impl Iterator<Item = String> + '_ {
    let mut lowest = std::collections::HashMap::new();
    (1..values.len()).map(move |height| {
        format!(
            "2\n{height} {}",
            lowest.entry(values[height]).or_insert(height)
        )
    })
}

/// The primes of `number`, rising, with repeats.
pub fn primes(number: i64) -> Vec<i64> {
    let mut primes = Vec::new();
    let mut rest = number;
    for divisor in 2..=number {
        while rest % divisor == 0 {
            rest /= divisor;
            primes.push(divisor);
        }
    }
    primes
}

pub type Count = fn(i64) -> i64;

/// Wrong counts of prime factors, each with the fixture that defeats it.
pub const WRONG_COUNTS: [(&str, Count); 3] = [
    ("distinct_primes_count", |number| {
        let mut primes = primes(number);
        primes.dedup();
        primes.len() as i64
    }),
    ("last_prime_is_missed", |number| {
        // Only the primes of a short list are tried.
        primes(number).iter().filter(|&&prime| prime < 317).count() as i64
    }),
    ("square_is_a_prime", |mut number| {
        let mut count = 0;
        let mut divisor = 2;
        while divisor * divisor < number {
            while number % divisor == 0 {
                number /= divisor;
                count += 1;
            }
            divisor += 1;
        }
        count + i64::from(number > 1)
    }),
];

pub fn count_smaller_divisors(number: i64) -> i64 {
    (1..number).filter(|divisor| number % divisor == 0).count() as i64
}

pub fn wins(heights: &[i64], value: impl Fn(i64) -> i64) -> bool {
    xor(heights.iter().copied().map(value)) != 0
}
