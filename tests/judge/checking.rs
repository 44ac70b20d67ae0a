//! Checkers and validators.

use crate::common::folder::Folder;
use crate::common::{pipe, Run};
use crate::{assert_says, try_on, Home};

/// A case whose answer is `right`, and the command of a checker that runs `script`.
fn case_with(right: &str, script: &str) -> (Folder, String) {
    let folder = Folder::with(&[("1.in", "question"), ("1.ans", right), ("check.sh", script)]);
    let checker = format!("sh '{}/check.sh'", folder.text());
    (folder, checker)
}

#[test]
fn a_checker_follows_testlibs_convention() {
    let script = r#"echo "$(cat "$1") $(cat "$2") $(cat "$3")" >&2; exit $(cat "$2")"#;
    let (folder, checker) = case_with("0", script);
    for (code, status) in [
        (0, 0),
        (1, 1),
        (2, 1),
        (3, 2),
        (5, 1),
        (7, 1),
        (8, 1),
        (50, 1),
        (150, 1),
    ] {
        let run = try_on(&folder, &format!("echo {code}"), &["--checker", &checker]);
        let remark = format!("question {code} 0");
        assert_says(&run, status, &[if code == 0 { "1 of 1" } else { &remark }]);
    }
}

#[test]
fn a_validator_follows_kattiss_convention() {
    let script = r#"code=$(cat); echo "$(cat "$1") $code $(cat "$2")" > "$3"judgemessage.txt
        exit $code"#;
    let (folder, validator) = case_with("42", script);
    for (code, status, said) in [
        (42, 0, "1 of 1"),
        (43, 1, "question 43 42"),
        (0, 2, "checker failed"),
    ] {
        let run = try_on(
            &folder,
            &format!("echo {code}"),
            &["--validator", &validator],
        );
        assert_says(&run, status, &[said]);
    }
}

#[test]
fn a_broken_checker_is_no_verdict_on_the_program() {
    for (script, said) in [
        (
            "echo no such file >&2; exit 2",
            ["rejects the answer itself too", "no such file"],
        ),
        ("kill -SEGV $$", ["checker", "1.in"]),
        (
            "cmp -s \"$2\" \"$3\" || kill -ABRT $$",
            ["checker failed", "1.in"],
        ),
    ] {
        let (folder, checker) = case_with("answer", script);
        assert_says(
            &try_on(&folder, "echo other", &["--checker", &checker]),
            2,
            &said,
        );
    }
}

#[test]
fn a_cases_name_is_escaped_in_errors() {
    let folder = Folder::with(&[("a\x1B[2J.in", ""), ("a\x1B[2J.out", "")]);
    let broken = try_on(&folder, "cat", &["--checker", "sh -c 'exit 3'"]);
    std::os::unix::fs::symlink("nowhere", folder.join("b\x1B.in")).unwrap();
    for run in [broken, try_on(&folder, "cat", &[])] {
        assert_says(&run, 2, &["\\u{1b}"]);
        assert!(!run.stderr.contains('\x1B'), "{run:?}");
    }
}

/// The status of judging a program that prints `output`, and what was said.
fn checked(answer: &str, output: &str, flag: &str, script: &str) -> Run {
    let (folder, checker) = case_with(answer, script);
    try_on(&folder, &format!("echo {output}"), &[flag, &checker])
}

#[test]
fn a_partial_score_is_wrong_whatever_status_it_exits_with() {
    let partly = r#"cmp -s "$2" "$3" && exit 0
        echo "partially correct ($(cat "$2")) some of it" >&2; exit $(cat "$2")"#;
    for score in ["0", "3", "5", "42", "137"] {
        let run = checked("100\n", score, "--checker", partly);
        assert_says(&run, 1, &["WA  1", "partially correct"]);
    }
}

#[test]
fn points_are_full_if_the_answer_scores_the_same() {
    let scores = r#"case $(cat "$2") in best|tie) p=100;; half) p=50;; "") exit 2;; *) p=0;; esac
        echo "points $p" >&2; exit 7"#;
    assert_says(&checked("best", "tie", "--checker", scores), 0, &["1 of 1"]);
    let half = checked("best", "half", "--checker", scores);
    assert_says(&half, 1, &["the answer scores 100", "points 50"]);
    // Here a wrong output scores what the answer file does, which must not pass for full marks.
    for output in ["wrong", "best"] {
        let blind = checked("a hint", output, "--checker", scores);
        assert_says(&blind, 2, &["how many are full"]);
    }
}

#[test]
fn an_answer_file_need_not_be_a_right_output() {
    let testlib = r#"grep -q right "$2" || { echo wrong answer no >&2; exit 1; }"#;
    let kattis = "grep -q right && exit 42; exit 43";
    for (flag, script) in [("--checker", testlib), ("--validator", kattis)] {
        for answer in ["", "a hint"] {
            assert_says(&checked(answer, "right", flag, script), 0, &["1 of 1"]);
            assert_says(&checked(answer, "wrong", flag, script), 1, &["WA  1"]);
        }
    }
}

const WANTS_FLAGS: &str =
    "import sys\nsys.exit(42 if sys.argv[3][-1] == '/' and sys.argv[4:] == sys.stdin.read().split() else 43)";

#[test]
#[ignore = "slow: .ci/run runs it"]
fn a_validators_flags_follow_its_paths_and_it_may_be_a_folder() {
    let files = [
        ("c/1.in", ""),
        ("c/1.ans", ""),
        ("my validator/check.py", WANTS_FLAGS),
        ("my validator/helper.py", "UNUSED = 1"),
        ("scripted/build", ""),
    ];
    let home = Home::with(&[], &files);
    let validate = |validator: &str, flags: &str| {
        let mut judge = home.command("test --dir c");
        let program = format!("echo {flags}");
        let line = format!("{validator} {flags}");
        pipe(
            judge.args(["--command", &program, "--validator", line.trim()]),
            "",
        )
    };
    for validator in [
        "'my validator'",
        "'my validator/check.py'",
        "python3 -B 'my validator/check.py'",
    ] {
        for flags in ["", "float_tolerance 1e-3", "own_flag"] {
            assert_says(&validate(validator, flags), 0, &["1 of 1"]);
        }
    }
    assert_says(&validate("scripted", ""), 2, &["does not take"]);
}

#[test]
fn an_interactive_validator_is_taken_and_never_mistaken_for_another() {
    let doubles = r#"for n in 1 2 3; do echo $n; read reply; [ "$reply" = $((2 * n)) ] || exit 43
        done; exit 42"#;
    let (folder, validator) = case_with("", doubles);
    let times = |factor| format!("for turn in 1 2 3; do read n; echo $(({factor} * n)); done");
    let interactive = ["--validator", &validator, "--interactive"];
    assert_says(&try_on(&folder, &times(2), &interactive), 0, &["1 of 1"]);
    assert_says(&try_on(&folder, &times(3), &interactive), 1, &["WA  1"]);
    for flag in ["--validator", "--interactor"] {
        let run = try_on(&folder, &times(2), &[flag, &validator]);
        assert_says(&run, 2, &["--interactive"]);
    }

    // One that merely prints its ruling is not interactive.
    let chatty = checked(
        "",
        "wrong",
        "--validator",
        "cat > /dev/null; echo no; exit 43",
    );
    assert_says(&chatty, 1, &["WA  1"]);
}

#[test]
fn a_tolerance_that_would_pass_anything_is_refused() {
    let (folder, _) = case_with("0.9", "");
    for tolerance in ["1e6", "1", "inf", "nan", "-1"] {
        let run = try_on(&folder, "echo 0.5", &["--tolerance", tolerance]);
        assert_says(&run, 2, &["below 1"]);
    }
}
