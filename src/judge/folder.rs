//! Which files in a user's folder are worth looking at, as cases or as programs.

use crate::files::shown;
use crate::terminal::{self, escape};
use crate::{walk, Result};
use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};

/// The extensions of programs and documents. Such a file is never a case's input or answer.
const NO_DATA: &str = "c cc cpp cxx h hpp py pyc java class rs kt go js cs pas sh exe \
                       md tex pdf html png jpg svg yaml toml xml ctd desc hint";

/// The files in `folder` and in the subfolders that `enter` allows, except compiled programs.
pub fn files(folder: &Path, enter: &dyn Fn(&Path) -> bool) -> Result<Vec<PathBuf>> {
    let mut files = walk::files(folder, enter).map_err(|error| escape(&error.to_string()))?;
    files.retain(|path| match fs::metadata(path) {
        // Opening a named pipe would block for ever.
        Ok(kind) if !kind.is_file() => {
            note_passed_over(std::slice::from_ref(path), "not a file");
            false
        }
        Ok(kind) => kind.len() <= 1024 || !is_compiled(path),
        // A broken link is reported when it is opened.
        Err(_) => true,
    });
    Ok(files)
}

pub fn note_passed_over(files: &[PathBuf], why: &str) {
    match files {
        [] => {}
        [only] => terminal::note(&format!("passed over {} ({why})", shown(only))),
        [first, rest @ ..] => terminal::note(&format!(
            "passed over {} ({why}), and {} more",
            shown(first),
            rest.len()
        )),
    }
}

/// Whether this is a program for Linux or macOS, such as `a.out`.
fn is_compiled(path: &Path) -> bool {
    let mut start = [0; 4];
    let read = File::open(path).and_then(|mut file| file.read_exact(&mut start));
    read.is_ok() && [*b"\x7FELF", *b"\xCF\xFA\xED\xFE"].contains(&start)
}

pub fn may_be_data(path: &Path) -> bool {
    !has_extension(path, &Vec::from_iter(NO_DATA.split(' ')))
}

pub fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    let extension = path.extension().unwrap_or_default();
    extensions
        .iter()
        .any(|known| extension.eq_ignore_ascii_case(known))
}

/// A key that sorts `2` before `10`: the name with each run of digits padded with zeros.
pub fn natural_key(name: &str) -> String {
    let mut key = String::new();
    for piece in name.split_inclusive(|character: char| !character.is_ascii_digit()) {
        let rest = piece.trim_start_matches(|character: char| character.is_ascii_digit());
        let digits = &piece[..piece.len() - rest.len()];
        if !digits.is_empty() {
            key += &format!("{digits:0>40}");
        }
        key += rest;
    }
    key
}
