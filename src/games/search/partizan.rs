//! Games in which the two players, Left and Right, have different moves.

use super::cuts::Cuts;
use super::errors::Stop;
use super::evaluation::{choice_among, Listed, Step, Value};
use super::minimax::Minimax;
use super::outcomes::Outcomes;
use super::store::Hashed;
use super::sums::sums_after_a_move;
use super::walk::Memo;
use crate::games::dyadic::Dyadic;
use std::hash::Hash;
use std::slice;

/// A player of a partizan game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Side {
    /// The player who wins a game whose number is above 0.
    Left,
    /// The player who wins a game whose number is below 0.
    Right,
}

impl Side {
    /// The other player.
    pub fn opponent(self) -> Side {
        match self {
            Side::Left => Side::Right,
            Side::Right => Side::Left,
        }
    }
}

/// The [`Cuts`] of each solved position, which say how it compares with numbers. A key is a single
/// game, or a sorted sum in which no game is a number. An entry is `None` if the search met a
/// number that does not fit a `Dyadic`.
type CutsOfSums<P> = Hashed<Vec<P>, Option<Cuts>>;

/// Who wins a sum of partizan games, and the number that it is worth. Whoever cannot move loses.
///
/// A move is the list of independent games that it leaves: `[next]`, `[left, right]`, or a `Vec`.
/// Games that are numbers are simply added. The other games are searched together, which takes time
/// exponential in their count.
///
/// ```
/// use firstmove::games::search::{Partizan, Side};
///
/// // Alice's Game (HDU 3544): Left splits a bar's width, and Right its height.
/// let mut bars = Partizan::new(|&(width, height): &(u32, u32), side| match side {
///     Side::Left => Vec::from_iter((1..width).map(|cut| [(cut, height), (width - cut, height)])),
///     Side::Right => Vec::from_iter((1..height).map(|cut| [(width, cut), (width, height - cut)])),
/// });
/// assert_eq!(bars.winner(&[(2, 2), (2, 1)], Side::Left), Ok(Side::Left));
/// assert_eq!(bars.winner(&[(3, 2)], Side::Left), Ok(Side::Right));
/// assert_eq!(bars.number_of(&[(3, 16)])?.unwrap().to_string(), "-7");
///
/// // Whoever starts can take the only stone, and no number is like that.
/// let mut stones = Partizan::new(|&stones: &u32, _| (0..stones).map(|rest| [rest]));
/// assert_eq!(stones.number_of(&[1]), Ok(None));
/// # Ok::<(), firstmove::games::search::Stop>(())
/// ```
pub struct Partizan<P, Moves> {
    moves: Moves,
    memo: Memo<Vec<P>, CutsOfSums<P>, Stop>,
}

impl<P, Moves, Options> Partizan<P, Moves>
where
    P: Clone + Ord + Hash,
    Moves: FnMut(&P, Side) -> Options,
    Options: IntoIterator,
    Options::Item: IntoIterator<Item = P>,
{
    /// Creates a solver. `moves(&position, side)` lists that side's moves from a position.
    pub fn new(moves: Moves) -> Self {
        let memo = Memo::new(Hashed::default(), usize::MAX, Stop::TooLarge);
        Partizan { moves, memo }
    }

    /// Limits how many `positions` are stored. A query that needs more gets [`Stop::TooLarge`].
    pub fn at_most(mut self, positions: usize) -> Self {
        self.memo.limit = positions;
        self
    }

    /// The number that the sum of `games` equals, or `None` if the sum is not a number.
    ///
    /// Fails with [`Stop::TooLarge`] if the search meets a number that does not fit a [`Dyadic`].
    pub fn number_of(&mut self, games: &[P]) -> Result<Option<Dyadic>, Stop> {
        let cuts = self.cuts_of(games)?.ok_or(Stop::TooLarge)?;
        Ok(cuts.as_number())
    }

    /// Who wins the sum of `games` if `starter` moves first.
    pub fn winner(&mut self, games: &[P], starter: Side) -> Result<Side, Stop> {
        let zero = Cuts::of_number(Dyadic::ZERO);
        let starter_wins = match (self.cuts_of(games)?, starter) {
            (Some(cuts), Side::Left) => cuts.left > zero.left,
            (Some(cuts), Side::Right) => cuts.right < zero.right,
            // A number did not fit a `Dyadic`, so search the sum as an ordinary game instead.
            (None, _) => {
                let moves = &mut self.moves;
                let play = Outcomes::normal_play(|turn| turns_after(turn, moves));
                Outcomes::at_most(play, self.memo.limit).is_won((games.to_vec(), starter))?
            }
        };
        Ok(if starter_wins {
            starter
        } else {
            starter.opponent()
        })
    }

    /// The first move with which `side` wins the sum of `games`, if any: the index of the game to
    /// move in, and the games that the move leaves in its place.
    pub fn winning_move_for(
        &mut self,
        games: &[P],
        side: Side,
    ) -> Result<Option<(usize, Vec<P>)>, Stop> {
        for (index, game) in games.iter().enumerate() {
            for parts in (self.moves)(game, side) {
                let parts: Vec<P> = parts.into_iter().collect();
                let sum = [&games[..index], &parts, &games[index + 1..]].concat();
                if self.winner(&sum, side.opponent())? == side {
                    return Ok(Some((index, parts)));
                }
            }
        }
        Ok(None)
    }

    /// A [`Minimax`] solver for sums of these games, which gives all best moves and the number of
    /// moves to the end.
    ///
    /// A position is a list of games and the player to move. The list is sorted after each move. No
    /// formula gives the number of moves to the end, so the solver visits every reachable sum.
    pub fn minimax(
        &mut self,
    ) -> Minimax<ToMove<P>, impl FnMut(&ToMove<P>) -> Listed<ToMove<P>> + '_> {
        let moves = &mut self.moves;
        let turn = move |turn: &ToMove<P>| {
            let turns = turns_after(turn, moves);
            choice_among(turns.into_iter().map(Step::to), Value::Loss)
        };
        Minimax::bounded(turn, self.memo.limit)
    }

    fn cuts_of(&mut self, games: &[P]) -> Result<Option<Cuts>, Stop> {
        for game in games {
            self.solve(vec![game.clone()])?;
        }
        loop {
            match add_up(games, &self.memo.values) {
                Ok(cuts) => return Ok(cuts),
                Err(unsolved) => self.solve(unsolved)?,
            };
        }
    }

    fn solve(&mut self, games: Vec<P>) -> Result<Option<Cuts>, Stop> {
        let moves = &mut self.moves;
        let open = |games: &Vec<P>| {
            let mut lefts = sums_after_a_move(games, |game| moves(game, Side::Left));
            let mut rights = sums_after_a_move(games, |game| moves(game, Side::Right));
            let mut best_left = None;
            let mut best_right = None;
            move |_, solved: &CutsOfSums<P>| {
                // A move is popped only once every game that it leaves is solved. Until then, `?`
                // returns what must be solved first, and the next call tries the move again.
                while let Some(sum) = lefts.last() {
                    let Some(cuts) = add_up(sum, solved)? else {
                        return Ok(None);
                    };
                    best_left = Some(cuts.right.max(best_left.unwrap_or(cuts.right)));
                    lefts.pop();
                }
                while let Some(sum) = rights.last() {
                    let Some(cuts) = add_up(sum, solved)? else {
                        return Ok(None);
                    };
                    best_right = Some(cuts.left.min(best_right.unwrap_or(cuts.left)));
                    rights.pop();
                }
                Ok(Cuts::after(best_left, best_right))
            }
        };
        self.memo.search(games, open, |_| true)
    }
}

/// A sum of games, and the player who is to move in it.
type ToMove<P> = (Vec<P>, Side);

fn turns_after<P, Options>(
    (games, side): &ToMove<P>,
    moves: &mut impl FnMut(&P, Side) -> Options,
) -> Vec<ToMove<P>>
where
    P: Clone + Ord,
    Options: IntoIterator,
    Options::Item: IntoIterator<Item = P>,
{
    let sums = sums_after_a_move(games, |game| moves(game, *side));
    sums.into_iter().map(|sum| (sum, side.opponent())).collect()
}

/// The [`Cuts`] of the sum of `games`, or `Ok(None)` if a number does not fit a `Dyadic`. An `Err`
/// holds a game or a sum that must be solved first.
fn add_up<P: Clone + Ord + Hash>(
    games: &[P],
    solved: &CutsOfSums<P>,
) -> Result<Option<Cuts>, Vec<P>> {
    let look_up = |games: &[P]| solved.get(games).copied().ok_or_else(|| games.to_vec());

    // Add up the games that are numbers, and collect the other games.
    let mut total = Some(Dyadic::ZERO);
    let mut others = Vec::new();
    for game in games {
        let Some(cuts) = look_up(slice::from_ref(game))? else {
            return Ok(None);
        };
        match cuts.as_number() {
            Some(number) => total = total.and_then(|total| total.try_add(number)),
            None => others.push(game.clone()),
        }
    }

    if others.is_empty() {
        return Ok(total.map(Cuts::of_number));
    }
    others.sort();
    Ok(look_up(&others)?.and_then(|cuts| cuts.shifted(total?)))
}
