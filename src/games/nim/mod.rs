//! Nim: a move takes any positive amount from one pile.
//!
//! The mover loses exactly when the xor of the piles is 0 (Bouton). A move changes one pile, so
//! from 0 it must change the xor. From any other xor x, a pile p that has the top bit of x can
//! shrink to p xor x, which makes the xor 0 again.

mod notation;

pub use notation::{pile_name, Move};

/// The amount to take from a pile of `size` so that the `xor` of all piles becomes 0, if any.
#[inline]
pub fn winning_amount(size: u64, xor: u64) -> Option<u64> {
    let left = size ^ xor;
    (left < size).then(|| size - left)
}

/// A Nim position that is fed one pile at a time.
///
/// ```
/// let mut position = firstmove::games::nim::Position::new(false);
/// [2, 0, 4].into_iter().for_each(|pile| position.push(pile));
/// assert_eq!(position.each_winning_move().next().unwrap().to_string(), "C,2");
/// ```
pub struct Position {
    xor: u64,
    /// The number and size of each early pile that may yet hold a wanted move.
    early: Vec<(u64, u64)>,
    /// The sizes of all the piles from number `first_late` on.
    late: Vec<u64>,
    first_late: u64,
    all_moves: bool,
}

impl Position {
    /// An empty position. With `all_moves` it will give every winning move, in O(n) space;
    /// otherwise only the one on the last pile that has one, in O(1) space.
    pub fn new(all_moves: bool) -> Self {
        Position {
            xor: 0,
            early: Vec::new(),
            late: Vec::new(),
            first_late: 0,
            all_moves,
        }
    }

    /// Adds a pile, in amortised O(1) time.
    #[inline]
    pub fn push(&mut self, size: u64) {
        self.late.push(size);
        self.xor ^= size;
        if self.late.len() == 1024 && !self.all_moves {
            self.forget_covered_piles();
        }
    }

    /// The winning moves that were asked for, last pile first, one at a time.
    pub fn each_winning_move(&self) -> impl Iterator<Item = Move> + '_ {
        self.moves_and_sizes().map(|(winning, _)| winning)
    }

    /// Why the position is lost, or why each move that was asked for wins, a line at a time.
    pub fn explain_by_line(&self) -> impl Iterator<Item = String> + '_ {
        let mut first = format!("The xor of the piles is {}.", self.xor);
        if self.xor == 0 {
            first += " Every move changes it, and the opponent makes it 0 again.";
        }
        let moves = self.moves_and_sizes().map(|(Move { pile, amount }, size)| {
            let name = pile_name(pile);
            let left = size - amount;
            format!(
                "Take {amount} from pile {name}: it goes from {size} to {left}, and the xor to 0."
            )
        });
        std::iter::once(first).chain(moves)
    }

    fn moves_and_sizes(&self) -> impl Iterator<Item = (Move, u64)> + '_ {
        let moves = self.piles_backwards().filter_map(move |(pile, size)| {
            winning_amount(size, self.xor).map(|amount| (Move { pile, amount }, size))
        });
        moves.take(if self.all_moves { usize::MAX } else { 1 })
    }

    fn piles_backwards(&self) -> impl Iterator<Item = (u64, u64)> + '_ {
        let late = self.late.iter().enumerate();
        let late = late.map(move |(index, &size)| (self.first_late + index as u64, size));
        self.early.iter().copied().chain(late).rev()
    }

    /// Keeps the piles, at most 64, that are the last to have some bit.
    fn forget_covered_piles(&mut self) {
        let mut kept = Vec::new();
        let mut later_bits = 0;
        self.piles_backwards().for_each(|(pile, size)| {
            if size & !later_bits != 0 {
                kept.push((pile, size));
                later_bits |= size;
            }
        });
        kept.reverse();
        self.early = kept;
        self.first_late += self.late.len() as u64;
        self.late.clear();
    }
}
