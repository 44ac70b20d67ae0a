//! The parts from which each problem builds its generator of valid inputs.
//!
//! A generator passes each number of an input through `Draw::clamp`. Those numbers are the input's
//! *choice sequence* (see `draw.rs`). Most generators clamp their numbers in the order in which
//! they print them, so `replay` can read the sequence back from an input's text. Any other
//! generator supplies its own reader through `read_by`.

mod choices;
mod draw;
mod edit;
mod every;
mod extremes;
mod rows;
mod seeded;
mod text;

pub use choices::{length_moved, numbers_in, Choices, List};
pub use draw::{Draw, Range, Shape};
pub use every::every_input;
pub use rows::{mostly_odd_length, row};
pub use seeded::{seeded, Seeded};
pub use text::{bracketed, counted, counted_lines, join};

/// The seeds with which `judge test` generates its cases at `max_size`: one for each `Shape`.
/// Together these cases reach every limit in the problem's statement.
pub const LARGEST_SEEDS: [u64; 3] = [1, 2, 3];

pub const BILLION: i128 = 1_000_000_000;
pub const LARGEST: i128 = u64::MAX as i128;

pub struct Generator {
    /// The largest size that the problem's statement allows. A problem with no online judge just
    /// picks a large size.
    pub max_size: u64,
    make: fn(&mut Draw) -> String,
    read: Read,
}

/// Reads from an input's text its choice sequence: the numbers from which the generator makes that
/// input. Returns `None` if the text has the wrong format.
type Read = fn(&str) -> Option<Vec<i128>>;

impl Generator {
    pub const fn new(max_size: u64, make: fn(&mut Draw) -> String) -> Self {
        Generator {
            max_size,
            make,
            read: numbers_in,
        }
    }

    /// Returns the source of random numbers for one input. A size above `max_size` breaks the
    /// statement's limits, and only the benchmark asks for such a size.
    pub fn draw(&self, seed: u64, size: u64) -> Draw {
        Draw::new(seed, size, size >= self.max_size)
    }

    pub fn input(&self, draw: &mut Draw) -> String {
        draw.limit = draw.size.max(self.max_size.into());
        (self.make)(draw) + "\n"
    }

    /// Returns a draw from which the generator makes `input` again, apart from details that cannot
    /// matter, such as spacing. Returns `None` if `input` breaks the format, limits or guarantees
    /// of the problem's statement.
    pub fn replay(&self, input: &str) -> Option<Draw> {
        let numbers = (self.read)(input)?;
        let (again, _) = self.play(numbers.clone());
        ((self.read)(&again)? == numbers).then(|| Draw::playing(numbers))
    }

    /// Returns a draw that makes a valid input which is a few small edits away from `input`.
    /// Returns `None` if `input` cannot be replayed.
    pub fn vary(&self, input: &str, seed: u64) -> Option<Draw> {
        let (original, mut choices) = self.record(self.replay(input)?);
        let mut chance = Draw::new(seed, 1, false);
        let edits = chance.any_magnitude(4);
        // Forcing numbers into their limits undoes some edits, so edit until the input differs.
        for done in 1..=edits + 20 {
            let text;
            (text, choices) = self.play(choices.edited(&mut chance));
            if done >= edits && text != original {
                break;
            }
        }
        Some(Draw::playing(choices.numbers))
    }

    /// Generates an input from `draw`, and returns it with its choice sequence.
    pub fn record(&self, mut draw: Draw) -> (String, Choices) {
        draw.choices = Some(Choices::default());
        (self.input(&mut draw), draw.choices.unwrap_or_default())
    }

    fn play(&self, numbers: Vec<i128>) -> (String, Choices) {
        self.record(Draw::playing(numbers))
    }

    /// Sets the function that reads the choice sequence from an input. A generator needs this
    /// unless the sequence is simply the numbers of the text, in order.
    pub const fn read_by(self, read: Read) -> Self {
        Generator { read, ..self }
    }
}
