//! Naming files in messages, and writing the user's files so that nothing is lost.

use crate::terminal::{self, escape};
use crate::Result;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

/// A path that is safe to show on a terminal.
pub fn shown(path: &Path) -> String {
    // Windows puts this prefix before a canonical path.
    escape(path.to_string_lossy().trim_start_matches(r"\\?\"))
}

/// For `map_err`: turns an error into a message that names `path`.
pub fn at(path: &Path) -> impl Fn(io::Error) -> String + '_ {
    move |error| format!("{}: {error}", shown(path))
}

pub fn stem(path: &Path) -> String {
    let stem = path.file_stem().unwrap_or_default();
    stem.to_string_lossy().into_owned()
}

pub fn read(path: &Path) -> Result<Vec<u8>> {
    fs::read(path).map_err(at(path))
}

pub fn read_text(path: &Path) -> Result<String> {
    fs::read_to_string(path).map_err(at(path))
}

/// Writes `text` whole or not at all. An existing file first moves to a `.bak` name, unless
/// `is_ours` says from its content that `judge` wrote it and could write it again.
pub fn replace(path: &Path, text: &str, is_ours: impl Fn(&[u8]) -> bool) -> Result {
    let old = fs::metadata(path).ok();
    if old.as_ref().is_some_and(|old| !old.is_file()) {
        // A device or a pipe, such as `/dev/stdout`, must be written to and not replaced.
        return fs::write(path, text).map_err(at(path));
    }

    // Write a new file beside the old one, and then rename it into place.
    let path = &path.canonicalize().unwrap_or(path.to_owned());
    let new_file = free_name(path, ".new");
    create(&new_file, text.as_bytes()).map_err(at(path))?;
    let put_in_place = || {
        if let Some(old) = old {
            let content = fs::read(path)?;
            if !content.is_empty() && content != text.as_bytes() && !is_ours(&content) {
                let backup = free_name(path, ".bak");
                fs::rename(path, &backup)?;
                terminal::note(&format!("moved {} to {}", shown(path), shown(&backup)));
            }
            fs::set_permissions(&new_file, old.permissions())?;
        }
        fs::rename(&new_file, path)
    };
    put_in_place().map_err(|error| {
        let _ = fs::remove_file(&new_file);
        at(path)(error)
    })
}

/// Writes a case as `name.in` and `name.out`, with a number added if that name is taken. Returns
/// the input's path.
pub fn save_case(folder: &Path, name: &str, input: &[u8], answer: &[u8]) -> Result<PathBuf> {
    fs::create_dir_all(folder).map_err(at(folder))?;
    let file = |name: &str, ending: &str| folder.join(format!("{name}.{ending}"));
    let is_free = |name: &String| {
        !["in", "out", "ans"]
            .iter()
            .any(|end| exists(&file(name, end)))
    };
    let numbered = (2..).map(|copy: u64| format!("{name}_{copy}"));
    let name = [name.to_owned()].into_iter().chain(numbered).find(is_free);
    let name = name.unwrap_or_default();
    let input_file = file(&name, "in");
    let answer_file = file(&name, "out");
    create(&input_file, input).map_err(at(&input_file))?;
    if let Err(error) = create(&answer_file, answer) {
        let _ = fs::remove_file(&input_file);
        return Err(at(&answer_file)(error));
    }
    Ok(input_file)
}

/// Writes a file that does not exist yet. If the write fails, the partial file is removed.
fn create(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut file = File::options().write(true).create_new(true).open(path)?;
    let written = file.write_all(bytes);
    if written.is_err() {
        let _ = fs::remove_file(path);
    }
    written
}

/// The first unused name among `main.rs.bak`, `main.rs.2.bak` and so on.
fn free_name(path: &Path, ending: &str) -> PathBuf {
    let numbers = (2..).map(|copy: u64| format!(".{copy}"));
    let mut names = [String::new()].into_iter().chain(numbers).map(|number| {
        let mut name = path.as_os_str().to_owned();
        name.push(number + ending);
        PathBuf::from(name)
    });
    names.find(|name| !exists(name)).unwrap_or_default()
}

fn exists(path: &Path) -> bool {
    path.symlink_metadata().is_ok()
}
