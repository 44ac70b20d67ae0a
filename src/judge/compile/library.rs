//! Builds our library, for a user's file that says `use firstmove::…`.

use super::{cache, tool, Placeholders};
use crate::scratch::Scratch;
use crate::{files, terminal, walk, Result};
use std::path::{Path, PathBuf};

const VERSION: &str = "$RUSTC=rustc -vV";
const BUILD: &str = "$RUSTC=rustc --edition=2021 -O --crate-type=lib --crate-name=firstmove \
                     -o {binary} {source}";
const NAME: &str = "libfirstmove.rlib";

/// Builds the library from `src`, in the cache or else in `scratch`, and returns its path.
pub fn build(src: &Path, scratch: &Scratch) -> Result<PathBuf> {
    let build_in = |folder: &Scratch| {
        terminal::progress("building the library");
        let placeholders = Placeholders::default()
            .with_path("{source}", &src.join("lib.rs"))
            .with_path("{binary}", &folder.fresh(NAME));
        Ok(tool::compile(BUILD, &placeholders)?)
    };
    let mut texts = Vec::new();
    for part in ["lib.rs", "games", "io"] {
        for path in walk::files(&src.join(part), &|_| true).map_err(files::at(src))? {
            texts.push(files::read(&path)?);
        }
    }
    match cache::entry(texts, VERSION, BUILD, build_in) {
        Some(entry) => Ok(entry.join(NAME)),
        None => build_in(scratch).and(Ok(scratch.path().join(NAME))),
    }
}
