//! Waits for the next thing that a child does: printing, or ending.
//!
//! The pipes are polled, because a thread for each pipe would make a tiny case 10% slower.

use super::platform;
use super::usage::Usage;
use std::io::{self, Read};
use std::process::{Child, ExitStatus};
use std::time::{Duration, Instant};

pub enum Event {
    Stdout(Vec<u8>),
    Stderr(Vec<u8>),
    Ended(io::Result<(ExitStatus, Option<Usage>)>),
}

pub struct Listener {
    /// The process. We drop our end of each pipe once the process has closed the other end.
    child: Child,
    has_ended: bool,
    /// How long to sleep next, while a child with no open pipe is still running.
    pause: Duration,
}

impl Listener {
    pub fn new(child: Child) -> Self {
        Listener {
            child,
            has_ended: false,
            pause: Duration::from_micros(20),
        }
    }

    /// The next event. `None` if nothing happens within `timeout`, or if nothing more can happen.
    pub fn next(&mut self, timeout: Duration) -> Option<Event> {
        let start = Instant::now();
        loop {
            if !self.has_ended {
                if let Some(how) = platform::try_wait(&mut self.child).transpose() {
                    self.has_ended = true;
                    return Some(Event::Ended(how));
                }
            }
            let time_left = timeout.checked_sub(start.elapsed())?;
            if self.child.stdout.is_some() || self.child.stderr.is_some() {
                if let Some(event) = self.read(time_left) {
                    return Some(event);
                }
            } else if self.has_ended {
                return None;
            } else {
                // A process usually ends a moment after its pipes close, so the pauses start short.
                std::thread::sleep(self.pause);
                self.pause = timeout.min(2 * self.pause);
            }
        }
    }

    /// Reads from a pipe that is ready. Stderr goes first, so that a traceback arrives before the
    /// text on stdout that marks the end of its case.
    fn read(&mut self, timeout: Duration) -> Option<Event> {
        match platform::poll_pipes(&self.child, timeout) {
            [_, true] => read_or_close(&mut self.child.stderr).map(Event::Stderr),
            [true, _] => read_or_close(&mut self.child.stdout).map(Event::Stdout),
            _ => None,
        }
    }
}

fn read_or_close(pipe: &mut Option<impl Read>) -> Option<Vec<u8>> {
    let mut buffer = [0; 1 << 16];
    if let Ok(length @ 1..) = pipe.as_mut()?.read(&mut buffer) {
        return Some(buffer[..length].to_vec());
    }
    *pipe = None;
    None
}
