//! Small random edits of a choice sequence (the numbers that determine a generated input). They
//! give inputs that are close to a known input.

use super::choices::{Choices, List};
use super::draw::Draw;

impl Choices {
    /// Returns the numbers after one small edit. By chance, the edit may change nothing.
    pub fn edited(mut self, chance: &mut Draw) -> Vec<i128> {
        if self.lists.is_empty() || chance.one_in(2) {
            self.change_a_value(chance);
        } else {
            self.change_a_list(chance);
        }
        self.numbers
    }

    /// Changes one number that is not the length of a list.
    fn change_a_value(&mut self, chance: &mut Draw) {
        let mut places = Vec::from_iter(0..self.numbers.len());
        places.retain(|place| self.lists.iter().all(|list| list.bounds[0] != place + 1));
        if places.is_empty() {
            return;
        }
        let place = chance.pick(&places);
        let (old, other) = (self.numbers[place], self.numbers[chance.pick(&places)]);
        let step = chance.pick(&[-1, 1]) * chance.any_magnitude(old.abs() / 2 + 2);
        self.numbers[place] = chance.pick(&[old - 1, old + 1, old + step, old + step, other]);
    }

    /// Removes, swaps or duplicates an item in one of the lists.
    fn change_a_list(&mut self, chance: &mut Draw) {
        let List { bounds, least } = &self.lists[chance.index(self.lists.len())];
        let mut items: Vec<&[i128]> = bounds
            .windows(2)
            .map(|item| &self.numbers[item[0]..item[1]])
            .collect();
        if items.is_empty() {
            return;
        }
        let (one, other) = (chance.index(items.len()), chance.index(items.len()));
        match chance.index(3) {
            0 if items.len() > *least => _ = items.remove(one),
            1 => items.swap(one, other),
            _ => items.insert(one, items[other]),
        }
        let (length, items) = (items.len(), items.concat());
        self.numbers[bounds[0] - 1] = length as i128;
        self.numbers
            .splice(bounds[0]..bounds[bounds.len() - 1], items);
    }
}
