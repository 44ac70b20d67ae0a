//! `judge run`.

use crate::common::*;
use crate::{assert_says, Home};
use std::process::{Command, Stdio};

#[test]
fn a_program_gets_the_streams_and_the_folder_and_gives_its_status() {
    let program = r#"fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    std::fs::write("kept.txt", &text).unwrap();
    print!("{}", text.to_uppercase());
    eprint!("aside");
    std::process::exit(7);
}"#;
    let home = Home::with(&[], &[("mine.rs", program)]);
    let run = pipe(&mut home.command("run mine.rs"), "nim\n");
    assert_eq!(
        (run.status, &*run.stdout, &*run.stderr),
        (Some(7), "NIM\n", "aside")
    );
    assert_eq!(home.read("kept.txt"), "nim\n");
}

#[test]
fn a_class_takes_leetcodes_arguments() {
    let class = r#"impl Solution { pub fn stone_game_iii(values: Vec<i32>) -> String {
    print!("debug"); ["Bob", "Tie"][values.len() % 2].to_owned() } }"#;
    let home = Home::with(&[], &[("mine.rs", class)]);
    let run = pipe(
        &mut home.command("run 1406 mine.rs"),
        "stoneValue = [1,2]\n[3]\n",
    );
    assert!(run.stderr.contains("debug"), "{}", run.stderr);
    assert_eq!(run.stdout, "\"Bob\"\n\"Tie\"\n");
    assert_eq!(run.status, Some(0));

    let misfit = pipe(&mut home.command("run 1406 mine.rs"), "[1,x]");
    assert_says(&misfit, 2, &["does not fit"]);
    assert_says(&home.judge("run mine.rs"), 2, &["name its problem"]);
}

#[test]
fn hackerranks_output_file_is_the_answer() {
    let program = "import os
print('debugging', flush=True)
with open(os.environ['OUTPUT_PATH'], 'w') as file: file.write(input())";
    let files = [
        ("mine.py", program),
        ("c/1.in", "7"),
        ("c/1.out", "7"),
        ("c/2.in", "8"),
        ("c/2.out", "9"),
    ];
    let home = Home::with(&[], &files);
    let tested = home.judge("test mine.py --dir c");
    assert_says(&tested, 1, &["1 of 2", "found \"8\"", "| debugging"]);
    assert_eq!(
        pipe(&mut home.command("run mine.py"), "7").success(),
        "debugging\n7"
    );
}

#[test]
fn a_signal_gives_the_shells_status_and_a_class_may_not_exit_early() {
    let files = [
        ("abort.py", "import os; os.abort()"),
        (
            "leave.py",
            "class Solution:\n    def canWinNim(self, n): import os; os._exit(0)",
        ),
    ];
    let home = Home::with(&[], &files);
    assert_says(&home.judge("run abort.py"), 134, &["SIGABRT"]);
    let run = pipe(&mut home.command("run 292 leave.py"), "4");
    assert_says(&run, 1, &["exited before its method returned"]);
}

#[test]
fn ending_judge_ends_the_program() {
    let program = "import os, time; os.kill(os.getppid(), 15); time.sleep(300); print('alive')";
    let home = Home::with(&[], &[("mine.py", program)]);
    let run = home.judge("run mine.py");
    assert_eq!((run.status, &*run.stdout), (Some(130), ""));
}

#[test]
fn a_job_that_the_shell_started_is_left_alone() {
    let home = Home::with(&[], &[("mine.py", "pass")]);
    let line =
        "(while kill -0 $$ 2>/dev/null; do sleep 0.1; done; echo alive) & exec ./judge run mine.py";
    let mut shell = Command::new("sh");
    shell.args(["-c", line]).current_dir(&*home.0);
    let mut judge = shell.stdout(Stdio::piped()).spawn().unwrap();
    let output = judge.stdout.take().unwrap();
    assert!(judge.wait().unwrap().success());
    assert_eq!(std::io::read_to_string(output).unwrap(), "alive\n");
}

#[test]
fn what_cannot_be_run_says_why() {
    let home = Home::with(&[], &[("mine.kt", ""), ("mine.go", ""), ("broken.rs", ")")]);
    assert_says(&home.judge("run"), 2, &["name one source file"]);
    assert_says(&home.judge("run mine.kt"), 2, &["no language", ".go"]);
    assert_says(&home.judge("run broken.rs"), 2, &["does not compile"]);
    let no_go = pipe(home.command("run mine.go").env("GO", "no-such-go"), "");
    assert_says(
        &no_go,
        2,
        &["there is no no-such-go: install it, or set GO"],
    );
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn text_left_over_denies_only_the_last_answer_of_ones_own_program() {
    let program = r#"use firstmove::io::{self, Reader, Writer};
fn solve(input: &mut Reader, output: &mut Writer) -> io::Result {
    for _ in 0..input.number("cases", 1..=9)? {
        output.line(input.number("a", 0..=9)? + input.number("b", 0..=9)?);
    }
    Ok(())
}
fn main() { firstmove::run!(solve); }"#;
    let home = Home::with(&[], &[("mine.rs", program)]);
    let run = pipe(&mut home.command("run mine.rs"), "3\n1 2\n3 4\n5 6 7\n");
    assert_eq!((run.status, &*run.stdout), (Some(1), "3\n7\n"), "{run:?}");
}
