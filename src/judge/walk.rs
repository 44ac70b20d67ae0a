//! Lists the files in a folder. The build script shares this module, so it uses only `std`.

use std::path::{Path, PathBuf};
use std::{fs, io};

/// The files at or under `path`, sorted by name. A subfolder is entered only if `enter` allows it.
/// Hidden files are left out, such as the `._1.in` that macOS adds.
pub fn files(path: &Path, enter: &dyn Fn(&Path) -> bool) -> io::Result<Vec<PathBuf>> {
    if path.is_file() {
        return Ok(vec![path.to_owned()]);
    }
    files_below(path, enter, &[])
}

/// The files under `folder`. `ancestors` are the real paths of the folders above it in this walk.
/// They are kept so that a symbolic link that leads back up is not followed for ever.
fn files_below(
    folder: &Path,
    enter: &dyn Fn(&Path) -> bool,
    ancestors: &[&Path],
) -> io::Result<Vec<PathBuf>> {
    let named = |error| io::Error::other(format!("{}: {error}", folder.display()));
    let real_path = folder.canonicalize().map_err(named)?;
    if ancestors.iter().any(|above| above.starts_with(&real_path)) {
        return Ok(Vec::new());
    }
    let mut paths = Vec::new();
    for entry in fs::read_dir(folder).map_err(named)? {
        let name = entry.map_err(named)?.file_name();
        if !name.as_encoded_bytes().starts_with(b".") {
            paths.push(folder.join(name));
        }
    }
    paths.sort();

    let mut files = Vec::new();
    for path in paths {
        if !path.is_dir() {
            files.push(path);
        } else if enter(&path) {
            files.extend(files_below(
                &path,
                enter,
                &[ancestors, &[&real_path]].concat(),
            )?);
        }
    }
    Ok(files)
}
