//! A source file to judge, and the other files that it may use.
//!
//! When a teacher grades a folder, each file is one student's, and so is each subfolder. Each
//! program is built from a copy of its student's files alone, so that no grade depends on a
//! classmate's files, or on the folder in which `judge` was started.

use super::leetcode::methods;
use super::outline::Outline;
use super::{BuildError, Language};
use crate::catalogue::Problem;
use crate::files::{self, at, shown};
use crate::folder::{self, natural_key, note_passed_over};
use crate::scratch::Scratch;
use crate::Result;
use std::collections::HashSet;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::{env, fs, ptr};

/// Folders of installed libraries. The source files in them are not a student's programs.
const LIBRARIES: [&str; 2] = ["node_modules", "site-packages"];

pub struct SourceFile {
    pub path: PathBuf,
    /// If a teacher is grading a whole folder, this is the file or subfolder of this file's author.
    student: Option<PathBuf>,
}

/// Where a program's files are while it is built and run. All paths are absolute.
pub struct Layout {
    pub source: PathBuf,
    /// The temporary folder in which the program runs, so that any file it writes is deleted later.
    pub work: PathBuf,
    /// For a student's program, the folder that holds a copy of only that student's files.
    pub private: Option<PathBuf>,
}

impl SourceFile {
    /// A file that the user names directly. It is allowed to use any file beside it.
    pub fn named(file: &Path) -> Self {
        SourceFile {
            path: file.to_owned(),
            student: None,
        }
    }

    /// The source files at any depth in `folder`, with `2` before `10`. Having none is an error.
    pub fn in_folder(folder: &Path) -> Result<Vec<Self>> {
        let is_library = |path: &Path| LIBRARIES.iter().any(|name| path.ends_with(name));
        let mut files =
            folder::files(folder, &|path| !is_library(path) && !is_cargos_target(path))?;
        files.sort_by_cached_key(|file| natural_key(&file.to_string_lossy()));
        let is_source = |file: &PathBuf| Language::of_file(file).is_some();
        let (sources, mut others): (Vec<_>, Vec<_>) = files.into_iter().partition(is_source);
        if sources.is_empty() {
            return Err(format!(
                "{} holds no source file: give cases with --dir, and any other program with \
                 --command",
                shown(folder)
            ));
        }

        // A student with no source file might have used an unknown language, so tell the user.
        // The other students' extra files are just their data.
        let student_of = |file: &Path| {
            let student = file.ancestors().find(|path| path.parent() == Some(folder));
            student.unwrap_or(file).to_owned()
        };
        let marked = HashSet::<_>::from_iter(sources.iter().map(|file| student_of(file)));
        others.retain(|file| !marked.contains(&student_of(file)));
        note_passed_over(&others, "it is in no known language");

        let source_file = |path: PathBuf| SourceFile {
            student: Some(student_of(&path)),
            path,
        };
        Ok(sources.into_iter().map(source_file).collect())
    }

    /// The files to judge. A file is left out if it only supports another file by the same student.
    pub fn without_helpers<'a>(all: &'a [Self], problem: Option<&Problem>) -> Vec<&'a Self> {
        let is_judged = |file: &&SourceFile| {
            let own = all.iter().filter(|other| other.student == file.student);
            let own = Vec::from_iter(own.map(|other| other.path.as_path()));
            if file.student.is_none() || own.len() == 1 {
                return true;
            }
            let programs = programs_among(&own, problem);
            programs.is_empty() || programs.contains(&file.path.as_path())
        };
        all.iter().filter(is_judged).collect()
    }

    /// Sets up the folder in which the program runs. `names` are the string literals in its code.
    /// A data file that they name is copied in from beside the source, or from the current folder.
    pub fn lay_out<'a>(
        &self,
        names: impl Iterator<Item = &'a str>,
        scratch: &Scratch,
    ) -> Result<Layout> {
        let here = env::current_dir().map_err(at(&self.path))?;
        let (layout, top) = match &self.student {
            Some(student) => self.copy_of(student, scratch)?,
            None => {
                let layout = Layout {
                    source: here.join(&self.path),
                    work: scratch.path().join("work"),
                    private: None,
                };
                (layout, here)
            }
        };
        scratch.make_folder(&layout.work)?;

        let is_below = |name: &&Path| !name.has_root() && !name.iter().any(|part| part == "..");
        for name in names.map(Path::new).filter(is_below) {
            let mut places = [layout.source.with_file_name(name), top.join(name)].into_iter();
            let found = places.find(|path| path.is_file() && !is_local_input(name));
            if let Some(data) = found.filter(|_| !layout.work.join(name).exists()) {
                scratch.write(layout.work.join(name), files::read(&data)?)?;
            }
        }
        Ok(layout)
    }

    /// Copies a student's files into `scratch`. Returns their layout, and the copy's top folder.
    fn copy_of(&self, student: &Path, scratch: &Scratch) -> Result<(Layout, PathBuf)> {
        let private = scratch.path().join("student");
        let class = student.parent().unwrap_or(student);
        let in_copy = |path: &Path| private.join(path.strip_prefix(class).unwrap_or(path));
        let files = match student.is_dir() {
            true => folder::files(student, &|path| !is_cargos_target(path))?,
            false => vec![student.to_owned()],
        };
        for file in files {
            match read(&file) {
                Ok(_) if is_local_input(file.file_name().unwrap_or_default().as_ref()) => {}
                Ok(bytes) => _ = scratch.write(in_copy(&file), bytes)?,
                Err(BuildError::Rejected(_)) => {}
                Err(error) => return Err(error.into()),
            }
        }
        let source = in_copy(&self.path);
        let top = in_copy(student);
        let layout = Layout {
            work: source.parent().unwrap_or(&private).to_owned(),
            source,
            private: Some(private),
        };
        Ok((layout, top))
    }
}

/// Picks the programs out of one author's source files, leaving out the modules that they import.
pub fn programs_among<'a>(files: &[&'a Path], problem: Option<&Problem>) -> Vec<&'a Path> {
    let read = |&file: &&'a Path| {
        let code = String::from_utf8_lossy(&fs::read(file).ok()?).into_owned();
        Some((file, Language::of_file(file)?, code))
    };
    let codes = Vec::from_iter(files.iter().filter_map(read));
    let outlines = codes
        .iter()
        .map(|(_, language, code)| Outline::new(code, language));
    let outlines = Vec::from_iter(outlines);
    let signature = problem.and_then(|problem| problem.signature.as_ref());

    let mut programs = Vec::new();
    for (&(file, language, _), outline) in codes.iter().zip(&outlines) {
        let has_method = signature.is_some_and(|wanted| !methods(outline, wanted).is_empty());
        let mut others = outlines.iter().filter(|&other| !ptr::eq(other, outline));
        let is_imported = others.any(|other| imports(other, file));
        let does_something = outline.has_any(language.entry_marks)
            || files.iter().any(|other| imports(outline, other));
        if has_method || outline.has_any(language.main_marks) || does_something && !is_imported {
            programs.push(file);
        }
    }
    programs
}

/// Whether the code seems to import `file`, by its name or by its path.
fn imports(code: &Outline, file: &Path) -> bool {
    let stem = files::stem(file);
    let is_its_path = |text: &str| {
        let path = Path::new(text);
        let is_a_path = text.starts_with('.') || path.extension() == file.extension();
        is_a_path && files::stem(path) == stem
    };
    let statements = [format!("import {stem}"), format!("{stem} import")];
    statements.iter().any(|words| code.count(words) > 0) || code.strings().any(is_its_path)
}

/// Reads a submitted file. A forbidden file or a broken link counts as a compile error, so that the
/// other students are still graded.
pub fn read(file: &Path) -> Result<Vec<u8>, BuildError> {
    fs::read(file).map_err(|error| {
        if error.kind() == ErrorKind::PermissionDenied || file.is_symlink() {
            BuildError::Rejected(at(file)(error))
        } else {
            BuildError::Other(at(file)(error))
        }
    })
}

fn is_cargos_target(folder: &Path) -> bool {
    folder.ends_with("target") && folder.with_file_name("Cargo.toml").is_file()
}

/// Whether this is a file such as `input.txt`. Many programs read that instead of stdin if it
/// exists. An online judge has no such file, so it must not be copied here either.
fn is_local_input(name: &Path) -> bool {
    let lower_case = name.to_string_lossy().to_lowercase();
    let words = lower_case.split(|letter: char| !letter.is_alphabetic());
    let words = Vec::from_iter(words.filter(|&word| !word.is_empty() && word != "txt"));
    // "in" counts only at either end of the name, so that `words_in_english.txt` is copied.
    let says_input = words.iter().any(|&word| word == "inp" || word == "input")
        || [words.first(), words.last()].contains(&Some(&"in"));
    says_input && folder::may_be_data(name)
}
