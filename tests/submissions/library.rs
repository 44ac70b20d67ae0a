//! A guard for tests which assert that a part of the library is left out of a submission.

use crate::common::{files_in, root};
use std::fs;
use std::path::Path;

/// Asserts that the library's source has `text`. Otherwise, after a rename, a test that `text` is
/// left out could never fail.
#[track_caller]
pub fn assert_in_library(text: &str) {
    let src = root().join("src");
    let is_there = contains(&src.join("games"), text) || contains(&src.join("io"), text);
    assert!(is_there, "the library has no {text:?}");
}

fn contains(path: &Path, text: &str) -> bool {
    if path.is_dir() {
        files_in(path).iter().any(|inner| contains(inner, text))
    } else {
        String::from_utf8_lossy(&fs::read(path).unwrap()).contains(text)
    }
}
