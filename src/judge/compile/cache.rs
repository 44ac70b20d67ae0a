//! Keeps what is slow to build and seldom changes in `~/.cache/firstmove`.
//!
//! An entry is a folder, named by a hash of all that went into it. It is built elsewhere and then
//! renamed into place, so another `judge` never sees half of it. Its manifest lists each file's
//! size and modification time. If a file no longer matches, the entry is built again.

use super::{tool, Placeholders};
use crate::scratch::Scratch;
use crate::{walk, Result};
use std::collections::hash_map::DefaultHasher;
use std::hash::{Hash, Hasher};
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{env, fs};

/// Whenever an entry is added to the cache, entries older than this are deleted.
const LIFETIME: Duration = Duration::from_secs(30 * 24 * 60 * 60);

const MANIFEST: &str = "seal";
const MANIFEST_HEADING: &str = "Sizes and times\n";

/// Returns the cache folder for `sources`, and calls `make` to fill it if it is new. The key also
/// includes `build_command` and the compiler version that `version_command` prints. The result is
/// `None` if `make` fails, or if there is no cache.
pub fn entry(
    sources: impl Hash,
    version_command: &str,
    build_command: &str,
    make: impl FnOnce(&Scratch) -> Result,
) -> Option<PathBuf> {
    let nothing = Placeholders::default();
    let version = tool::run(version_command, &nothing, tool::COMPILER_LIMITS).ok()?;
    let flags = tool::words(build_command, &nothing);
    let mut hasher = DefaultHasher::new();
    (sources, version.stdout, version.stderr, flags).hash(&mut hasher);
    let cache = cache_folder()?;
    let entry = cache.join(format!("{:016x}", hasher.finish()));
    if is_intact(&entry) {
        return Some(entry);
    }

    // Clear away this entry if it is damaged, and any that are old.
    let _ = fs::remove_dir_all(&entry);
    for other in fs::read_dir(&cache).ok()?.flatten() {
        let made = other.metadata().and_then(|folder| folder.modified());
        let is_old = made.is_ok_and(|made| made.elapsed().is_ok_and(|age| age > LIFETIME));
        // The user may keep other things here, so only a folder with our manifest is deleted.
        if is_old && stored_manifest(&other.path()).starts_with(MANIFEST_HEADING) {
            let _ = fs::remove_dir_all(other.path());
        }
    }

    // If another `judge` finishes first, the rename fails, and we use the entry that it made.
    let new = Scratch::under(&cache).ok()?;
    make(&new).ok()?;
    new.write(MANIFEST, manifest(new.path())).ok()?;
    let _ = fs::rename(new.path(), &entry);
    is_intact(&entry).then_some(entry)
}

fn is_intact(entry: &Path) -> bool {
    stored_manifest(entry) == manifest(entry)
}

fn stored_manifest(entry: &Path) -> String {
    fs::read_to_string(entry.join(MANIFEST)).unwrap_or_default()
}

fn manifest(entry: &Path) -> String {
    let mut manifest = MANIFEST_HEADING.to_owned();
    for path in walk::files(entry, &|_| true).unwrap_or_default() {
        if !path.ends_with(MANIFEST) {
            let facts = path
                .metadata()
                .map(|file| (file.len(), file.modified().ok()));
            manifest += &format!("{:?} {:?}\n", path.file_name(), facts.ok());
        }
    }
    manifest
}

fn cache_folder() -> Option<PathBuf> {
    let named = |variable| {
        let path = env::var_os(variable).map(PathBuf::from);
        path.filter(|path| path.is_absolute())
    };
    let in_home = || named("HOME").map(|home| home.join(".cache"));
    let caches = named("XDG_CACHE_HOME")
        .or(named("LOCALAPPDATA"))
        .or_else(in_home)?;
    let folder = caches.join("firstmove");
    fs::create_dir_all(&folder).ok().and(Some(folder))
}
