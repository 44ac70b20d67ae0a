//! Checks that a problem's test cases catch common mistakes. Each mistake is written as a short
//! wrong program, called an idea.
//!
//! An idea is a function from the input text to the output text. It fails by a wrong answer, by
//! [`crash`], or by too many calls of [`step`]. Any other panic is a fault in the test itself.

use super::problem::Problem;
use crate::common::{fixtures, run, stem};
use firstmove::io::Reader;
use std::cell::Cell;
use std::fmt::Display;
use std::panic::{catch_unwind, resume_unwind, AssertUnwindSafe};

/// An idea is out of time after this many steps. That is ten times the 10^8 steps a second that
/// contestants usually assume.
const MOST_STEPS: u64 = 1_000_000_000;

thread_local! {
    static STEPS_LEFT: Cell<u64> = const { Cell::new(u64::MAX) };
}

/// The panic payload by which an idea reports a crash or a time-out. It tells those apart from a
/// bug in the test.
struct Failed;

/// Counts one pass of a loop, or one call, and ends the idea once it is out of time.
#[inline]
pub fn step() {
    match STEPS_LEFT.get() {
        0 => crash(),
        left => STEPS_LEFT.set(left - 1),
    }
}

/// Ends the idea where the program that it stands for would crash.
pub fn crash() -> ! {
    resume_unwind(Box::new(Failed))
}

/// Imitates a program that stores `items` in an array of size `capacity`: crashes if they do not
/// fit.
pub fn in_array<T>(capacity: usize, items: &[T]) -> &[T] {
    if items.len() > capacity {
        crash();
    }
    items
}

impl Problem {
    /// Asserts that the idea fails the fixture called `name`. It must also pass another fixture,
    /// which shows that it is a near miss and not simply broken.
    #[track_caller]
    pub fn defeats<T: Display>(&self, name: &str, idea: impl Fn(&str) -> T) {
        self.assert_fixture_defeats(name, &|input| idea(input).to_string());
    }

    #[track_caller]
    fn assert_fixture_defeats(&self, name: &str, idea: &dyn Fn(&str) -> String) {
        let path = format!("inputs/{}/{name}.in", self.name);
        let fixture = fixtures(self.name)
            .into_iter()
            .find(|it| stem(&it.0) == name);
        let (_, input, answer) = fixture.unwrap_or_else(|| panic!("{path} is missing"));
        let passes = self.passes(&String::from_utf8(input).unwrap(), &answer, idea);
        assert!(!passes, "{path} lets its idea pass");
        self.assert_passes_a_fixture(name, idea);
    }

    /// Asserts that the idea fails one of the largest cases that `judge test` runs, and passes a
    /// fixture. This is for mistakes that only show on a large input.
    #[track_caller]
    pub fn defeats_at_scale<T: Display>(&self, name: &str, idea: impl Fn(&str) -> T) {
        self.assert_largest_defeats(name, &|input| idea(input).to_string());
    }

    #[track_caller]
    fn assert_largest_defeats(&self, name: &str, idea: &dyn Fn(&str) -> String) {
        let fails = |input: String| !self.passes(&input, &run(self.name, &input).success(), idea);
        let problem = self.name;
        assert!(
            self.largest().any(fails),
            "{problem}: {name} passes the largest cases"
        );
        self.assert_passes_a_fixture(name, idea);
    }

    #[track_caller]
    fn assert_passes_a_fixture(&self, name: &str, idea: &dyn Fn(&str) -> String) {
        let mut fixtures = fixtures(self.name);
        fixtures.sort_by_key(|(_, input, _)| input.len());
        let mut fixtures = fixtures.iter();
        assert!(
            fixtures.any(|(_, input, answer)| self.passes(
                &String::from_utf8_lossy(input),
                answer,
                idea
            )),
            "{}: {name} passes no fixture, so it is merely broken",
            self.name
        );
    }

    fn passes(&self, input: &str, answer: &str, idea: &dyn Fn(&str) -> String) -> bool {
        STEPS_LEFT.set(MOST_STEPS);
        let output = match catch_unwind(AssertUnwindSafe(|| idea(input))) {
            Ok(output) => output,
            Err(cause) if cause.is::<Failed>() => return false,
            Err(cause) => resume_unwind(cause),
        };
        let mut input = Reader::from_bytes(input.as_bytes().to_vec());
        let adjusted =
            (self.definition.checker).and_then(|check| check(&mut input, &output, answer));
        self.reads_alike(&output, answer)
            || adjusted.is_some_and(|it| self.reads_alike(&output, &it))
    }

    /// Whether two outputs have the same words, within the problem's tolerance.
    pub fn reads_alike(&self, output: &str, answer: &str) -> bool {
        let is_close = |(one, other): (&str, &str)| match (
            self.definition.tolerance,
            one.parse::<f64>(),
            other.parse::<f64>(),
        ) {
            (Some(most), Ok(one), Ok(other)) => (one - other).abs() <= most * other.max(1.0),
            _ => one == other,
        };
        let [output, answer] = [output, answer].map(|text| Vec::from_iter(text.split_whitespace()));
        output.len() == answer.len() && output.into_iter().zip(answer).all(is_close)
    }
}
