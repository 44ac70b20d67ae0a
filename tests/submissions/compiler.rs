//! The judges' compilers.

use crate::common::folder::Folder;
use crate::common::{pipe, problems};
use std::env;
use std::ffi::{OsStr, OsString};
use std::path::Path;
use std::process::Command;
use std::sync::OnceLock;

pub fn is_thorough() -> bool {
    env::var_os("JUDGES_RUSTC").is_some()
}

/// The problems that a quick run compiles. Together they use flags, lists, words, grids, several
/// methods and vector instructions.
const SAMPLE: [&str; 10] = [
    "acwing_nim",
    "atcoder_shiritori",
    "can_i_win",
    "cat_and_mouse_ii",
    "cses_removal_game",
    "luogu_maze_game",
    "nim_first_move",
    "nim_piles",
    "predict_the_winner",
    "yosupo_nim_product",
];

/// The problems whose submissions this run compiles.
pub fn tried_problems() -> Vec<String> {
    match is_thorough() {
        true => problems(),
        false => SAMPLE.map(String::from).to_vec(),
    }
}

fn rustc() -> OsString {
    env::var_os("JUDGES_RUSTC").unwrap_or("rustc".into())
}

/// The editions to compile with. A quick run uses only `oldest`.
fn editions(oldest: &'static str) -> Vec<&'static str> {
    static VERSION: OnceLock<String> = OnceLock::new();
    let version = VERSION.get_or_init(|| pipe(Command::new(rustc()).arg("--version"), "").stdout);
    let minor: u32 = version.split('.').nth(1).unwrap().parse().unwrap();
    let mut editions = match (is_thorough(), minor >= 85) {
        (false, _) => vec![oldest],
        (true, false) => vec![oldest, "2021"],
        // `.ci/run` covers the earlier editions in its run with rustc 1.75.
        (true, true) => vec!["2024"],
    };
    editions.dedup();
    editions
}

/// Compiles `source` on each edition, asserts that there is no warning, and gives each program to
/// `check`. `oldest` is the first edition that the source must work on.
pub fn compile(name: &str, source: &str, oldest: &'static str, check: impl Fn(&Path)) {
    for edition in editions(oldest) {
        compile_with(&rustc(), edition, name, source, &check);
    }
}

/// Like `compile`, with one compiler and edition. There is no `-O`, so overflow checks are on, as
/// they are at some judges.
pub fn compile_with(rustc: &OsStr, edition: &str, name: &str, source: &str, check: impl Fn(&Path)) {
    let folder = Folder::new();
    let file = folder.write(&format!("{name}.rs"), source);
    let mut command = Command::new(rustc);
    command.args(["--edition", edition]).arg(&file);
    let run = pipe(command.current_dir(&*folder), "");
    let is_clean = run.status == Some(0) && run.stderr.is_empty();
    assert!(is_clean, "{name} on edition {edition}:\n{}", run.stderr);
    check(&file.with_extension(env::consts::EXE_EXTENSION));
}

/// What a program prints for an input that it must accept.
pub fn answer(program: &Path, input: impl AsRef<[u8]>) -> String {
    pipe(&mut Command::new(program), input).success()
}
