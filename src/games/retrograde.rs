//! Retrograde analysis: solves games on a graph of positions, where play may go on for ever.
//!
//! Results spread backwards from the ends. A position is won once one move is known to lead to a
//! lost one, and lost once all its moves are known to lead to won ones. From a position that stays
//! undecided, the mover cannot win, but can move to another undecided position. That is a draw.

/// The result for the player to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// The mover can force a win.
    Win,
    /// The opponent can force a win.
    Loss,
    /// Neither player can force a win.
    Draw,
}

/// The outcome of every position, in O(positions + moves) time.
///
/// `moves` counts the moves from each position. `predecessors(to)` gives the starting position of
/// each move that leads to `to`. `ended` gives the outcome of a position where the rules end the
/// game. In any other position, a player with no move loses.
///
/// ```
/// use firstmove::games::retrograde::{solve, Outcome::*};
/// let predecessors = [vec![1], vec![], vec![2]];
/// assert_eq!(solve(vec![0, 1, 1], |_| None, |to| predecessors[to].clone()), [Loss, Win, Draw]);
/// ```
pub fn solve<Positions: IntoIterator<Item = usize>>(
    mut moves: Vec<u32>,
    ended: impl Fn(usize) -> Option<Outcome>,
    predecessors: impl Fn(usize) -> Positions,
) -> Vec<Outcome> {
    let mut outcomes = vec![Outcome::Draw; moves.len()];

    // Start from the positions where the game is over. From here on, `moves` counts a position's
    // moves that are not yet known to lose, and is 0 once the position is decided.
    let mut decided = Vec::new();
    for position in 0..moves.len() {
        if let Some(outcome) = ended(position) {
            outcomes[position] = outcome;
            moves[position] = 0;
        } else if moves[position] == 0 {
            outcomes[position] = Outcome::Loss;
        }
        if outcomes[position] != Outcome::Draw {
            decided.push(position);
        }
    }

    // Pass each decided position's result back to the undecided positions that can move there.
    while let Some(position) = decided.pop() {
        for earlier in predecessors(position) {
            if moves[earlier] == 0 {
                continue;
            }
            if outcomes[position] == Outcome::Loss {
                moves[earlier] = 0;
                outcomes[earlier] = Outcome::Win;
                decided.push(earlier);
            } else {
                moves[earlier] -= 1;
                if moves[earlier] == 0 {
                    outcomes[earlier] = Outcome::Loss;
                    decided.push(earlier);
                }
            }
        }
    }
    outcomes
}
