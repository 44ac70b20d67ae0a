//! A position of any game, with its moves as text.

use super::budget::{Effort, TooLarge};
use super::interface::{words_of, Rules, Theory};
use super::node::{self, Edge, Node, Theorem};
use firstmove::games::search::{Evaluation, Step, Value};
use std::rc::Rc;

/// Cheap to clone. All positions that follow from one share what the search has found.
#[derive(Clone)]
pub struct Game {
    node: Rc<dyn Node>,
    /// Which part of the input this is, if it is not the whole.
    pub note: Option<String>,
    /// Whether this stands for the line that ends an input, and is no position.
    pub is_closing_line: bool,
}

#[derive(Clone)]
pub struct Move {
    pub text: String,
    pub step: Step<Game>,
}

impl Game {
    /// A game that only a search can solve.
    pub fn searched<R: Rules>(rules: R, position: R::Position) -> Game {
        Game::at(node::start(rules, position, None))
    }

    pub fn with_theory<R: Theory>(rules: R, position: R::Position) -> Game {
        Game::at(node::start(rules, position, Some(Theorem::new())))
    }

    /// Says that this is the first of `count` positions in its input, if there are several.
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

    /// Some moves that the theory says keep the value.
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

    /// The value by the rules alone, and how long the game lasts.
    pub fn search(&self, effort: Effort) -> Result<Evaluation, TooLarge> {
        let mut evaluation = self.node.search(effort)?;
        if evaluation.distance.is_none() {
            evaluation.value = self.node.endless().unwrap_or(evaluation.value);
        }
        Ok(evaluation)
    }

    /// Whether the first player makes every move, as far as one short line of play shows.
    pub fn is_solitaire(&self) -> bool {
        let next = |last: &Move| last.step.next.moves().next();
        let mut line = std::iter::successors(self.moves().next(), next)
            .take(10)
            .peekable();
        line.peek().is_some() && line.all(|chosen| chosen.step.again)
    }

    /// Whether no position of this game can be searched, however small.
    pub fn is_beyond_search(&self) -> bool {
        self.node.is_beyond_search()
    }

    /// The value by the theory, if there is one.
    pub fn theory(&self) -> Option<Value> {
        self.node.value()
    }

    /// For generators and checkers: the value by the theory, or else by a search of about a second.
    pub fn value(&self) -> Option<Value> {
        let searched = || self.search(Effort::Steps(20_000_000)).ok();
        self.theory().or_else(|| Some(searched()?.value))
    }

    /// The theorem at work, if there is one and the game is not over.
    pub fn explanation(&self) -> Option<String> {
        self.ending().is_none().then(|| self.node.explanation())?
    }

    pub fn picture(&self) -> String {
        self.node.picture()
    }

    /// What tells this position from others, in a game whose positions can repeat.
    pub fn fingerprint(&self) -> Option<u64> {
        self.node.endless().map(|_| self.node.fingerprint())
    }

    /// The result if play never ends, in a game where it may not.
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
