//! Crashes, limits, and processes that try to outlive their run.

use crate::common::folder::Folder;
use crate::common::{binary, pipe};
use crate::{assert_says, try_on};
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{fs, thread};

fn one_case() -> Folder {
    Folder::with(&[("1.in", "1\n"), ("1.out", "1\n")])
}

fn eventually(what: &str, holds: impl Fn() -> bool) {
    let held = (0..3000).any(|_| {
        thread::sleep(Duration::from_millis(10));
        holds()
    });
    assert!(held, "{what}");
}

/// A command line that starts a long sleep as a grandchild, and notes its id.
fn leave_a_sleeper(folder: &Folder) -> String {
    format!(
        "sh -c 'sleep 300 & echo $! > \"$0\"' '{}/id'",
        folder.text()
    )
}

fn assert_sleeper_ends(folder: &Folder) {
    let id = fs::read_to_string(folder.join("id")).unwrap();
    eventually("the grandchild lives on", || {
        let state = match fs::read_to_string(format!("/proc/{}/stat", id.trim())) {
            Ok(stat) => stat.rsplit(") ").next().unwrap().into(),
            Err(_) if cfg!(target_os = "linux") => Vec::new(),
            Err(_) => {
                Command::new("ps")
                    .args(["-o", "stat=", "-p", id.trim()])
                    .output()
                    .unwrap()
                    .stdout
            }
        };
        matches!(state.first(), None | Some(b'Z'))
    });
}

#[test]
fn a_crash_is_a_runtime_error_even_with_the_right_output() {
    assert_says(
        &try_on(&one_case(), "cat; echo oops >&2; exit 3", &[]),
        1,
        &["RE  1", "exit status: 3", "oops"],
    );
    assert_says(
        &try_on(&one_case(), "kill -ABRT $$", &[]),
        1,
        &["RE  1", "SIGABRT"],
    );
    assert_says(
        &try_on(&one_case(), "echo $((RUST_BACKTRACE + 1))", &[]),
        0,
        &["AC"],
    );
}

#[test]
fn a_long_traceback_keeps_its_first_and_last_lines() {
    let run = try_on(
        &one_case(),
        "(echo first; seq 5000; echo last) >&2; exit 1",
        &[],
    );
    assert_says(&run, 1, &["first\n", "...\n", "5000\n", "last\n"]);
    assert!(run.stdout.lines().count() < 15);
}

#[test]
fn a_time_out_ends_the_whole_group() {
    let folder = one_case();
    let command = format!("cat; {}; sleep 300", leave_a_sleeper(&folder));
    assert_says(
        &try_on(&folder, &command, &["--time-limit", "1"]),
        1,
        &["TLE 1", "--time-limit of 1 s"],
    );
    assert_sleeper_ends(&folder);
}

#[test]
fn a_finished_program_leaves_nothing_running() {
    let folder = one_case();
    assert_says(
        &try_on(&folder, &format!("cat; {}", leave_a_sleeper(&folder)), &[]),
        0,
        &["AC"],
    );
    assert_sleeper_ends(&folder);
}

#[test]
fn a_signal_ends_the_whole_group_and_removes_its_files() {
    for signal in ["INT", "QUIT", "TERM", "KILL"] {
        end_a_run_by(signal);
    }
}

fn end_a_run_by(signal: &str) {
    let (folder, temporary) = (one_case(), Folder::new());
    let command = format!("{}; sleep 300", leave_a_sleeper(&folder));
    let mut judge = Command::new(binary("judge"));
    judge.args([
        "test",
        "--dir",
        folder.text(),
        "--time-limit",
        "300",
        "--command",
        &command,
    ]);
    let mut judge = judge
        .env("TMPDIR", &*temporary)
        .stdout(Stdio::null())
        .spawn()
        .unwrap();
    eventually("the program never started", || {
        fs::read(folder.join("id")).is_ok_and(|id| id.ends_with(b"\n"))
    });
    Command::new("sh")
        .args(["-c", &format!("kill -{signal} {}", judge.id())])
        .status()
        .unwrap();
    let status = judge.wait().unwrap().code();
    assert_sleeper_ends(&folder);
    if signal != "KILL" {
        assert_eq!(status, Some(130));
        assert_eq!(fs::read_dir(&*temporary).unwrap().count(), 0);
    }
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "slow: .ci/run runs it"]
fn pausing_judge_is_no_time_out() {
    let folder = Folder::with(&[("1.in", ""), ("1.out", &"y\n".repeat(500_000))]);
    // The program's parent is the supervisor, whose parent is `judge`.
    let pause = "read _ _ _ judge _ < /proc/$PPID/stat; kill -STOP $judge";
    let command = format!("{pause}; (sleep 5; kill -CONT $judge) & yes | head -n 500000; wait");
    assert_says(
        &try_on(&folder, &command, &["--time-limit", "1"]),
        0,
        &["AC"],
    );
}

#[test]
fn endless_output_is_cut_off() {
    for command in ["yes", "yes >&2"] {
        assert_says(
            &try_on(
                &one_case(),
                command,
                &["--output-limit", "1", "--time-limit", "60"],
            ),
            1,
            &["OLE 1"],
        );
    }
}

#[test]
fn too_much_memory_is_caught_after_a_run_and_during_one() {
    let flags = ["--memory-limit", "20", "--time-limit", "60"];
    let hoard = "dd if=/dev/zero of=/dev/null bs=50000000";
    assert_says(
        &try_on(&one_case(), &format!("{hoard} count=1; cat"), &flags),
        1,
        &["MLE 1"],
    );
    if cfg!(target_os = "linux") {
        let run = try_on(
            &one_case(),
            &format!("{hoard}; cat"),
            &[&flags[..], &["--json"]].concat(),
        );
        assert_says(&run, 1, &["\"MLE\""]);
    }
}

#[test]
fn large_cases_neither_block_nor_count_as_the_programs_memory() {
    let large = "1234567\n".repeat(3_000_000);
    let folder = Folder::with(&[
        ("1.in", &large),
        ("1.out", &large),
        ("2.in", "1"),
        ("2.out", "1"),
    ]);
    assert_says(
        &try_on(
            &folder,
            "cat",
            &["--memory-limit", "16", "--time-limit", "60"],
        ),
        0,
        &["2 of 2"],
    );
    assert_says(&try_on(&folder, "echo 1", &[]), 1, &["1 of 2"]);
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "slow: .ci/run runs it"]
fn a_process_that_leaves_its_group_is_still_ended_and_measured() {
    for (rest, status) in [("cat", 0), ("sleep 300", 1)] {
        let folder = one_case();
        let command = format!("setsid {}; {rest}", leave_a_sleeper(&folder));
        assert_says(
            &try_on(&folder, &command, &["--time-limit", "1"]),
            status,
            &[],
        );
        assert_sleeper_ends(&folder);
    }
    let hoard = "setsid -f dd if=/dev/zero of=/dev/null bs=50000000; sleep 300";
    let flags = ["--memory-limit", "20", "--time-limit", "60"];
    assert_says(&try_on(&one_case(), hoard, &flags), 1, &["MLE 1"]);
}

#[test]
fn the_stack_gets_the_whole_memory_limit() {
    let folder = Folder::with(&[("1.in", ""), ("1.out", "307200")]);
    assert_says(
        &try_on(&folder, "ulimit -s", &["--memory-limit", "300"]),
        0,
        &["AC"],
    );
}

#[test]
fn the_size_of_judge_is_not_charged_to_the_program() {
    // Each failure's report and the large answer make `judge` itself grow past the limit.
    let folder = Folder::with(&[("1.in", "1"), ("1.out", &"1 ".repeat(9_000_000))]);
    for case in 2..40 {
        folder.write(&format!("{case}.in"), "1");
        folder.write(&format!("{case}.out"), "1");
    }
    assert_says(
        &try_on(&folder, "cat", &["--memory-limit", "6"]),
        1,
        &["WA  1 ", "38 of 39"],
    );
}

#[test]
fn every_failure_shows_stderr_and_the_input() {
    for (rest, verdict) in [
        ("echo 2", "WA  1"),
        ("sleep 300", "TLE 1"),
        ("exit 127", "RE  1"),
    ] {
        let run = try_on(
            &one_case(),
            &format!("echo clue >&2; {rest}"),
            &["--time-limit", "0.5"],
        );
        assert_says(&run, 1, &[verdict, "| clue\n", "input: 1\n"]);
    }
}

#[test]
fn a_script_may_open_its_output_twice() {
    let folder = Folder::with(&[("1.in", ""), ("1.out", "a b")]);
    assert_says(
        &try_on(&folder, "echo a > /dev/stdout; echo b > /dev/stdout", &[]),
        0,
        &["AC"],
    );
}

#[test]
fn a_script_with_a_windows_first_line_is_explained() {
    let folder = one_case();
    let script = folder.write("mine.sh", "#!/bin/sh\r\ncat\r\n");
    let copy = "cp \"$0\" \"$0.x\" && chmod +x \"$0.x\"";
    pipe(Command::new("sh").args(["-c", copy]).arg(&script), "").success();
    assert_says(
        &try_on(&folder, &format!("{}.x", script.display()), &[]),
        2,
        &["CRLF"],
    );
}

#[test]
fn a_full_temporary_folder_does_not_fail_a_large_output() {
    let numbers = String::from_iter((1..=100_000).map(|number| number.to_string() + "\n"));
    let folder = Folder::with(&[("1.in", ""), ("1.out", &numbers)]);
    let script = "ulimit -f 8; exec \"$0\" test --dir \"$1\" --command 'seq 100000'";
    let mut shell = Command::new("sh");
    shell
        .args(["-c", script])
        .arg(binary("judge"))
        .arg(&*folder);
    assert_says(&pipe(&mut shell, ""), 0, &["1 of 1"]);
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "slow: .ci/run runs it"]
fn a_compiler_that_fills_the_memory_is_stopped_and_the_class_is_still_marked() {
    // It stands for a real compiler on `#include "/dev/zero"`, and notes each such attempt.
    let compiler = "case $* in *bomb*) echo >> attempts; echo > $TMPDIR/half_done; \
                    exec dd if=/dev/zero of=/dev/null bs=2200M iflag=fullblock;; esac; exec cc \"$@\"";
    let files = [
        ("compiler", compiler),
        ("class/bomb.c", "int main() {}"),
        ("class/fine.c", "int main() {}"),
        ("c/1.in", ""),
        ("c/1.out", ""),
    ];
    let home = crate::Home::with(&[], &files);
    let temporary = Folder::new();
    let run = pipe(
        home.command("test class --dir c")
            .env("CC", "sh compiler")
            .env("TMPDIR", &*temporary),
        "",
    );
    assert_says(
        &run,
        2,
        &[
            "CE  class/bomb.c",
            "stopped after 2048 MiB",
            "AC  class/fine.c",
        ],
    );
    assert_eq!(home.read("attempts"), "\n");
    assert_eq!(fs::read_dir(&*temporary).unwrap().count(), 0);
}
