//! What the sections share: a folder for inputs, the user's filters, and the goals so far.

use crate::common::folder::Folder;
use crate::definition::Definition;
use crate::problems::ALL;
use crate::timing::{alternate, Clock, Side, Timing};
use std::env;
use std::fs::File;
use std::path::PathBuf;
use std::process::Command;
use std::time::Duration;

pub struct Bench {
    pub folder: Folder,
    /// If there are any, only the programs whose name holds one are timed.
    filters: Vec<String>,
    /// Each goal in words, and whether it was met.
    goals: Vec<(String, bool)>,
}

impl Bench {
    pub fn new(filters: &[&str]) -> Self {
        Bench {
            folder: Folder::new(),
            filters: filters.iter().map(|&filter| filter.to_owned()).collect(),
            goals: Vec::new(),
        }
    }

    pub fn is_filtered(&self) -> bool {
        !self.filters.is_empty()
    }

    pub fn wants(&self, program: &str) -> bool {
        self.filters.is_empty() || self.filters.iter().any(|filter| program.contains(filter))
    }

    pub fn problems(&self) -> Vec<&'static (&'static str, Definition)> {
        ALL.iter().filter(|problem| self.wants(problem.0)).collect()
    }

    /// Writes the input for `recipe` to the file `name`.
    pub fn input(&self, name: &str, recipe: &str) -> PathBuf {
        let path = self.folder.join(name);
        let mut generator = Command::new(env::current_exe().unwrap());
        generator.args(["--input", recipe]);
        let status = generator.stdout(File::create(&path).unwrap()).status();
        assert!(status.unwrap().success(), "{recipe}");
        // Otherwise the disk would be written to during the timing.
        File::open(&path).unwrap().sync_all().ok();
        path
    }

    pub fn time(&self, sides: [&Side; 2], clock: Clock, seconds: f64) -> [Timing; 2] {
        alternate(sides, clock, Duration::from_secs_f64(seconds), &self.folder)
    }

    pub fn goal(&mut self, words: String, is_met: bool) {
        self.goals.push((words, is_met));
    }

    pub fn print_goals(&self) {
        let met = self.goals.iter().filter(|goal| goal.1).count();
        println!("\n---- Not for README.md ----");
        println!("{met} of {} goals are met.", self.goals.len());
        for (words, _) in self.goals.iter().filter(|goal| !goal.1) {
            println!("MISSED: {words}");
        }
    }
}
