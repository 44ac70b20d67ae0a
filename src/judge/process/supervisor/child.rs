//! Starts a job's process, in the environment that an online judge would give it.

use super::listener::Listener;
use super::platform;
use crate::files::at;
use crate::process::{Job, JobError, Role, Stdin};
use std::fs::File;
use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::mpsc::{self, Sender};
use std::time::Duration;
use std::{env, thread};

/// Environment variables that would slow a solution down, or change how it behaves.
const DEBUGGING_SETTINGS: [&str; 9] = [
    "ASAN_OPTIONS",
    "PYTHONDEVMODE",
    "PYTHONINSPECT",
    "PYTHONMALLOC",
    "PYTHONOPTIMIZE",
    "PYTHONTRACEMALLOC",
    "PYTHONUNBUFFERED",
    "PYTHONVERBOSE",
    "PYTHONWARNINGS",
];

pub struct Child {
    pub id: u32,
    pub events: Listener,
    /// The CPU time that the process spent on earlier cases, if the system reports it.
    pub cpu_before: Option<Duration>,
    /// Text sent here goes to the process's stdin. `None` unless the program answers many cases.
    pub cases: Option<Sender<Vec<u8>>>,
}

impl Child {
    pub fn start(job: &Job) -> Result<Self, JobError> {
        let mut command = command(job);
        match &job.stdin {
            Stdin::Empty => command.stdin(Stdio::null()),
            Stdin::File(path) => command.stdin(File::open(path).map_err(at(path))?),
            Stdin::Terminal => command.stdout(Stdio::inherit()),
            Stdin::Conversation => command.stdin(Stdio::inherit()),
            Stdin::Case { .. } => command.stdin(Stdio::piped()),
        };
        let mut process = command.spawn().map_err(JobError::CannotStart)?;

        // A write blocks until the program reads. So another thread writes, while we keep time.
        let cases = process.stdin.take().map(|mut stdin| {
            let (sender, cases) = mpsc::channel::<Vec<u8>>();
            thread::spawn(move || cases.iter().try_for_each(|case| stdin.write_all(&case)));
            sender
        });
        Ok(Child {
            id: process.id(),
            events: Listener::new(process),
            cpu_before: Some(Duration::ZERO),
            cases,
        })
    }
}

fn command(job: &Job) -> Command {
    let (mut command, arguments) = match &job.words[..] {
        [program, arguments @ ..] if job.shell_line.is_empty() => {
            (Command::new(program), arguments)
        }
        arguments => (
            platform::shell(&job.shell_line, !arguments.is_empty()),
            arguments,
        ),
    };
    command.args(arguments).stdout(Stdio::piped());
    command.envs(job.variables.iter().map(|[name, value]| (name, value)));
    command.env("ONLINE_JUDGE", "true");
    if job.folder != Path::new("") {
        start_in(&mut command, &job.folder);
    }

    if job.role != Role::Foreground {
        command.stderr(Stdio::piped());
        // Printing a backtrace would add its own time and memory to those of a panic.
        command.env("RUST_BACKTRACE", "0");
        platform::isolate(&mut command);
    }
    if job.role == Role::Solution {
        for setting in DEBUGGING_SETTINGS {
            command.env_remove(setting);
        }
    }
    if job.role != Role::Tool {
        platform::allow_stack(job.limits.memory);
    }
    command
}

/// Sets the working folder. Relative paths in variables such as `PATH` are first made absolute.
fn start_in(command: &mut Command, folder: &Path) {
    let here = env::current_dir().unwrap_or_default();
    for name in ["PATH", "PYTHONPATH", "NODE_PATH", "LD_LIBRARY_PATH"] {
        let Some(list) = env::var_os(name).filter(|list| !list.is_empty()) else {
            continue;
        };
        if let Ok(list) = env::join_paths(env::split_paths(&list).map(|path| here.join(path))) {
            command.env(name, list);
        }
    }
    command.current_dir(folder);
}
