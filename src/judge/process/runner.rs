//! Runs programs one at a time, and keeps a temporary folder for their files.

use super::{catch_interrupts, excerpt, Excess, Limits, Program, Role, Run, Stdin, Supervisor};
use super::{class, Resident};
use crate::data::Data;
use crate::scratch::Scratch;
use crate::{files, Result};
use std::ffi::OsString;
use std::mem;

/// HackerRank's starter code writes its answer to the file that this variable names.
pub const OUTPUT_PATH: &str = "OUTPUT_PATH";

pub struct Runner {
    // Fields are dropped in order, so the programs end before their folder is removed.
    supervisor: Supervisor,
    pub resident: Resident,
    pub scratch: Scratch,
}

impl Runner {
    pub fn new() -> Result<Self> {
        catch_interrupts();
        Ok(Runner {
            supervisor: Supervisor::start()?,
            resident: Resident::default(),
            scratch: Scratch::new()?,
        })
    }

    /// Runs a solution on one case. The run's stdout is the answer, and its stderr all other text.
    ///
    /// A LeetCode class keeps running in `self.resident`. Unload it before running another class.
    pub fn run_solution(&mut self, program: &Program, input: &Data, limits: Limits) -> Result<Run> {
        if let Some(class) = &program.class {
            let calls = class::calls(&class.signature, input)?;
            return self.resident.call(program, class, &calls, limits);
        }
        let stdin = Stdin::File(input.on_disk("input", &self.scratch)?);
        let output_file = self.scratch.fresh("output");
        let mut job = program.job(Role::Solution, &[], stdin, limits);
        job.variables
            .push([OUTPUT_PATH.into(), output_file.clone().into()]);
        let mut run = program.interpret(self.supervisor.run(&job))?;

        // As on HackerRank, if the answer is in the `OUTPUT_PATH` file, stdout is only debugging.
        match output_file.metadata().map_or(0, |file| file.len()) {
            0 => {}
            size if size > limits.output => run.excess = Some(Excess::Output),
            _ => {
                let debugging = mem::replace(&mut run.stdout, files::read(&output_file)?);
                run.stderr = excerpt::lines(debugging) + &run.stderr;
            }
        }
        Ok(run)
    }

    /// Runs a checker or a generator. It is an error only if the program cannot start.
    pub fn run_helper(
        &mut self,
        program: &Program,
        arguments: &[OsString],
        stdin: Stdin,
    ) -> Result<Run> {
        let job = program.job(Role::Helper, arguments, stdin, Limits::GENEROUS);
        program.interpret(self.supervisor.run(&job))
    }
}
