//! Sums of subtraction games: tables of Grundy values, right and wrong.

use crate::harness::*;

/// A function that is given the amounts and the largest heap, and returns a Grundy value for each
/// heap.
pub type Table = fn(&[i64], i64) -> Vec<i64>;

/// `takes` lists the amounts that are tried on a heap.
pub fn table_by<I: Iterator<Item = i64>>(last: i64, takes: impl Fn(i64) -> I) -> Vec<i64> {
    let mut values = Vec::new();
    for heap in 0..=last {
        let options = Vec::from_iter(takes(heap).map(|take| values[(heap - take) as usize]));
        values.push(mex(&options));
    }
    values
}

pub fn right(amounts: &[i64], last: i64) -> Vec<i64> {
    table_by(last, |heap| within(amounts, heap))
}

pub fn whole_heap_is_no_move(amounts: &[i64], last: i64) -> Vec<i64> {
    table_by(last, |heap| within(amounts, heap - 1))
}

pub fn wins_are_xored(amounts: &[i64], last: i64) -> Vec<i64> {
    right(amounts, last)
        .iter()
        .map(|&value| value.min(1))
        .collect()
}

pub fn one_short(amounts: &[i64], last: i64) -> Vec<i64> {
    in_array(10_000, &right(amounts, last)).to_vec()
}

/// Wrong ways to fill the table, each with the name of the fixture that defeats it. They are for
/// problems whose input gives the amounts.
pub const WRONG_TABLES: [(&str, Table); 6] = [
    ("whole_heap_is_no_move", whole_heap_is_no_move),
    ("wins_are_xored", wins_are_xored),
    ("largest_heap", one_short),
    ("amounts_are_sorted", |amounts, last| {
        table_by(last, |heap| until_too_large(amounts, heap))
    }),
    ("period_is_least_plus_most", |amounts, last| {
        let period = amounts.iter().min().unwrap() + amounts.iter().max().unwrap();
        let values = right(amounts, last);
        (0..=last)
            .map(|heap| values[(heap % period) as usize])
            .collect()
    }),
    ("values_fit_64_bits", |amounts, last| {
        let mut values = Vec::new();
        for heap in 0..=last {
            let bit = |take| 1_u64.wrapping_shl(values[(heap - take) as usize] as u32);
            let options = within(amounts, heap).fold(0, |bits, take| bits | bit(take));
            values.push(i64::from(options.trailing_ones()));
        }
        values
    }),
];

pub fn wins(table: Table, amounts: &[i64], heaps: &[i64]) -> bool {
    let values = table(amounts, *heaps.iter().max().unwrap());
    xor(heaps.iter().map(|&heap| values[heap as usize])) != 0
}

/// Reads a length, and then that many numbers.
pub fn take_list(numbers: &mut impl Iterator<Item = i64>) -> Vec<i64> {
    let length = numbers.next().unwrap();
    numbers.take(length as usize).collect()
}

/// Amounts and heaps: all the smallest, and then random ones.
pub fn small_games() -> Vec<(Vec<i64>, Vec<i64>)> {
    let mut games = Vec::new();
    for amounts in all_lists(2, 1, 3) {
        games.extend(
            all_lists(2, 1, 3)
                .into_iter()
                .map(|heaps| (amounts.clone(), heaps)),
        );
    }
    let mut random = Random::new(1);
    games.extend((0..80).map(|_| (random.list(4, 1, 8), random.list(3, 0, 16))));
    games
}
