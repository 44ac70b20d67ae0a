//! Builds with Cargo: our own solutions, and a user's Rust file that needs its package's crates.

use super::{tool, BuildError, Placeholders};
use crate::process::Limits;
use crate::Result;
use std::path::{Path, PathBuf};

const LIST: &str = "$CARGO=cargo metadata --no-deps --format-version=1";
const BUILD: &str = "$CARGO=cargo build --release --quiet --message-format=json-render-diagnostics";
/// Cargo may have many crates to build, or may wait for another Cargo to finish.
const LIMITS: Limits = Limits::at_most_seconds(60 * 60);

/// Builds the named binaries of the package in or above `folder`, and returns their paths.
/// If the build fails, the error holds all of Cargo's messages.
pub fn build(folder: &Path, names: &[&str]) -> Result<Vec<PathBuf>, BuildError> {
    let mut command = BUILD.to_owned();
    for name in names {
        command += &format!(" --bin={name}");
    }
    let run = tool::run(
        &command,
        &Placeholders::default().with_path("{cwd}", folder),
        LIMITS,
    )?;
    if run.has_failed() {
        return Err(BuildError::Rejected(run.stderr.trim_end().to_owned()));
    }
    let messages = String::from_utf8_lossy(&run.stdout);
    let paths = messages.split("\"executable\":\"").skip(1);
    Ok(paths.map(json_path).collect())
}

/// The name of the Cargo binary whose main file is `source`. `None` if no package has one.
pub fn binary_name(source: &Path) -> Option<String> {
    let placeholders = Placeholders::default().with_path("{cwd}", source.parent()?);
    let listed = tool::run(LIST, &placeholders, LIMITS).ok()?.stdout;
    let source = source.canonicalize().ok()?;

    // In Cargo's JSON, each target's name comes just before its path.
    let listed = String::from_utf8_lossy(&listed);
    let mut targets = listed.split("\"crate_types\":[\"bin\"],\"name\":\"");
    targets.find_map(|target| {
        let (name, rest) = target.split_once("\",\"src_path\":\"")?;
        (json_path(rest).canonicalize().ok()? == source).then(|| name.to_owned())
    })
}

/// Reads a path from the rest of a JSON string, up to its closing quote.
fn json_path(text: &str) -> PathBuf {
    let mut path = String::new();
    let mut characters = text.chars();
    while let Some(character) = characters.next() {
        match character {
            '"' => break,
            '\\' => path.extend(characters.next()),
            _ => path.push(character),
        }
    }
    path.into()
}
