//! The games that add up in misère play as Nim heaps do.
//!
//! Let g be a game's Grundy value. Let m be its misère value, which is defined by the same mex
//! rule, except that a game with no move has m = 1. The mover loses in misère play exactly at
//! m = 0. A game is *firm* if m = g, and *fickle* if one of them is 0 and the other is 1. Nim heaps
//! of 0 and 1 are fickle, and larger heaps are firm. A game is *tame* if it, and every position
//! that it can reach, is firm or fickle.
//!
//! A sum G + H of tame games is tame, and is fickle exactly if both games are. By induction that
//! holds after every move from G to G', and so m(G' + H) = m(G') xor g(H) whenever H is fickle.
//! - If G and H are firm, so is the sum after any move. Then the sum's m and g are the same mex.
//! - If only G is firm, each move changes one side of m(G) xor g(H), as in a sum of two Nim heaps.
//!   So that xor is the sum's m, and it equals g(G) xor g(H).
//! - If G and H are fickle, no move reaches m(G) xor g(H), which is also g(G) xor m(H). If that xor
//!   is 1 and the sum has a move, then some move reaches 0: take one game's g from 1 to 0, or else
//!   take its m from 1 to 0.

use super::mex::mex;

/// A tame game: a game that adds up in misère play as Nim heaps do.
#[derive(Clone, Copy)]
pub(super) struct Tame {
    grundy: usize,
    is_fickle: bool,
    pub(super) is_over: bool,
}

impl Tame {
    /// The game with no move.
    pub(super) const OVER: Tame = Tame {
        grundy: 0,
        is_fickle: true,
        is_over: true,
    };

    /// The game whose moves lead to `options`, or `None` if that game is not tame. An option of
    /// `None` stands for a game that is not tame.
    pub(super) fn with_options(options: &[Option<Tame>]) -> Option<Tame> {
        let options: Vec<Tame> = options.iter().copied().collect::<Option<_>>()?;
        if options.is_empty() {
            return Some(Tame::OVER);
        }
        let grundy = mex(options.iter().map(|option| option.grundy));
        let misere = mex(options.iter().map(|option| option.misere_value()));
        let is_fickle = grundy + misere == 1;
        (is_fickle || grundy == misere).then_some(Tame {
            grundy,
            is_fickle,
            is_over: false,
        })
    }

    /// The sum of two tame games.
    pub(super) fn plus(self, other: Tame) -> Tame {
        Tame {
            grundy: self.grundy ^ other.grundy,
            is_fickle: self.is_fickle && other.is_fickle,
            is_over: self.is_over && other.is_over,
        }
    }

    /// The misère value: 0 exactly if the mover loses in misère play.
    pub(super) fn misere_value(self) -> usize {
        self.grundy ^ usize::from(self.is_fickle)
    }
}
