//! The facts that each file in `problems/` gives `judge` about its problem.

use crate::generate::Generator;
use crate::rules::Game;
use firstmove::io::{self, Reader};

pub struct Definition {
    pub techniques: &'static [Technique],
    pub cases: Cases,
    pub generator: Generator,
    pub play: Play,
    /// The time limit in the problem's statement. `None` if the limit is the site's default, or is
    /// not known.
    pub seconds: Option<f64>,
    /// The memory limit in the statement. `None` if it is the site's default, or is not known.
    pub mebibytes: Option<u64>,
    /// The values that the problem's binary accepts after `--method`. The list is empty if the
    /// binary has only its default method, `plain`.
    pub methods: &'static [&'static str],
    /// Names by which a user may ask for the problem, besides the title, id and link in the header
    /// of its solution.
    pub other_names: &'static [&'static str],
    pub checker: Option<Checker>,
    /// The absolute or relative error that is allowed in a floating-point answer.
    pub tolerance: Option<f64>,
    /// Only an interactive problem has an opponent.
    pub opponent: Option<Opponent>,
}

/// A technique that a problem teaches. `judge list --technique` filters by these names.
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
    /// The input starts with the number of cases.
    Counted,
    /// Cases follow one another until the input ends.
    ToTheEnd,
}

/// Says whether an input is a game position that `judge explain` and `judge play` can work on.
pub enum Play {
    Game {
        /// Reads one case, in every form that the binary accepts.
        read: fn(&mut Reader) -> io::Result<Game>,
        /// Describes how a move is written, with an example. The text completes the sentence "A
        /// move is ...".
        notation: &'static str,
        /// Describes what a numeric value means in this game. With `None`, a number is the lead in
        /// points of the player to move.
        score: Option<&'static str>,
    },
    /// The input is not a position of a game. The text tells the user why.
    None(&'static str),
}

/// Checks the output for a problem that has several right answers, such as any winning move.
///
/// The arguments are the input, the output of the program under test, and the expected answer. The
/// result is the expected answer, with the program's move put in wherever that move is also right.
/// The caller then compares the output with that result. `None` leaves the expected answer as it
/// is.
pub type Checker = fn(&mut Reader, &str, &str) -> Option<String>;

/// Plays the judge's side of an interactive problem against a program. The arguments are the case,
/// a seed that varies the judge's moves, and the pipes to the program. An error says what the
/// program did wrong.
pub type Opponent = fn(&str, u64, &mut dyn Talk) -> Result<(), String>;

/// Exchanges lines of text with a running program.
pub trait Talk {
    /// Sends one line to the program.
    fn say(&mut self, line: &str);
    /// Reads the program's next line. Returns `None` when its output has ended.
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

    /// Reads the position of the first case in `input`. An error is a message for the user.
    pub fn first_position(&self, mut input: Reader) -> Result<Game, String> {
        let read = match self.play {
            Play::Game { read, .. } => read,
            Play::None(why_not) => return Err(why_not.to_owned()),
        };
        let game = self.read_first_case(read, &mut input);
        game.map_err(|error| error.to_string())
    }

    /// Reads the first case, and then the second too if there is one. The binary also reads that
    /// far before it answers, because a wrong count in the first case may only show in the second.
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
