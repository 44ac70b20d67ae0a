//! The choice sequence: the list of numbers that determines a generated input.

/// The numbers that a generator passed through `Draw::clamp` while it made one input, in order.
#[derive(Clone, Default)]
pub struct Choices {
    pub numbers: Vec<i128>,
    /// The range that each number was clamped to.
    pub ranges: Vec<std::ops::RangeInclusive<i128>>,
    /// The lists among the numbers. A list comes after any lists that are nested in it.
    pub lists: Vec<List>,
}

#[derive(Clone)]
pub struct List {
    /// The index in `numbers` at which each item starts, and then the index at which the last item
    /// ends. The list's length is stored just before its first item.
    pub bounds: Vec<usize>,
    /// The fewest items that the list must have. If an edit left fewer, the generator would read
    /// the numbers after the list as the missing items.
    pub least: usize,
}

impl Choices {
    /// Returns the numbers of the first case, if the sequence looks like an input of several cases:
    /// one outer list, with further lists inside it.
    pub fn first_case(&self) -> Option<&[i128]> {
        let bounds = &self.lists.last()?.bounds;
        let is_whole = bounds[0] == 1 && bounds.last() == Some(&self.numbers.len());
        let case = &self.numbers[bounds[0]..*bounds.get(1)?];
        (is_whole && self.lists.len() > 1).then_some(case)
    }
}

/// Reads the choice sequence back from an input's text, for the usual formats. The sequence is the
/// numbers in the text, with a length put before each list in brackets. So `[[7,8],[]] 5` gives
/// `2 2 7 8 0 5`.
pub fn numbers_in(text: &str) -> Option<Vec<i128>> {
    let mut numbers = Vec::new();
    // For each list whose `]` is still to come, this holds the index of its length in `numbers`.
    let mut open: Vec<usize> = Vec::new();
    let spaced = text.replace('[', " [ ").replace(']', " ] ");
    for word in spaced.replace(',', " ").split_whitespace() {
        if word == "]" {
            open.pop()?;
            continue;
        }
        if let Some(&length) = open.last() {
            numbers[length] += 1;
        }
        if word == "[" {
            open.push(numbers.len());
            numbers.push(0);
        } else {
            numbers.push(word.parse().ok()?);
        }
    }
    open.is_empty().then_some(numbers)
}

/// Reads the choice sequence of a format in which `gap` other numbers stand between a list's length
/// and its items. The length moves next to the items: with a gap of 1, `2 9 4 5` gives `9 2 4 5`.
pub fn length_moved(text: &str, gap: usize) -> Option<Vec<i128>> {
    let mut numbers = numbers_in(text)?;
    numbers.get_mut(..=gap)?.rotate_left(1);
    Some(numbers)
}
