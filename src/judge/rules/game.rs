//! One type for a position of any game. Its moves are read and written as text.

use super::budget::{Effort, TooLarge};
use super::interface::{words_of, Rules, Theory};
use super::node::{self, Edge, Node, Theorem};
use firstmove::games::search::{Evaluation, Minimax, Step, Value};
use std::rc::Rc;

/// A position, with the rules of its game. Cloning is cheap, and all positions that are reached
/// from one start share the results of earlier searches.
#[derive(Clone)]
pub struct Game {
    node: Rc<dyn Node>,
    /// A sentence that tells the user which part of the input this position is, such as "This is
    /// the first of 3 cases." `None` if the position is the whole input.
    pub note: Option<String>,
    /// True if the reader found no position but the line that ends the input, such as `0 0 0`.
    pub is_closing_line: bool,
}

#[derive(Clone)]
pub struct Move {
    pub text: String,
    pub step: Step<Game>,
}

impl Game {
    /// Starts a game that has no [`Theory`], and whose positions never repeat.
    pub fn searched<R: Rules>(rules: R, position: R::Position) -> Game {
        Game::at(node::start(rules, position, None, Minimax::new))
    }

    /// Starts a game that has no [`Theory`], and whose positions can repeat. Its rules must define
    /// `endless`.
    pub fn with_cycles<R: Rules>(rules: R, position: R::Position) -> Game {
        Game::at(node::start(rules, position, None, Minimax::with_cycles))
    }

    /// Starts a game that has a [`Theory`]. If its positions can repeat, `IS_SEARCHABLE` must be
    /// false.
    pub fn with_theory<R: Theory>(rules: R, position: R::Position) -> Game {
        let theorem = Some(Theorem::new());
        Game::at(node::start(rules, position, theorem, Minimax::new))
    }

    /// Adds a note that this is the first of `count` cases, unless it is the only one.
    pub fn first_of(mut self, count: u64) -> Game {
        if count > 1 {
            let earlier = self.note.map(|note| format!(" {note}")).unwrap_or_default();
            self.note = Some(format!("This is the first of {count} cases.{earlier}"));
        }
        self
    }

    /// The result, if the game is over.
    pub fn ending(&self) -> Option<Value> {
        self.node.ending()
    }

    pub fn moves(&self) -> impl Iterator<Item = Move> + '_ {
        let edges = self.ending().is_none().then(|| self.node.moves());
        edges.into_iter().flatten().map(Move::along)
    }

    /// Returns some moves that keep the position's value, according to the game's [`Theory`].
    pub fn good_moves(&self) -> impl Iterator<Item = Move> + '_ {
        let edges = self.ending().is_none().then(|| self.node.good_moves());
        edges.into_iter().flatten().map(Move::along)
    }

    /// The legal move that `text` stands for.
    pub fn read_move(&self, text: &str) -> Option<Move> {
        if self.ending().is_some() {
            return None;
        }
        self.node.read_move(&words_of(text)).map(Move::along)
    }

    /// Finds the value and the number of moves to the end by a search, without using a [`Theory`].
    pub fn search(&self, effort: Effort) -> Result<Evaluation, TooLarge> {
        let mut evaluation = self.node.search(effort)?;
        if evaluation.distance.is_none() {
            evaluation.value = self.node.endless().unwrap_or(evaluation.value);
        }
        Ok(evaluation)
    }

    /// Says whether the game has only one player. The test is that the same player makes each of
    /// the first ten moves.
    pub fn is_solitaire(&self) -> bool {
        let next = |last: &Move| last.step.next.moves().next();
        let mut line = std::iter::successors(self.moves().next(), next)
            .take(10)
            .peekable();
        line.peek().is_some() && line.all(|chosen| chosen.step.again)
    }

    /// Says whether no search of this game can finish, however small the position.
    pub fn is_beyond_search(&self) -> bool {
        self.node.is_beyond_search()
    }

    /// The position's value by the game's [`Theory`], or `None` if the game has no `Theory`.
    pub fn theory(&self) -> Option<Value> {
        self.node.value()
    }

    /// Returns the value by the game's [`Theory`], or else by a search of about a second. Returns
    /// `None` if that search does not finish. Generators and checkers use this.
    pub fn value(&self) -> Option<Value> {
        let searched = || self.search(Effort::Steps(20_000_000)).ok();
        self.theory().or_else(|| Some(searched()?.value))
    }

    /// Shows how the game's theorem applies to this position. Returns `None` if the game has no
    /// [`Theory`] or is over.
    pub fn explanation(&self) -> Option<String> {
        self.ending().is_none().then(|| self.node.explanation())?
    }

    pub fn picture(&self) -> String {
        self.node.picture()
    }

    /// Returns a hash of the position, by which a repeat is noticed. Returns `None` in a game whose
    /// positions cannot repeat.
    pub fn fingerprint(&self) -> Option<u64> {
        self.node.endless().map(|_| self.node.fingerprint())
    }

    /// Returns the result of play that never ends, or `None` in a game that always ends.
    pub fn endless(&self) -> Option<Value> {
        self.node.endless()
    }

    fn at(node: Rc<dyn Node>) -> Game {
        Game {
            node,
            note: None,
            is_closing_line: false,
        }
    }
}

impl Move {
    fn along((text, Step { next, gain, again }): Edge) -> Move {
        let next = Game::at(next);
        Move {
            text,
            step: Step { next, gain, again },
        }
    }
}
