//! How one run of a program ended, what it used, and what it printed.

use super::limits::Excess;
use std::time::Duration;

pub struct Run {
    /// The exit status. It is `None` if a signal ended the program.
    pub code: Option<i32>,
    pub signal: Option<i32>,
    /// How the program ended, in words for the user.
    pub status: String,
    /// Whether the program is still alive: it has answered one case and waits for the next.
    pub is_waiting: bool,
    pub excess: Option<Excess>,
    /// The CPU time of all its processes, if the system reports it.
    pub cpu: Option<Duration>,
    pub wall_clock: Duration,
    /// The peak memory in bytes, if the system reports it.
    pub memory: Option<u64>,
    pub stdout: Vec<u8>,
    /// An excerpt that is safe to show on a terminal. For a compiler or other tool, it is raw text.
    pub stderr: String,
}

impl Run {
    /// The time that the time limit applies to.
    pub fn time(&self) -> Duration {
        self.cpu.unwrap_or(self.wall_clock)
    }

    pub fn has_failed(&self) -> bool {
        self.code != Some(0) || self.excess.is_some()
    }
}
