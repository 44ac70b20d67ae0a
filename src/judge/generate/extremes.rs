//! Makes edge cases, by setting the values of a generated input to the ends of their ranges.

use super::choices::Choices;
use super::draw::Draw;

/// In an input of at most this many numbers, such as `a b`, every number is taken to be a value and
/// not a count.
const FEW_NUMBERS: usize = 3;

pub struct Extreme {
    pub name: &'static str,
    pub shift: Shift,
}

#[derive(Clone, Copy)]
pub enum Shift {
    AllToBottom,
    AllToTop,
    /// Moves only the values that have the highest upper limit, such as a graph's weights but not
    /// its vertex numbers. The function is given a value's index and the number of such values. It
    /// returns `true` to move the value to the top of its range, and `false` for the bottom.
    Main(fn(usize, usize) -> bool),
}

pub const BOTTOM: Extreme = extreme("bottom", Shift::AllToBottom);
pub const LOPSIDED: Extreme = extreme(
    "lopsided",
    Shift::Main(|index, count| 3 * index >= 2 * count),
);

pub const EXTREMES: [Extreme; 8] = [
    BOTTOM,
    extreme("top", Shift::AllToTop),
    extreme("high", Shift::Main(|_, _| true)),
    LOPSIDED,
    extreme("high_low", Shift::Main(|index, count| 2 * index < count)),
    extreme("zigzag", Shift::Main(|index, _| index % 2 == 1)),
    extreme("spike", Shift::Main(|index, count| index == count / 2)),
    extreme("scattered", Shift::Main(toss)),
];

const fn extreme(name: &'static str, shift: Shift) -> Extreme {
    Extreme { name, shift }
}

/// A coin toss that always gives the same result for the same arguments.
fn toss(index: usize, count: usize) -> bool {
    Draw::new(index as u64, count as u64, false).one_in(2)
}

impl Choices {
    /// Returns the numbers, with the values that `shift` picks set to `i128::MIN` or `i128::MAX`.
    /// The generator later clamps each such value to the end of its range. `size` is the size of
    /// the input that these numbers came from.
    pub fn at_extremes(&self, shift: Shift, size: u64, max_size: u64) -> Vec<i128> {
        let limit = |place: usize| *self.ranges[place].end();
        let mut places = self.value_places(size, max_size);
        if let (Shift::Main(_), true) = (shift, self.numbers.len() > FEW_NUMBERS) {
            let highest = places.iter().map(|&place| limit(place)).max();
            places.retain(|&place| Some(limit(place)) == highest);
        }

        let mut numbers = self.numbers.clone();
        for (index, &place) in places.iter().enumerate() {
            let is_high = match shift {
                Shift::AllToBottom => false,
                Shift::AllToTop => true,
                Shift::Main(is_high) => is_high(index, places.len()),
            };
            numbers[place] = if is_high { i128::MAX } else { i128::MIN };
        }
        numbers
    }

    /// Returns the indexes of the numbers that can be set to an extreme. Lengths of lists are left
    /// out, and so are numbers that depend on the input's size, such as a count of vertices.
    fn value_places(&self, size: u64, max_size: u64) -> Vec<usize> {
        let mut is_value = vec![true; self.numbers.len()];
        if self.numbers.len() > FEW_NUMBERS {
            for (place, range) in self.ranges.iter().enumerate() {
                let is_size = *range.end() == max_size.into() && self.numbers[place] <= size.into();
                is_value[place] = !is_size;
            }
        }
        for list in &self.lists {
            is_value[list.bounds[0] - 1] = false;
        }
        Vec::from_iter((0..is_value.len()).filter(|&place| is_value[place]))
    }
}
