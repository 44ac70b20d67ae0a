//! Coins in a row: small rows to test, and ways to compute the first player's lead. Only `lead` is
//! right; the others are wrong or too slow.

use crate::harness::*;
use firstmove::games::coin_row::CoinRow;

pub fn small_rows() -> Vec<Vec<i64>> {
    let large = 10_000_000_000;
    [
        all_lists(7, -1, 2),
        random_lists(2000, 16, -9, 9),
        random_lists(300, 16, -large, large),
    ]
    .concat()
}

/// Returns only a few rows, for a problem whose input holds one row and so needs a process for
/// each.
pub fn few_counted_rows() -> Vec<String> {
    let large = 10_000_000_000;
    let rows = [all_lists(4, -1, 1), random_lists(60, 40, -large, large)].concat();
    rows.iter().map(|row| counted(row)).collect()
}

/// The first player's total and the second's, for a row that comes after its length.
pub fn totals(solved: &Solved) -> (i64, i64) {
    let sum: i64 = after_count(solved.case).iter().sum();
    ((sum + solved.score()) / 2, (sum - solved.score()) / 2)
}

#[test]
fn fusion_gives_the_lead_and_the_totals() {
    let problem = Problem::new("atcoder_deque");
    for row in small_rows() {
        let case = counted(&row);
        let solved = problem.solve(&case);
        let fused = CoinRow::from_iter(row);
        assert_eq!(fused.lead(), solved.score(), "{case}");
        assert_eq!(fused.totals(), totals(&solved), "{case}");
    }
}

pub type Lead = fn(&[i64]) -> i64;

/// Fills a DP table over intervals, from short to long. `extend` is given an interval, the result
/// without its left end, and the result without its right end.
pub fn by_intervals<T: Copy>(row: &[i64], empty: T, extend: impl Fn(&[i64], T, T) -> T) -> T {
    let mut results = vec![empty; row.len() + 1];
    for length in 1..=row.len() {
        for (start, interval) in row.windows(length).enumerate() {
            results[start] = extend(interval, results[start + 1], results[start]);
        }
    }
    results[0]
}

pub fn last(row: &[i64]) -> i64 {
    row[row.len() - 1]
}

pub fn best(interval: &[i64], after_left: i64, after_right: i64) -> i64 {
    (interval[0] - after_left).max(last(interval) - after_right)
}

pub fn lead(row: &[i64]) -> i64 {
    by_intervals(row, 0, best)
}

/// Each player takes the left end if `takes_left` says so.
pub fn by_rule(row: &[i64], takes_left: fn(&[i64]) -> bool) -> i64 {
    match row {
        [] => 0,
        [only] => *only,
        [left, rest @ ..] if takes_left(row) => left - by_rule(rest, takes_left),
        [rest @ .., right] => right - by_rule(rest, takes_left),
    }
}

pub fn larger_end(row: &[i64]) -> i64 {
    by_rule(row, |row| row[0] >= last(row))
}

pub fn one_move_ahead(row: &[i64]) -> i64 {
    by_rule(row, |row| row[0] - row[1] >= last(row) - row[row.len() - 2])
}

pub fn odd_places(row: &[i64]) -> i64 {
    by_rule(row, |_| true)
}

pub fn odd_or_even_places(row: &[i64]) -> i64 {
    odd_places(row).max(by_rule(row, |_| false))
}

pub fn against_greed(row: &[i64]) -> i64 {
    by_intervals(row, 0, |interval, after_left, after_right| {
        if (row.len() - interval.len()) % 2 == 0 {
            best(interval, after_left, after_right)
        } else if interval[0] >= last(interval) {
            interval[0] - after_left
        } else {
            last(interval) - after_right
        }
    })
}

pub fn from_any_place(row: &[i64]) -> i64 {
    let mut sorted = row.to_vec();
    sorted.sort_unstable();
    larger_end(&sorted)
}

pub fn never_behind(row: &[i64]) -> i64 {
    by_intervals(row, 0, |row, left, right| best(row, left, right).max(0))
}

pub fn in_32_bits(row: &[i64]) -> i64 {
    by_intervals(row, 0, |row, left, right| {
        (best(row, left, right) as i32).into()
    })
}

pub fn in_single_precision(row: &[i64]) -> i64 {
    by_intervals(row, 0, |row, left, right| {
        best(row, left, right) as f32 as i64
    })
}

/// The best so far starts at a "minus infinity" of -10^9.
pub fn small_infinity(row: &[i64]) -> i64 {
    by_intervals(row, 0, |row, left, right| {
        best(row, left, right).max(-1_000_000_000)
    })
}

pub fn no_memo(row: &[i64]) -> i64 {
    step();
    match row {
        [] => 0,
        _ => best(row, no_memo(&row[1..]), no_memo(&row[..row.len() - 1])),
    }
}

pub fn first_total(row: &[i64], lead: Lead) -> i64 {
    (row.iter().sum::<i64>() + lead(row)) / 2
}

/// Greedy mistakes that apply to every problem on coins in a row, each with the fixture that
/// defeats it.
pub const GREED: [(&str, Lead); 4] = [
    ("always_the_larger_end", larger_end),
    ("one_move_ahead", one_move_ahead),
    ("opponent_is_greedy", against_greed),
    ("odd_or_even_places", odd_or_even_places),
];
