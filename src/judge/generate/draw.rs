//! The source of a generator's random numbers.
//!
//! A generator works in two steps. First it *samples* values at random, in any way that it likes.
//! Then it *clamps* each number that it will print, which forces the number into the problem's
//! limits and records it in the choice sequence.
//!
//! In *playback*, `clamp` ignores the sample and takes the next number of a given sequence. The
//! limits still apply, so any edit of a sequence gives a valid input. The shrinking of a failing
//! input relies on that.

use super::choices::{Choices, List};
use std::ops::RangeInclusive;

pub type Range = RangeInclusive<i128>;

/// The kinds of input at the largest size. Consecutive seeds cycle through them.
#[derive(Clone, Copy, PartialEq)]
pub enum Shape {
    /// Random values, in a position that the first player loses.
    Random,
    /// Values near the top of their range, in a position that the first player wins.
    Extreme,
    /// Whatever makes solutions to this problem slowest, such as very many cases, deep chains or
    /// all values equal.
    Adversarial,
}

/// The distribution from which `Draw::sample` takes most values of one input.
#[derive(Clone, Copy)]
enum Style {
    Small,
    Ties,
    Extremes,
    AnyMagnitude,
    Uniform,
    High,
}

const STYLES: [Style; 6] = [
    Style::Small,
    Style::Small,
    Style::Ties,
    Style::Extremes,
    Style::AnyMagnitude,
    Style::Uniform,
];

pub struct Draw {
    /// The wanted size of the input. Each problem says what its size means, such as the number of
    /// piles.
    pub size: i128,
    /// The largest size that the problem's statement allows.
    pub limit: i128,
    /// Whether the input should be as large as it can be.
    pub largest: bool,
    /// The kind of input to make at the largest size. `None` at any smaller size.
    pub shape: Option<Shape>,
    /// If this is `Some`, every number that `clamp` returns is recorded in it.
    pub choices: Option<Choices>,
    /// The result of the first call of `wants_loss`, or `None` if there has been no call.
    pub first_is_lost: Option<bool>,
    /// If this is `Some`, `clamp` takes its numbers from here and ignores the random samples.
    playback: Option<std::vec::IntoIter<i128>>,
    state: u64,
    style: Style,
    /// Random bits that select the three values which `Style::Ties` keeps repeating.
    ties: [u64; 3],
    /// If this is `Some`, the next call of `wants_loss` returns it, and tosses no coin.
    next_lost: Option<bool>,
}

impl Draw {
    pub fn new(seed: u64, size: u64, largest: bool) -> Self {
        let shapes = [Shape::Adversarial, Shape::Random, Shape::Extreme];
        let shape = largest.then_some(shapes[(seed % 3) as usize]);
        let mut draw = Draw {
            size: size.into(),
            limit: size.into(),
            largest,
            shape,
            choices: None,
            first_is_lost: None,
            playback: None,
            state: seed,
            style: Style::Uniform,
            ties: [0; 3],
            next_lost: shape.map(|shape| shape != Shape::Extreme),
        };
        draw.state = draw.bits() ^ size;
        draw.ties = [draw.bits(), draw.bits(), draw.bits()];
        draw.style = match shape {
            None => draw.pick(&STYLES),
            Some(Shape::Extreme) => Style::High,
            Some(_) => Style::Uniform,
        };
        draw
    }

    /// Returns a draw whose `clamp` takes `numbers` in order, in place of the random samples.
    pub fn playing(numbers: Vec<i128>) -> Self {
        Draw {
            playback: Some(numbers.into_iter()),
            ..Draw::new(0, 1, false)
        }
    }

    /// Returns 64 random bits by SplitMix64, which gives the same sequence on every platform.
    fn bits(&mut self) -> u64 {
        self.state = self.state.wrapping_add(0x9E37_79B9_7F4A_7C15);
        let mixed = (self.state ^ (self.state >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
        mixed ^ (mixed >> 31)
    }

    /// Returns a uniformly random number in `range`, or the start of the range if it is empty.
    pub fn uniform(&mut self, range: Range) -> i128 {
        scale(self.bits(), &range)
    }

    pub fn one_in(&mut self, odds: i128) -> bool {
        self.uniform(1..=odds) == 1
    }

    /// Returns a random index into a list of `length` items.
    pub fn index(&mut self, length: usize) -> usize {
        self.uniform(0..=length as i128 - 1) as usize
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.index(items.len())]
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for index in 1..items.len() {
            items.swap(index, self.index(index + 1));
        }
    }

    /// Returns true if the next position should be one that the first player loses. `self.shape`
    /// decides this for the first position of a largest input. Otherwise it is a coin toss.
    pub fn wants_loss(&mut self) -> bool {
        let is_lost = self.next_lost.take().unwrap_or_else(|| self.one_in(2));
        self.first_is_lost.get_or_insert(is_lost);
        is_lost
    }

    /// Returns a number from 1 to `most`. Each length in bits is about equally likely.
    pub fn any_magnitude(&mut self, most: i128) -> i128 {
        let shift = self.uniform(0..=most.max(1).ilog2().into());
        self.uniform((most >> shift) / 2 + 1..=most >> shift)
    }

    /// Returns a count other than the input's size, such as the number of cases. It is `most` in a
    /// largest input. Otherwise it is at most the size, and often small.
    pub fn count(&mut self, most: i128) -> i128 {
        if self.largest {
            most
        } else {
            self.any_magnitude(most.min(self.size))
        }
    }

    /// Returns a random value in `range`. Most values come from this input's distribution,
    /// `self.style`, and a few from a distribution that is picked at random.
    pub fn sample(&mut self, range: Range) -> i128 {
        let (low, high) = (*range.start(), *range.end().max(range.start()));
        let odds = if self.largest { 100 } else { 10 };
        let style = if self.one_in(odds) {
            self.pick(&STYLES)
        } else {
            self.style
        };
        let sign = if low < 0 && self.one_in(2) { -1 } else { 1 };
        let value = match style {
            Style::Small => sign * self.uniform(low.max(0)..=low.max(0) + self.size.min(12) + 2),
            Style::Ties => scale(self.pick(&{ self.ties }), &range),
            Style::Extremes => self.pick(&[low, low + 1, 0, high - 1, high, high]),
            Style::AnyMagnitude => sign * self.any_magnitude(high),
            Style::Uniform => self.uniform(range),
            Style::High => high + 1 - self.any_magnitude((high - low) / 20 + 1),
        };
        value.clamp(low, high)
    }

    pub fn samples(&mut self, count: i128, range: &Range) -> Vec<i128> {
        (0..count).map(|_| self.sample(range.clone())).collect()
    }

    /// Forces `sample` into `range`, which is the limit in the problem's statement, and records and
    /// returns the result. If a choice sequence is being played back, its next number replaces
    /// `sample`.
    pub fn clamp(&mut self, sample: i128, range: Range) -> i128 {
        let sample = self
            .playback
            .as_mut()
            .map_or(sample, |numbers| numbers.next().unwrap_or(0));
        let value = sample.clamp(*range.start(), *range.end());
        if let Some(choices) = &mut self.choices {
            choices.numbers.push(value);
            choices.ranges.push(range);
        }
        value
    }

    /// Makes a list. Its length is `length`, but at least `least`. In playback it is also at most
    /// `self.limit`. `item` is called with each index, and must clamp the numbers of that item.
    pub fn clamp_items<T>(
        &mut self,
        length: i128,
        least: i128,
        item: impl FnMut(&mut Draw, usize) -> T,
    ) -> Vec<T> {
        self.clamp_items_within(length, least..=self.limit, item)
    }

    /// Works like `clamp_items`, with the ends of `lengths` as the two bounds.
    pub fn clamp_items_within<T>(
        &mut self,
        length: i128,
        lengths: Range,
        mut item: impl FnMut(&mut Draw, usize) -> T,
    ) -> Vec<T> {
        let (least, most) = lengths.into_inner();
        // Each item uses at least one number, so a list that is played back cannot have more items
        // than there are numbers left. That stops a huge length, which an edit can produce, from
        // filling the memory.
        let most = match &self.playback {
            Some(rest) => most.min(rest.len() as i128),
            None => length,
        };
        let length = self.clamp(length, least..=most.max(least)) as usize;
        let (mut items, mut bounds) = (Vec::new(), Vec::new());
        for index in 0..=length {
            bounds.extend(self.choices.as_ref().map(|choices| choices.numbers.len()));
            items.extend((index < length).then(|| item(self, index)));
        }
        if let Some(choices) = &mut self.choices {
            choices.lists.push(List {
                bounds,
                least: least as usize,
            });
        }
        items
    }

    /// Clamps each of `samples` to `range`, and their count as `clamp_items` does.
    pub fn clamp_list(&mut self, samples: &[i128], least: i128, range: &Range) -> Vec<i128> {
        self.clamp_list_within(samples, least..=self.limit, range)
    }

    /// Works like `clamp_list`, with the ends of `lengths` as the bounds on the count.
    pub fn clamp_list_within(
        &mut self,
        samples: &[i128],
        lengths: Range,
        range: &Range,
    ) -> Vec<i128> {
        self.clamp_items_within(samples.len() as i128, lengths, |draw, index| {
            draw.clamp(samples.get(index).copied().unwrap_or(1), range.clone())
        })
    }

    /// Samples a value and clamps it.
    pub fn number(&mut self, range: Range) -> i128 {
        let sample = self.sample(range.clone());
        self.clamp(sample, range)
    }

    /// Asks `wants_loss` whether the position should be lost or won, and returns the first such
    /// candidate. If none fits, returns the first candidate. Panics if there are no candidates.
    pub fn won_or_lost<T>(
        &mut self,
        mut candidates: impl Iterator<Item = T>,
        is_lost: impl Fn(&T) -> bool,
    ) -> T {
        let lost = self.wants_loss();
        let first = candidates.next().expect("a candidate");
        if is_lost(&first) == lost {
            return first;
        }
        candidates
            .find(|candidate| is_lost(candidate) == lost)
            .unwrap_or(first)
    }
}

/// Maps 64 random bits evenly onto `range`.
fn scale(bits: u64, range: &Range) -> i128 {
    let width = (range.end() - range.start()).max(0) as u128 + 1;
    range.start() + ((u128::from(bits) * width) >> 64) as i128
}
