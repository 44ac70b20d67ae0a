//! What a supervisor needs to know to run one program once.

use super::limits::Limits;
use std::ffi::OsString;
use std::io;
use std::path::PathBuf;

pub struct Job {
    /// A command for the shell. If it is empty, `words` run without a shell.
    pub shell_line: String,
    /// The program and its arguments, or only arguments if there is a `shell_line`.
    pub words: Vec<OsString>,
    /// Environment variables to set, each as its name and value.
    pub variables: Vec<[OsString; 2]>,
    /// The working folder. An empty path means the current one.
    pub folder: PathBuf,
    pub role: Role,
    pub stdin: Stdin,
    pub limits: Limits,
}

/// Why a program is run. This decides how much of the user's environment the program sees.
#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    /// A solution. As at an online judge, it gets a deep stack and no debugging settings.
    Solution,
    /// A checker, an interactor or a generator. It gets a deep stack.
    Helper,
    /// A compiler or a similar tool. Its error messages are kept, rather than an excerpt of them.
    Tool,
    /// The program of `judge run`. It gets a deep stack, and the user's stderr and Ctrl-C.
    Foreground,
}

pub enum Stdin {
    Empty,
    File(PathBuf),
    /// The user's own stdin. The program then writes to the user's stdout too.
    Terminal,
    /// What `judge` says while the program runs, in an interactive problem.
    Conversation,
    /// One case for a program that answers many. The job ends when the program prints `end_mark`.
    /// The process keeps running, so the supervisor's next job must be another case for it.
    Case {
        text: Vec<u8>,
        end_mark: Vec<u8>,
    },
}

/// Why a job gave no run.
pub enum JobError {
    CannotStart(io::Error),
    /// Something other than the program went wrong, or the user interrupted.
    Other(String),
}

impl From<String> for JobError {
    fn from(message: String) -> Self {
        JobError::Other(message)
    }
}
