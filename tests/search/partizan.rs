//! Compares `Partizan` with a brute force that plays out every sum.

use crate::random::Random;
use crate::{evaluation, hurry_or_delay, lower, random_game, random_parts, sums_after};
use firstmove::games::dyadic::Dyadic;
use firstmove::games::search::{Partizan, Side, Stop};
use std::collections::HashMap;

/// Left's moves from each position, and Right's.
type Game = [Vec<Vec<Vec<usize>>>; 2];

/// Numbers are stored as whole multiples of 1 / `UNIT`.
const UNIT: i64 = 64;

struct Table<'a> {
    game: &'a Game,
    known: HashMap<(Vec<usize>, i64, Side), (bool, u32)>,
}

impl Table<'_> {
    /// Whether `side`, moving first, wins the sum of `parts` and the number `units / UNIT`, and in
    /// how many moves.
    fn play(&mut self, parts: &[usize], units: i64, side: Side) -> (bool, u32) {
        let mut key = (parts.to_vec(), units, side);
        key.0.sort();
        if let Some(&known) = self.known.get(&key) {
            return known;
        }
        let sums = sums_after(&self.game[side as usize], parts);
        let other = side.opponent();
        let mut replies = Vec::from_iter(sums.iter().map(|sum| self.play(sum, units, other)));
        let sign = if side == Side::Left { 1 } else { -1 };
        if units % UNIT != 0 || units.signum() == sign {
            let cost = (units & -units).min(UNIT);
            replies.push(self.play(parts, units - sign * cost, other));
        }
        let result = hurry_or_delay(&replies, false);
        self.known.insert(key, result);
        result
    }

    fn equals(&mut self, parts: &[usize], units: i64) -> bool {
        !self.play(parts, -units, Side::Left).0 && !self.play(parts, -units, Side::Right).0
    }
}

#[test]
fn winners_numbers_and_moves_agree_with_play() {
    let mut random = Random::new(14);
    let mut kinds = [0; 3];
    for round in 0..1000 {
        let mut game: Game = [(); 2].map(|_| random_game(&mut random, random_parts));
        if round % 2 == 0 {
            // The games 1 and 1/2 make fractions common.
            game[0][1..3].fill(vec![vec![0]]);
            game[1][1] = vec![];
            game[1][2] = vec![vec![1]];
        }
        let known = HashMap::new();
        let mut table = Table { game: &game, known };
        let mut search = Partizan::new(|&part: &usize, side| game[side as usize][part].clone());
        for count in [1, 2, 0] {
            let parts = Vec::from_iter((0..count).map(|_| lower(&mut random, 7)));
            let case = format!("{parts:?} of {game:?}");
            for side in [Side::Left, Side::Right] {
                let (won, distance) = table.play(&parts, 0, side);
                assert_eq!(search.winner(&parts, side).unwrap() == side, won, "{case}");
                let found = search.minimax().evaluate((parts.clone(), side));
                assert_eq!(found, Ok(evaluation((won, distance))), "{case}");
                let winning = search.winning_move_for(&parts, side).unwrap();
                assert_eq!(winning.is_some(), won, "{case}");
                if let Some((index, mut sum)) = winning {
                    assert!(game[side as usize][parts[index]].contains(&sum), "{case}");
                    sum.extend([&parts[..index], &parts[index + 1..]].concat());
                    assert!(!table.play(&sum, 0, side.opponent()).0, "{case}");
                }
            }

            // The sum can only equal the least number that is at least as large as the sum.
            let range = Vec::from_iter(-16 * UNIT..16 * UNIT);
            let least =
                range[range.partition_point(|units| table.play(&parts, -units, Side::Left).0)];
            let expected = table.equals(&parts, least).then_some(least);
            let found = search.number_of(&parts).unwrap().map(Dyadic::as_fraction);
            let found = found.map(|(above, below)| above as i64 * UNIT / below as i64);
            assert_eq!(found, expected, "{case}");
            kinds[expected.map_or(0, |units| if units % UNIT == 0 { 1 } else { 2 })] += 1;
        }
    }
    assert!(kinds.iter().all(|&count| count > 50), "{kinds:?}");
}

/// The moves in a Hackenbush stalk whose edges are Left's and Right's in turn. A player removes one
/// of their own edges, and all edges above it.
fn cuts_of_stalk(&edges: &u32, side: Side) -> Vec<[u32; 1]> {
    Vec::from_iter((side as u32..edges).step_by(2).map(|rest| [rest]))
}

#[test]
fn a_number_that_does_not_fit_is_an_error_and_still_has_a_winner() {
    let mut stalk = Partizan::new(cuts_of_stalk);
    assert_eq!(stalk.number_of(&[3]).unwrap().unwrap().to_string(), "3/4");
    assert_eq!(
        stalk.number_of(&[65]).unwrap().unwrap().as_fraction().1,
        1 << 64
    );
    assert_eq!(stalk.number_of(&[66]), Err(Stop::TooLarge));
    assert_eq!(stalk.winner(&[100], Side::Left), Ok(Side::Left));
    assert_eq!(stalk.winner(&[100], Side::Right), Ok(Side::Left));

    // Left's one move leaves two copies of the game before, so that game n is 2^n - 1.
    let mut doubling =
        Partizan::new(|&n: &u32, side| (side == Side::Left && n > 0).then(|| [n - 1; 2]));
    assert_eq!(
        doubling.number_of(&[63]),
        Ok(Some(Dyadic::integer(i64::MAX)))
    );
    assert_eq!(doubling.number_of(&[64]), Err(Stop::TooLarge));
}

#[test]
fn dyadic_arithmetic_agrees_with_eighths() {
    let halve = |number| Dyadic::simplest_between(Some(Dyadic::ZERO), Some(number)).unwrap();
    let eighth = halve(halve(halve(Dyadic::integer(1))));
    let eighths = |count: i32| {
        let term = if count < 0 { -eighth } else { eighth };
        (0..count.abs()).map(|_| term).sum::<Dyadic>()
    };
    for a in -20..20 {
        let (above, below) = eighths(a).as_fraction();
        assert_eq!(above * 8, i128::from(a) * below);
        for b in -20..20 {
            assert_eq!(eighths(a) - eighths(b), eighths(a - b));
            assert_eq!(
                [eighths(a), eighths(b)].iter().sum::<Dyadic>(),
                eighths(a + b)
            );
        }
    }
    let texts = [6, -1, 0, -16, 20].map(|count| eighths(count).to_string());
    assert_eq!(texts, ["3/4", "-1/8", "0", "-2", "5/2"]);
    assert_eq!(format!("{:>5}", eighths(6)), "  3/4");
}
