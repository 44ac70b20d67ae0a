//! Octal games: codes to test, their Grundy values by the rules, and a solver into which mistakes
//! can be put.

use crate::harness::*;
pub use crate::problems::shared::octal::{Cut, Octal};
use std::collections::HashMap;

/// Every code of up to three digits: a shorter one is the same as with zeros after it.
pub fn short_codes() -> Vec<String> {
    let code = |number| format!("{}.{:03o}", number / 512 * 4, number % 512);
    (0..1024).map(code).collect()
}

pub fn long_codes(count: usize) -> Vec<String> {
    let mut random = Random::new(8);
    let code = |_| {
        let first = random.pick(&["", "0", "4"]);
        let length = 4 + random.below(29);
        let choices = random.pick(&[[0, 1, 2, 3], [0, 0, 0, 7], [0, 4, 5, 6], [1, 2, 4, 7]]);
        format!(
            "{first}.{}",
            join((0..length).map(|_| random.pick(&choices)), "")
        )
    };
    (0..count).map(code).collect()
}

pub fn all_codes() -> Vec<String> {
    [short_codes(), long_codes(40)].concat()
}

/// Returns a sample of the codes that is small enough for a quick test.
pub fn some_codes() -> Vec<String> {
    all_codes().into_iter().step_by(13).collect()
}

/// The Grundy values of heaps 0 to `last`, by the rules.
pub fn by_every_move(code: &str, last: u64) -> Vec<usize> {
    let rules = Octal::new(code);
    let mut values = vec![0];
    for heap in 1..=last {
        let mut seen = [false; 4096];
        rules.cuts(heap).for_each(|Cut { amount, part }| {
            seen[values[part as usize] ^ values[(heap - amount - part) as usize]] = true;
        });
        values.push(seen.iter().position(|seen| !seen).unwrap());
    }
    values
}

/// The Grundy value of several heaps, searched as one game with no xor.
pub fn value_of_whole(rules: &Octal, heaps: Vec<u64>, known: &mut HashMap<Vec<u64>, i64>) -> i64 {
    if let Some(&value) = known.get(&heaps) {
        return value;
    }
    let mut options = Vec::new();
    for (index, &heap) in heaps.iter().enumerate() {
        for Cut { amount, part } in rules.cuts(heap) {
            let mut next = heaps.clone();
            next[index] -= amount + part;
            next.push(part);
            next.retain(|&heap| heap > 0);
            next.sort_unstable();
            options.push(value_of_whole(rules, next, known));
        }
    }
    known.insert(heaps, mex(&options));
    mex(&options)
}

/// The least preperiod and period that hold through at least the last two thirds of `values`.
pub fn evident_period(values: &[usize]) -> Option<(usize, usize)> {
    (1..values.len() / 3).find_map(|period| {
        let last = (0..values.len() - period).rfind(|&heap| values[heap] != values[heap + period]);
        let start = last.map_or(0, |heap| heap + 1);
        (start + period < values.len() / 3).then_some((start, period))
    })
}

#[track_caller]
pub fn refuses_bad_codes(program: &str) {
    let too_long = format!("0.{}", "7".repeat(33));
    for code in [
        "0.78", "1.7", "04.7", "77", "4.", ".", "0.7.7", "-0.7", "Kayle", &too_long,
    ] {
        let run = run(program, format!("{code} 1 1"));
        let is_clear = run
            .stderr
            .contains("line 1, column 1: expected a code such as 0.77");
        assert!(
            run.status == Some(1) && run.stdout.is_empty() && is_clear,
            "{code}: {run:?}"
        );
    }
}

/// The rules as a solver understands them. Changing a field imitates a solver that misread them.
pub struct Reading {
    /// The digits of the code, starting with the one before the point.
    pub digits: Vec<u8>,
    pub unequal_parts: bool,
    pub smallest_part: usize,
    pub two_may_clear: bool,
}

/// The numbers after the code.
pub fn after_code(input: &str) -> Vec<usize> {
    parsed(input.split_once(char::is_whitespace).unwrap().1)
}

impl Reading {
    /// The right reading of the code that `input` starts with.
    pub fn of(input: &str) -> Reading {
        let code = match input.split_whitespace().next().unwrap() {
            "kayles" => "0.77",
            "dawsons-chess" => "0.137",
            "dawsons-kayles" => "0.07",
            "officers" => "0.6",
            "grundy" => "4.",
            code => code,
        };
        let (before, after) = code.split_once('.').unwrap();
        let digits = format!("{before:0>1}{after}");
        Reading {
            digits: digits.bytes().map(|digit| digit - b'0').collect(),
            unequal_parts: code == "4.",
            smallest_part: 1,
            two_may_clear: false,
        }
    }

    /// Lists the moves on `heap` as the amount, the smaller part left and the larger part left.
    /// They come in the order in which the problem prefers them.
    pub fn moves(&self, heap: usize) -> Vec<(usize, usize, usize)> {
        let mut moves = Vec::new();
        for (amount, digit) in self.digits.iter().enumerate().take(heap + 1) {
            let rest = heap - amount;
            let unsplit = match rest {
                0 if self.two_may_clear => 1 | 2,
                0 => 1,
                _ => 2,
            };
            if digit & unsplit != 0 {
                moves.push((amount, 0, rest));
            }
            if digit & 4 != 0 {
                let parts = self.smallest_part..=rest / 2;
                let parts = parts.filter(|part| !self.unequal_parts || 2 * part != rest);
                moves.extend(parts.map(|part| (amount, part, rest - part)));
            }
        }
        moves
    }

    pub fn values(&self, last: usize) -> Vec<usize> {
        let mut values = Vec::new();
        for heap in 0..=last {
            let mut seen = [false; 256];
            for (_, smaller, larger) in self.moves(heap).into_iter().filter(|it| it.2 < heap) {
                step();
                seen[values[smaller] ^ values[larger]] = true;
            }
            values.push(seen.iter().position(|seen| !seen).unwrap());
        }
        values
    }
}
