//! Finds the divisors of any 64-bit number, by the Miller-Rabin test and Pollard's rho. Trial
//! division alone would take billions of steps.

/// No composite number of 64 bits passes the Miller-Rabin test with all of these primes as bases.
const SMALL_PRIMES: [u64; 12] = [2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37];

/// Returns all divisors of a positive number, in increasing order.
pub fn divisors(number: u64) -> Vec<u64> {
    if number == 1 {
        return vec![1];
    }
    let prime = prime_factor(number);
    let mut all = divisors(number / prime);
    all.extend(Vec::from_iter(all.iter().map(|divisor| divisor * prime)));
    all.sort_unstable();
    all.dedup();
    all
}

fn prime_factor(mut number: u64) -> u64 {
    if let Some(prime) = SMALL_PRIMES.into_iter().find(|prime| number % prime == 0) {
        return prime;
    }
    while !SMALL_PRIMES.iter().all(|&base| seems_prime(number, base)) {
        number = smaller_factor(number);
    }
    number
}

/// Says whether `number` passes the Miller-Rabin test. `number` must be odd and above `base`.
fn seems_prime(number: u64, base: u64) -> bool {
    let twos = (number - 1).trailing_zeros();
    let odd = (number - 1) >> twos;

    // Compute `base` to the power `odd` by repeated squaring, from the top bit down.
    let mut power = 1;
    for bit in (0..=odd.ilog2()).rev() {
        power = multiply(power, power, number);
        if (odd >> bit) & 1 == 1 {
            power = multiply(power, base, number);
        }
    }

    // If the number is prime, squaring this power `twos` times gives 1. Modulo a prime, the only
    // square roots of 1 are 1 and -1. So the power must be 1 already, or pass through -1.
    let squares = std::iter::successors(Some(power), |&it| Some(multiply(it, it, number)));
    power == 1 || squares.take(twos as usize).any(|it| it == number - 1)
}

/// Finds a proper factor of a composite number by Pollard's rho. A pseudo-random walk repeats
/// modulo a factor sooner than modulo the number, and a gcd reveals that factor.
fn smaller_factor(number: u64) -> u64 {
    let mut shift = 0;
    loop {
        shift += 1;
        let next = |place: u64| multiply(place, place, number).wrapping_add(shift) % number;
        let mut slow = 2;
        let mut fast = 2;
        let mut common = 1;
        while common == 1 {
            slow = next(slow);
            fast = next(next(fast));
            common = gcd(slow.abs_diff(fast), number);
        }
        if common < number {
            return common;
        }
    }
}

fn multiply(a: u64, b: u64, modulus: u64) -> u64 {
    (u128::from(a) * u128::from(b) % u128::from(modulus)) as u64
}

fn gcd(a: u64, b: u64) -> u64 {
    match b {
        0 => a,
        _ => gcd(b, a % b),
    }
}
