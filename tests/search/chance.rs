//! Compares `Chance` with value iteration: 200 rounds of applying the rules to every position.

use crate::random::Random;
use crate::{lower, random_game};
use firstmove::games::search::{Branch, Chance, Stage, Stop};

/// The probability, the points and the next position of each branch.
type Move = Vec<(f64, f64, usize)>;

/// A random move. Its first branch always leaves the position, and each other branch stays with
/// probability 1/4.
fn random_move(random: &mut Random, position: u64) -> Move {
    let branches = (0..1 + random.below(3)).map(|index| {
        let stays = index > 0 && random.below(4) == 0;
        let next = if stays {
            position as usize
        } else {
            lower(random, position)
        };
        (
            random.below(4) as f64 / 9.0,
            random.below(9) as f64 - 4.0,
            next,
        )
    });
    branches.collect()
}

fn stage(game: &[Vec<Move>], position: usize) -> Stage<usize> {
    let branch = |&(probability, points, next): &_| Branch::new(probability, next).scoring(points);
    let moves = game[position]
        .iter()
        .map(|branches| branches.iter().map(branch));
    match (game[position].len(), position % 2) {
        (0, _) => Stage::over(position as f64),
        (1, _) => Stage::random(moves.flatten()),
        (_, 0) => Stage::highest(moves),
        _ => Stage::lowest(moves),
    }
}

/// The score, the distance and the best moves of each position, if play is cut off after 200 moves.
fn play(game: &[Vec<Move>]) -> Vec<(f64, f64, Vec<usize>)> {
    let mut results = vec![(0.0, 0.0, Vec::new()); game.len()];
    for _ in 0..200 {
        let result = |(position, moves): (usize, &Vec<Move>)| {
            let score = |branches: &Move| -> f64 {
                branches
                    .iter()
                    .map(|&(p, points, next)| p * (points + results[next].0))
                    .sum()
            };
            let better = if position % 2 == 0 {
                f64::max
            } else {
                f64::min
            };
            let Some(best) = moves.iter().map(score).reduce(better) else {
                return (position as f64, 0.0, Vec::new());
            };
            let is_best = |&index: &usize| (score(&moves[index]) - best).abs() < 1e-11;
            let choices = Vec::from_iter((0..moves.len()).filter(is_best));
            let rest = moves[choices[0]]
                .iter()
                .map(|&(p, _, next)| p * results[next].1);
            (best, 1.0 + rest.sum::<f64>(), choices)
        };
        results = game.iter().enumerate().map(result).collect();
    }
    results
}

#[test]
fn scores_distances_and_choices_agree_with_play() {
    let mut random = Random::new(15);
    for _ in 0..1500 {
        let game = random_game(&mut random, random_move);
        let expected = play(&game);
        let mut search = Chance::new(|&position: &usize| stage(&game, position));
        let mut table = Chance::new(|&position: &usize| stage(&game, position)).numbered(|&at| at);
        for position in [6, 2, 5, 0] {
            let (score, distance, choices) = &expected[position];
            let found = search.expectation(position).unwrap();
            let case = format!("{found:?} at {position} of {game:?}");
            assert!((found.score - score).abs() < 1e-9, "{case}");
            assert!((found.distance - distance).abs() < 1e-9, "{case}");
            assert_eq!(&search.best_choices(position).unwrap(), choices, "{case}");
            assert_eq!(table.expectation(position), Ok(found), "{case}");
        }
    }
}

#[test]
fn a_way_back_is_a_cycle_unless_it_cannot_happen() {
    let mut stuck = Chance::new(|&place: &u8| Stage::random([Branch::new(0.1, place); 10]));
    assert_eq!(stuck.expectation(0), Err(Stop::Cycle));
    let mut ring = Chance::new(|&place: &u8| Stage::random([Branch::new(0.5, 1 - place)]));
    assert_eq!(ring.expectation(0), Err(Stop::Cycle));
    let mut never = Chance::new(|&place: &u8| Stage::random([Branch::new(0.0, 1 - place)]));
    assert_eq!(never.expectation(0).unwrap().score, 0.0);
}

#[test]
#[should_panic(expected = "add up to at most 1")]
fn weights_are_not_taken_for_probabilities() {
    let mut die = Chance::new(|_: &u8| Stage::random((1..=6).map(|face| Branch::new(1.0, face))));
    die.expectation(0).ok();
}
