//! Values, distances and best moves, with and without cycles.

use crate::random::Random;
use crate::{evaluation, hurry_or_delay, lower, random_game};
use firstmove::games::search::{Evaluation, Minimax, Outcomes, Scores, Step, Stop, Turn, Value};

type Game = Vec<Turn<Vec<Step<usize>>>>;

/// A win counts as this score and a loss as its negative, which no real score reaches.
const WON: i64 = 1000;

/// A game of 8 positions, some of which are over with one of `ends`. A move from position p leads
/// to a position below p + `ahead`, so the game has no cycle if `ahead` is 0.
fn random_turns(random: &mut Random, ahead: u64, ends: &[Value]) -> Game {
    let turn = |position: u64| {
        let reach = (position + ahead).min(8);
        if reach == 0 || random.below(5) == 0 {
            return Turn::Over(random.pick(ends));
        }
        let steps = (0..random.below(4)).map(|_| Step {
            next: lower(random, reach),
            gain: random.below(7) as i64 - 3,
            again: random.below(4) == 0,
        });
        Turn::Choose(steps.collect())
    };
    (0..8).map(turn).collect()
}

fn points(value: Value) -> i64 {
    match value {
        Value::Loss => -WON,
        Value::Draw => 0,
        Value::Score(lead) => lead,
        Value::Win => WON,
    }
}

/// The mover's lead and the length of play, if the game is called a draw after `turns` moves.
fn play(game: &Game, position: usize, turns: u32, counts_gains: bool) -> (i64, u32) {
    let steps = match &game[position] {
        Turn::Over(value) => return (points(*value), 0),
        Turn::Choose(steps) if steps.is_empty() => return (-WON, 0),
        Turn::Choose(_) if turns == 0 => return (0, 0),
        Turn::Choose(steps) => steps,
    };
    let results = steps.iter().map(|step| {
        let (reply, length) = play(game, step.next, turns - 1, counts_gains);
        let mut lead = if step.again { reply } else { -reply };
        if counts_gains && lead.abs() != WON {
            lead += step.gain;
        }
        (lead, length + 1)
    });
    let preference =
        |&(lead, length): &(i64, u32)| (lead, if lead > 0 { 99 - length } else { length });
    results.max_by_key(preference).unwrap()
}

fn assert_best_moves_keep_the_evaluation(
    search: &mut Minimax<usize, impl FnMut(&usize) -> Turn<Vec<Step<usize>>>>,
    game: &Game,
    position: usize,
) {
    let Turn::Choose(steps) = &game[position] else {
        return assert_eq!(search.best_moves(position), Ok(vec![]));
    };
    let own = search.evaluate(position).unwrap();
    let keeps = |step: &&Step<usize>| search.evaluate(step.next).unwrap().before(step) == own;
    let best = Vec::from_iter(steps.iter().filter(keeps).map(|step| step.next));
    assert_eq!(best.is_empty(), steps.is_empty(), "{position} of {game:?}");
    assert_eq!(
        search.best_moves(position),
        Ok(best),
        "{position} of {game:?}"
    );
}

#[test]
fn values_and_distances_agree_with_recursion() {
    let mut random = Random::new(6);
    for round in 0..4000 {
        let has_scores = round % 2 == 0;
        let third_end = if has_scores {
            Value::Score(round % 5 - 2)
        } else {
            Value::Draw
        };
        let game = random_turns(
            &mut random,
            0,
            &[Value::Win, Value::Loss, third_end, third_end],
        );
        let mut search = Minimax::new(|&position: &usize| game[position].clone());
        for position in [5, 7, 2, 6, 0] {
            let (lead, length) = play(&game, position, 8, has_scores);
            let found = search.evaluate(position).unwrap();
            let found = (points(found.value), found.distance);
            assert_eq!(found, (lead, Some(length)), "{position} of {game:?}");
            assert_best_moves_keep_the_evaluation(&mut search, &game, position);
        }
    }
}

#[test]
fn a_game_with_cycles_agrees_with_a_recursion_that_is_cut_short() {
    let mut random = Random::new(7);
    for _ in 0..3000 {
        let game = random_turns(&mut random, 3, &[Value::Win, Value::Loss, Value::Draw]);
        let mut search = Minimax::with_cycles(|&position: &usize| game[position].clone());
        for position in [0, 3, 1, 7, 5, 2] {
            // Play that lasts as many moves as there are positions has repeated one.
            let (lead, length) = play(&game, position, 8, false);
            let expected = (lead, Some(length).filter(|&length| length < 8));
            let found = search.evaluate(position).unwrap();
            let found = (points(found.value), found.distance);
            assert_eq!(found, expected, "{position} of {game:?}");
            assert_best_moves_keep_the_evaluation(&mut search, &game, position);
        }
    }
}

#[test]
fn a_search_that_was_stopped_is_still_right() {
    let mut random = Random::new(8);
    for round in 0..3000 {
        let has_cycles = round % 2 == 1;
        let ahead = if has_cycles { 2 } else { 0 };
        let game = random_turns(&mut random, ahead, &[Value::Win, Value::Loss, Value::Draw]);
        let turn = |&position: &usize| game[position].clone();
        let mut search = if has_cycles {
            Minimax::with_cycles(turn)
        } else {
            Minimax::new(turn)
        };
        for position in [7, 4, 6, 1, 7] {
            let mut allowed = random.below(6) as i32;
            let mut result = search.evaluate_while(position, |_| {
                allowed -= 1;
                allowed >= 0
            });
            assert_eq!(result == Err(Stop::TooLarge), allowed < 0, "{game:?}");

            // Finish only half of the stopped searches, so that later ones meet unfinished work.
            if allowed < 0 {
                if random.below(2) == 0 {
                    continue;
                }
                result = search.evaluate(position);
            }
            let (lead, length) = play(&game, position, 8, false);
            let expected = (lead, Some(length).filter(|&length| length < 8));
            let found = result.unwrap();
            let found = (points(found.value), found.distance);
            assert_eq!(found, expected, "{position} of {game:?}");
        }
    }
}

#[test]
fn depth_is_no_limit() {
    let turn = |&heap: &u32| Turn::Choose(heap.checked_sub(1).map(Step::to));
    let expected = Ok(evaluation((false, 300_000)));
    assert_eq!(Minimax::new(turn).evaluate(300_000), expected);
    assert_eq!(Minimax::with_cycles(turn).evaluate(300_000), expected);
}

#[test]
fn values_are_ordered_and_printed() {
    use Value::*;
    let values = [
        Loss,
        Score(i64::MIN),
        Score(-1),
        Draw,
        Score(0),
        Score(i64::MAX),
        Win,
    ];
    assert!(values.windows(2).all(|pair| pair[0] < pair[1]));
    let texts = [Loss, Draw, Score(-3), Win].map(|value| (-value).to_string());
    assert_eq!(texts, ["win", "draw", "3", "loss"]);
    let draw = |distance| Evaluation {
        value: Draw,
        distance,
    };
    assert!(draw(None) > draw(Some(u32::MAX)));
}

#[test]
fn outcomes_and_scores_give_their_distances() {
    fn lasts(game: &[Vec<usize>], position: usize, misere: bool) -> (bool, u32) {
        let replies = game[position].iter().map(|&next| lasts(game, next, misere));
        hurry_or_delay(&Vec::from_iter(replies), misere)
    }
    let mut random = Random::new(9);
    for _ in 0..1000 {
        let game = random_game(&mut random, lower);
        let moves = |&position: &usize| game[position].clone();
        let normal = Outcomes::normal_play(moves).minimax().evaluate(6);
        assert_eq!(normal, Ok(evaluation(lasts(&game, 6, false))), "{game:?}");
        let misere = Outcomes::misere_play(moves).minimax().evaluate(6);
        assert_eq!(misere, Ok(evaluation(lasts(&game, 6, true))), "{game:?}");

        let gain = |next: usize| next as i64 % 3 - 1;
        let turns = Game::from_iter(game.iter().map(|moves| match moves[..] {
            [] => Turn::Over(Value::Score(0)),
            _ => Turn::Choose(Vec::from_iter(
                moves.iter().map(|&next| Step::to(next).gaining(gain(next))),
            )),
        }));
        let mut scores =
            Scores::new(|position| moves(position).into_iter().map(|next| (gain(next), next)));
        let found = scores.minimax().evaluate(6).unwrap();
        let (lead, length) = play(&turns, 6, 8, true);
        assert_eq!(
            (found.value, found.distance),
            (Value::Score(lead), Some(length)),
            "{game:?}"
        );
    }
}
