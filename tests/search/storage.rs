//! Tests `numbered`, which stores values in a table, and `at_most`, which limits the positions
//! stored.

use crate::random::Random;
use crate::{lower, random_game, random_parts};
use firstmove::games::search::{
    Branch, Chance, Cycle, Grundy, Minimax, Misere, Outcomes, Partizan, Scores, Stage, Step, Stop,
    Turn,
};

#[test]
fn a_table_gives_what_hashing_does() {
    let mut random = Random::new(10);
    let number = |&position: &usize| position * 5 % 7 * 100;
    for _ in 0..1000 {
        let game = random_game(&mut random, |random, position| {
            lower(random, (position + 1).min(7))
        });
        let moves = |&position: &usize| game[position].clone();
        let gains = |position: &usize| moves(position).into_iter().map(|next| (next as i64, next));
        let splits = random_game(&mut random, random_parts);
        let splits = |&position: &usize| splits[position].clone();
        let mut outcomes = Outcomes::misere_play(moves).numbered(number);
        let mut scores = Scores::new(gains).numbered(number);
        let mut grundy = Grundy::new(splits).numbered(number);
        for position in [3, 6, 0, 5] {
            let expected = Outcomes::misere_play(moves).is_won(position);
            assert_eq!(outcomes.is_won(position), expected, "{game:?}");
            let expected = Scores::new(gains).lead_from(position);
            assert_eq!(scores.lead_from(position), expected, "{game:?}");
            assert_eq!(
                grundy.value_of(position),
                Grundy::new(splits).value_of(position)
            );
        }
    }
}

#[test]
fn a_table_stores_each_position_under_its_number() {
    // Heaps 0 and 3 wrongly share a number here, so heap 3, which is won, gets heap 0's loss.
    // A solver that still hashed the heaps would not confuse them.
    let less = |&heap: &usize| heap.checked_sub(1);
    let number = |&heap: &usize| heap % 3;
    let mut outcomes = Outcomes::normal_play(less).numbered(number);
    assert_eq!([0, 3].map(|heap| outcomes.is_won(heap)), [Ok(false); 2]);
    let mut grundy = Grundy::new(|heap: &usize| less(heap).map(|rest| [rest])).numbered(number);
    assert_eq!([0, 3].map(|heap| grundy.value_of(heap)), [Ok(0); 2]);
    let mut scores = Scores::new(|heap: &usize| less(heap).map(|rest| (1, rest))).numbered(number);
    assert_eq!([0, 3].map(|heap| scores.lead_from(heap)), [Ok(0); 2]);
}

#[test]
fn a_bound_allows_exactly_that_many_positions() {
    // Each game is the chain from 9 down to 0.
    let less = |&heap: &usize| heap.checked_sub(1);
    let parts = |heap: &usize| less(heap).map(|rest| [rest]);
    let gains = |heap: &usize| less(heap).map(|rest| (1, rest));
    let turn = |heap: &usize| Turn::Choose(less(heap).map(Step::to));
    let stage = |heap: &usize| Stage::random(less(heap).map(|rest| Branch::new(1.0, rest)));
    for bound in [0, 9, 10] {
        let errors = [
            Outcomes::normal_play(less).at_most(bound).is_won(9).err(),
            Outcomes::normal_play(less)
                .at_most(bound)
                .minimax()
                .evaluate(9)
                .err(),
            Grundy::new(parts)
                .at_most(bound)
                .numbered(|&heap| heap)
                .value_of(9)
                .err(),
            Scores::new(gains)
                .numbered(|&heap| heap)
                .at_most(bound)
                .lead_from(9)
                .err(),
            Minimax::new(turn).at_most(bound).evaluate(9).err(),
            Minimax::with_cycles(turn).at_most(bound).evaluate(9).err(),
            Misere::new(parts).at_most(bound).is_won(&[9]).err(),
            Partizan::new(|heap, _| parts(heap))
                .at_most(bound)
                .number_of(&[9])
                .err(),
            Chance::new(stage).at_most(bound).expectation(9).err(),
        ];
        assert_eq!(
            errors,
            [(bound < 10).then_some(Stop::TooLarge); 9],
            "{bound}"
        );
    }
}

#[test]
fn a_bound_stops_an_endless_game_and_a_cycle_is_still_reported() {
    let mut endless = Outcomes::normal_play(|&place: &u64| [place + 1]).at_most(1000);
    assert_eq!(endless.is_won(0), Err(Stop::TooLarge));
    let mut wide = Minimax::with_cycles(|_: &u64| Turn::Choose((0..).map(Step::to))).at_most(1000);
    assert_eq!(wide.evaluate(0), Err(Stop::TooLarge));
    let ring = |&place: &u64| [(place + 1) % 5];
    assert_eq!(
        Outcomes::normal_play(ring).at_most(1000).is_won(0),
        Err(Stop::Cycle)
    );
    assert_eq!(
        Outcomes::normal_play(ring)
            .numbered(|&at| at as usize)
            .is_won(0),
        Err(Cycle)
    );
}
