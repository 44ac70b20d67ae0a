//! The steps that `explain` and `play` share: finding the problem's game, and reading the position
//! from the command line.

use super::Command;
use crate::catalogue::Problem;
use crate::commands::options::{flag, Flag, Options};
use crate::definition::{Definition, Play};
use crate::files::{at, shown};
use crate::rules::{Adviser, Effort, Game};
use crate::terminal::{self, escape};
use crate::tutor::random_position;
use crate::Result;
use firstmove::io::Reader;
use std::fs::File;
use std::path::Path;

pub const HELP: Flag = Flag {
    short: Some("-h"),
    ..flag(
        "--help",
        "",
        "after a PROBLEM: its rules, and how a move is written",
    )
};

/// A problem whose input is a position of a game.
pub struct Subject {
    name: String,
    pub title: String,
    pub definition: &'static Definition,
    pub notation: &'static str,
    pub score: Option<&'static str>,
}

/// Finds the problem that the first argument names. With `--help`, prints the help and returns
/// `None`.
pub fn subject(options: &Options, command: &Command) -> Result<Option<Subject>> {
    let Some(typed) = options.names.first() else {
        if options.has("--help") {
            return terminal::print(&command.help()).and(Ok(None));
        }
        return Err("name a problem; `judge list` shows them".to_owned());
    };
    let catalogue = super::catalogue(options)?;
    let problem = catalogue.find(typed)?;
    let definition = problem.definition()?;
    let (notation, score) = match definition.play {
        Play::Game {
            notation, score, ..
        } => (notation, score),
        Play::None(why) => {
            return Err(format!(
                "{} has no position to {}: {why}",
                problem.name, command.name
            ));
        }
    };

    if options.has("--help") {
        let source = catalogue.sources.read(&Problem::file_of(&problem.name))?;
        let header = source.lines().map_while(|line| line.strip_prefix("//!"));
        let header = header.take_while(|line| !line.starts_with(" - Output:"));
        let rules: String = header
            .map(|line| format!("{}\n", line.trim_start()))
            .collect();
        let score = score
            .map(|score| format!("- Value: {score}.\n"))
            .unwrap_or_default();
        let help = command.help();
        terminal::print(&format!("{help}\n{rules}- Move: {notation}.\n{score}"))?;
        return Ok(None);
    }
    Ok(Some(Subject {
        name: problem.name.clone(),
        title: problem.title.clone(),
        definition,
        notation,
        score,
    }))
}

impl Subject {
    /// Reads the position that `words` give. They are either the name of a file or the input
    /// itself, in which ` / ` stands for a line break.
    pub fn position_in(&self, words: &[String]) -> Result<Game> {
        let text = words.join(" ");
        let file = Path::new(&text);
        if file.exists() && !file.is_dir() {
            let input = Reader::from_stream(File::open(file).map_err(at(file))?);
            let game = self.definition.first_position(input);
            return game.map_err(|error| format!("{}: {error}", shown(file)));
        }
        let input = Reader::from_bytes(text.replace(" / ", "\n").into_bytes());
        self.definition
            .first_position(input)
            .map_err(|error| match file.extension() {
                Some(ending) if ending == "in" || ending == "txt" => {
                    format!("there is no file {}", escape(&text))
                }
                _ => error,
            })
    }

    /// Solves `game`. If it is too large, the error names a size that can be solved.
    pub fn solve(&self, game: Game) -> Result<(Game, Adviser)> {
        if let Ok(adviser) = Adviser::of(&game, Effort::Full) {
            return Ok((game, adviser));
        }
        // Free the memory of the failed search before smaller positions are tried.
        drop(game);
        let size = random_position::size_that_works(self.definition).unwrap_or(1);
        Err(format!(
            "this game is too large to search; one of size {size} works, such as the input that \
             `judge gen {} --size {size}` prints",
            self.name
        ))
    }
}
