//! Stops a search before it takes too much time or memory.

use firstmove::io::Progress;
use std::hash::{Hash, Hasher};
use std::time::{Duration, Instant};

/// The most piles, letters, vertices or edges allowed in a position. No online judge gives more.
/// Each listed move holds a copy of the position, so much larger positions would not fit in memory.
pub const MOST_ITEMS: u64 = 1_000_000;

const MOST_TIME: Duration = Duration::from_secs(18);
const MOST_BYTES: usize = 1400 << 20;
/// Reading the clock is slow, so it is read only once in this many steps.
const STEPS_A_TICK: u64 = 4096;

/// The limit on the work of a search.
#[derive(Clone, Copy)]
pub enum Effort {
    /// At most this many steps. A step is about the work of one move in a small position. Unlike a
    /// time limit, this gives the same result on every machine.
    Steps(u64),
    /// Until `MOST_TIME` or `MOST_BYTES` is reached. Progress is shown if there is a terminal.
    Full,
}

/// The error of a search that ran out of its budget.
#[derive(Debug)]
pub struct TooLarge;

pub struct Budget {
    /// An estimate of the search's memory.
    pub bytes: usize,
    effort: Effort,
    steps: u64,
    next_tick: u64,
    is_spent: bool,
    start: Instant,
    progress: Progress,
}

impl Budget {
    /// `bytes` is the memory that earlier searches of the same game still hold.
    pub fn new(effort: Effort, bytes: usize) -> Self {
        Budget {
            bytes,
            effort,
            steps: 0,
            next_tick: STEPS_A_TICK,
            is_spent: false,
            start: Instant::now(),
            progress: Progress::new("searching; share of the budget used"),
        }
    }

    /// Counts `steps`, and returns true if the search is still within its budget.
    pub fn take(&mut self, steps: u64) -> bool {
        self.steps += steps;
        self.is_spent |= self.bytes > MOST_BYTES;
        match self.effort {
            Effort::Steps(most) => self.is_spent |= self.steps > most,
            Effort::Full if self.steps >= self.next_tick => self.tick(),
            Effort::Full => {}
        }
        !self.is_spent
    }

    fn tick(&mut self) {
        self.next_tick = self.steps + STEPS_A_TICK;
        let of_time = self.start.elapsed().as_secs_f64() / MOST_TIME.as_secs_f64();
        let used = of_time.max(self.bytes as f64 / MOST_BYTES as f64);
        self.is_spent |= used > 1.0;
        self.progress.show((used * 100.0) as usize, 100);
    }
}

/// Estimates how many bytes `value` owns on the heap. Hashing a value visits all its contents, so
/// this counts the bytes that a hasher is given.
pub(super) fn heap_bytes<T: Hash>(value: &T) -> usize {
    const ALLOCATORS_SHARE: usize = 32;
    if !std::mem::needs_drop::<T>() {
        return 0;
    }
    let mut counter = ByteCounter(0);
    value.hash(&mut counter);
    counter.0 + ALLOCATORS_SHARE
}

struct ByteCounter(usize);

impl Hasher for ByteCounter {
    fn write(&mut self, bytes: &[u8]) {
        self.0 += bytes.len();
    }

    fn finish(&self) -> u64 {
        self.0 as u64
    }
}
