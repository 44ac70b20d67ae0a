//! Games of chance, solved by expectimax. There is a single score. One player wants its expected
//! value high, and the opponent, if there is one, wants it low.

use super::errors::Stop;
use super::stage::{Branch, Stage};
use super::store::{Hashed, Numbered, Store};
use super::walk::Memo;
use std::hash::Hash;

/// The error, absolute or relative, within which probabilities or scores are taken to be equal.
const ROUNDING: f64 = 1e-12;

/// What best play gives on average.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Expectation {
    /// The expected number of points from here to the end.
    pub score: f64,
    /// The expected number of moves until the end, if each player takes the first of their best
    /// moves.
    pub distance: f64,
}

/// The expected score of each position of a game with random moves, or the chance of winning it.
///
/// A move is allowed to lead back to the same position, with a probability below 1. Any longer
/// cycle of positions is a [`Stop::Cycle`]. A query panics if a move's probabilities are negative,
/// are NaN, or add up to more than 1. It also panics if any points are not finite.
///
/// ```
/// use firstmove::games::search::{Branch, Chance, Stage};
///
/// // Toward 0 (AtCoder abc350_e): pay 20 to halve a number, or 20 to divide it by a die's throw.
/// let mut game = Chance::new(|&number: &u64| {
///     if number == 0 {
///         return Stage::over(0.0);
///     }
///     let halve = vec![Branch::new(1.0, number / 2).scoring(20.0)];
///     let throw = (1..=6).map(|face| Branch::new(1.0 / 6.0, number / face).scoring(20.0));
///     Stage::lowest([halve, throw.collect()])
/// });
/// assert!((game.expectation(3)?.score - 32.0).abs() < 1e-9);
/// assert_eq!(game.best_choices(3)?, [1]);
///
/// // Unfair Sugoroku (AtCoder abc298_e): a race to 4, from 2 and 3, with dice of 3 and 2 faces.
/// let mut race = Chance::new(|&(places, mover): &([u32; 2], usize)| {
///     if places[0] >= 4 || places[1] >= 4 {
///         return Stage::over(if places[0] >= 4 { 1.0 } else { 0.0 });
///     }
///     let faces = [3, 2][mover];
///     Stage::random((1..=faces).map(|face| {
///         let mut places = places;
///         places[mover] += face;
///         Branch::new(1.0 / f64::from(faces), (places, 1 - mover))
///     }))
/// });
/// assert!((race.expectation(([2, 3], 0))?.score - 2.0 / 3.0).abs() < 1e-9);
/// # Ok::<(), firstmove::games::search::Stop>(())
/// ```
pub struct Chance<P, Rules, Values = Hashed<P, Expectation>> {
    stage: Rules,
    memo: Memo<P, Values, Stop>,
}

impl<P: Clone + Eq + Hash, Rules: FnMut(&P) -> Stage<P>> Chance<P, Rules> {
    /// Creates a solver. `stage(&position)` says who chooses in a position, and among which moves.
    pub fn new(stage: Rules) -> Self {
        let memo = Memo::new(Hashed::default(), usize::MAX, Stop::TooLarge);
        Chance { stage, memo }
    }
}

impl<P, Rules, Values> Chance<P, Rules, Values>
where
    P: Clone + Eq + Hash,
    Rules: FnMut(&P) -> Stage<P>,
    Values: Store<P, Expectation>,
{
    /// What best play from `position` gives on average.
    pub fn expectation(&mut self, position: P) -> Result<Expectation, Stop> {
        let rules = &mut self.stage;
        let open = |position: &P| {
            let stage = rules(position);
            let position = position.clone();
            let mut needed = positions_after(&stage, &position).into_iter();
            move |_, values: &Values| {
                if let Some(next) = needed.next() {
                    return Err(next);
                }
                let end = Expectation {
                    score: stage.final_points,
                    distance: 0.0,
                };
                let best = best_of(&stage, &position, values);
                Ok(best.first().map_or(end, |&(_, expectation)| expectation))
            }
        };
        self.memo.search(position, open, |_| true)
    }

    /// The index of each move from `position` that has the best score, to within 10^-12.
    pub fn best_choices(&mut self, position: P) -> Result<Vec<usize>, Stop> {
        self.expectation(position.clone())?;
        let best = best_of(&(self.stage)(&position), &position, &self.memo.values);
        Ok(best.iter().map(|&(index, _)| index).collect())
    }

    /// Keeps values in a table, at `number(&position)`, which is faster than hashing.
    ///
    /// Each position must have its own number. The table grows to fit the highest number.
    pub fn numbered<Number: Fn(&P) -> usize>(
        self,
        number: Number,
    ) -> Chance<P, Rules, Numbered<Number, Expectation>> {
        Chance {
            stage: self.stage,
            memo: self.memo.kept_in(Numbered::new(number)),
        }
    }

    /// Limits how many `positions` are stored. A query that needs more gets [`Stop::TooLarge`].
    pub fn at_most(mut self, positions: usize) -> Self {
        self.memo.limit = positions;
        self
    }
}

/// The positions whose values are needed for the value of `position`. The list includes `position`
/// itself only if some move always stays there, so that the search reports a cycle.
fn positions_after<P: Clone + Eq>(stage: &Stage<P>, position: &P) -> Vec<P> {
    assert!(stage.final_points.is_finite(), "points must be finite");
    let mut positions = Vec::new();
    for branches in &stage.moves {
        let mut total = 0.0;
        let mut staying = 0.0;
        for branch in branches {
            total += branch.probability;
            assert!(
                branch.probability >= 0.0 && total < 1.0 + 1e-6,
                "a move's probabilities must be at least 0, and add up to at most 1"
            );
            assert!(branch.points.is_finite(), "points must be finite");
            if branch.next == *position {
                staying += branch.probability;
            } else if branch.probability > 0.0 {
                positions.push(branch.next.clone());
            }
        }
        if staying > 1.0 - ROUNDING {
            positions.push(position.clone());
        }
    }
    positions
}

/// The index and the expectation of each best move. The positions after `position` must be solved.
fn best_of<P: Eq>(
    stage: &Stage<P>,
    position: &P,
    values: &impl Store<P, Expectation>,
) -> Vec<(usize, Expectation)> {
    let rate = |branches: &Vec<Branch<P>>| {
        let mut score = 0.0;
        let mut distance = 1.0;
        let mut leaving = 1.0;
        for branch in branches.iter().filter(|branch| branch.probability > 0.0) {
            score += branch.probability * branch.points;
            if branch.next == *position {
                leaving -= branch.probability;
            } else {
                let after = values.recall(&branch.next).expect("it was solved first");
                score += branch.probability * after.score;
                distance += branch.probability * after.distance;
            }
        }
        // If the move leaves the position unchanged, the player makes the same move again. On
        // average it is made 1 / `leaving` times.
        Expectation {
            score: score / leaving,
            distance: distance / leaving,
        }
    };
    let mut rated = Vec::from_iter(stage.moves.iter().map(rate).enumerate());
    let better = if stage.wants_high { f64::max } else { f64::min };
    let scores = rated.iter().map(|(_, option)| option.score);
    let best = scores.reduce(better).unwrap_or(0.0);

    // Keep the moves whose score equals `best` to within rounding, and set each of their scores to
    // exactly `best`.
    rated.retain(|(_, option)| (option.score - best).abs() <= ROUNDING * best.abs().max(1.0));
    for (_, option) in &mut rated {
        option.score = best;
    }
    rated
}
