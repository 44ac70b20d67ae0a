//! What a process has used.

use std::time::Duration;

#[derive(Clone, Copy, Default)]
pub struct Usage {
    pub cpu: Duration,
    /// The peak of resident memory, in bytes.
    pub memory: u64,
}

impl Usage {
    /// The usage of two processes: the sum of their times, and the larger of their memories.
    pub fn combine(self, other: Usage) -> Usage {
        Usage {
            cpu: self.cpu + other.cpu,
            memory: self.memory.max(other.memory),
        }
    }
}
