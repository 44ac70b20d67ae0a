//! Files of ours that a language needs beside the user's, such as a LeetCode driver or a header.

use super::{cache, tool, Placeholders};
use crate::scratch::Scratch;
use crate::{terminal, Result};
use std::path::{Path, PathBuf};

#[derive(Hash)]
pub struct SupportFiles {
    /// The name and text of each file.
    pub files: &'static [(&'static str, &'static str)],
    /// A command that precompiles the files, so that later builds are faster. Its result is cached.
    /// Builds work without it.
    pub precompile: &'static str,
    /// A command that prints the compiler's version, which is part of the cache's key.
    pub version: &'static str,
    /// Precompiling is worth its time only if the user's code contains this text.
    pub needed_for: &'static str,
}

impl SupportFiles {
    pub const NONE: SupportFiles = SupportFiles {
        files: &[],
        precompile: "",
        version: "",
        needed_for: "",
    };

    /// Returns a folder that holds the files. It is the cached, precompiled folder if that would
    /// speed up building `code`, and otherwise a new folder in `scratch`.
    pub fn folder(&self, code: &str, scratch: &Scratch) -> Result<PathBuf> {
        if !self.precompile.is_empty() && code.contains(self.needed_for) {
            let make = |entry: &Scratch| {
                terminal::progress("preparing the compiler, for this run and later ones");
                let folder = self.write(entry, Path::new(""))?;
                let placeholders = Placeholders::default().with_path("{support}", &folder);
                Ok(tool::compile(self.precompile, &placeholders)?)
            };
            if let Some(entry) = cache::entry(self, self.version, self.precompile, make) {
                return Ok(entry);
            }
        }
        self.write(scratch, Path::new("support"))
    }

    fn write(&self, scratch: &Scratch, subfolder: &Path) -> Result<PathBuf> {
        for (name, text) in self.files {
            scratch.write(subfolder.join(name), text)?;
        }
        Ok(scratch.path().join(subfolder))
    }
}
