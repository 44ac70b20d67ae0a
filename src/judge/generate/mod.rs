//! What each problem's maker of valid inputs is built from.
//!
//! A generator fixes its numbers in the order that it prints them, so that `replay` can read them
//! back from any input. One that cannot says how to, with `read_by`.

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

/// The seeds of the cases at `max_size` that `judge test` runs. Between them they reach each of
/// the judge's limits.
pub const LARGEST_SEEDS: [u64; 3] = [1, 2, 3];

pub const BILLION: i128 = 1_000_000_000;
pub const LARGEST: i128 = u64::MAX as i128;

pub struct Generator {
    /// The size of the judge's largest input, or of a large one where there is no judge.
    pub max_size: u64,
    make: fn(&mut Draw) -> String,
    read: Read,
}

/// The numbers on the choices of an input, if it has the format.
type Read = fn(&str) -> Option<Vec<i128>>;

impl Generator {
    pub const fn new(max_size: u64, make: fn(&mut Draw) -> String) -> Self {
        Generator {
            max_size,
            make,
            read: numbers_in,
        }
    }

    /// A size above `max_size` goes past the judge's limits; only the benchmark asks for one.
    pub fn draw(&self, seed: u64, size: u64) -> Draw {
        Draw::new(seed, size, size >= self.max_size)
    }

    pub fn input(&self, draw: &mut Draw) -> String {
        draw.limit = draw.size.max(self.max_size.into());
        (self.make)(draw) + "\n"
    }

    /// A draw that makes `input` again, or one that differs only in what cannot matter, such as
    /// spacing. `None` if the input breaks its judge's format, limits or promises.
    pub fn replay(&self, input: &str) -> Option<Draw> {
        let numbers = (self.read)(input)?;
        let (again, _) = self.play(numbers.clone());
        ((self.read)(&again)? == numbers).then(|| Draw::playing(numbers))
    }

    /// A draw that makes a valid input, a few small edits away from `input`. `None` if that cannot
    /// be replayed.
    pub fn vary(&self, input: &str, seed: u64) -> Option<Draw> {
        let (original, mut choices) = self.record(self.replay(input)?);
        let mut chance = Draw::new(seed, 1, false);
        let edits = chance.any_magnitude(4);
        // Limits and promises undo some edits, so go on until the input differs.
        for done in 1..=edits + 20 {
            let text;
            (text, choices) = self.play(choices.edited(&mut chance));
            if done >= edits && text != original {
                break;
            }
        }
        Some(Draw::playing(choices.numbers))
    }

    /// The draw's input, and the choices that makes it again.
    pub fn record(&self, mut draw: Draw) -> (String, Choices) {
        draw.choices = Some(Choices::default());
        (self.input(&mut draw), draw.choices.unwrap_or_default())
    }

    fn play(&self, numbers: Vec<i128>) -> (String, Choices) {
        self.record(Draw::playing(numbers))
    }

    /// For a format whose text does not hold just the numbers of its choices, in their order.
    pub const fn read_by(self, read: Read) -> Self {
        Generator { read, ..self }
    }
}
