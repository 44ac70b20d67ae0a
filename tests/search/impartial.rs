//! Compares `Outcomes`, `Grundy` and `Scores` with plain recursion.

use crate::random::Random;
use crate::{lower, random_game, random_parts};
use firstmove::games::search::{mex, Cycle, Grundy, Outcomes, Scores};
use firstmove::io;
use std::cell::Cell;

fn wins(game: &[Vec<usize>], position: usize, misere: bool) -> bool {
    let moves = &game[position];
    (misere && moves.is_empty()) || moves.iter().any(|&next| !wins(game, next, misere))
}

#[test]
fn outcomes_and_moves_agree_with_recursion() {
    let mut random = Random::new(1);
    for round in 0..4000 {
        let (game, misere) = (random_game(&mut random, lower), round % 2 == 1);
        let moves = |&position: &usize| game[position].clone();
        let mut search = match misere {
            true => Outcomes::misere_play(moves),
            false => Outcomes::normal_play(moves),
        };
        for position in [6, 2, 5, 0, 3, 4, 1] {
            let won = wins(&game, position, misere);
            let winning = moves(&position)
                .into_iter()
                .find(|&next| !wins(&game, next, misere));
            let found = (search.is_won(position), search.winning_move(position));
            assert_eq!(
                found,
                (Ok(won), Ok(winning)),
                "{position} of {game:?}, {misere}"
            );
        }
    }
}

/// Plays several games and a Nim heap side by side, with no theory of sums.
fn sum_is_won(game: &[Vec<Vec<usize>>], parts: &[usize], heap: usize) -> bool {
    let wins_in = |index: usize| {
        let after = |left: &[usize]| [&parts[..index], left, &parts[index + 1..]].concat();
        let moves = &game[parts[index]];
        moves
            .iter()
            .any(|left| !sum_is_won(game, &after(left), heap))
    };
    (0..heap).any(|less| !sum_is_won(game, parts, less)) || (0..parts.len()).any(wins_in)
}

#[test]
fn a_grundy_value_is_the_nim_heap_that_balances_its_game() {
    let mut random = Random::new(2);
    for _ in 0..500 {
        let game = random_game(&mut random, random_parts);
        let mut search = Grundy::new(|&position: &usize| game[position].clone());
        let mut parts = vec![lower(&mut random, 7), lower(&mut random, 5)];
        let value = search.value_of_sum(parts.clone()).unwrap();
        assert!(!sum_is_won(&game, &parts, value), "{parts:?} of {game:?}");
        // Moves that own no memory are handled by another code path than `Vec` moves.
        let mut lazy = Grundy::new(|&at: &usize| game[at].iter().map(|left| left.iter().copied()));
        assert_eq!(lazy.value_of_sum(parts.clone()), Ok(value), "{game:?}");
        let winning = search.winning_move_in(&parts).unwrap();
        assert_eq!(winning.is_some(), value != 0, "{parts:?} of {game:?}");
        if let Some((index, left)) = winning {
            assert!(game[parts.remove(index)].contains(&left), "{game:?}");
            parts.extend(left);
            assert!(!sum_is_won(&game, &parts, 0), "{parts:?} of {game:?}");
        }
    }
}

fn lead(game: &[Vec<(i64, usize)>], position: usize) -> i64 {
    let leads = game[position]
        .iter()
        .map(|&(gain, next)| gain - lead(game, next));
    leads.max().unwrap_or(0)
}

#[test]
fn leads_and_best_moves_agree_with_recursion() {
    let mut random = Random::new(3);
    for _ in 0..2000 {
        let game = random_game(&mut random, |random, position| {
            (random.below(19) as i64 - 9, lower(random, position))
        });
        let mut search = Scores::new(|&position: &usize| game[position].clone());
        for position in [6, 2, 5, 0] {
            let best = lead(&game, position);
            let is_best = |&&(gain, next): &&(i64, usize)| gain - lead(&game, next) == best;
            let next = game[position].iter().find(is_best).map(|&(_, next)| next);
            let found = (search.lead_from(position), search.best_move(position));
            assert_eq!(found, (Ok(best), Ok(next)), "{position} of {game:?}");
        }
    }
}

#[test]
fn cutting_a_tree_follows_the_colon_principle() {
    fn colon(parents: &[usize], node: usize) -> usize {
        let children = (node + 1..parents.len()).filter(|&child| parents[child] == node);
        children.fold(0, |xor, child| xor ^ (colon(parents, child) + 1))
    }
    let mut random = Random::new(4);
    for _ in 0..100 {
        let parents: Vec<usize> = (0..9).map(|node| lower(&mut random, node.max(1))).collect();
        let mut subtrees: Vec<u32> = (0..9).map(|node| 1 << node).collect();
        for node in (1..9).rev() {
            subtrees[parents[node]] |= subtrees[node];
        }
        let mut cutting = Grundy::new(|&nodes: &u32| {
            let cuts = subtrees[1..].iter().filter(move |&cut| nodes & cut != 0);
            cuts.map(move |cut| [nodes & !cut])
        });
        assert_eq!(
            cutting.value_of(subtrees[0]),
            Ok(colon(&parents, 0)),
            "{parents:?}"
        );
    }
}

#[test]
fn a_chain_of_a_million_positions_is_searched_once() {
    let expanded = Cell::new(0);
    let mut chain = Outcomes::normal_play(|&heap: &u32| {
        expanded.set(expanded.get() + 1);
        heap.checked_sub(1)
    });
    assert_eq!(chain.is_won(1_000_000), Ok(false));
    assert_eq!(chain.is_won(999_999), Ok(true));
    assert_eq!(expanded.get(), 1_000_001);
    let mut chain = Grundy::new(|&heap: &u32| heap.checked_sub(1).map(|less| [less]));
    assert_eq!(chain.value_of(1_000_001), Ok(1));
}

#[test]
fn exactly_the_positions_that_reach_a_cycle_are_errors() {
    fn lasts(game: &[Vec<usize>], position: usize, turns: usize) -> bool {
        turns == 0
            || game[position]
                .iter()
                .any(|&next| lasts(game, next, turns - 1))
    }
    let mut random = Random::new(5);
    for _ in 0..1000 {
        let game = random_game(&mut random, |random, position| {
            lower(random, (position + 2).min(7))
        });
        let mut search = Grundy::new(|&position: &usize| game[position].iter().map(|&next| [next]));
        for position in [6, 2, 5, 0, 3, 4, 1, 6] {
            let found = search.value_of(position).is_err();
            assert_eq!(found, lasts(&game, position, 7), "{position} of {game:?}");
        }
    }
    assert!(io::Error::from(Cycle).to_string().contains("retrograde"));
}

#[test]
fn mex_is_the_least_number_missing() {
    for set in 0..256_usize {
        let members = (0..8).filter(|member| set >> member & 1 == 1);
        assert_eq!(mex(members.clone()), set.trailing_ones() as usize);
        let noisy = members.clone().rev().chain(members).chain([usize::MAX]);
        assert_eq!(mex(noisy), set.trailing_ones() as usize);
    }
}

#[test]
fn large_grundy_values_are_those_of_nim() {
    let mut nim = Grundy::new(|&heap: &usize| (0..heap).rev().map(|rest| [rest]));
    assert_eq!(nim.value_of(300), Ok(300));
    assert_eq!(nim.values_of(0..300), Ok(Vec::from_iter(0..300)));

    // Position 1000 can move to every heap below 200 but one.
    for missing in 0..200 {
        let mut game = Grundy::new(|&heap: &usize| {
            let rests = (0..heap.min(200)).filter(move |&rest| heap < 1000 || rest != missing);
            rests.map(|rest| [rest])
        });
        assert_eq!(game.value_of(1000), Ok(missing));
    }
}

#[test]
fn a_cycle_is_found_whatever_its_length_and_the_way_to_it() {
    for tail in 0..40 {
        for ring in 1..40 {
            let next = |&place: &u32| {
                [if place + 1 < tail + ring {
                    place + 1
                } else {
                    tail
                }]
            };
            let found = Outcomes::normal_play(next).is_won(0);
            assert_eq!(found, Err(Cycle), "{tail} then {ring}");
        }
    }
}
