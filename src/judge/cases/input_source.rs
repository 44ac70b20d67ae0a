//! What makes inputs: a problem's own generator, or one that the user wrote.

use crate::data::Data;
use crate::generate::Generator;
use crate::process::{Limits, Program, Runner, Stdin};
use crate::Result;

/// The largest size that a user's generator is asked for, unless the user gives `--size`.
const USUAL_LARGEST_SIZE: u64 = 100;

pub enum InputSource {
    BuiltIn(&'static Generator),
    Custom {
        /// The user's program that prints an input. Its arguments are a seed and a size.
        generator: Box<Program>,
        /// Our solution, if the problem is known. If it refuses an input, the generator is blamed.
        validator: Option<Box<Program>>,
    },
}

impl InputSource {
    pub fn input(&self, seed: u64, size: u64, runner: &mut Runner) -> Result<String> {
        let (generator, validator) = match self {
            InputSource::BuiltIn(ours) => return Ok(ours.input(&mut ours.draw(seed, size))),
            InputSource::Custom {
                generator,
                validator,
            } => (generator, validator),
        };
        let name = &generator.name;
        let which = format!("seed {seed} and size {size}");
        let arguments = [seed, size].map(|number| number.to_string().into());
        let run = runner.run_helper(generator, &arguments, Stdin::Empty);
        let printed = run.and_then(|run| generator.output_of(run));
        let input = Data::Bytes(printed.map_err(|error| format!("on {which}, {error}"))?);
        if input.size() == 0 {
            return Err(format!("{name} printed no input for {which}"));
        }
        if let Some(validator) = validator {
            let run = runner.run_solution(validator, &input, Limits::GENEROUS)?;
            if run.has_failed() {
                let why = run.stderr.trim_end();
                return Err(format!(
                    "the generator {name} printed a bad input for {which}: {why}"
                ));
            }
        }
        input.text()
    }

    pub fn built_in(&self) -> Option<&'static Generator> {
        match self {
            InputSource::BuiltIn(generator) => Some(generator),
            InputSource::Custom { .. } => None,
        }
    }

    /// The size that `--size max` stands for.
    pub fn largest_size(&self) -> u64 {
        self.built_in()
            .map_or(USUAL_LARGEST_SIZE, |generator| generator.max_size)
    }
}
