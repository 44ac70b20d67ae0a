//! How the rules of a game of chance are stated.

/// One way in which a random move can turn out.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Branch<P> {
    pub(super) probability: f64,
    pub(super) points: f64,
    pub(super) next: P,
}

impl<P> Branch<P> {
    /// With this `probability`, play goes on from `next`.
    pub fn new(probability: f64, next: P) -> Self {
        Branch {
            probability,
            points: 0.0,
            next,
        }
    }

    /// Returns this branch, changed so that it adds `points` to the score.
    pub fn scoring(mut self, points: f64) -> Self {
        self.points = points;
        self
    }
}

/// What happens in a position of a game of chance: who chooses, and among which moves.
///
/// A move is a list of branches. If their probabilities add up to less than 1, the game ends in the
/// remaining cases, with no more points. If there is no move, the game also ends with no more
/// points.
#[derive(Clone, Debug, PartialEq)]
pub struct Stage<P> {
    pub(super) moves: Vec<Vec<Branch<P>>>,
    pub(super) wants_high: bool,
    pub(super) final_points: f64,
}

impl<P> Stage<P> {
    /// The game ends, and `points` are added. For a chance of winning, give 1 for a win, else 0.
    pub fn over(points: f64) -> Self {
        Stage {
            moves: Vec::new(),
            wants_high: true,
            final_points: points,
        }
    }

    /// Nobody has a choice: one of `branches` happens.
    pub fn random(branches: impl IntoIterator<Item = Branch<P>>) -> Self {
        Stage::highest(Some(branches))
    }

    /// The player who wants a high score chooses one of `moves`.
    pub fn highest(moves: impl IntoIterator<Item = impl IntoIterator<Item = Branch<P>>>) -> Self {
        Stage {
            moves: moves.into_iter().map(Vec::from_iter).collect(),
            wants_high: true,
            final_points: 0.0,
        }
    }

    /// The player who wants a low score chooses one of `moves`.
    pub fn lowest(moves: impl IntoIterator<Item = impl IntoIterator<Item = Branch<P>>>) -> Self {
        let mut stage = Stage::highest(moves);
        stage.wants_high = false;
        stage
    }
}
