//! Compares `Misere`, and sums in `Grundy`, with a brute force that plays out every sum.

use crate::random::Random;
use crate::{evaluation, hurry_or_delay, lower, random_game, random_parts, sums_after};
use firstmove::games::search::{Grundy, Misere};
use std::collections::HashMap;

struct Table<'a> {
    game: &'a [Vec<Vec<usize>>],
    stuck_wins: bool,
    known: HashMap<Vec<usize>, (bool, u32)>,
}

impl<'a> Table<'a> {
    fn new(game: &'a [Vec<Vec<usize>>], stuck_wins: bool) -> Self {
        let known = HashMap::new();
        Table {
            game,
            stuck_wins,
            known,
        }
    }

    fn play(&mut self, parts: &[usize]) -> (bool, u32) {
        let mut parts = parts.to_vec();
        parts.sort();
        if !self.known.contains_key(&parts) {
            let sums = sums_after(self.game, &parts);
            let replies = Vec::from_iter(sums.iter().map(|sum| self.play(sum)));
            self.known
                .insert(parts.clone(), hurry_or_delay(&replies, self.stuck_wins));
        }
        self.known[&parts]
    }
}

#[test]
fn tame_and_wild_sums_agree_with_play() {
    let mut random = Random::new(12);
    let mut wild = 0;
    for _ in 0..2000 {
        let mut game = random_game(&mut random, random_parts);
        // Nim heaps of 1 and 2 make wild games (those that are not tame) common.
        game[1] = vec![vec![0]];
        game[2] = vec![vec![0], vec![1]];
        let mut table = Table::new(&game, true);
        let mut search = Misere::new(|&position: &usize| game[position].clone());
        for count in [2, 0, 1, 3, 3] {
            let mut parts = Vec::from_iter((0..count).map(|_| lower(&mut random, 7)));
            let won = table.play(&parts).0;
            assert_eq!(search.is_won(&parts), Ok(won), "{parts:?} of {game:?}");
            let winning = search.winning_move_in(&parts).unwrap();
            let can_move = !sums_after(&game, &parts).is_empty();
            assert_eq!(winning.is_some(), won && can_move, "{parts:?} of {game:?}");
            if let Some((index, left)) = winning {
                assert!(game[parts.remove(index)].contains(&left), "{game:?}");
                parts.extend(left);
                assert!(!table.play(&parts).0, "{parts:?} of {game:?}");
            }
        }
        wild += usize::from(search.is_tame(6) == Ok(false));
    }
    assert!((50..1950).contains(&wild), "{wild} games were wild");
}

#[test]
fn kayles_agrees_with_play() {
    let moves = |pins: usize| {
        let rests = pins.saturating_sub(2)..pins;
        Vec::from_iter(rests.flat_map(|rest| (0..=rest).map(move |left| vec![left, rest - left])))
    };
    let game = Vec::from_iter((0..10).map(moves));
    let mut table = Table::new(&game, true);
    let mut search = Misere::new(|&pins: &usize| moves(pins));
    for a in 0..10 {
        for b in 0..=a {
            assert_eq!(search.is_won(&[a, b]), Ok(table.play(&[a, b]).0), "{a} {b}");
        }
    }
}

#[test]
fn a_tame_sum_is_not_searched() {
    let mut nim = Misere::new(|&pile: &u32| (0..pile).map(|rest| [rest])).at_most(201);
    let pairs = Vec::from_iter((1..=200).chain(1..=200));
    assert_eq!(nim.is_won(&pairs), Ok(false));
    assert_eq!(nim.is_won(&[1; 400]), Ok(true));
}

#[test]
fn sums_give_their_distances_and_best_moves() {
    let mut random = Random::new(13);
    for _ in 0..500 {
        let game = random_game(&mut random, random_parts);
        let moves = |&position: &usize| game[position].clone();
        let parts = vec![lower(&mut random, 7), lower(&mut random, 7)];
        let misere = Misere::new(moves).minimax().evaluate(parts.clone());
        let expected = evaluation(Table::new(&game, true).play(&parts));
        assert_eq!(misere, Ok(expected), "{parts:?} of {game:?}");

        let mut table = Table::new(&game, false);
        let (won, distance) = table.play(&parts);
        let mut grundy = Grundy::new(moves);
        let mut search = grundy.minimax();
        let found = search.evaluate(parts.clone());
        assert_eq!(
            found,
            Ok(evaluation((won, distance))),
            "{parts:?} of {game:?}"
        );
        let best = search.best_moves(parts.clone()).unwrap();
        for mut sum in sums_after(&game, &parts) {
            sum.sort();
            let is_best = table.play(&sum) == (!won, distance - 1);
            assert_eq!(best.contains(&sum), is_best, "{parts:?} of {game:?}");
        }
    }
}
