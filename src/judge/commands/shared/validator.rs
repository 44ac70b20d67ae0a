//! Reads the value of `--validator`: a file, a folder or a command, and then the validator's flags.

use crate::compile::tool::split;
use crate::compile::{programs_among, Builder, Language, SourceFile};
use crate::files::shown;
use crate::process::Program;
use crate::{folder, Result};
use std::path::{Path, PathBuf};

/// The flags of the Kattis format's default validator.
const USUAL_FLAGS: [&str; 5] = [
    "case_sensitive",
    "space_change_sensitive",
    "float_relative_tolerance",
    "float_absolute_tolerance",
    "float_tolerance",
];
/// These Java flags are followed by a path that must not be mistaken for the validator's program.
const CLASS_PATH_FLAGS: [&str; 3] = ["-cp", "-classpath", "--class-path"];

pub fn build(typed: &str, builder: &mut Builder) -> Result<Program> {
    let (command, flags) = typed.split_at(end_of_command(typed));
    let path = match &split(command)[..] {
        [only] if !Path::new(command).exists() => PathBuf::from(only),
        _ => PathBuf::from(command),
    };
    let mut program = if path.is_dir() {
        in_folder(&path, builder)?
    } else if path.is_file() && Language::of_file(&path).is_some() {
        builder.build(&SourceFile::named(&path), None)?.program
    } else {
        builder.file_or_command(command, None)?
    };
    program.trailing_words = split(flags).into_iter().map(Into::into).collect();
    Ok(program)
}

/// The offset at which the validator's own flags start. That is after the last word that names a
/// file, or else at the first word that is in `USUAL_FLAGS`.
fn end_of_command(typed: &str) -> usize {
    if Path::new(typed).exists() || typed.contains(['|', ';', '&', '<', '>']) {
        return typed.len();
    }
    let mut end_of_program = None;
    let mut end_before = 0;
    for (end, _) in typed.match_indices(' ').chain([(typed.len(), "")]) {
        match &split(&typed[..end])[..] {
            [_, .., word] if USUAL_FLAGS.contains(&word.as_str()) => {
                return end_of_program.unwrap_or(end_before)
            }
            [.., flag, _] if CLASS_PATH_FLAGS.contains(&flag.as_str()) => {}
            [first] if Path::new(first).is_dir() => end_of_program = Some(end),
            [.., word] if Path::new(word).is_file() => end_of_program = Some(end),
            _ => {}
        }
        end_before = end;
    }
    end_of_program.unwrap_or(typed.len())
}

/// The program of a folder: its `run` script, or its one source file that is a whole program.
fn in_folder(folder: &Path, builder: &mut Builder) -> Result<Program> {
    let refusal = |why: &str| {
        let folder = shown(folder);
        Err(format!(
            "the validator {folder} is a folder {why}, which judge does not take: name its main \
             source file, or build it and name the program"
        ))
    };
    if folder.join("build").is_file() {
        return refusal("with a build script");
    }
    if folder.join("run").is_file() {
        return Ok(Program::binary(&folder.join("run")));
    }
    let files = folder::files(folder, &|_| false)?;
    let files = Vec::from_iter(files.iter().map(PathBuf::as_path));
    match programs_among(&files, None)[..] {
        [source] => Ok(builder.build(&SourceFile::named(source), None)?.program),
        [] => refusal("with no program in it"),
        _ => refusal("with several programs in it"),
    }
}
