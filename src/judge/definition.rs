//! What a problem's file in `problems/` tells `judge`.

use crate::generate::Generator;
use crate::rules::Game;
use firstmove::io::{self, Reader};

pub struct Definition {
    pub techniques: &'static [Technique],
    pub cases: Cases,
    pub generator: Generator,
    pub play: Play,
    /// The time limit in its statement. `None` if that is its site's default, or is not known.
    pub seconds: Option<f64>,
    /// The memory limit, likewise.
    pub mebibytes: Option<u64>,
    /// What its binary takes after `--method`. Empty if it has only the plain method.
    pub methods: &'static [&'static str],
    /// Beyond those that its header gives.
    pub other_names: &'static [&'static str],
    pub checker: Option<Checker>,
    /// How far off a fraction may be, absolutely or relatively.
    pub tolerance: Option<f64>,
    pub opponent: Option<Opponent>,
}

/// What a problem teaches. `judge list --technique` goes by these names.
#[derive(Debug)]
pub enum Technique {
    Parity,
    WinLose,
    Minimax,
    CoinRow,
    AlphaBeta,
    Nim,
    Grundy,
    Subtraction,
    Splitting,
    Hackenbush,
    CoinTurning,
    NimProduct,
    Retrograde,
    Matching,
    Partizan,
    Counting,
    Chance,
    MixedStrategies,
    Interactive,
}

/// How the problem's binary finds the cases in an input.
#[derive(Clone, Copy, PartialEq)]
pub enum Cases {
    One,
    /// Their number comes first.
    Counted,
    /// They go on to the end of the input.
    ToTheEnd,
}

/// What `judge explain` and `judge play` make of an input.
pub enum Play {
    Game {
        /// Reads one case, in every form that the binary accepts.
        read: fn(&mut Reader) -> io::Result<Game>,
        /// Ends the sentence "A move is ...", with an example.
        notation: &'static str,
        /// What a value means if it is a number, unless that is the mover's lead in points.
        score: Option<&'static str>,
    },
    /// Why the input is no position of a game.
    None(&'static str),
}

/// For a problem with several right answers. Given the input, a program's output and our answer:
/// that answer with the output's choices in place of ours, where they are right too.
pub type Checker = fn(&mut Reader, &str, &str) -> Option<String>;

/// The judge's side of an interactive problem, given a case and a seed by which to vary its play.
/// The error is why the program is wrong.
pub type Opponent = fn(&str, u64, &mut dyn Talk) -> Result<(), String>;

/// The pipes to a program, a line at a time.
pub trait Talk {
    fn say(&mut self, line: &str);
    /// `None` at the end of its output.
    fn hear(&mut self) -> Option<String>;
}

impl Definition {
    pub const fn new(
        techniques: &'static [Technique],
        cases: Cases,
        generator: Generator,
        play: Play,
    ) -> Self {
        Definition {
            techniques,
            cases,
            generator,
            play,
            seconds: None,
            mebibytes: None,
            methods: &[],
            other_names: &[],
            checker: None,
            tolerance: None,
            opponent: None,
        }
    }

    /// The position that `input` starts with. The error is for the user.
    pub fn first_position(&self, mut input: Reader) -> Result<Game, String> {
        let read = match self.play {
            Play::Game { read, .. } => read,
            Play::None(why_not) => return Err(why_not.to_owned()),
        };
        let game = self.read_first_case(read, &mut input);
        game.map_err(|error| error.to_string())
    }

    /// Reads as far as the binary does before it answers the first case. That is to the end of the
    /// second, since a wrong count in the first may show only there.
    fn read_first_case(
        &self,
        read: fn(&mut Reader) -> io::Result<Game>,
        input: &mut Reader,
    ) -> io::Result<Game> {
        let read_case = |input: &mut Reader| {
            let game = read(input)?;
            input.end_case().and(Ok(game))
        };
        match self.cases {
            Cases::Counted => {
                let count = input.number("the number of cases", 1..=u64::MAX)?;
                let game = read_case(input)?;
                if count > 1 {
                    read_case(input)?;
                } else {
                    input.end_input()?;
                }
                Ok(game.first_of(count))
            }
            Cases::ToTheEnd => {
                input.next_case();
                let mut game = read(input)?;
                if game.is_closing_line || !input.next_case() || read(input)?.is_closing_line {
                    input.end_input()?;
                } else {
                    let first = "This is the first case of several.";
                    let more = game.note.map(|note| format!(" {note}")).unwrap_or_default();
                    game.note = Some(format!("{first}{more}"));
                }
                Ok(game)
            }
            Cases::One => {
                let mut game = read(input)?;
                if self.opponent.is_some() && input.end_input().is_err() {
                    game.note = Some("This is the position before any move.".to_owned());
                } else {
                    input.end_input()?;
                }
                Ok(game)
            }
        }
    }
}
