//! Retrograde analysis on a graph of numbered positions, where play may go on for ever. One pass
//! finds who wins each position, and a second pass finds how many moves best play takes.

use super::evaluation::{Evaluation, Value};
use crate::games::retrograde::{self, Outcome};
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// The positions met so far, numbered from 0, and the moves between them.
#[derive(Default)]
pub(super) struct MoveGraph {
    /// The evaluation of each position that needs no search.
    known: Vec<Option<Evaluation>>,
    /// The moves into each position, as (starting position, whether the same player moves again).
    moves_into: Vec<Vec<(u32, bool)>>,
}

impl MoveGraph {
    /// Adds a position, and returns its number.
    pub(super) fn add_position(&mut self) -> usize {
        self.known.push(None);
        self.moves_into.push(Vec::new());
        self.known.len() - 1
    }

    pub(super) fn add_move(&mut self, from: usize, to: usize, again: bool) {
        self.moves_into[to].push((from as u32, again));
    }

    /// Sets the evaluation of a position in which the game is over, or which was solved earlier.
    pub(super) fn settle(&mut self, position: usize, evaluation: Evaluation) {
        self.known[position] = Some(evaluation);
    }

    /// The evaluation of every position.
    pub(super) fn evaluations(&self) -> Vec<Evaluation> {
        let values = self.values();
        let distances = self.distances(&values);
        let pairs = values.into_iter().zip(distances);
        pairs
            .map(|(value, distance)| Evaluation { value, distance })
            .collect()
    }

    fn values(&self) -> Vec<Value> {
        // Retrograde analysis assumes that every move passes the turn. So a move to `to` that keeps
        // the turn goes to an extra *relay* position, numbered `count + to`, where the opponent's
        // only move is to `to`.
        let count = self.known.len();
        let mut moves = vec![0; count];
        for &(from, _) in self.moves_into.iter().flatten() {
            moves[from as usize] += 1;
        }
        moves.resize(2 * count, 1);
        let predecessors = |node: usize| {
            let is_relay = node >= count;
            let moves = self.moves_into[node % count].iter();
            let moves = moves.filter(move |&&(_, again)| again == is_relay);
            let relay = if is_relay { None } else { Some(count + node) };
            moves.map(|&(from, _)| from as usize).chain(relay)
        };
        let ended = |node: usize| Some(outcome_of(self.known.get(node)?.as_ref()?.value));

        let outcomes = retrograde::solve(moves, ended, predecessors);
        let value_of = |outcome: &Outcome| match outcome {
            Outcome::Win => Value::Win,
            Outcome::Loss => Value::Loss,
            Outcome::Draw => Value::Draw,
        };
        outcomes[..count].iter().map(value_of).collect()
    }

    /// The number of moves to the end from each position. Distances spread backwards from the ends,
    /// smallest first as in Dijkstra's algorithm, along the moves that keep a position's value.
    fn distances(&self, values: &[Value]) -> Vec<Option<u32>> {
        let best_moves_into = |to: usize| {
            self.moves_into[to]
                .iter()
                .filter_map(move |&(from, again)| {
                    let value = if again { values[to] } else { -values[to] };
                    (values[from as usize] == value).then_some(from as usize)
                })
        };

        // A winner wants the quickest of the best moves, and any other player wants the slowest.
        // `awaited` counts how many of a position's best moves must get a distance before the
        // position does: one for a winner, and all of them otherwise.
        let mut awaited = vec![0_u32; values.len()];
        for from in (0..values.len()).flat_map(best_moves_into) {
            if values[from] == Value::Win {
                awaited[from] = 1;
            } else {
                awaited[from] += 1;
            }
        }

        // Start from the positions whose distance depends on no move, such as the ends of the game.
        let mut reached = BinaryHeap::new();
        for position in (0..values.len()).filter(|&position| awaited[position] == 0) {
            if let Some(distance) = self.known[position].map_or(Some(0), |known| known.distance) {
                reached.push(Reverse((distance, position)));
            }
        }

        let mut distances = vec![None; values.len()];
        while let Some(Reverse((distance, position))) = reached.pop() {
            distances[position] = Some(distance);
            for from in best_moves_into(position) {
                if awaited[from] == 1 {
                    reached.push(Reverse((distance + 1, from)));
                }
                awaited[from] = awaited[from].saturating_sub(1);
            }
        }
        distances
    }
}

fn outcome_of(value: Value) -> Outcome {
    if value > Value::Score(0) {
        Outcome::Win
    } else if value < Value::Draw {
        Outcome::Loss
    } else {
        Outcome::Draw
    }
}
