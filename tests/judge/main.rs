//! The `judge` program, as a user runs it. Most programs on trial are Unix shell lines.

#![cfg(unix)]

#[path = "../common/mod.rs"]
mod common;

mod caching;
mod checking;
mod classes;
mod commands;
mod comparing;
mod explaining;
mod folders;
mod forms;
mod generating;
mod hints;
mod installed;
mod interacting;
mod judges_limits;
mod languages;
mod layers;
mod limits;
mod marking;
mod moves;
mod own_files;
mod playing;
mod promises;
mod running;
mod seeding;
mod stressing;

use common::folder::Folder;
use common::{binary, judge, pipe, Run};
use std::process::Command;

/// Judges `command` on the cases of `folder`.
fn try_on(folder: &Folder, command: &str, flags: &[&str]) -> Run {
    judge(
        &[
            &["test", "--dir", folder.text(), "--command", command],
            flags,
        ]
        .concat(),
    )
}

#[track_caller]
fn assert_says(run: &Run, status: i32, parts: &[&str]) {
    let said = format!("{}{}", run.stdout, run.stderr);
    let fits = run.status == Some(status) && parts.iter().all(|part| said.contains(part));
    assert!(
        fits,
        "wanted status {status} and {parts:?}, got {:?}:\n{said}",
        run.status
    );
}

/// A user's folder, with a copy of `judge` far from any checkout. Our binaries are linked in beside
/// it, so that nothing needs a release build.
struct Home(Folder);

impl Home {
    fn with(problems: &[&str], files: &[(&str, &str)]) -> Self {
        let folder = Folder::with(files);
        // Copying in this process could leave the file open in another test's child, and busy.
        pipe(Command::new("cp").arg(binary("judge")).arg(&*folder), "").success();
        for problem in problems {
            std::os::unix::fs::symlink(binary(problem), folder.join(problem)).unwrap();
        }
        Home(folder)
    }

    fn command(&self, line: &str) -> Command {
        let mut judge = Command::new(self.0.join("judge"));
        judge.args(line.split(' ')).current_dir(&*self.0);
        judge.env("XDG_CACHE_HOME", env!("CARGO_TARGET_TMPDIR"));
        judge
    }

    fn judge(&self, line: &str) -> Run {
        pipe(&mut self.command(line), "")
    }

    /// With `shell_line` as the `--command`.
    fn judge_command(&self, line: &str, shell_line: &str) -> Run {
        pipe(self.command(line).args(["--command", shell_line]), "")
    }

    fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.0.join(name)).unwrap()
    }
}

/// A part of what `stress` printed.
fn section<'a>(run: &'a Run, title: &str) -> &'a str {
    let rest = run.stdout.split(&format!("\n{title}:\n")).nth(1);
    rest.expect(&run.stdout).split("\n\n").next().unwrap()
}
