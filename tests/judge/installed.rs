//! A `judge` that is far from any checkout.

use crate::common::*;
use crate::{assert_says, Home};

#[test]
fn it_carries_the_sources_and_the_fixtures() {
    let home = Home::with(&["nim_game"], &[]);
    for line in ["list", "export can_i_win", "bundle cses_nim_game_i"] {
        assert_eq!(
            home.judge(line).success(),
            judge(&line.split(' ').collect::<Vec<_>>()).success()
        );
    }
    let count = fixtures("nim_game").len();
    assert_says(
        &home.judge("test nim_game"),
        0,
        &[&format!("{count} of {count}")],
    );
    assert_says(
        &home.judge_command("test 292", "echo true"),
        1,
        &["WA  example_loss", "input: 4\n"],
    );
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn it_builds_a_solution_that_was_not_installed() {
    assert_says(
        &Home::with(&[], &[]).judge("test nim_game"),
        0,
        &["AC  nim_game"],
    );
}

#[test]
fn a_users_program_also_meets_the_largest_cases() {
    let home = Home::with(&["atcoder_deque"], &[]);
    assert_says(
        &home.judge_command("test dp_l", "./atcoder_deque"),
        0,
        &["AC"],
    );
    let small_array = "read n; [ $n -le 2999 ] && (echo $n; cat) | ./atcoder_deque";
    let recipe = "input: judge gen atcoder_deque --size max --seed ";
    assert_says(
        &home.judge_command("test dp_l", small_array),
        1,
        &["largest_1", recipe],
    );
}

#[test]
fn gen_writes_a_set_from_small_to_largest_and_never_over_a_file() {
    let home = Home::with(&["atcoder_deque"], &[("set/02.ans", "mine")]);
    assert_says(
        &home.judge("gen dp_l --count 12 --dir set"),
        0,
        &["12 cases"],
    );
    assert_eq!(home.read("set/02.ans"), "mine");
    let names = ["01", "02_2", "06", "12"];
    let inputs = names.map(|name| home.read(&format!("set/{name}.in")));
    let sizes = inputs
        .clone()
        .map(|input| input.lines().next().unwrap().parse::<u32>().unwrap());
    assert!(
        sizes[0] == 1 && sizes[1] < sizes[2] && sizes[3] == 3000,
        "{sizes:?}"
    );
    check(
        "atcoder_deque",
        &inputs[2],
        home.read("set/06.out").trim_end(),
    );
    assert_says(&home.judge("test dp_l --dir set"), 0, &["12 of 12"]);
    assert_says(&home.judge("gen dp_l --count 12"), 2, &["--dir"]);
}

#[test]
fn up_to_half_of_a_set_are_fixtures_within_the_size() {
    for (problem, size) in [("atcoder_deque", 4), ("nim_game", 1000)] {
        let home = Home::with(&[problem], &[]);
        let line = format!("gen {problem} --count 6 --size {size} --dir set");
        assert_says(&home.judge(&line), 0, &["6 cases"]);
        let inputs = [1, 2, 3, 4, 5, 6].map(|number| home.read(&format!("set/{number}.in")));
        for input in &inputs {
            let first: u64 = input.split_whitespace().next().unwrap().parse().unwrap();
            assert!(first <= size, "{inputs:?}");
        }

        let mut taken = fixtures(problem);
        taken.retain(|fixture| inputs.iter().any(|input| input.as_bytes() == fixture.1));
        // A generated case may happen to be a fixture too.
        assert!(taken.len() >= 3, "{inputs:?}");
        assert!(
            taken.iter().any(|fixture| fixture.2 != taken[0].2),
            "{inputs:?}"
        );
    }
}

#[test]
fn gen_takes_a_generator_and_a_brute_force() {
    let home = Home::with(&[], &[("generator", "echo $1 $2")]);
    let gen = |line: &str, flags: &[&str]| {
        pipe(
            home.command(line)
                .args(["--gen", "sh generator"])
                .args(flags),
            "",
        )
    };
    assert_eq!(gen("gen --seed 3", &[]).success(), "3 10\n");
    let set = gen("gen --count 3 --dir set", &["--brute", "tr ' ' +"]);
    assert_says(&set, 0, &["3 cases"]);
    let files = ["1.in", "2.out", "3.out"].map(|name| home.read(&format!("set/{name}")));
    assert_eq!(files, ["1 1\n", "2+10\n", "3+100\n"]);
    assert_says(&gen("gen --dir set", &[]), 2, &["--brute"]);
    assert_says(
        &gen("gen --dir set", &["--brute", "false"]),
        2,
        &["false failed"],
    );
}
