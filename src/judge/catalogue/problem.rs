//! A problem, as the header of its file in `src/bin` describes it.

use super::signature::Signature;
use crate::definition::Definition;
use crate::generate::Generator;
use crate::problems;
use crate::Result;
use std::path::{Path, PathBuf};

pub struct Problem {
    pub name: String,
    /// The title, with the judge and the problem's id in brackets: `Can I Win (LeetCode 464)`.
    pub title: String,
    /// The link to the statement. It is empty if no online judge has the problem.
    pub link: String,
    /// The method that LeetCode calls, if this is a LeetCode problem.
    pub signature: Option<Signature>,
}

impl Problem {
    /// Reads the header of `source`: the title on its first line, and any link on its second.
    pub fn new(name: &str, source: &str) -> Self {
        let mut lines = source.lines().map(|line| line.strip_prefix("//! "));
        let mut next = || lines.next().flatten().unwrap_or("");
        Problem {
            name: name.to_owned(),
            title: next().to_owned(),
            link: next().trim_matches(['<', '>']).to_owned(),
            signature: Signature::find(source),
        }
    }

    /// The path of a problem's solution, from the project's root.
    pub fn file_of(name: &str) -> PathBuf {
        format!("src/bin/{name}.rs").into()
    }

    /// The folder of the problem's fixtures (its stored cases), from the project's root.
    pub fn fixtures(&self) -> PathBuf {
        Path::new("inputs").join(&self.name)
    }

    /// The problem's definition. It is an error if the problem is newer than this build of `judge`.
    pub fn definition(&self) -> Result<&'static Definition> {
        let name = &self.name;
        problems::definition(name).ok_or(format!(
            "this judge has no generator or rules for {name}: \
             list it in src/judge/problems/mod.rs, and build or install it again"
        ))
    }

    pub fn generator(&self) -> Result<&'static Generator> {
        Ok(&self.definition()?.generator)
    }
}
