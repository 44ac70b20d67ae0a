//! What a problem implements.

use firstmove::games::search::{Step, Value};
use std::hash::Hash;

/// A game, straight from its statement. The tests take a search of it for the truth, so it uses
/// no theorem and never calls a solution.
///
/// `self` holds what never changes in play, such as a graph. Every value is from the side of the
/// player to move.
pub trait Rules: 'static {
    /// All that changes in play. It says whose turn it is only if the players differ.
    type Position: Clone + Eq + Hash;
    type Move;

    /// The legal moves, each once. There may be far too many to list, so it must be lazy.
    fn moves(&self, position: &Self::Position) -> impl Iterator<Item = Self::Move>;

    /// The position after a legal move, and the points that the move gains.
    fn play(&self, position: &Self::Position, chosen: &Self::Move) -> Step<Self::Position>;

    /// The result, if the rules end the game here. Elsewhere, having no move loses.
    fn ending(&self, _position: &Self::Position) -> Option<Value> {
        None
    }

    /// The result if play goes on for ever. `None` in a game whose positions cannot repeat.
    fn endless(&self, _position: &Self::Position) -> Option<Value> {
        None
    }

    /// A move, as the problem writes it.
    fn write_move(&self, position: &Self::Position, chosen: &Self::Move) -> String;

    /// The legal move that is written as `words`, which are in small letters. Override it where
    /// there can be over a million moves.
    fn read_move(&self, position: &Self::Position, words: &[String]) -> Option<Self::Move> {
        let mut moves = self.moves(position).take(1_000_000);
        moves.find(|chosen| words_of(&self.write_move(position, chosen)) == words)
    }

    /// The position as a person would draw it.
    fn picture(&self, position: &Self::Position) -> String;
}

/// What a theorem says of a game, for positions that are too large to search. The tests compare
/// it with the search.
pub trait Theory: Rules {
    /// False if no search can finish, however small the position.
    const IS_SEARCHABLE: bool = true;

    /// The value of any position that play can reach, where the game is not over.
    fn value(&self, position: &Self::Position) -> Value;

    /// Some moves that keep the value, and lead towards the end. Needed only where trying the
    /// moves in turn might not find one.
    fn good_moves(&self, _position: &Self::Position) -> impl Iterator<Item = Self::Move> {
        std::iter::empty()
    }

    /// The theorem at work on this position, in a few lines.
    fn explanation(&self, position: &Self::Position) -> String;
}

/// The words of a move. Letter case, brackets and the kind of separator do not count.
pub(super) fn words_of(text: &str) -> Vec<String> {
    let is_gap = |letter: char| letter.is_whitespace() || ",，()[]\u{FEFF}".contains(letter);
    let words = text.split(is_gap).filter(|word| !word.is_empty());
    words.map(str::to_lowercase).collect()
}

/// The words of a move, if they are just `N` numbers.
pub fn numbers<const N: usize>(words: &[String]) -> Option<[u64; N]> {
    let numbers: Option<Vec<u64>> = words.iter().map(|word| word.parse().ok()).collect();
    numbers?.try_into().ok()
}
