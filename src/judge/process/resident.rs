//! A program that stays running from one case to the next, as a class does on LeetCode.

use super::class::{self, Class, Printed, EARLY_EXIT, END_MARK};
use super::{excerpt, Excess, Job, Limits, Program, Role, Run, Stdin, Supervisor};
use crate::Result;
use std::mem;

/// The C++ driver prints this on stderr when its sanitizer finds an access out of bounds.
const OUT_OF_BOUNDS_MARK: &str = "AddressSanitizer found";

/// LeetCode has at most about this many cases for a problem. A class that runs out of memory only
/// after more cases than this would pass there, so it is restarted and not failed.
const MOST_CASES_ON_LEETCODE: usize = 200;

/// A program that is kept running. It is started again after it crashes or exceeds a limit.
#[derive(Default)]
pub struct Resident {
    supervisor: Option<Supervisor>,
    /// The input line of each case that the class has been given since it started.
    history: Vec<String>,
}

impl Resident {
    pub fn unload(&mut self) {
        *self = Resident::default();
    }

    pub fn has_had_cases(&self) -> bool {
        !self.history.is_empty()
    }

    /// Runs `calls` on a class. The run's stdout holds the results, and its stderr all other text.
    pub fn call(
        &mut self,
        program: &Program,
        class: &Class,
        calls: &[String],
        limits: Limits,
    ) -> Result<Run> {
        let earlier_cases = self.history.len();
        let mut run = self.send_line(program, class, class::line(calls), limits)?;
        let printed = Printed::new(&class.signature, &run.stdout);
        if printed.has_thrown || run.code == Some(0) && !run.is_waiting {
            run.code = Some(1);
            run.status = match printed.has_thrown {
                true => "it threw an exception".to_owned(),
                false => EARLY_EXIT.to_owned(),
            };
            program.recognise_out_of_memory(&mut run);
        }
        if run.excess == Some(Excess::Memory) {
            self.unload();
            if earlier_cases > MOST_CASES_ON_LEETCODE {
                return self.call(program, class, calls, limits);
            }
        }
        run.stdout = printed.results.into_bytes();
        run.stderr = excerpt::lines(printed.debugging.into_bytes()) + &run.stderr;
        Ok(run)
    }

    /// Gives one case to a solution of ours that answers each case with exactly one line.
    pub fn ask(&mut self, program: &Program, case: &str) -> Result<Run> {
        self.run(program, &job(program, case, "\n", Limits::GENEROUS))
    }

    fn send_line(
        &mut self,
        program: &Program,
        class: &Class,
        line: String,
        limits: Limits,
    ) -> Result<Run> {
        let mut run = self.run(program, &job(program, &line, END_MARK, limits))?;
        self.history.push(line);
        if run.is_waiting {
            return Ok(run);
        }

        // The sanitizer costs time, memory and stack, so it may itself be why the class failed.
        // Unless it found an access out of bounds, rerun all the cases without it.
        let history = mem::take(&mut self.history);
        if run.stderr.contains(OUT_OF_BOUNDS_MARK) {
            run.excess = None;
        } else if let (Some(build), true) = (&class.build_unsanitized, run.has_failed()) {
            for line in history {
                let mut job = job(program, &line, END_MARK, limits);
                job.words[0] = build()?;
                run = self.run(program, &job)?;
            }
            self.unload();
        }
        Ok(run)
    }

    fn run(&mut self, program: &Program, job: &Job) -> Result<Run> {
        let supervisor = match &mut self.supervisor {
            Some(supervisor) => supervisor,
            none => none.insert(Supervisor::start()?),
        };
        program.interpret(supervisor.run(job))
    }
}

fn job(program: &Program, text: &str, end_mark: &str, limits: Limits) -> Job {
    let case = Stdin::Case {
        text: text.into(),
        end_mark: end_mark.into(),
    };
    program.job(Role::Solution, &[], case, limits)
}
