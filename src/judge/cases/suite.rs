//! The cases that one program is judged on, and the problem that they belong to.

use super::{find, Case, Reference, Reply};
use crate::catalogue::{Catalogue, Problem};
use crate::data::Data;
use crate::files::{at, shown};
use crate::generate::{seeded, Seeded};
use crate::scratch::Scratch;
use crate::{terminal, Result};
use std::path::Path;

pub struct Suite<'a> {
    /// The problem's name or the folder's path. It is safe to show on a terminal.
    pub title: String,
    pub problem: Option<&'a Problem>,
    /// Never empty.
    pub cases: Vec<Case>,
    /// Whether generated cases were added. If so, the cases go from the smallest input up.
    pub is_seeded: bool,
}

impl<'a> Suite<'a> {
    fn of(problem: &'a Problem, cases: Vec<Case>) -> Self {
        Suite {
            title: problem.name.clone(),
            problem: Some(problem),
            cases,
            is_seeded: false,
        }
    }

    /// A problem's fixtures, which are its cases in `inputs/`. With no checkout, the copies inside
    /// `judge` are written to `scratch`.
    pub fn fixtures(
        catalogue: &Catalogue,
        problem: &'a Problem,
        scratch: &Scratch,
    ) -> Result<Self> {
        let folder = catalogue.sources.on_disk(&problem.fixtures(), scratch)?;
        let mut cases = find::cases(&folder, &|_| false)?;
        if catalogue.sources.checkout.is_none() {
            for case in &mut cases {
                case.whereabouts = None;
            }
        }
        Ok(Suite::of(problem, cases))
    }

    /// This suite's cases, plus generated cases that `ours` answers. A LeetCode class gets more
    /// cases than a whole program, since a class needs no new process for each.
    pub fn with_seeded(&self, ours: &mut Reference, is_class: bool) -> Result<Self> {
        let problem = self.problem.expect("fixtures belong to a problem");
        terminal::progress(&format!("making cases of {}", problem.name));
        let generator = problem.generator()?;
        let mut cases = self.cases.clone();
        let fixtures = Vec::from_iter(self.cases.iter().flat_map(|case| case.input.text()));
        for Seeded { name, text, recipe } in seeded(generator, is_class) {
            if fixtures.contains(&text) {
                continue;
            }
            let Reply::Answer(answer) = ours.reply(&text)? else {
                continue;
            };
            let flags = match recipe {
                Some((seed, size)) if size == generator.max_size => {
                    format!("--size max --seed {seed}")
                }
                Some((seed, size)) => format!("--size {size} --seed {seed}"),
                None => format!("--case {name}"),
            };
            cases.push(Case {
                name,
                input: Data::Bytes(text.into()),
                answer: Some(Data::Bytes(answer)),
                whereabouts: Some(format!("judge gen {} {flags}", problem.name)),
            });
        }
        cases.sort_by_cached_key(|case| (case.input.size(), case.input.text()));
        Ok(Suite {
            is_seeded: true,
            ..Suite::of(problem, cases)
        })
    }

    /// All the cases at `path`, for a program of the user's.
    pub fn whole(catalogue: &'a Catalogue, path: &Path) -> Result<Self> {
        Ok(Suite {
            cases: find::cases(path, &|_| false)?,
            // If the folder is named after a problem, that problem's limits and checker apply.
            problem: named_after(catalogue, path)?,
            title: shown(path),
            is_seeded: false,
        })
    }

    /// A suite for each of `problems`, from the subfolder of `path` named after it, or else from
    /// `path` itself. If `problems` is empty, the folders' names choose the problems.
    pub fn by_problem(
        catalogue: &'a Catalogue,
        path: &Path,
        problems: &[&'a Problem],
    ) -> Result<Vec<Self>> {
        // Settle which problems are meant.
        let has_folder = |problem: &&Problem| path.join(&problem.name).is_dir();
        let mut problems = problems.to_vec();
        if problems.is_empty() {
            problems.extend(catalogue.problems.iter().filter(has_folder));
            problems.extend(named_after(catalogue, path)?.filter(|problem| !has_folder(problem)));
        }
        if problems.is_empty() {
            return Err(format!(
                "name a problem, a source file or a --command to run on {}",
                shown(path)
            ));
        }

        // Find the cases of each problem.
        let is_a_problems = |folder: &Path| {
            let name = folder.strip_prefix(path).ok().and_then(Path::to_str);
            name.is_some_and(|name| catalogue.named(name).is_some())
        };
        let mut suites = Vec::new();
        for problem in &problems {
            let cases = match has_folder(problem) {
                true => find::cases(&path.join(&problem.name), &|_| false)?,
                false => find::cases(path, &is_a_problems)?,
            };
            suites.push(Suite::of(problem, cases));
        }

        // Tell the user of any cases that will not be run.
        let is_left = |other: &&Problem| problems.iter().all(|problem| problem.name != other.name);
        if problems.iter().all(has_folder) {
            let loose = find::search(path, usize::MAX, &is_a_problems).unwrap_or_default();
            if let Some(first) = loose.cases.first() {
                let count = loose.cases.len();
                let first = first.input.name();
                terminal::note(&format!(
                    "passed over {count} cases in no problem's folder, such as {first}"
                ));
            }
        } else if let Some(other) = catalogue.problems.iter().filter(has_folder).find(is_left) {
            terminal::note(&format!(
                "passed over the folders of other problems, such as {}",
                other.name
            ));
        }
        Ok(suites)
    }
}

/// The problem that a folder, or a file's folder, is named after.
fn named_after<'a>(catalogue: &'a Catalogue, path: &Path) -> Result<Option<&'a Problem>> {
    let mut folder = path.canonicalize().map_err(at(path))?;
    if !folder.is_dir() {
        folder.pop();
    }
    Ok((catalogue.problems.iter()).find(|problem| folder.ends_with(&problem.name)))
}
