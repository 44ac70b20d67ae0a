//! The time and memory limits that apply when no flag gives them.

use crate::{assert_says, Home};

const EMPTY_CASE: [(&str, &str); 2] = [("c/1.in", ""), ("c/1.out", "")];

/// A program that uses so many seconds of CPU time.
fn burning(seconds: f64) -> String {
    format!("import time\nwhile time.process_time() < {seconds}: pass")
}

#[test]
fn the_result_names_the_limits_and_where_they_come_from() {
    let home = Home::with(&[], &EMPTY_CASE);
    // A command's language shows in the names of its files.
    for (problem, file, limits) in [
        ("1730", "a.cpp", "1 s and 512 MiB (the judge's)"),
        ("1730", "a.py", "1 s and 512 MiB (the judge's)"),
        ("abc255_g", "a.cpp", "4 s and 1024 MiB (the judge's)"),
        (
            "codeforces_marbles",
            "a.java",
            "0.5 s and 1024 MiB (the judge's)",
        ),
        (
            "hackerrank_towers_again",
            "a.py",
            "10 s and 512 MiB (the judge's)",
        ),
        (
            "poj_find_the_winning_move",
            "a.c",
            "3 s and 32 MiB (the judge's)",
        ),
        (
            "poj_find_the_winning_move",
            "a.java",
            "9 s (the judge's) and 512 MiB (assumed)",
        ),
        (
            "poj_find_the_winning_move",
            "a.py",
            "15 s and 512 MiB (assumed)",
        ),
        ("292", "a.cpp", "2 s and 1024 MiB (assumed)"),
        ("292", "a.js", "4 s and 1024 MiB (assumed)"),
        ("nim_piles", "a.py", "10 s and 512 MiB (assumed)"),
        (
            "1730 --time-limit 3",
            "a.py",
            "3 s (as given) and 512 MiB (the judge's)",
        ),
    ] {
        let run = home.judge_command(&format!("test {problem} --dir c"), &format!("true {file}"));
        assert_says(&run, 0, &[&format!("limits: {limits}\n")]);
    }

    let json = home.judge_command("test 1730 --dir c --json --memory-limit 9", "true");
    let fields = r#""limits":{"time":1,"time_from":"judge","mebibytes":9,"memory_from":"flag"}"#;
    assert_says(&json, 0, &[fields]);
    let csv = home.judge_command("test 1730 --dir c --csv", "true");
    assert!(
        csv.stderr.contains("1 s and 512 MiB (the judge's)"),
        "{csv:?}"
    );
}

#[test]
fn the_judges_limits_are_enforced() {
    let home = Home::with(&[], &EMPTY_CASE);
    let hoard = "dd if=/dev/zero of=/dev/null bs=50000000 count=1";
    let large = home.judge_command("test poj_find_the_winning_move --dir c", hoard);
    assert_says(&large, 1, &["MLE", "32 MiB (the judge's)"]);

    home.0.write("slow.py", burning(0.7));
    let slow = home.judge("test codeforces_marbles slow.py --dir c");
    assert_says(
        &slow,
        1,
        &["TLE", "0.5 s (the judge's)", "Codeforces offers PyPy"],
    );
    let no_pypy = home.judge("test 292 slow.py --dir c --time-limit 0.5");
    assert!(
        no_pypy.stdout.contains("TLE") && !no_pypy.stdout.contains("PyPy"),
        "{no_pypy:?}"
    );
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn time_that_goes_to_other_programs_is_not_charged() {
    let home = Home::with(&[], &EMPTY_CASE);
    assert_says(
        &home.judge_command("test --dir c --time-limit 1", "sleep 1.2"),
        0,
        &["AC"],
    );

    // It runs for a fifth of the time, as on a very busy machine, and so for longer than a program
    // that only waits is allowed.
    let starved = "import time
while time.process_time() < 0.4:
    start = time.process_time()
    while time.process_time() < start + 0.02: pass
    time.sleep(0.08)";
    home.0.write("starved.py", starved);
    if cfg!(target_os = "linux") {
        let run = home.judge("test starved.py --dir c --time-limit 0.5");
        assert_says(&run, 0, &["AC"]);
    }
}

#[test]
fn the_users_settings_for_debugging_do_not_reach_a_program() {
    let program = "import sys; sys.exit(sys.flags.optimize or sys.stdout.write_through)";
    let home = Home::with(&[], &[&EMPTY_CASE[..], &[("mine.py", program)]].concat());
    let mut judge = home.command("test mine.py --dir c");
    judge.envs([("PYTHONUNBUFFERED", "1"), ("PYTHONOPTIMIZE", "1")]);
    assert_says(&crate::common::pipe(&mut judge, ""), 0, &["AC"]);
}
