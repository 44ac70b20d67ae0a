//! Runs the user's checker or interactor, by testlib's convention or by the Kattis problem format.

use crate::data::Data;
use crate::process::interaction::{with_interactor, Dialogue};
use crate::process::{excerpt, Limits, Program, Run, Runner, Stdin};
use crate::Result;
use std::ffi::OsString;
use std::fs;
use std::path::Path;

/// When testlib rejects an output, its message starts with one of these.
const REJECTIONS: [&str; 3] = ["wrong answer", "wrong output format", "unexpected eof"];
const KATTIS_ACCEPTS: i32 = 42;
const KATTIS_REJECTS: i32 = 43;
const TESTLIB_FAILS: i32 = 3;
const TESTLIB_GIVES_POINTS: i32 = 7;
/// A Kattis validator writes its remarks to this file, within the runner's folder.
const JUDGE_MESSAGE: &str = "feedback/judgemessage.txt";

pub enum Checker {
    /// Runs as `CMD input output answer`.
    Testlib(Program),
    /// Runs as `CMD input answer folder [flags] < output`.
    Kattis(Program),
}

/// What a checker says of an output.
enum Ruling {
    Right,
    Wrong,
    /// The exit status means a wrong output, but a checker that crashed would exit the same way.
    WrongOrBroken,
    /// A score from testlib's `quitp`. It might be the full score.
    Points(f64),
    /// A score from testlib's `_pc`, for "partially correct".
    Partly(f64),
}

impl Ruling {
    fn score(&self) -> Option<f64> {
        match *self {
            Ruling::Points(score) | Ruling::Partly(score) => Some(score),
            _ => None,
        }
    }
}

/// The result of running a program against the user's interactor.
pub struct Interaction {
    pub dialogue: Dialogue,
    /// What the interactor wrote to its output file.
    pub written: Vec<u8>,
    /// Whether the interactor gave a score above 0, which might still be less than the full score.
    pub has_points: bool,
}

impl Checker {
    /// Why the checker rejects `output`, if it does.
    pub fn rejection(
        &self,
        input: &Data,
        output: &[u8],
        answer: &Data,
        runner: &mut Runner,
    ) -> Result<Option<String>> {
        let mut check = |output: &[u8]| self.check(input, output, answer, runner);
        let (ruling, remarks) = check(output)?;
        let rejection = Ok(Some(format!("the checker rejects it\n{remarks}")));
        match ruling {
            Ruling::Right => return Ok(None),
            Ruling::Wrong => return rejection,
            _ => {}
        }

        // The ruling is a score, or the checker might be broken. So run it on the expected answer.
        let (best, on_answer) = check(&answer.bytes()?)?;
        let error = |what: &str| {
            let input = input.name();
            Err(format!("{what}, for {input}\n{}", on_answer.trim_end()))
        };
        let full = best.score().filter(|&points| points > 0.0);
        match (ruling.score(), full) {
            _ if matches!(best, Ruling::Right) => rejection,
            (None, _) if best.score().is_some() => rejection,
            (None, _) => error("the checker rejects the answer itself too"),
            (Some(points), Some(full)) => {
                let reason = format!("the answer scores {full}, and this less\n{remarks}");
                Ok((points < full).then_some(reason))
            }
            // An answer file that scores nothing is only data for the checker, so trust `Partly`.
            (Some(_), None) if matches!(ruling, Ruling::Partly(_)) => rejection,
            (Some(_), None) => {
                error("the checker gives points, and the answer does not show how many are full")
            }
        }
    }

    /// Runs the checker once. Returns its ruling on `output`, and its remarks.
    fn check(
        &self,
        input: &Data,
        output: &[u8],
        answer: &Data,
        runner: &mut Runner,
    ) -> Result<(Ruling, String)> {
        let output = runner.scratch.write("checked", output)?;
        let files = self.arguments(input, &output, Some(answer), runner)?;
        let stdin = match self {
            Checker::Testlib(_) => files[0].clone().into(),
            Checker::Kattis(_) => output,
        };
        let run = runner.run_helper(self.program(), &files, Stdin::File(stdin))?;
        let ruling = self.ruling(&run);
        let ruling = ruling.ok_or_else(|| self.failure("checker", input, &run))?;
        let remarks = excerpt::lines(run.stdout) + &judge_message(runner) + &run.stderr;
        Ok((ruling, remarks))
    }

    /// Runs this checker as an interactor, connected to `program`.
    pub fn interact(
        &self,
        program: &Program,
        input: &Data,
        answer: Option<&Data>,
        limits: Limits,
        runner: &mut Runner,
    ) -> Result<Interaction> {
        let written = runner.scratch.write("interaction", "")?;
        let files = self.arguments(input, &written, answer, runner)?;
        let (run, mut dialogue) = with_interactor(self.program(), &files, program, limits)?;

        // An interactor often crashes after the program has crashed. Do not blame the interactor.
        let was_left = dialogue.left_early && dialogue.run.has_failed();
        let remarks = judge_message(runner) + &run.stderr;
        let mut has_points = false;
        match self.ruling(&run) {
            Some(Ruling::Right) => {}
            Some(Ruling::Points(points)) if points > 0.0 => has_points = true,
            Some(_) => dialogue.rejection = Some(format!("the interactor rejects it\n{remarks}")),
            None if was_left && run.excess.is_none() => {}
            None => return Err(self.failure("interactor", input, &run)),
        }
        Ok(Interaction {
            dialogue,
            written: fs::read(written).unwrap_or_default(),
            has_points,
        })
    }

    fn program(&self) -> &Program {
        match self {
            Checker::Testlib(program) | Checker::Kattis(program) => program,
        }
    }

    fn arguments(
        &self,
        input: &Data,
        output: &Path,
        answer: Option<&Data>,
        runner: &Runner,
    ) -> Result<Vec<OsString>> {
        let scratch = &runner.scratch;
        let mut files = vec![input.on_disk("input", scratch)?];
        let answer = answer.map(|answer| answer.on_disk("answer", scratch));
        scratch.write(JUDGE_MESSAGE, "")?;
        match self {
            Checker::Testlib(_) => {
                files.push(output.to_owned());
                files.extend(answer.transpose()?);
            }
            Checker::Kattis(_) => {
                files.push(answer.unwrap_or_else(|| scratch.write("answer", ""))?);
                files.push(scratch.path().join("feedback/"));
            }
        }
        Ok(files.into_iter().map(OsString::from).collect())
    }

    /// Reads the checker's exit status and message. `None` if the checker itself failed.
    fn ruling(&self, run: &Run) -> Option<Ruling> {
        let code = run.code.filter(|_| run.excess.is_none())?;
        let Checker::Testlib(program) = self else {
            return match code {
                KATTIS_ACCEPTS => Some(Ruling::Right),
                KATTIS_REJECTS => Some(Ruling::Wrong),
                _ => None,
            };
        };

        // testlib's partial score `_pc(n)` exits with n, which is ambiguous. So read the message.
        let after = |start: &str| run.stderr.lines().find_map(|line| line.strip_prefix(start));
        let number = |start| after(start)?.split([' ', ')']).next()?.parse().ok();
        if let Some(score) = number("partially correct (") {
            return Some(Ruling::Partly(score));
        }
        match (code, number("points ")) {
            (0, _) => Some(Ruling::Right),
            (TESTLIB_GIVES_POINTS, Some(points)) => Some(Ruling::Points(points)),
            (TESTLIB_FAILS | KATTIS_ACCEPTS | KATTIS_REJECTS, _) => None,
            // A shell reports a signal as 128 plus its number.
            (129..=143, _) if !program.shell_line.is_empty() => None,
            _ if REJECTIONS.into_iter().any(|start| after(start).is_some()) => Some(Ruling::Wrong),
            (1..=255, _) => Some(Ruling::WrongOrBroken),
            _ => None,
        }
    }

    fn failure(&self, role: &str, input: &Data, run: &Run) -> String {
        let how = self.program().describe_failure(run);
        let hint = match run.code {
            Some(KATTIS_ACCEPTS | KATTIS_REJECTS) => {
                "\nThat status is a Kattis validator's: give it as --validator, and add \
                 --interactive if it talks with the program."
            }
            _ => "",
        };
        format!("the {role} failed on {}: {how}{hint}", input.name())
    }
}

fn judge_message(runner: &Runner) -> String {
    excerpt::lines(fs::read(runner.scratch.path().join(JUDGE_MESSAGE)).unwrap_or_default())
}
