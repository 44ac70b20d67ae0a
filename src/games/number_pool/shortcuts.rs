//! Games that a short argument decides.

/// A proof that decides a game with no search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shortcut {
    /// The first player wins at once, because the largest number reaches the total.
    AtOnce,
    /// Nobody wins, because all the numbers together fall short of the total.
    OutOfReach,
    /// One player wins by answering each pick x with `pair_sum` - x. After the first player's
    /// `opening`, if any, the unused numbers all form such pairs. A whole number of pairs brings
    /// the sum exactly to the total. A pair is worth more than any unused number, so the player who
    /// answers reaches the total first. With 1 to 10 and a total of 22, the second player answers x
    /// with 11 - x, and the sum goes 11, 22.
    Pairing {
        /// The first player's opening pick, after which that player answers and wins. If it is
        /// `None`, the second player answers and wins.
        opening: Option<u32>,
        /// What the two numbers of a pair add up to.
        pair_sum: u32,
    },
}

impl Shortcut {
    /// The shortcut that decides this game, if there is one. `pool` is at most 32.
    pub fn find(pool: u32, total: u32) -> Option<Shortcut> {
        if total <= pool {
            return Some(Shortcut::AtOnce);
        }
        if total > pool * (pool + 1) / 2 {
            return Some(Shortcut::OutOfReach);
        }
        // If `pool` is even, all the numbers form pairs with equal sums. If it is odd, they do so
        // once the largest, middle or smallest number has been picked.
        let pairings = if pool % 2 == 0 {
            vec![(None, pool + 1)]
        } else {
            vec![
                (Some(pool), pool),
                (Some(pool / 2 + 1), pool + 1),
                (Some(1), pool + 2),
            ]
        };
        for (opening, pair_sum) in pairings {
            let left_for_pairs = total - opening.unwrap_or(0);
            if left_for_pairs % pair_sum == 0 {
                return Some(Shortcut::Pairing { opening, pair_sum });
            }
        }
        None
    }

    /// The first pick with which the first player wins, if any.
    pub fn winning_pick(self, pool: u32) -> Option<u32> {
        match self {
            Shortcut::AtOnce => Some(pool),
            Shortcut::OutOfReach => None,
            Shortcut::Pairing { opening, .. } => opening,
        }
    }
}
