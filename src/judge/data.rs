//! A case's input or answer, held either in a file or in memory.

use crate::files::{self, at, shown};
use crate::scratch::Scratch;
use crate::Result;
use firstmove::io::Reader;
use std::borrow::Cow;
use std::fs::File;
use std::path::{Path, PathBuf};

#[derive(Clone)]
pub enum Data {
    File(PathBuf),
    Bytes(Vec<u8>),
}

impl Data {
    pub fn bytes(&self) -> Result<Cow<'_, [u8]>> {
        match self {
            Data::File(path) => files::read(path).map(Cow::Owned),
            Data::Bytes(bytes) => Ok(Cow::Borrowed(bytes)),
        }
    }

    pub fn text(&self) -> Result<String> {
        Ok(String::from_utf8_lossy(&self.bytes()?).into_owned())
    }

    pub fn reader(&self) -> Result<Reader> {
        Ok(match self {
            Data::File(path) => Reader::from_stream(File::open(path).map_err(at(path))?),
            Data::Bytes(bytes) => Reader::from_bytes(bytes.clone()),
        })
    }

    /// A path to the data. Data in memory is first written to `scratch` as `name`.
    pub fn on_disk(&self, name: &str, scratch: &Scratch) -> Result<PathBuf> {
        match self {
            Data::File(path) => Ok(path.clone()),
            Data::Bytes(bytes) => scratch.write(name, bytes),
        }
    }

    pub fn path(&self) -> Option<&Path> {
        match self {
            Data::File(path) => Some(path),
            Data::Bytes(_) => None,
        }
    }

    /// The size in bytes. A file that cannot be read gives 0 here, and an error when its case runs.
    pub fn size(&self) -> u64 {
        match self {
            Data::File(path) => path.metadata().map_or(0, |file| file.len()),
            Data::Bytes(bytes) => bytes.len() as u64,
        }
    }

    /// How an error message refers to the data.
    pub fn name(&self) -> String {
        self.path().map_or("a generated input".to_owned(), shown)
    }
}

impl From<&str> for Data {
    fn from(text: &str) -> Self {
        Data::Bytes(text.into())
    }
}
