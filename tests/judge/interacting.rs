//! Programs that talk to an interactor.

use crate::common::{pipe, Run};
use crate::{assert_says, Home};

/// Asks for the double of each number up to the case's, and writes how many it asked for.
const INTERACTOR: &str = r#"for n in $(seq $(cat "$1")); do
    echo $n; read reply || exit 8
    [ "$reply" = $((2 * n)) ] || { echo -1; echo "$reply is no double of $n" >&2; exit 1; }
done
echo 0; echo $n > "$2""#;
const RIGHT: &str = "while read n && [ $n -gt 0 ]; do echo $((2 * n)); done";

fn home() -> Home {
    let files = [
        ("cases/1.in", "30"),
        ("interactor.sh", INTERACTOR),
        ("generator.sh", "echo $2"),
        (
            "right.py",
            "while n := int(input()): print(2 * n, flush=True)",
        ),
        ("no_flush.c", NO_FLUSH),
    ];
    Home::with(&[], &files)
}

const NO_FLUSH: &str = r#"#include <stdio.h>
int main() { int n; while (scanf("%d", &n) == 1 && n) printf("%d\n", 2 * n); }"#;

fn judge(home: &Home, line: &str, flags: &[&str]) -> Run {
    let mut judge = home.command(line);
    pipe(
        judge.args(["--interactor", "sh interactor.sh"]).args(flags),
        "",
    )
}

fn test(program: &str, seconds: &str) -> Run {
    judge(
        &home(),
        "test --dir cases",
        &["--command", program, "--time-limit", seconds],
    )
}

#[test]
fn a_right_program_passes_with_no_answer_file() {
    assert_says(
        &judge(&home(), "test right.py --dir cases", &[]),
        0,
        &["1 of 1"],
    );
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn an_illegal_move_is_wrong_whatever_the_program_does_next() {
    let shown = [
        "WA ",
        "7 is no double of 1",
        "judge: 1\n",
        "you:   7\n",
        "judge: -1\n",
    ];
    for next in ["exit 0", "read n; exit 3"] {
        assert_says(&test(&format!("read n; echo 7; {next}"), "60"), 1, &shown);
    }
    assert_says(&test("read n; echo 7; sleep 60", "2"), 1, &shown);
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "slow: .ci/run runs it"]
fn pausing_judge_in_a_conversation_is_no_time_out() {
    // The program's parent is the supervisor, whose parent is `judge`.
    let pause = "read _ _ _ judge _ < /proc/$PPID/stat; kill -STOP $judge";
    let program = format!("{pause}; (sleep 5; kill -CONT $judge) >&2 & {RIGHT}");
    assert_says(&test(&program, "1"), 0, &["AC"]);
}

#[test]
fn a_program_that_leaves_early_is_judged_by_how_it_ended() {
    assert_says(&test("read n", "60"), 1, &["WA ", "judge: 1\n"]);
    assert_says(
        &test("read n; echo clue >&2; exit 3", "60"),
        1,
        &["RE ", "| clue"],
    );
    assert_says(
        &test(&format!("{RIGHT}; exit 3"), "60"),
        1,
        &["RE ", "(41 more lines)"],
    );
}

#[test]
fn a_program_that_does_not_flush_runs_out_of_time_with_a_hint() {
    let run = judge(&home(), "test no_flush.c --dir cases --time-limit 0.5", &[]);
    assert_says(&run, 1, &["TLE", "hint: ", "flush"]);
}

#[test]
fn a_flood_from_either_side_ends() {
    let home = home();
    let flood = |interactor, program| {
        let mut judge = home.command("test --dir cases --output-limit 1 --time-limit 0.5");
        pipe(
            judge.args(["--interactor", interactor, "--command", program]),
            "",
        )
    };
    assert_says(
        &flood("sh -c 'cat > /dev/null'", "cat /dev/zero"),
        1,
        &["OLE", "\\0\\0..."],
    );
    assert_says(
        &flood("sh -c yes", "sleep 60"),
        2,
        &["the interactor failed"],
    );
}

#[test]
fn a_broken_interactor_is_no_verdict_on_the_program() {
    for (interactor, said) in [
        ("sh -c 'exit 3'", "interactor failed"),
        ("./missing", "cannot run"),
    ] {
        let home = home();
        let mut judge = home.command("test --dir cases");
        let run = pipe(
            judge.args(["--interactor", interactor, "--command", RIGHT]),
            "",
        );
        assert_says(&run, 2, &[said]);
    }
    assert_says(&test("./missing", "60"), 2, &["cannot run ./missing"]);
}

#[test]
fn a_checker_judges_what_the_interactor_wrote() {
    let home = home();
    let checker = r#"sh -c 'cmp "$1" "$2"'"#;
    for (answer, status) in [("30\n", 0), ("31\n", 1)] {
        home.0.write("cases/1.out", answer);
        let run = judge(
            &home,
            "test --dir cases",
            &["--command", RIGHT, "--checker", checker],
        );
        assert_says(&run, status, &[]);
    }
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn stress_needs_no_brute_force_beside_an_interactor() {
    let stress = |program| {
        judge(
            &home(),
            "stress --runs 12",
            &["--gen", "sh generator.sh", "--command", program],
        )
    };
    assert_says(&stress(RIGHT), 0, &["12 inputs passed"]);
    let found = stress("while read n && [ $n -gt 0 ]; do echo $((2 * n % 10)); done");
    assert_says(&found, 1, &["Input:\n5\n", "judge: 5\n", "you:   0\n"]);
    assert!(!found.stdout.contains("Expected"), "{found:?}");
}

#[test]
fn with_no_checker_what_the_interactor_wrote_is_compared_with_the_answer() {
    let home = home();
    for (answer, status, said) in [("30\n", 0, "1 of 1"), ("31\n", 1, "expected \"31\"")] {
        home.0.write("cases/1.out", answer);
        let run = judge(&home, "test --dir cases", &["--command", RIGHT]);
        assert_says(&run, status, &[said]);
    }
}

#[test]
fn an_interactors_points_leave_the_verdict_to_the_answer_file() {
    let home = home();
    let scoring = |points: u32| {
        home.0.write(
            "interactor.sh",
            format!("{INTERACTOR}; echo points {points} >&2; exit 7"),
        );
        judge(&home, "test --dir cases", &["--command", RIGHT])
    };
    assert_says(&scoring(0), 1, &["WA "]);
    assert_says(&scoring(9), 2, &["how many are full"]);
    home.0.write("cases/1.out", "30\n");
    assert_says(&scoring(9), 0, &["1 of 1"]);
}
