//! The seeded cases that `judge test` adds to the fixtures, and the report on many failures.

use crate::common::*;
use crate::{assert_says, Home};

#[test]
fn a_class_meets_every_input_where_there_are_few() {
    let class = "def divisorGame(n): return n % 2 == 0 and n != 992";
    let home = Home::with(&["divisor_game"], &[("mine.py", class)]);
    assert_says(
        &home.judge("test 1025 mine.py"),
        1,
        &["WA ", "input: 992\n"],
    );
}

#[test]
fn the_report_leads_with_the_smallest_failure_and_counts_most_others() {
    let class = "def divisorGame(n): return n % 2 == 0 and n % 7 != 0";
    let home = Home::with(&["divisor_game"], &[("mine.py", class)]);
    let run = home.judge("test 1025 mine.py");
    let inputs = run
        .stdout
        .lines()
        .filter_map(|line| line.trim().strip_prefix("input: "));
    assert_eq!(Vec::from_iter(inputs), ["14", "28", "42"], "{run:?}");
    assert_says(&run, 1, &[" more: ", " WA)\n"]);
}

#[test]
fn the_cases_are_the_same_on_every_run_and_can_be_printed() {
    let home = Home::with(&["atcoder_deque"], &[]);
    let reports = ["1", "3"].map(|jobs| {
        let run = home.judge_command(&format!("test dp_l --json --jobs {jobs}"), "cksum");
        let details = run.stdout.split("\"detail\":").skip(1);
        Vec::from_iter(details.map(|rest| rest.lines().next().unwrap().to_owned()))
    });
    assert_eq!(reports[0], reports[1]);

    // Each failure shows the checksum of its input, and a long one the command that prints it.
    let recipes = reports[0].iter().filter_map(|detail| {
        let command = detail.split_once("input: judge ")?.1.split('"').next()?;
        Some((detail, command))
    });
    let recipes = Vec::from_iter(recipes);
    assert!(
        recipes.iter().any(|recipe| recipe.1.contains("--case")),
        "{recipes:?}"
    );
    for (detail, command) in recipes {
        let input = home.judge(command).success();
        let sum = pipe(&mut std::process::Command::new("cksum"), input).success();
        assert!(detail.contains(sum.split(' ').next().unwrap()), "{detail}");
    }
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn larger_cases_are_not_run_once_smaller_ones_keep_passing_a_limit() {
    let class = "def divisorGame(n):\n    while n in range(110, 120): pass\n    return n % 2 == 0";
    let home = Home::with(&["divisor_game"], &[("mine.py", class)]);
    let run = home.judge("test 1025 mine.py --time-limit 0.5");
    assert_says(&run, 1, &["TLE", "input: 110\n", "more were not run"]);
}
