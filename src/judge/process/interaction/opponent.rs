//! Plays a program against the opponent that is built into `judge` for an interactive problem.

use super::transcript::{Transcript, JUDGE, PROGRAM};
use super::{converse, Dialogue};
use crate::data::Data;
use crate::definition::{Opponent, Talk};
use crate::process::{Limits, Program, Role, Stdin};
use crate::terminal::escape;
use crate::Result;
use std::io::Write;
use std::iter::Flatten;
use std::process::ChildStdin;
use std::sync::mpsc::IntoIter;

/// The reason for a rejection is cut to this length, since it might quote a long line of output.
const REJECTION_CHARACTERS: usize = 300;

struct Pipes {
    to_program: ChildStdin,
    from_program: Flatten<IntoIter<Vec<u8>>>,
    transcript: Transcript,
    met_the_end: bool,
}

impl Talk for Pipes {
    fn say(&mut self, line: &str) {
        let line = format!("{line}\n");
        self.transcript.add(JUDGE, line.as_bytes());
        // If the program has ended, the next `hear` will show that.
        let _ = self.to_program.write_all(line.as_bytes());
    }

    /// Reads the next line that is not blank, since online judges usually skip white space.
    fn hear(&mut self) -> Option<String> {
        let mut line = Vec::new();
        let mut has_text = false;
        let is_whole = self.from_program.any(|byte| {
            has_text |= !byte.is_ascii_whitespace();
            if has_text {
                line.push(byte);
            }
            has_text && byte == b'\n'
        });
        self.met_the_end |= !is_whole;
        self.transcript.add(PROGRAM, &line);
        has_text.then(|| String::from_utf8_lossy(&line).trim_end().to_owned())
    }
}

pub fn with_opponent(
    opponent: Opponent,
    program: &Program,
    input: &Data,
    limits: Limits,
) -> Result<Dialogue> {
    // The seed comes from the case, so that a failure happens again when its case is run again.
    let case = input.text()?.replace('\u{FEFF}', "");
    let visible_bytes = case.bytes().filter(u8::is_ascii_graphic);
    let seed = visible_bytes.fold(0, |seed: u64, byte| {
        seed.wrapping_mul(131).wrapping_add(byte.into())
    });

    let job = program.job(Role::Solution, &[], Stdin::Conversation, limits);
    let (run, (rejection, left_early, transcript)) =
        converse(program, &job, |to_program, from_program| {
            let mut pipes = Pipes {
                to_program,
                from_program: from_program.into_iter().flatten(),
                transcript: Transcript::default(),
                met_the_end: false,
            };
            let rejection = opponent(&case, seed, &mut pipes).err();
            (rejection, pipes.met_the_end, pipes.transcript)
        })?;
    Ok(Dialogue {
        run,
        rejection: rejection.map(|why| escape(&format!("{why:.REJECTION_CHARACTERS$}"))),
        left_early,
        transcript,
    })
}
