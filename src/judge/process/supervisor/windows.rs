//! Process control on Windows. `unix.rs` documents the functions.
//!
//! Several functions do nothing here: a program's stack size is set when it is linked, and the
//! console sends Ctrl-C to every process that shares it.

use super::usage::Usage;
use std::ffi::OsString;
use std::io;
use std::os::windows::io::{AsRawHandle, RawHandle};
use std::os::windows::process::CommandExt;
use std::process::{self, Child, Command, ExitStatus};
use std::sync::OnceLock;
use std::time::{Duration, Instant};
use std::{mem, ptr, thread};

const PROCESS_TERMINATE: u32 = 1;
const PROCESS_QUERY_LIMITED_INFORMATION: u32 = 0x1000;
const JOB_OBJECT_BASIC_PROCESS_ID_LIST: i32 = 3;

/// The handle of a job object, which holds the supervisor and all its descendants.
static FAMILY: OnceLock<usize> = OnceLock::new();

#[repr(C)]
struct ProcessList {
    total: u32,
    listed: u32,
    ids: [usize; 256],
}

/// `PROCESS_MEMORY_COUNTERS`.
#[derive(Default)]
#[repr(C)]
struct MemoryCounters {
    bytes: u32,
    page_faults: u32,
    peak_working_set: usize,
    rest: [usize; 7],
}

extern "system" {
    fn AssignProcessToJobObject(job: RawHandle, process: RawHandle) -> i32;
    fn CloseHandle(handle: RawHandle) -> i32;
    fn CreateJobObjectW(security: *const u8, name: *const u16) -> RawHandle;
    fn GetCurrentProcess() -> RawHandle;
    fn GetProcessTimes(
        process: RawHandle,
        start: *mut u64,
        end: *mut u64,
        in_the_system: *mut u64,
        in_the_program: *mut u64,
    ) -> i32;
    fn K32GetProcessMemoryInfo(
        process: RawHandle,
        counters: *mut MemoryCounters,
        bytes: u32,
    ) -> i32;
    fn OpenProcess(rights: u32, is_inherited: i32, process: u32) -> RawHandle;
    fn PeekNamedPipe(
        pipe: RawHandle,
        buffer: *mut u8,
        bytes: u32,
        bytes_read: *mut u32,
        bytes_available: *mut u32,
        bytes_left_in_message: *mut u32,
    ) -> i32;
    fn QueryInformationJobObject(
        job: RawHandle,
        question: i32,
        answer: *mut ProcessList,
        bytes: u32,
        bytes_written: *mut u32,
    ) -> i32;
    fn TerminateProcess(process: RawHandle, code: u32) -> i32;
}

pub fn catch_interrupts() {}

pub fn interrupted() -> bool {
    false
}

pub fn is_parent_paused() -> bool {
    false
}

pub fn os_string(bytes: Vec<u8>) -> OsString {
    String::from_utf8_lossy(&bytes).into_owned().into()
}

pub fn shell(line: &str, _takes_arguments: bool) -> Command {
    let mut command = Command::new("cmd");
    // `call` stops cmd from stripping the quotes of a line that starts with one.
    command.args(["/C", "call"]).raw_arg(line);
    command
}

/// If `cmd` finds no such program, it exits with 9009 or 1. Its message depends on the system's
/// language, but always has the program's name in quotes.
pub fn shell_found_nothing(program: &str, code: i32, stderr: &str) -> bool {
    let first_line = stderr.lines().next().unwrap_or("");
    let quotes = |mark: char| first_line.contains(&format!("{mark}{program}{mark}"));
    code == 9009 || code == 1 && (quotes('\'') || quotes('"'))
}

pub fn isolate(_: &mut Command) {}

pub fn adopt_orphans() {
    // SAFETY: both pointers may be null, and a null job only makes the assignment fail.
    unsafe {
        let job = CreateJobObjectW(ptr::null(), ptr::null());
        if AssignProcessToJobObject(job, GetCurrentProcess()) != 0 {
            FAMILY.get_or_init(|| job as usize);
        }
    }
}

pub fn allow_stack(_: u64) {}

pub fn ulimits() -> (Option<u64>, Option<u64>) {
    (None, None)
}

/// Windows has no call that waits on two pipes, so this looks at them again and again. It sleeps
/// between looks only after the first millisecond, since a sleep may take far longer than asked.
pub fn poll_pipes(child: &Child, timeout: Duration) -> [bool; 2] {
    let stdout = child.stdout.as_ref().map(AsRawHandle::as_raw_handle);
    let stderr = child.stderr.as_ref().map(AsRawHandle::as_raw_handle);
    let start = Instant::now();
    loop {
        let ready = [stdout, stderr].map(|pipe| pipe.is_some_and(has_data_or_is_closed));
        if ready.contains(&true) || start.elapsed() >= timeout {
            return ready;
        }
        match start.elapsed().as_millis() {
            0 => thread::yield_now(),
            _ => thread::sleep(Duration::from_millis(1)),
        }
    }
}

fn has_data_or_is_closed(pipe: RawHandle) -> bool {
    let mut available = 0;
    let unused = ptr::null_mut();
    // SAFETY: the pipe's handle is open, `available` is live, and the other pointers may be null.
    let is_open =
        unsafe { PeekNamedPipe(pipe, ptr::null_mut(), 0, unused, &mut available, unused) };
    is_open == 0 || available > 0
}

pub fn signal_of(_: ExitStatus) -> Option<i32> {
    None
}

pub fn try_wait(child: &mut Child) -> io::Result<Option<(ExitStatus, Option<Usage>)>> {
    let status = child.try_wait()?;
    Ok(status.map(|status| (status, usage_by_handle(child.as_raw_handle()))))
}

pub fn kill_only(child: u32) {
    terminate(child);
}

/// Kills only the child. After the child has ended, [`kill_leftovers`] kills its descendants.
pub fn kill_all(child: u32) {
    terminate(child);
}

pub fn kill_leftovers(_: u32) -> Usage {
    // Look again after each round, since a process may start another just before it is killed.
    while descendants()
        .into_iter()
        .filter(|&id| terminate(id))
        .count()
        > 0
    {}
    Usage::default()
}

/// The ids of the supervisor's descendants. At most 256 are listed.
fn descendants() -> Vec<u32> {
    let Some(&job) = FAMILY.get() else {
        return Vec::new();
    };
    let mut list = ProcessList {
        total: 0,
        listed: 0,
        ids: [0; 256],
    };
    let bytes = mem::size_of::<ProcessList>() as u32;
    let question = JOB_OBJECT_BASIC_PROCESS_ID_LIST;
    // SAFETY: the job is never closed, and `list` has the layout and the size that the call needs.
    unsafe { QueryInformationJobObject(job as _, question, &mut list, bytes, ptr::null_mut()) };
    let ids = list.ids.iter().take(list.listed as usize);
    Vec::from_iter(ids.map(|&id| id as u32).filter(|&id| id != process::id()))
}

/// Returns whether the process was still there to be killed.
fn terminate(id: u32) -> bool {
    // SAFETY: these take no pointer, and the handle is used only between opening and closing it.
    unsafe {
        let process = OpenProcess(PROCESS_TERMINATE, 0, id);
        if process.is_null() {
            return false;
        }
        let is_ended = TerminateProcess(process, 1) != 0;
        CloseHandle(process);
        is_ended
    }
}

pub fn usage_of_descendants() -> Option<Usage> {
    let usages = descendants().into_iter().filter_map(usage_of);
    usages.reduce(Usage::combine)
}

pub fn usage_of(id: u32) -> Option<Usage> {
    // SAFETY: these take no pointer, and the handle is used only between opening and closing it.
    unsafe {
        let process = OpenProcess(PROCESS_QUERY_LIMITED_INFORMATION, 0, id);
        if process.is_null() {
            return None;
        }
        let usage = usage_by_handle(process);
        CloseHandle(process);
        usage
    }
}

fn usage_by_handle(process: RawHandle) -> Option<Usage> {
    let mut times = [0; 4];
    let [start, end, system, program] = &mut times;
    let mut counters = MemoryCounters::default();
    let bytes = mem::size_of::<MemoryCounters>() as u32;
    // SAFETY: each pointer is to a live value of the layout that the call needs.
    let is_read = unsafe {
        GetProcessTimes(process, start, end, system, program) != 0
            && K32GetProcessMemoryInfo(process, &mut counters, bytes) != 0
    };
    is_read.then(|| Usage {
        cpu: Duration::from_nanos((*system + *program) * 100),
        memory: counters.peak_working_set as u64,
    })
}
