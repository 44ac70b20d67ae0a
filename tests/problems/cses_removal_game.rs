use crate::harness::*;
use crate::shared::coin_row::*;
use std::collections::HashSet;

fn problem() -> Problem {
    Problem::new("cses_removal_game")
}

#[test]
fn follows_the_rules() {
    problem().follows_the_rules(few_counted_rows(), |solved| totals(solved).0);
}

#[test]
fn generated_rows_have_ties_zeros_and_extremes() {
    let rows = Vec::from_iter(problem().samples(70).map(|input| after_count(&input)));
    for wanted in [-1_000_000_000, 0, 1_000_000_000] {
        assert!(rows.iter().any(|row| row.contains(&wanted)), "{wanted}");
    }
    assert!(rows.concat().iter().all(|coin| coin.abs() <= 1_000_000_000));
    let has_ties = |row: &Vec<i64>| HashSet::<&i64>::from_iter(row).len() * 2 < row.len();
    assert!(rows.iter().any(|row| row.len() > 10 && has_ties(row)));
}

#[test]
fn knows_the_judges_limits() {
    problem().is_outside_the_judges_rules(&["1\n1000000001", &counted(&[1; 5001])]);
}

#[test]
fn defeats_wrong_ideas() {
    let problem = problem();
    let play = |input: &str, lead| first_total(&after_count(input), lead);
    let defeats = |name, lead| problem.defeats(name, |input| play(input, lead));
    for (name, lead) in GREED {
        defeats(name, lead);
    }
    defeats("lead_is_never_negative", never_behind);
    defeats("lead_in_32_bits", in_32_bits);
    defeats("infinity_is_too_small", small_infinity);
    problem.defeats("total_beyond_32_bits", |input| play(input, lead) as i32);
    problem.defeats("sum_and_lead_are_halved_apart", |input| {
        after_count(input).iter().sum::<i64>() / 2 + lead(&after_count(input)) / 2
    });
    problem.defeats_at_scale("array_one_short", |input| {
        play(input, |row| lead(in_array(4999, row)))
    });
}

/// An interval whose lead is 0 is searched again each time.
fn zero_means_unknown(row: &[i64], start: usize, end: usize, memo: &mut [Vec<i64>]) -> i64 {
    step();
    if start < end && memo[start][end] == 0 {
        let after_left = zero_means_unknown(row, start + 1, end, memo);
        let after_right = zero_means_unknown(row, start, end - 1, memo);
        memo[start][end] = best(&row[start..end], after_left, after_right);
    }
    memo[start][end]
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn defeats_slow_ideas() {
    problem().defeats_at_scale("zero_means_unknown", |input| {
        first_total(&after_count(input), |row| {
            let mut memo = vec![vec![0; row.len() + 1]; row.len() + 1];
            zero_means_unknown(row, 0, row.len(), &mut memo)
        })
    });
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "fills up to 2 GiB: run it with `-- --ignored heaviest`"]
fn survives_its_heaviest_input() {
    // The first player takes the even coins.
    answers_in_2_gib("cses_removal_game", "2500000050000000", |input| {
        writeln!(input, "100000000");
        input.rising(100_000_000);
    });
}
