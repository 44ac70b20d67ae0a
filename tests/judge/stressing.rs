//! `judge stress`.

use crate::common::*;
use crate::{assert_says, section, Home};
use std::collections::HashSet;

const GREEDY: &str = "read n; read row; echo $row | awk '{ l = 1; r = NF; s = 1
    while (l <= r) { x = $l + 0 >= $r + 0 ? $(l++) : $(r--); lead += s * x; s = -s }
    printf \"%.0f\\n\", lead; print \"clue\" > \"/dev/stderr\" }'";

#[test]
fn a_fixture_that_fails_comes_first_and_is_shrunk() {
    let home = Home::with(&["atcoder_deque"], &[]);
    let found = home.judge_command("stress dp_l --runs 1 --seconds 120", GREEDY);
    assert_says(
        &found,
        1,
        &["WA  atcoder_deque", "| clue", "Shrunk from: the fixture"],
    );
    let input = section(&found, "Input");
    assert!(input.split_whitespace().count() <= 1 + 5, "{input}");
    check("atcoder_deque", input, section(&found, "Expected"));
    assert_ne!(section(&found, "Expected"), section(&found, "Your output"));
}

#[test]
fn a_mistake_that_no_fixture_shows_is_found_by_fresh_and_varied_inputs() {
    let home = Home::with(&["nim_game"], &[]);
    let heaps = fixtures("nim_game")
        .into_iter()
        .map(|case| String::from_utf8(case.1).unwrap());
    let known = join(heaps.map(|heap| heap.trim().to_owned()), "|");
    let knows_only =
        |more: &str| format!("read n; case $n in {known}{more}) echo $n | ./nim_game;; esac");
    let fresh = home.judge_command("stress 292 --seconds 120", &knows_only(""));
    assert_says(&fresh, 1, &["Shrunk from: judge gen nim_game --seed "]);
    let varied = home.judge_command("stress 292 --size 8 --seconds 120", &knows_only("|[1-8]"));
    assert_says(&varied, 1, &["Shrunk from: a variation of the fixture"]);
}

#[test]
fn crashes_and_time_outs_are_shrunk_too() {
    let home = Home::with(&["atcoder_deque"], &[]);
    let crash = "read n; [ $n -le 3 ] || exit 9; (echo $n; cat) | ./atcoder_deque";
    let crash = home.judge_command("stress dp_l --seconds 120", crash);
    assert_says(
        &crash,
        1,
        &["RE  ", "Input:\n4\n1 1 1 1\n", "Your output:\n(nothing)"],
    );
    let slow = home.judge_command("stress dp_l --time-limit 0.05 --seconds 120", "sleep 60");
    assert_says(&slow, 1, &["TLE ", "Input:\n1\n1\n"]);
}

#[test]
fn lists_within_cases_are_shrunk() {
    let never_resets = "read t; x=0; while read n && read heaps; do
        for heap in $heaps; do x=$((x ^ heap)); done
        [ $x = 0 ] && echo second || echo first; done";
    let home = Home::with(&["cses_nim_game_i"], &[]);
    let found = home.judge_command("stress 1730 --seconds 120", never_resets);
    assert_says(&found, 1, &["Input:\n2\n1\n1\n1\n1\n\n"]);
}

#[test]
fn a_failure_is_saved_but_never_over_a_file() {
    let home = Home::with(&["nim_game"], &[("cases/nim_game_5.out", "mine")]);
    for saved in ["nim_game_5_2", "nim_game_5_3"] {
        assert_says(
            &home.judge_command("stress 292 --seed 5 --save cases", "echo maybe"),
            1,
            &[saved],
        );
        let read = |ending| home.read(&format!("cases/{saved}.{ending}"));
        assert_eq!([read("in"), read("out")], ["1\n", "true\n"]);
    }
    assert_eq!(home.read("cases/nim_game_5.out"), "mine");
    assert_says(
        &home.judge_command("test 292 --dir cases", "./nim_game"),
        0,
        &["2 of 2"],
    );
}

#[test]
fn the_search_ends_as_asked_and_says_when_it_tried_little() {
    let home = Home::with(&["nim_game"], &[]);
    let right = home.judge_command("stress 292 --runs 120", "./nim_game");
    assert_says(
        &right,
        0,
        &["120 inputs passed", "up to size 2147483647", " fixtures."],
    );
    assert!(!right.stdout.contains("few"), "{right:?}");
    assert_says(
        &home.judge_command("stress 292 --seconds 0.001", "./nim_game"),
        0,
        &["few inputs"],
    );
    assert_says(
        &home.judge_command("stress 292", "./missing"),
        2,
        &["cannot run ./missing"],
    );
    assert_says(&home.judge("stress nim_game"), 2, &["--command"]);
}

/// A problem of one's own: the input is a list of numbers, and the answer is their count.
const OWN: [(&str, &str); 4] = [
    (
        "generator.sh",
        "[ $(($1 % 29)) = 0 -o $2 -gt 8 ] && echo 0; seq $1 $(($1 + $2 - 1))",
    ),
    ("slow.sh", "wc -l"),
    ("mine.sh", "grep -c '[1-9]'"),
    ("hangs.sh", "n=$(wc -l); [ $n -le 9 ] || sleep 60; echo $n"),
];

fn stress_own(home: &Home, line: &str, brute: &str, mine: &str) -> Run {
    let mut judge = home.command(line);
    pipe(
        judge.args([
            "--gen",
            "sh generator.sh",
            "--brute",
            brute,
            "--command",
            mine,
        ]),
        "",
    )
}

#[test]
fn a_problem_of_ones_own_is_looked_for_again_at_smaller_sizes() {
    let home = Home::with(&[], &OWN);
    let found = stress_own(
        &home,
        "stress --seconds 120 --save cases",
        "sh slow.sh",
        "sh mine.sh",
    );
    assert_says(
        &found,
        1,
        &["Made by: sh generator.sh ", "Saved as cases/case_"],
    );
    assert!(
        section(&found, "Input").lines().count() <= 1 + 4,
        "{found:?}"
    );
    let right = stress_own(&home, "stress --runs 30", "sh slow.sh", "wc -l");
    assert_says(&right, 0, &["30 inputs passed", "up to size 100."]);
    assert_says(
        &stress_own(&home, "stress", "false", "wc -l"),
        2,
        &["false failed"],
    );
    assert_says(
        &home.judge_command("stress --brute cat", "cat"),
        2,
        &["--gen"],
    );
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn a_brute_force_is_spared_the_sizes_that_it_cannot_answer() {
    let run = stress_own(
        &Home::with(&[], &OWN),
        "stress --runs 30",
        "sh hangs.sh",
        "wc -l",
    );
    assert_says(
        &run,
        0,
        &["29 inputs passed", "1 more were too large to answer"],
    );
}

#[test]
fn a_brute_force_that_crashes_on_larger_sizes_is_shown() {
    let crashes = "n=$(wc -l); [ $n -le 9 ] && echo $n || { echo clue >&2; false; }";
    let run = stress_own(&Home::with(&[], &OWN), "stress --runs 30", crashes, "wc -l");
    assert_says(
        &run,
        0,
        &["and size 16", "clue", "up to size 8.", "held to 8"],
    );
}

#[test]
fn a_bad_generator_is_blamed_and_the_program_is_not() {
    let home = Home::with(
        &["atcoder_deque"],
        &[("generator.sh", "echo 2; echo 2 5 2")],
    );
    for (line, flags) in [
        ("stress dp_l", &["--command", "./atcoder_deque"][..]),
        (
            "stress dp_l",
            &["--command", "./atcoder_deque", "--brute", "echo 1"],
        ),
        ("gen dp_l --count 2 --dir set", &[]),
        ("gen dp_l", &[]),
    ] {
        let run = pipe(
            home.command(line)
                .args(["--gen", "sh generator.sh"])
                .args(flags),
            "",
        );
        assert_says(
            &run,
            2,
            &[
                "the generator sh generator.sh printed a bad input",
                "line 2",
            ],
        );
        assert_eq!(run.stdout, "");
    }
    assert!(!home.0.join("set").exists());
}

#[test]
fn a_brute_force_replaces_our_solution() {
    let home = Home::with(&["nim_game"], &[]);
    let mut judge = home.command("stress 292 --command ./nim_game --seconds 120");
    let found = pipe(judge.args(["--brute", "echo true"]), "");
    assert_says(&found, 1, &["Input:\n4\n", "Expected:\ntrue\n"]);
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn a_brute_force_that_grows_slow_meets_no_larger_size() {
    let slow = "n=$(wc -l); [ $n -le 9 ] || sleep 1.1; echo $n";
    let run = stress_own(
        &Home::with(&[], &OWN),
        "stress --runs 60 --time-limit 60",
        slow,
        "wc -l",
    );
    assert_says(&run, 0, &["60 inputs passed", "up to size 16."]);
}

#[test]
fn every_input_is_tried_where_there_are_few() {
    let home = Home::with(&["guess_number_ii"], &[]);
    let right = home.judge_command("stress 375 --seconds 120", "./guess_number_ii");
    assert_says(&right, 0, &["200 inputs passed", "every input"]);
    let part = home.judge_command("stress 375 --runs 9", "./guess_number_ii");
    assert_says(&part, 0, &["9 inputs passed", "There are 200 in all"]);
    let one_off = "read n; [ $n = 151 ] || echo $n | ./guess_number_ii";
    let found = home.judge_command("stress 375 --seconds 120", one_off);
    assert_says(&found, 1, &["Input:\n151\n"]);
}

#[test]
fn inputs_are_distinct_and_mostly_of_middling_size() {
    let home = Home::with(&["atcoder_deque"], &[]);
    let logs = "read n; read row; echo $n $row >> log; echo $n $row | ./atcoder_deque";
    let run = home.judge_command("stress dp_l --runs 100 --size 500", logs);
    assert_says(&run, 0, &["100 inputs passed", "up to size 500 "]);

    let log = home.read("log");
    let inputs: HashSet<&str> = log.lines().skip(fixtures("atcoder_deque").len()).collect();
    assert_eq!(inputs.len(), 100);
    let is_middling = |input: &&&str| (7..=64).contains(&(input.split(' ').count() - 1));
    assert!(inputs.iter().filter(is_middling).count() > 50, "{log}");
}

#[test]
fn a_generator_that_repeats_itself_is_counted_truly() {
    let home = Home::with(&[], &[("generator.sh", "echo $(($1 % 7))")]);
    let run = stress_own(&home, "stress --runs 50", "cat", "cat");
    assert_says(&run, 0, &["7 inputs passed", "only repeated itself"]);
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn a_slow_brute_force_still_meets_a_hundred_inputs() {
    let home = Home::with(&[], &[("generator.sh", "echo $1")]);
    let run = stress_own(&home, "stress", "sleep 0.06; cat", "cat");
    assert_says(&run, 0, &["100 inputs passed"]);
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn a_failure_that_needs_a_long_input_is_shrunk_to_just_that() {
    let home = Home::with(&["atcoder_deque"], &[]);
    let short_array = "read n; [ $n -le 100 ] || exit 9; (echo $n; cat) | ./atcoder_deque";
    let found = home.judge_command("stress dp_l --seconds 120", short_array);
    assert_eq!(
        section(&found, "Input"),
        format!("101\n{}", join([1; 101], " "))
    );
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn a_mistake_that_needs_extreme_values_is_found() {
    let home = Home::with(&["atcoder_deque"], &[]);
    let slip =
        "[ $n = 61 ] && [ $(echo $row | tr ' ' '\\n' | grep -cx 1000000000) = 61 ] && exit 9";
    let program = format!("read n; read row; {slip}; echo $n $row | ./atcoder_deque");
    let found = home.judge_command("stress dp_l --runs 200", &program);
    assert_says(&found, 1, &["RE ", "--case top_61"]);
}
