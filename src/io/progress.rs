//! A progress line for long searches.

use std::io::{stderr, IsTerminal, Write};
use std::time::{Duration, Instant};

/// Shows a percentage on stderr, if that is a terminal and the work takes over half a second.
/// The line is erased when the `Progress` is dropped.
pub struct Progress {
    label: &'static str,
    next_update: Instant,
    shown: bool,
}

impl Progress {
    /// Starts timing the work. `label` is shown before the percentage.
    pub fn new(label: &'static str) -> Self {
        let next_update = Instant::now() + Duration::from_millis(500);
        Progress {
            label,
            next_update,
            shown: false,
        }
    }

    /// Reports that `done` steps of `total` are done.
    pub fn show(&mut self, done: usize, total: usize) {
        if Instant::now() >= self.next_update {
            self.next_update = Instant::now() + Duration::from_millis(100);
            self.shown = stderr().is_terminal();
            if self.shown {
                let percent = done as u64 * 100 / total.max(1) as u64;
                let _ = write!(stderr(), "\r{}: {percent}%", self.label);
            }
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if self.shown {
            let _ = write!(stderr(), "\r{}\r", " ".repeat(self.label.len() + 6));
        }
    }
}
