//! Where a generator gets its numbers.
//!
//! A generator first makes samples, freely and at random, and then *fixes* the numbers that it
//! prints. Fixing holds each to its limits and writes it on a choices. Played back, an edited choices
//! takes the place of the samples; so whatever the edit, the input is valid.

use super::choices::{Choices, List};
use std::ops::RangeInclusive;

pub type Range = RangeInclusive<i128>;

/// The kinds of largest input. Seeds take them in turn.
#[derive(Clone, Copy, PartialEq)]
pub enum Shape {
    /// Values at random, in a lost position.
    Random,
    /// Values at the top of their range, in a won position.
    Extreme,
    /// What slows this problem's solutions most: very many cases, deep chains, or all ties.
    Awkward,
}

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
    /// What the input's main count or number should be.
    pub size: i128,
    /// The judge's limit on that count or number.
    pub limit: i128,
    /// Whether the input should be as large as it can be.
    pub largest: bool,
    /// Which kind of largest input, if it is one.
    pub shape: Option<Shape>,
    pub choices: Option<Choices>,
    /// What `wants_loss` said first, once it has been asked.
    pub first_is_lost: Option<bool>,
    playback: Option<std::vec::IntoIter<i128>>,
    state: u64,
    style: Style,
    ties: [u64; 3],
    /// Whether the next position should be lost, if that is not left to chance.
    next_lost: Option<bool>,
}

impl Draw {
    pub fn new(seed: u64, size: u64, largest: bool) -> Self {
        let shapes = [Shape::Awkward, Shape::Random, Shape::Extreme];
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

    pub fn playing(numbers: Vec<i128>) -> Self {
        Draw {
            playback: Some(numbers.into_iter()),
            ..Draw::new(0, 1, false)
        }
    }

    /// SplitMix64: the same on every platform.
    fn bits(&mut self) -> u64 {
        self.state = self.state.wrapping_add(0x9E37_79B9_7F4A_7C15);
        let mixed = (self.state ^ (self.state >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
        mixed ^ (mixed >> 31)
    }

    /// Gives the range's start if it is empty.
    pub fn uniform(&mut self, range: Range) -> i128 {
        scale(self.bits(), &range)
    }

    pub fn one_in(&mut self, odds: i128) -> bool {
        self.uniform(1..=odds) == 1
    }

    /// A place in a list of `length` items.
    pub fn index(&mut self, length: usize) -> usize {
        self.uniform(0..=length as i128 - 1) as usize
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.index(choices.len())]
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for index in 1..items.len() {
            items.swap(index, self.index(index + 1));
        }
    }

    /// Whether to make a lost position: the shape says for the first, and chance for the rest.
    pub fn wants_loss(&mut self) -> bool {
        let is_lost = self.next_lost.take().unwrap_or_else(|| self.one_in(2));
        self.first_is_lost.get_or_insert(is_lost);
        is_lost
    }

    /// From 1 to `most`, with each number of digits about as likely.
    pub fn any_magnitude(&mut self, most: i128) -> i128 {
        let shift = self.uniform(0..=most.max(1).ilog2().into());
        self.uniform((most >> shift) / 2 + 1..=most >> shift)
    }

    /// A count that is not the input's main one: `most` in the largest input, and often small.
    pub fn count(&mut self, most: i128) -> i128 {
        if self.largest {
            most
        } else {
            self.any_magnitude(most.min(self.size))
        }
    }

    /// A value in this input's style, or now and then in another.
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

    /// Takes the sample, or in playback the next number, and holds it to `range`: the judge's own.
    pub fn clamp(&mut self, sample: i128, range: Range) -> i128 {
        let sample = self
            .playback
            .as_mut()
            .map_or(sample, |choices| choices.next().unwrap_or(0));
        let value = sample.clamp(*range.start(), *range.end());
        if let Some(choices) = &mut self.choices {
            choices.numbers.push(value);
            choices.ranges.push(range);
        }
        value
    }

    /// Fixes a length from `least` to the limit, then has `item` fix each item, given its index.
    pub fn clamp_items<T>(
        &mut self,
        length: i128,
        least: i128,
        item: impl FnMut(&mut Draw, usize) -> T,
    ) -> Vec<T> {
        self.clamp_items_within(length, least..=self.limit, item)
    }

    /// The same, for a list whose length has limits of its own.
    pub fn clamp_items_within<T>(
        &mut self,
        length: i128,
        lengths: Range,
        mut item: impl FnMut(&mut Draw, usize) -> T,
    ) -> Vec<T> {
        let (least, most) = lengths.into_inner();
        // Each item takes at least one number, so even a choices that is out of step stays harmless.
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

    pub fn clamp_list(&mut self, samples: &[i128], least: i128, range: &Range) -> Vec<i128> {
        self.clamp_list_within(samples, least..=self.limit, range)
    }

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

    /// Wishes for a value and fixes it.
    pub fn number(&mut self, range: Range) -> i128 {
        let sample = self.sample(range.clone());
        self.clamp(sample, range)
    }

    /// The first of `candidates` that is lost, or the first that is won, as `wants_loss` says;
    /// failing that, the very first. There must be one.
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

fn scale(bits: u64, range: &Range) -> i128 {
    let width = (range.end() - range.start()).max(0) as u128 + 1;
    range.start() + ((u128::from(bits) * width) >> 64) as i128
}
