//! How a partizan game compares with every number.
//!
//! A *cut* is a point just below a number, or just above it. A game G has two cuts. The numbers
//! above its left cut are those that are at least G, and the numbers below its right cut are those
//! that are at most G. If G is the number 1, its left cut is just below 1 and its right cut just
//! above. If G is a Nim heap of one stone, its left cut is just above 0 and its right cut just
//! below.
//!
//! Let L be the highest right cut that Left can move to, and R the lowest left cut that Right can
//! move to. Play G - x, for a number x. If x is above L, no move of Left's in G wins. If x is below
//! R, no move of Right's in G wins. If some numbers meet both conditions, G is the simplest of
//! them, by Conway's simplicity rule. Otherwise G is not a number. Then whoever can win G - x can
//! do so by a move in G (the number avoidance theorem), so L and R are the cuts of G.

use crate::games::dyadic::Dyadic;

/// A point just above `number`, or just below it. Cuts are ordered as points on the number line.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Cut {
    pub(super) number: Dyadic,
    pub(super) is_above: bool,
}

/// How a game compares with numbers. A number above `left` is at least the game, and a number below
/// `right` is at most the game. `left` is below `right` exactly if the game is a number.
#[derive(Clone, Copy)]
pub(super) struct Cuts {
    pub(super) left: Cut,
    pub(super) right: Cut,
}

impl Cuts {
    pub(super) fn of_number(number: Dyadic) -> Cuts {
        let cut = |is_above| Cut { number, is_above };
        Cuts {
            left: cut(false),
            right: cut(true),
        }
    }

    /// The cuts of a game, given the best cut that each player can move to (`None` for no move).
    /// The result is `None` if the game is a number that does not fit a `Dyadic`.
    pub(super) fn after(best_left: Option<Cut>, best_right: Option<Cut>) -> Option<Cuts> {
        if let (Some(left), Some(right)) = (best_left, best_right) {
            if left >= right {
                return Some(Cuts { left, right });
            }
        }

        // The game is the simplest number between the two cuts. That can be the number of a cut
        // itself: for example, 1 lies above the cut just below 1.
        let low = best_left.map(|cut| cut.number);
        let high = best_right.map(|cut| cut.number);
        let candidates = [
            best_left.filter(|cut| !cut.is_above).and(low),
            best_right.filter(|cut| cut.is_above).and(high),
            Dyadic::simplest_between(low, high),
        ];
        let simplest = candidates.iter().flatten().min_by_key(|number| {
            let (numerator, denominator) = number.as_fraction();
            (denominator, numerator.abs())
        });
        simplest.copied().map(Cuts::of_number)
    }

    pub(super) fn as_number(self) -> Option<Dyadic> {
        (self.left < self.right).then_some(self.left.number)
    }

    /// The cuts of this game plus a number, unless they are out of range.
    pub(super) fn shifted(mut self, by: Dyadic) -> Option<Cuts> {
        self.left.number = self.left.number.try_add(by)?;
        self.right.number = self.right.number.try_add(by)?;
        Some(self)
    }
}
