//! Follows a running program: takes its output, measures it, and kills it if it exceeds a limit.
//!
//! Output comes through pipes. A file would lose text when a script opens `/dev/stdout` twice, and
//! would make a full disk look like the program's fault.

use super::child::Child;
use super::listener::Event;
use super::platform;
use super::usage::Usage;
use crate::process::{excerpt, Excess, Job, Role, Run, Stdin};
use crate::Result;
use std::time::{Duration, Instant};

const TICK: Duration = Duration::from_millis(10);
/// How often a run's time and memory are measured before it ends. Finding its processes is slow.
const MEASURING_TICK: Duration = Duration::from_millis(50);
/// Each turn in an interactive problem extends the wall-clock limit by this much, since the other
/// side must think and several processes must be scheduled.
const TIME_PER_TURN: Duration = Duration::from_millis(10);
/// This much of a compiler's stderr is kept, from the start, where the first error is.
const TOOL_STDERR_BYTES: usize = 1 << 16;

/// Watches `child` until its job is done. `report` gets each piece of stdout, and an empty piece at
/// each tick. If `report` returns false at a tick, the result is unwanted and the child is killed.
pub fn run(child: &mut Child, job: &Job, report: impl FnMut(&[u8]) -> bool) -> Result<Run> {
    if let (Stdin::Case { text, .. }, Some(cases)) = (&job.stdin, &child.cases) {
        // This fails only if the program has ended, which the next event will show.
        let _ = cases.send(text.clone());
    }
    let watch = Watch {
        child,
        job,
        report,
        start: Instant::now(),
        recent_stdout: Vec::new(),
        stderr: Vec::new(),
        bytes_printed: 0,
        extra_time: Duration::ZERO,
        usage: None,
        was_idle_too_long: false,
    };
    watch.until_done()
}

struct Watch<'a, R> {
    child: &'a mut Child,
    job: &'a Job,
    report: R,
    start: Instant,
    /// The last bytes of stdout, kept because the mark that ends a case might arrive in two pieces.
    recent_stdout: Vec<u8>,
    stderr: Vec<u8>,
    bytes_printed: u64,
    /// What is added to the wall-clock limit, for the turns of a conversation and for pauses.
    extra_time: Duration,
    /// What the process has used since it started, as last measured.
    usage: Option<Usage>,
    was_idle_too_long: bool,
}

impl<R: FnMut(&[u8]) -> bool> Watch<'_, R> {
    fn until_done(mut self) -> Result<Run> {
        // Under `judge run`, our other children came from the user's shell and must be left alone.
        let is_supervised = self.job.role != Role::Foreground;
        let mut next_tick = TICK;
        let mut next_measuring = MEASURING_TICK;
        let mut is_killed = false;
        let mut is_unwanted = false;
        let ending = loop {
            let is_case_done = match self.child.events.next(TICK) {
                Some(Event::Ended(ending)) => break ending,
                Some(output) => self.take(output) && !is_killed,
                None => false,
            };
            if let Some(run) = is_case_done.then(|| self.finished_case()).flatten() {
                return Ok(run);
            }

            // If the case is done but `finished_case` gave no run, then it has exceeded a limit.
            let mut must_end = is_case_done || self.bytes_printed > self.job.limits.output;
            let elapsed = self.start.elapsed();
            if elapsed >= next_measuring && is_supervised {
                // After Ctrl-Z an interactive program must wait for `judge`, so allow for that.
                if platform::is_parent_paused() {
                    self.extra_time += elapsed + MEASURING_TICK - next_measuring;
                }
                next_measuring = elapsed + MEASURING_TICK;
                self.record(platform::usage_of_descendants());
                must_end |= self.is_over_a_limit(elapsed);
            }
            if elapsed >= next_tick {
                next_tick = elapsed + TICK;
                is_unwanted |= platform::interrupted() || !self.send(&[]);
            }
            if must_end || is_unwanted {
                match is_supervised {
                    true => platform::kill_all(self.child.id),
                    false => platform::kill_only(self.child.id),
                }
                is_killed = true;
            }
        };

        // Read what is left in the pipes. Only a process that we cannot kill would hold them open.
        let wall_clock = self.start.elapsed();
        let leftovers = match is_supervised {
            true => platform::kill_leftovers(self.child.id),
            false => Usage::default(),
        };
        while self.bytes_printed <= self.job.limits.output {
            match self.child.events.next(100 * TICK) {
                Some(output) => self.take(output),
                None => break,
            };
        }
        if is_unwanted {
            return Err("interrupted".to_owned());
        }
        let (status, usage) =
            ending.map_err(|error| format!("cannot wait for a program: {error}"))?;
        self.record(usage.map(|usage| self.without_our_memory(usage.combine(leftovers))));
        Ok(Run {
            code: status.code(),
            signal: platform::signal_of(status),
            status: status.to_string(),
            is_waiting: false,
            ..self.run_so_far(wall_clock)
        })
    }

    /// Reports `piece`, and returns whether the run is still wanted. This blocks if `judge` is
    /// paused and the pipe to it is full, so the time spent here is not counted as the program's.
    fn send(&mut self, piece: &[u8]) -> bool {
        let began = Instant::now();
        let is_wanted = (self.report)(piece);
        self.start += began.elapsed();
        is_wanted
    }

    /// Keeps or reports what the program printed. Returns whether that was the end of a case.
    fn take(&mut self, event: Event) -> bool {
        let bytes = match event {
            Event::Stdout(bytes) => bytes,
            Event::Stderr(bytes) => {
                self.bytes_printed += bytes.len() as u64;
                self.stderr.extend(bytes);
                match self.job.role {
                    Role::Tool => self.stderr.truncate(TOOL_STDERR_BYTES),
                    _ => excerpt::shorten(&mut self.stderr),
                }
                return false;
            }
            Event::Ended(_) => return false,
        };
        self.bytes_printed += bytes.len() as u64;
        self.send(&bytes);
        if let Stdin::Conversation = self.job.stdin {
            self.extra_time += TIME_PER_TURN;
        }

        let Stdin::Case { end_mark, .. } = &self.job.stdin else {
            return false;
        };
        let old = self.recent_stdout.len().saturating_sub(end_mark.len());
        self.recent_stdout.drain(..old);
        self.recent_stdout.extend(bytes);
        let mut pieces = self.recent_stdout.windows(end_mark.len());
        pieces.any(|piece| piece == end_mark)
    }

    /// The result of a case that the program has just finished. `None` if it exceeded a limit.
    fn finished_case(&mut self) -> Option<Run> {
        self.record(platform::usage_of(self.child.id));
        let run = self.run_so_far(self.start.elapsed());
        if run.excess.is_some() {
            return None;
        }
        self.child.cpu_before = self.usage.map(|usage| usage.cpu);
        Some(run)
    }

    /// On Linux a child's peak memory starts at the supervisor's own size. If that alone explains a
    /// peak above the memory limit, this returns `usage` with the peak lowered to the limit.
    fn without_our_memory(&self, mut usage: Usage) -> Usage {
        let limit = self.job.limits.memory;
        let is_inherited = |ours: Usage| usage.memory <= ours.memory;
        if usage.memory > limit && platform::usage_of(std::process::id()).is_some_and(is_inherited)
        {
            usage.memory = limit;
        }
        usage
    }

    /// Keeps the highest time and memory so far, since a measurement misses processes that ended.
    fn record(&mut self, measured: Option<Usage>) {
        if let Some(measured) = measured {
            let usage = self.usage.get_or_insert(measured);
            usage.cpu = usage.cpu.max(measured.cpu);
            usage.memory = usage.memory.max(measured.memory);
        }
    }

    /// The CPU time of this job, not counting the time that the process spent on earlier cases.
    fn cpu(&self) -> Option<Duration> {
        Some(self.usage?.cpu.saturating_sub(self.child.cpu_before?))
    }

    fn is_over_a_limit(&mut self, elapsed: Duration) -> bool {
        let limits = self.job.limits;
        let cpu = self.cpu().unwrap_or_default();
        let memory = self.usage.map(|usage| usage.memory);
        self.was_idle_too_long |= elapsed > limits.wall_clock(cpu) + self.extra_time;
        self.was_idle_too_long || limits.excess(cpu, memory, self.bytes_printed).is_some()
    }

    /// The run of a program that has not ended.
    fn run_so_far(&self, wall_clock: Duration) -> Run {
        let time = self.cpu().unwrap_or(wall_clock);
        let memory = self.usage.map(|usage| usage.memory);
        let excess = self.job.limits.excess(time, memory, self.bytes_printed);
        Run {
            code: Some(0),
            signal: None,
            status: String::new(),
            is_waiting: true,
            excess: excess.or(self.was_idle_too_long.then_some(Excess::Time)),
            cpu: self.cpu(),
            wall_clock,
            memory,
            stdout: Vec::new(),
            stderr: match self.job.role {
                Role::Tool => String::from_utf8_lossy(&self.stderr).into_owned(),
                _ => excerpt::lines(self.stderr.clone()),
            },
        }
    }
}
