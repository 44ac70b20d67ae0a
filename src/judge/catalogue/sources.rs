//! The project's files: in a checkout if there is one, or else the copies inside `judge`.

use crate::files::{self, shown, stem};
use crate::scratch::Scratch;
use crate::{folder, Result};
use std::path::{Path, PathBuf};
use std::{env, fs};

/// The project files that are built into `judge`, as paths and contents. `build.rs` makes the list.
static CARRIED: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/carried.rs"));

pub struct Sources {
    pub checkout: Option<PathBuf>,
}

impl Sources {
    /// Uses the checkout at `root`. With no `root`, it looks for a checkout that contains the
    /// current folder, and then for one that contains the `judge` binary.
    pub fn find(root: Option<&Path>) -> Result<Self> {
        if let Some(root) = root.filter(|root| !is_root(root)) {
            return Err(format!(
                "{} does not hold the firstmove sources",
                shown(root)
            ));
        }
        let starts = Vec::from_iter(
            [env::current_dir(), env::current_exe()]
                .into_iter()
                .flatten(),
        );
        let mut above = starts.iter().flat_map(|start| start.ancestors());
        let checkout = root.or_else(|| above.find(|folder| is_root(folder)));
        let checkout = checkout.map(Path::to_owned);
        Ok(Sources { checkout })
    }

    pub fn read(&self, path: &Path) -> Result<String> {
        if let Some(root) = &self.checkout {
            return files::read_text(&root.join(path));
        }
        let file = carried_under(path).next();
        let (_, bytes) = file.ok_or(format!("{} is not in this program", shown(path)))?;
        Ok(String::from_utf8_lossy(bytes).into_owned())
    }

    /// The names of the binaries in `src/bin`, in order.
    pub fn binaries(&self) -> Result<Vec<String>> {
        let bin = Path::new("src/bin");
        let mut paths = match &self.checkout {
            Some(root) => folder::files(&root.join(bin), &|_| false)?,
            None => carried_under(bin).map(|file| file.0.into()).collect(),
        };
        paths.retain(|path| path.extension().is_some_and(|ending| ending == "rs"));
        let mut names: Vec<String> = paths.iter().map(|path| stem(path)).collect();
        names.sort();
        Ok(names)
    }

    /// A path at which a file or folder of the project can be opened. With no checkout, the copy
    /// inside `judge` is first written to `scratch`.
    pub fn on_disk(&self, path: &Path, scratch: &Scratch) -> Result<PathBuf> {
        if let Some(root) = &self.checkout {
            return Ok(root.join(path));
        }
        for (name, bytes) in carried_under(path) {
            scratch.write(name, bytes)?;
        }
        Ok(scratch.path().join(path))
    }
}

fn carried_under(path: &Path) -> impl Iterator<Item = (&'static str, &'static [u8])> + '_ {
    let files = CARRIED.iter().copied();
    files.filter(move |file| Path::new(file.0).starts_with(path))
}

fn is_root(folder: &Path) -> bool {
    let manifest = fs::read_to_string(folder.join("Cargo.toml")).unwrap_or_default();
    manifest.lines().any(|line| line == "name = \"firstmove\"") && folder.join("src/bin").is_dir()
}
