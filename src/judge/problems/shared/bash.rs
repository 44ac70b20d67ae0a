//! Bash's game: a move takes any amount from 1 up to a fixed limit from one heap.

use super::heaps::Takes;
use firstmove::games::bash;

pub struct UpTo(pub u64);

impl Takes for UpTo {
    fn amounts(&self, _: usize, size: u64) -> impl DoubleEndedIterator<Item = u64> {
        1..=self.0.min(size)
    }

    fn allows(&self, _: usize, size: u64, amount: u64) -> bool {
        (1..=self.0.min(size)).contains(&amount)
    }

    fn grundy_value(&self, _: usize, size: u64) -> u64 {
        bash::grundy_value(size, self.0)
    }

    fn amount_leaving(&self, index: usize, size: u64, wanted: u64) -> Option<u64> {
        let value = self.grundy_value(index, size);
        (wanted < value).then(|| value - wanted)
    }

    fn reason(&self, heaps: &[u64]) -> String {
        let round = u128::from(self.0) + 1;
        let rule = format!(
            "Any take can be answered so that the two add up to {round}.\n\
            So a heap's value is its size mod {round}."
        );
        match *heaps {
            [heap] if self.grundy_value(0, heap) > 0 => {
                format!("{rule}\n{}", bash::explain(heap, self.0))
            }
            _ => rule,
        }
    }

    fn caption(&self, _: &[u64]) -> Option<String> {
        Some(format!("A move takes at most {}.", self.0))
    }
}
