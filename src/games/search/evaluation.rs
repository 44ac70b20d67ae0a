//! What a position or a move is worth, and how many moves remain until the end.

use std::cmp::Ordering;
use std::fmt;
use std::ops::Neg;

/// How a game ends, for the player to move. A value that is better for that player compares as
/// greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Value {
    /// Worse than any score.
    Loss,
    /// Better than a negative score, and worse than a score of 0 or more.
    Draw,
    /// The mover's points, less the opponent's.
    Score(i64),
    /// Better than any score.
    Win,
}

impl Value {
    #[inline]
    fn rank(self) -> (i8, i64) {
        match self {
            Value::Loss => (-2, 0),
            Value::Score(lead) if lead < 0 => (-1, lead),
            Value::Draw => (0, 0),
            Value::Score(lead) => (1, lead),
            Value::Win => (2, 0),
        }
    }
}

impl Ord for Value {
    #[inline]
    fn cmp(&self, other: &Value) -> Ordering {
        self.rank().cmp(&other.rank())
    }
}

impl PartialOrd for Value {
    #[inline]
    fn partial_cmp(&self, other: &Value) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Neg for Value {
    type Output = Value;

    /// The same result, from the opponent's point of view.
    #[inline]
    fn neg(self) -> Value {
        match self {
            Value::Loss => Value::Win,
            Value::Draw => Value::Draw,
            Value::Score(lead) => Value::Score(-lead),
            Value::Win => Value::Loss,
        }
    }
}

impl fmt::Display for Value {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Value::Loss => formatter.pad("loss"),
            Value::Draw => formatter.pad("draw"),
            Value::Score(lead) => fmt::Display::fmt(lead, formatter),
            Value::Win => formatter.pad("win"),
        }
    }
}

/// A move: where it leads, what it gains, and whose turn comes next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step<P> {
    /// The position after the move.
    pub next: P,
    /// The points that the mover gains by this move.
    pub gain: i64,
    /// Whether the same player moves again.
    pub again: bool,
}

impl<P> Step<P> {
    /// The move to `next` that gains nothing and passes the turn.
    pub fn to(next: P) -> Self {
        Step {
            next,
            gain: 0,
            again: false,
        }
    }

    /// Returns this move with its gain set to `points`.
    pub fn gaining(mut self, points: i64) -> Self {
        self.gain = points;
        self
    }

    /// Returns this move, changed so that the same player moves again after it.
    pub fn again(mut self) -> Self {
        self.again = true;
        self
    }
}

/// What happens in a position: either the game is over, or the mover chooses a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turn<Steps> {
    /// The game has ended, with this value for the player who would move.
    Over(Value),
    /// The mover takes one of these steps, and loses if there is none.
    Choose(Steps),
}

/// A turn whose steps have been collected into a `Vec`.
pub(super) type Listed<P> = Turn<Vec<Step<P>>>;

/// The turn in which the mover chooses among `steps`. If there are none, the game is over with the
/// value `stuck`.
pub(super) fn choice_among<P>(steps: impl Iterator<Item = Step<P>>, stuck: Value) -> Listed<P> {
    let steps: Vec<Step<P>> = steps.collect();
    if steps.is_empty() {
        Turn::Over(stuck)
    } else {
        Turn::Choose(steps)
    }
}

/// The result of best play, and the number of moves that it takes. An evaluation that is better for
/// the mover compares as greater.
///
/// If two evaluations have the same value, a mover who is ahead prefers the shorter game, and any
/// other mover prefers the longer. Play that never ends is the longest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Evaluation {
    /// How the game ends, for the player to move.
    pub value: Value,
    /// The number of moves to the end, by both players, or `None` if play never ends.
    pub distance: Option<u32>,
}

impl Evaluation {
    /// The evaluation of a game that has ended with `value`.
    #[inline]
    pub fn ended(value: Value) -> Evaluation {
        let distance = Some(0);
        Evaluation { value, distance }
    }

    /// What `step` is worth to its mover, given that `self` is the evaluation of `step.next`.
    pub fn before<P>(self, step: &Step<P>) -> Evaluation {
        self.before_move(step.gain, step.again)
    }

    #[inline]
    pub(super) fn before_move(self, gain: i64, again: bool) -> Evaluation {
        let mut value = if again { self.value } else { -self.value };
        if let Value::Score(lead) = &mut value {
            *lead += gain;
        }
        let distance = self.distance.map(|moves| moves + 1);
        Evaluation { value, distance }
    }
}

impl Ord for Evaluation {
    #[inline]
    fn cmp(&self, other: &Evaluation) -> Ordering {
        let length = |evaluation: &Evaluation| evaluation.distance.map_or(u64::MAX, u64::from);
        self.value.cmp(&other.value).then_with(|| {
            if self.value > Value::Score(0) {
                length(other).cmp(&length(self))
            } else {
                length(self).cmp(&length(other))
            }
        })
    }
}

impl PartialOrd for Evaluation {
    #[inline]
    fn partial_cmp(&self, other: &Evaluation) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}
