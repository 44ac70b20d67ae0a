//! Finds the cases in a folder, at any depth.

use super::pairing::{holds_one_side, pair};
use super::Case;
use crate::data::Data;
use crate::files::{at, shown};
use crate::folder::{self, has_extension, may_be_data, natural_key, note_passed_over};
use crate::Result;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};

const ARCHIVES: [&str; 7] = ["zip", "tar", "gz", "tgz", "xz", "7z", "rar"];

/// In a Kattis problem package, these folders hold data that is invalid on purpose.
const INVALID_DATA: [&str; 4] = [
    "invalid",
    "invalid_input",
    "invalid_output",
    "invalid_answer",
];

#[derive(Default)]
pub struct Found {
    /// Sorted by name, with `2` before `10`.
    pub cases: Vec<Case>,
    /// Files that are in no case, but look as if they should be: an unpaired answer, or an archive.
    strays: Vec<PathBuf>,
}

/// The cases at `path`, which is a folder or one file of a case. It is an error if there is none.
/// The user is told of unpaired files. A subfolder is skipped if `left_out` returns true for it.
pub fn cases(path: &Path, left_out: &dyn Fn(&Path) -> bool) -> Result<Vec<Case>> {
    if has_extension(path, &ARCHIVES) && !path.is_dir() {
        return Err(format!(
            "{} is an archive: unpack it, and name the folder",
            shown(path)
        ));
    }

    // If the path is one file, or a folder such as `in/`, look beside it for the matching files.
    let whole = path.canonicalize().map_err(at(path))?;
    let mut found = match path.is_dir() {
        true => search(path, usize::MAX, left_out)?,
        false => Found::default(),
    };
    let has_answers = found.cases.iter().any(|case| case.answer.is_some());
    if !has_answers && (!path.is_dir() || holds_one_side(&whole)) {
        found = among_its_neighbours(&whole)?;
    }

    if let Some(first) = found.strays.first() {
        let is_archive = has_extension(first, &ARCHIVES);
        let why = if is_archive {
            "unpack it first"
        } else {
            "it pairs with no file"
        };
        note_passed_over(&found.strays, why);
    }
    if found.cases.is_empty() {
        return Err(format!(
            "{} has no cases, such as NAME.in with NAME.out",
            shown(path)
        ));
    }
    Ok(found.cases)
}

/// The cases in `folder`, down to `depth` levels of subfolders.
pub fn search(folder: &Path, depth: usize, left_out: &dyn Fn(&Path) -> bool) -> Result<Found> {
    // Pair inputs with answers, by their paths within the folder.
    let relative = |path: &Path| path.strip_prefix(folder).unwrap_or(path).to_owned();
    let enter = |path: &Path| relative(path).iter().count() <= depth && !left_out(path);
    let mut files = folder::files(folder, &enter)?;
    files.retain(|file| may_be_data(file));
    let files = files.iter().map(|file| relative(file));
    let is_archive = |file: &PathBuf| has_extension(file, &ARCHIVES);
    let (mut strays, files): (Vec<_>, Vec<_>) = files.partition(is_archive);
    let pairing = pair(&files);
    strays.extend(pairing.strays);

    let mut cases = Vec::new();
    for (input, answer) in &pairing.cases {
        if answer.is_none() && is_for_a_validator(input) {
            strays.push(input.clone());
            continue;
        }
        let mut name = input.clone();
        if has_extension(input, &["in"]) {
            name.set_extension("");
        }
        cases.push(Case {
            name: name.to_string_lossy().into_owned(),
            input: Data::File(folder.join(input)),
            answer: (answer.as_ref()).map(|answer| Data::File(folder.join(answer))),
            whereabouts: Some(shown(&folder.join(input))),
        });
    }

    cases.sort_by_cached_key(|case| (natural_key(&case.name), case.name.clone()));
    let strays = strays.iter().map(|file| folder.join(file)).collect();
    Ok(Found { cases, strays })
}

/// The cases that have one of their two files at or under `path`, and the other one nearby.
fn among_its_neighbours(path: &Path) -> Result<Found> {
    let parent = path.parent().unwrap_or(path);
    let elsewhere = |folder: &Path| !holds_one_side(folder) && !folder.starts_with(path);
    let mut found = match parent.parent() {
        Some(above) if !path.is_dir() && holds_one_side(parent) => search(above, 1, &elsewhere)?,
        _ => search(parent, usize::from(path.is_dir()), &elsewhere)?,
    };
    let is_there = |file: &Data| file.path().is_some_and(|file| file.starts_with(path));
    found
        .cases
        .retain(|case| is_there(&case.input) || case.answer.iter().any(is_there));
    found.strays.retain(|file| file.starts_with(path));
    Ok(found)
}

/// Whether this input is there to test a problem package's own validators, and so needs no answer.
fn is_for_a_validator(input: &Path) -> bool {
    let is_for_validators = |folder: &OsStr| {
        let name = folder.to_string_lossy().to_lowercase();
        name.contains("validator") || INVALID_DATA.contains(&name.trim_end_matches('s'))
    };
    input.iter().rev().skip(1).any(is_for_validators)
}
