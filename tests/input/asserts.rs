//! What a refusal must look like.

use crate::common::{run, Run};

/// Asserts the answers that come first, the message after the program's name, and status 1.
#[track_caller]
pub fn refused(command: &str, input: impl AsRef<[u8]>, stdout: &str, message: &str) {
    let stderr = format!("{}: {message}\n", command.split(' ').next().unwrap());
    assert_eq!(
        run(command, input),
        Run {
            status: Some(1),
            stdout: stdout.to_owned(),
            stderr
        }
    );
}

/// Asserts status 1, no output, and a one-line error that contains `reason`.
#[track_caller]
pub fn refused_for(command: &str, input: &str, reason: &str) {
    let run = run(command, input);
    let clean = run.status == Some(1) && run.stdout.is_empty() && run.stderr.lines().count() == 1;
    assert!(clean && run.stderr.contains(reason), "{input:?}: {run:?}");
}
