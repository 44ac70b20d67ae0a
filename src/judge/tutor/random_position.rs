//! Takes random positions from a problem's generator: one for the user to play, or one that shows
//! how large a search can go.

use crate::definition::{Definition, Play};
use crate::generate::Draw;
use crate::rules::picture::GAP;
use crate::rules::{Adviser, Effort, Game, Value};
use firstmove::io::Reader;
use std::time::{Duration, Instant};

const SIZES: [u64; 8] = [3, 4, 5, 6, 7, 9, 12, 20];
const MOST_TRIES: u64 = 1000;
/// A game whose number of moves is in this range is worth playing, and short enough to think
/// through.
const GOOD_LENGTHS: std::ops::RangeInclusive<u32> = 3..=14;

/// Picks a small position to play, and says whether the user can win it. Some games have no
/// position that the user's side can win.
pub fn to_play(definition: &Definition, seed: u64, user_starts: bool) -> Option<(Game, bool)> {
    let value_is_a_lead = matches!(definition.play, Play::Game { score: None, .. });
    let mut chance = Draw::new(seed, 1, false);
    let mut best = None;
    for _ in 0..MOST_TRIES {
        let seed = chance.uniform(0..=u64::MAX.into()) as u64;
        let game = generated(definition, seed, chance.pick(&SIZES))?;
        let merits = merits(&game, user_starts, value_is_a_lead);
        if best.as_ref().map_or(true, |(most, _)| merits > *most) {
            best = Some((merits, game));
        }
        if !merits.contains(&false) {
            break;
        }
    }
    best.map(|([_, can_win, ..], game)| (game, can_win))
}

/// Rates a position by five tests, the most important first: the game is not over, the user can
/// win, the picture is easy to read, the user can go wrong, and the game has a good length.
fn merits(game: &Game, user_starts: bool, value_is_a_lead: bool) -> [bool; 5] {
    let adviser = match game.search(Effort::Steps(20_000)) {
        Ok(_) => Adviser::Search,
        Err(_) if game.is_beyond_search() => Adviser::Theory,
        Err(_) => return [false; 5],
    };
    let evaluation = adviser.evaluate(game);
    let value = if user_starts {
        evaluation.value
    } else {
        -evaluation.value
    };
    let can_win = match value {
        Value::Score(score) => score > 0 || !value_is_a_lead,
        outcome => outcome == Value::Win,
    };
    let picture = game.picture();
    let is_readable = picture.lines().count() <= 12
        && !picture.contains(GAP)
        && picture
            .split(|letter: char| !letter.is_ascii_digit())
            .all(|number| number.len() <= 3);

    // The user should have a first move that is a mistake, or there is nothing to think about.
    let users_position = match adviser.best_move(game) {
        Some(opening) if !user_starts => opening.step.next,
        _ => game.clone(),
    };
    let best = adviser.evaluate(&users_position).value;
    let can_err = users_position
        .moves()
        .take(100)
        .any(|it| adviser.evaluate_move(&it).value < best);
    [
        game.ending().is_none(),
        can_win,
        is_readable,
        can_err,
        evaluation
            .distance
            .map_or(true, |moves| GOOD_LENGTHS.contains(&moves)),
    ]
}

/// Tries growing input sizes for a few seconds, and returns the largest size at which a generated
/// input was solved.
pub fn size_that_works(definition: &Definition) -> Option<u64> {
    let start = Instant::now();
    let sizes = std::iter::successors(Some(1), |size: &u64| size.checked_add(1 + size / 6));
    let works = |&size: &u64| {
        let has_time = start.elapsed() < Duration::from_secs(3);
        let solves = |game: Game| Adviser::of(&game, Effort::Steps(10_000_000)).is_ok();
        has_time
            && size <= definition.generator.max_size
            && generated(definition, 1, size).is_some_and(solves)
    };
    sizes.take_while(works).last()
}

fn generated(definition: &Definition, seed: u64, size: u64) -> Option<Game> {
    let generator = &definition.generator;
    let input = generator.input(&mut generator.draw(seed, size.min(generator.max_size)));
    let game = definition.first_position(Reader::from_bytes(input.into_bytes()));
    game.ok()
}
