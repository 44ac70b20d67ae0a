//! A temporary folder that removes itself.

use crate::files::shown;
use crate::Result;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::{env, fs};

pub struct Scratch(PathBuf);

impl Scratch {
    pub fn new() -> Result<Self> {
        // TMPDIR may be relative, and programs that run in other folders need an absolute path.
        Scratch::under(&env::current_dir().unwrap_or_default().join(env::temp_dir()))
    }

    pub fn under(parent: &Path) -> Result<Self> {
        let mut attempt = 0;
        loop {
            let name = format!("firstmove-{}-{attempt}", std::process::id());
            let folder = parent.join(name);
            match fs::create_dir(&folder) {
                Ok(()) => return Ok(Scratch(folder)),
                Err(error) if error.kind() == ErrorKind::AlreadyExists => attempt += 1,
                Err(error) => return Err(disk_fault(&folder, error)),
            }
        }
    }

    pub fn path(&self) -> &Path {
        &self.0
    }

    /// Removes any old file called `name`, and returns its path. Removing is faster than
    /// overwriting, which makes some file systems flush the file to disk.
    pub fn fresh(&self, name: impl AsRef<Path>) -> PathBuf {
        let path = self.0.join(name);
        let _ = fs::remove_file(&path);
        path
    }

    pub fn make_folder(&self, name: impl AsRef<Path>) -> Result {
        let path = self.0.join(name);
        fs::create_dir_all(&path).map_err(|error| disk_fault(&path, error))
    }

    /// Writes a file, and first creates any folders in `name`.
    pub fn write(&self, name: impl AsRef<Path>, bytes: impl AsRef<[u8]>) -> Result<PathBuf> {
        let path = self.fresh(name);
        let folder = path.parent().filter(|&folder| folder != self.0);
        let written = (folder.map_or(Ok(()), fs::create_dir_all)).and(fs::write(&path, bytes));
        written.map_err(|error| disk_fault(&path, error))?;
        Ok(path)
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(&self.0);
    }
}

/// The error message for a temporary file that could not be written.
pub fn disk_fault(path: &Path, error: io::Error) -> String {
    let cure = "free some of its disk, or set TMPDIR";
    format!(
        "cannot write to the temporary folder ({cure}): {}: {error}",
        shown(path)
    )
}
