//! A problem, as the header of its file in `src/bin` describes it.

use super::signature::Signature;
use crate::definition::Definition;
use crate::generate::Generator;
use crate::problems;
use crate::Result;
use std::path::{Path, PathBuf};

pub struct Problem {
    pub name: String,
    /// With the judge and its id in brackets: `Can I Win (LeetCode 464)`.
    pub title: String,
    /// Empty if it has no judge.
    pub link: String,
    /// The method that LeetCode calls, if this is one of its problems.
    pub signature: Option<Signature>,
}

impl Problem {
    /// A header's first line is the title. Its second is the link, if the problem has a judge.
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

    /// The path of its fixtures, from the project's root.
    pub fn fixtures(&self) -> PathBuf {
        Path::new("inputs").join(&self.name)
    }

    /// It is an error if the problem was added to the checkout after this `judge` was built.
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
