//! The numbers that make an input, and how to read them back from its text.

#[derive(Clone, Default)]
pub struct Choices {
    pub numbers: Vec<i128>,
    /// The limits of each number.
    pub ranges: Vec<std::ops::RangeInclusive<i128>>,
    pub lists: Vec<List>,
}

#[derive(Clone)]
pub struct List {
    /// Where on the choices each item starts, and where the last one ends. The list's length stands
    /// just before its first item.
    pub bounds: Vec<usize>,
    /// With fewer items, the rest of the choices would be read out of step.
    pub least: usize,
}

impl Choices {
    /// The numbers of the first item, if the whole choices is one list of items that hold lists. The
    /// cases of an input are such a list.
    pub fn first_case(&self) -> Option<&[i128]> {
        let bounds = &self.lists.last()?.bounds;
        let is_whole = bounds[0] == 1 && bounds.last() == Some(&self.numbers.len());
        let case = &self.numbers[bounds[0]..*bounds.get(1)?];
        (is_whole && self.lists.len() > 1).then_some(case)
    }
}

/// The choices of most formats: the numbers in the text, with its length before each bracketed list.
/// So `[[7,8],[]] 5` gives `2 2 7 8 0 5`.
pub fn numbers_in(text: &str) -> Option<Vec<i128>> {
    let mut numbers = Vec::new();
    // Where the length of each open list stands.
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

/// For a format that states a list's length first, and `gap` other numbers before the list.
pub fn length_moved(text: &str, gap: usize) -> Option<Vec<i128>> {
    let mut numbers = numbers_in(text)?;
    numbers.get_mut(..=gap)?.rotate_left(1);
    Some(numbers)
}
