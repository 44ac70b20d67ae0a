//! Process control on Unix. Only Linux lets us measure a running process, or find one that has
//! left its process group. Other systems report time and memory when a process ends.

use super::usage::Usage;
use std::ffi::{c_int, c_long, c_short, OsString};
use std::os::fd::AsRawFd;
use std::os::unix::ffi::OsStringExt;
use std::os::unix::process::{parent_id, CommandExt, ExitStatusExt};
use std::process::{Child, Command, ExitStatus};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;
use std::{fs, io};

const SIGHUP: c_int = 1;
const SIGINT: c_int = 2;
const SIGQUIT: c_int = 3;
const SIGKILL: c_int = 9;
const SIGTERM: c_int = 15;
const SIGXFSZ: c_int = 25;
const SIG_IGN: usize = 1;
const RLIMIT_STACK: c_int = 3;
/// This number is right only on Linux.
const RLIMIT_AS: c_int = 9;
const WNOHANG: c_int = 1;
const POLLIN: c_short = 1;

/// The shell is given this name, and starts its own error messages with it.
const SHELL_NAME: &str = "shell";

/// `struct rusage` on 64-bit systems, with room to spare on others.
#[derive(Default)]
#[repr(C)]
struct Resources {
    /// User time and system time, each as seconds and microseconds.
    times: [[c_long; 2]; 2],
    peak_memory: c_long,
    rest: [c_long; 31],
}

/// `struct pollfd`. `poll` ignores a request whose descriptor is negative.
#[repr(C)]
struct PollRequest {
    descriptor: c_int,
    wanted: c_short,
    happened: c_short,
}

/// `nfds_t`.
#[cfg(target_os = "linux")]
type PollCount = std::ffi::c_ulong;
#[cfg(not(target_os = "linux"))]
type PollCount = std::ffi::c_uint;

extern "C" {
    #[cfg(all(target_os = "linux", target_pointer_width = "64"))]
    fn clock_getcpuclockid(process: c_int, clock: *mut c_int) -> c_int;
    #[cfg(all(target_os = "linux", target_pointer_width = "64"))]
    fn clock_gettime(clock: c_int, time: *mut [c_long; 2]) -> c_int;
    fn getrlimit(resource: c_int, limits: *mut [u64; 2]) -> c_int;
    fn kill(process: c_int, signal: c_int) -> c_int;
    fn poll(requests: *mut PollRequest, count: PollCount, milliseconds: c_int) -> c_int;
    #[cfg(target_os = "linux")]
    fn prctl(option: c_int, ...) -> c_int;
    fn setrlimit(resource: c_int, limits: *const [u64; 2]) -> c_int;
    fn signal(signal: c_int, handler: usize) -> usize;
    fn wait4(process: c_int, status: *mut c_int, options: c_int, usage: *mut Resources) -> c_int;
}

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// From now on Ctrl-C only sets a flag, so that runs can be ended and files removed first.
pub fn catch_interrupts() {
    extern "C" fn remember(_: c_int) {
        INTERRUPTED.store(true, Ordering::Relaxed);
    }
    // With SIGXFSZ caught, a write past `ulimit -f` returns an error instead of killing us.
    extern "C" fn ignore(_: c_int) {}
    // SAFETY: the handler does nothing.
    unsafe { signal(SIGXFSZ, ignore as *const () as usize) };
    for number in [SIGHUP, SIGINT, SIGQUIT, SIGTERM] {
        // SAFETY: the handler only stores to an atomic, which is safe within a signal.
        unsafe {
            // If SIGHUP was being ignored, as it is under `nohup`, keep ignoring it.
            if signal(number, remember as *const () as usize) == SIG_IGN && number == SIGHUP {
                signal(number, SIG_IGN);
            }
        }
    }
}

pub fn interrupted() -> bool {
    INTERRUPTED.load(Ordering::Relaxed)
}

/// Whether our parent process is stopped, as by Ctrl-Z. Only Linux reports it.
pub fn is_parent_paused() -> bool {
    let stat = fs::read(format!("/proc/{}/stat", parent_id())).unwrap_or_default();
    String::from_utf8_lossy(&stat).contains(") T ")
}

pub fn os_string(bytes: Vec<u8>) -> OsString {
    OsString::from_vec(bytes)
}

pub fn shell(line: &str, takes_arguments: bool) -> Command {
    let mut command = Command::new("sh");
    let arguments = if takes_arguments { " \"$@\"" } else { "" };
    command.args(["-c", &format!("{line}{arguments}"), SHELL_NAME]);
    command
}

/// Whether the shell could not start the program. The status alone does not tell, since a program
/// that ran may exit with 127 too.
pub fn shell_found_nothing(_program: &str, code: i32, stderr: &str) -> bool {
    let is_the_shells = |line: &str| line.starts_with(&format!("{SHELL_NAME}: "));
    matches!(code, 126 | 127) && stderr.lines().any(is_the_shells)
}

/// Gives the child a process group of its own, which Ctrl-C does not reach.
pub fn isolate(command: &mut Command) {
    command.process_group(0);
}

/// Makes us the parent of every descendant whose own parent ends.
pub fn adopt_orphans() {
    #[cfg(target_os = "linux")]
    {
        const PR_SET_CHILD_SUBREAPER: c_int = 36;
        // SAFETY: this option takes one number and no pointer.
        unsafe { prctl(PR_SET_CHILD_SUBREAPER, 1 as std::ffi::c_ulong) };
    }
}

/// Sets the stack size of the children that we start from now on, as far as the system allows.
pub fn allow_stack(bytes: u64) {
    // Each thread of a child reserves a stack of this size, so a huge size would prevent threads.
    let bytes = bytes.clamp(8 << 20, 4 << 30);
    if let Some([_, hard]) = limits_of(RLIMIT_STACK) {
        // SAFETY: `limits_of` has answered, so `struct rlimit` is these two words.
        unsafe { setrlimit(RLIMIT_STACK, &[bytes.min(hard), hard]) };
    }
}

/// The most bytes of stack and of address space that `ulimit -s` and `ulimit -v` allow a child.
/// Both are `None` on systems other than Linux, which do not enforce them.
pub fn ulimits() -> (Option<u64>, Option<u64>) {
    let read = |resource| limits_of(resource).filter(|_| cfg!(target_os = "linux"));
    (
        read(RLIMIT_STACK).map(|[_, hard]| hard),
        read(RLIMIT_AS).map(|[soft, _]| soft),
    )
}

/// The soft and the hard limit on a resource.
fn limits_of(resource: c_int) -> Option<[u64; 2]> {
    let mut limits = [0; 2];
    // SAFETY: on 64-bit systems `struct rlimit` is these two words.
    let is_read =
        cfg!(target_pointer_width = "64") && unsafe { getrlimit(resource, &mut limits) == 0 };
    is_read.then_some(limits)
}

/// Waits up to `timeout` for the child's stdout or stderr to have data or be closed. Returns
/// whether each can now be read without blocking.
pub fn poll_pipes(child: &Child, timeout: Duration) -> [bool; 2] {
    let stdout = child.stdout.as_ref().map(AsRawFd::as_raw_fd);
    let stderr = child.stderr.as_ref().map(AsRawFd::as_raw_fd);
    let mut requests = [stdout, stderr].map(|descriptor| PollRequest {
        descriptor: descriptor.unwrap_or(-1),
        wanted: POLLIN,
        happened: 0,
    });
    // SAFETY: the pointer is to two live `struct pollfd`.
    unsafe { poll(requests.as_mut_ptr(), 2, timeout.as_millis() as c_int + 1) };
    requests.map(|request| request.happened != 0)
}

pub fn signal_of(status: ExitStatus) -> Option<i32> {
    status.signal()
}

/// How the child ended, and what it used. `None` while it is still running.
pub fn try_wait(child: &mut Child) -> io::Result<Option<(ExitStatus, Option<Usage>)>> {
    reap(child.id() as c_int)
}

/// Returns the exit status and usage of `process` if it has ended. A `process` of -1 is any child.
fn reap(process: c_int) -> io::Result<Option<(ExitStatus, Option<Usage>)>> {
    let mut status = 0;
    let mut used = Resources::default();
    loop {
        // SAFETY: both pointers are to live values that are at least as large as `wait4` needs.
        match unsafe { wait4(process, &mut status, WNOHANG, &mut used) } {
            0 => return Ok(None),
            1.. => break,
            _ if io::Error::last_os_error().kind() == io::ErrorKind::Interrupted => {}
            _ => return Err(io::Error::last_os_error()),
        }
    }
    let unit = if cfg!(target_os = "macos") { 1 } else { 1024 };
    // On macOS the microseconds are only 32 bits wide, and the rest of their word is padding.
    let times = used.times.map(|[seconds, micros]| {
        Duration::from_secs(seconds as u64) + Duration::from_micros((micros as u32).into())
    });
    let is_known = cfg!(target_pointer_width = "64") && used.peak_memory > 0;
    let usage = is_known.then(|| Usage {
        cpu: times.iter().sum(),
        memory: used.peak_memory as u64 * unit,
    });
    Ok(Some((ExitStatus::from_raw(status), usage)))
}

pub fn kill_only(child: u32) {
    send_kill(child as c_int);
}

/// Kills the child, its process group, and all our other descendants.
pub fn kill_all(child: u32) {
    kill_only(child);
    send_kill(-(child as c_int));
    kill_descendants();
}

/// Kills the processes that an ended child left running, and returns what they used.
pub fn kill_leftovers(child: u32) -> Usage {
    send_kill(-(child as c_int));
    let mut total = Usage::default();
    // An error means that no child is left, and so no descendant.
    while let Ok(reaped) = reap(-1) {
        match reaped {
            Some((_, usage)) => total = total.combine(usage.unwrap_or_default()),
            // A process that runs as another user cannot be killed, so do not wait for it.
            None if kill_descendants() == 0 => break,
            None => std::thread::yield_now(),
        }
    }
    total
}

/// Returns how many processes were killed.
fn kill_descendants() -> usize {
    descendants()
        .into_iter()
        .filter(|&id| send_kill(id))
        .count()
}

/// Returns whether the signal could be sent.
fn send_kill(process: c_int) -> bool {
    // SAFETY: `kill` takes no pointer, and is only given our own descendants or their group.
    unsafe { kill(process, SIGKILL) == 0 }
}

/// What our running descendants have used so far. Only Linux reports it.
pub fn usage_of_descendants() -> Option<Usage> {
    let usages = descendants().into_iter().map(|id| usage_of(id as u32));
    usages.flatten().reduce(Usage::combine)
}

/// What one running process has used so far.
pub fn usage_of(process: u32) -> Option<Usage> {
    let status = fs::read(format!("/proc/{process}/status")).ok()?;
    let status = String::from_utf8_lossy(&status);
    let kib = status.split_once("VmHWM:")?.1.split_whitespace().next()?;
    Some(Usage {
        cpu: cpu_time_of(process as c_int)?,
        memory: kib.parse::<u64>().ok()? * 1024,
    })
}

/// The CPU time of a running process. `/proc` has it only in hundredths of a second, which is too
/// coarse for one case of a LeetCode class.
#[cfg(all(target_os = "linux", target_pointer_width = "64"))]
fn cpu_time_of(process: c_int) -> Option<Duration> {
    let mut clock = 0;
    let mut time = [0; 2];
    // SAFETY: both pointers are to live values, and `struct timespec` is these two words.
    let is_read = unsafe {
        clock_getcpuclockid(process, &mut clock) == 0 && clock_gettime(clock, &mut time) == 0
    };
    is_read.then(|| Duration::new(time[0] as u64, time[1] as u32))
}

#[cfg(not(all(target_os = "linux", target_pointer_width = "64")))]
fn cpu_time_of(_: c_int) -> Option<Duration> {
    None
}

fn descendants() -> Vec<c_int> {
    let with_parent = |entry: fs::DirEntry| -> Option<(c_int, c_int)> {
        let process = entry.file_name().to_str()?.parse().ok()?;
        // The parent's id follows the process's name, which may hold any bytes, even `) `.
        let stat = String::from_utf8_lossy(&fs::read(entry.path().join("stat")).ok()?).into_owned();
        Some((
            process,
            stat.rsplit_once(") ")?.1.split(' ').nth(1)?.parse().ok()?,
        ))
    };
    let entries = fs::read_dir("/proc").into_iter().flatten().flatten();
    let all: Vec<(c_int, c_int)> = entries.filter_map(with_parent).collect();
    let mut family = vec![std::process::id() as c_int];
    let mut next = 0;
    while let Some(&parent) = family.get(next) {
        family.extend(
            all.iter()
                .filter(|pair| pair.1 == parent)
                .map(|pair| pair.0),
        );
        next += 1;
    }
    family.split_off(1)
}
