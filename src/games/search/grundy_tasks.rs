//! Two kinds of task that find a position's Grundy value. Each move is worth the xor of the values
//! of the games that it leaves, and the position's value is the mex of its moves.
//!
//! A task is a closure that returns `Err(game)` when it needs the value of an unsolved game, and is
//! then called again with that value.

use super::mex::mex;
use super::store::Store;

/// Returns a closure that finds a position's Grundy value, reading `moves` one at a time. If a move
/// leaves an unsolved game, the closure pauses there and returns `Err(game)`.
pub(super) fn mex_lazily<P, Games: IntoIterator<Item = P>, Values: Store<P, usize>>(
    mut moves: impl Iterator<Item = Games>,
) -> impl FnMut(Option<usize>, &Values) -> Result<usize, P> {
    let mut reached = Reached::default();
    // While a move waits for an unsolved game, this holds the xor of the values of the move's
    // earlier games, and an iterator over its later games.
    let mut paused = None;
    move |answer, values| {
        let resumed = paused.take().zip(answer);
        let mut finish_move = |mut xor: usize, mut games: Games::IntoIter| {
            while let Some(game) = games.next() {
                let Some(value) = values.recall(&game) else {
                    paused = Some((xor, games));
                    return Err(game);
                };
                xor ^= value;
            }
            reached.include(xor);
            Ok(())
        };
        if let Some(((xor, games), value)) = resumed {
            finish_move(xor ^ value, games)?;
        }
        moves.try_for_each(|games| finish_move(0, games.into_iter()))?;
        Ok(reached.mex())
    }
}

/// Returns a closure that finds a position's Grundy value. The games that all the `moves` leave are
/// first copied into one list, with a count of the games for each move.
pub(super) fn mex_of_flattened<P, Values: Store<P, usize>>(
    moves: impl IntoIterator<Item = impl IntoIterator<Item = P>>,
) -> impl FnMut(Option<usize>, &Values) -> Result<usize, P> {
    let mut games = Vec::new();
    let mut counts = Vec::new();
    for parts in moves {
        let before = games.len();
        games.extend(parts);
        counts.push(games.len() - before);
    }
    let mut games = games.into_iter();
    let mut found = Vec::new();
    move |answer, values| {
        found.extend(answer);
        for game in &mut games {
            found.push(values.recall(&game).ok_or(game)?);
        }
        let mut found = found.iter();
        let xor_of_next =
            |&count: &usize| (&mut found).take(count).fold(0, |xor, value| xor ^ value);
        Ok(mex(counts.iter().map(xor_of_next)))
    }
}

/// The set of values that a position's moves lead to. Most values are below 64, and are kept in a
/// bitmask.
#[derive(Default)]
struct Reached {
    below_64: u64,
    /// The values of 64 and above, each with 64 subtracted.
    beyond: Vec<usize>,
}

impl Reached {
    #[inline]
    fn include(&mut self, value: usize) {
        if value < 64 {
            self.below_64 |= 1 << value;
        } else {
            self.beyond.push(value - 64);
        }
    }

    #[inline]
    fn mex(&self) -> usize {
        if self.below_64 == u64::MAX {
            64 + mex(self.beyond.iter().copied())
        } else {
            self.below_64.trailing_ones() as usize
        }
    }
}
