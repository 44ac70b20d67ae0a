//! Nim: a move takes any positive amount from one pile.

use super::heaps::{Heaps, Notation, Takes};
use crate::generate::{Draw, Range};
use crate::rules::{Game, Value};
use firstmove::io::{self, Reader};

pub struct Nim;

/// Nim with numbered piles. Games that have the same moves as Nim call its methods.
pub static NUMBERED_NIM: Heaps<Nim> = Heaps {
    takes: Nim,
    notation: Notation::AmountThenHeap,
};

impl Takes for Nim {
    fn amounts(&self, _: usize, size: u64) -> impl DoubleEndedIterator<Item = u64> {
        1..=size
    }

    fn allows(&self, _: usize, size: u64, amount: u64) -> bool {
        (1..=size).contains(&amount)
    }

    fn grundy_value(&self, _: usize, size: u64) -> u64 {
        size
    }

    fn amount_leaving(&self, _: usize, size: u64, wanted: u64) -> Option<u64> {
        (wanted < size).then(|| size - wanted)
    }

    fn reason(&self, _: &[u64]) -> String {
        "In Nim a pile's value is its size. In binary:".to_owned()
    }
}

/// A checker for problems whose answer is one word for each case: either a winning move such as
/// `C,2`, or a word without a comma that says there is none. Returns `answer`, with each move
/// replaced by the move in `output` if that move also wins.
pub fn any_winning_move(
    read: fn(&mut Reader) -> io::Result<Game>,
    input: &mut Reader,
    output: &str,
    answer: &str,
) -> Option<String> {
    let mut output_words = output.split_whitespace();
    let mut adjusted = String::new();
    for piece in answer.split_inclusive(char::is_whitespace) {
        let expected = piece.trim_end();
        let mut word = expected;
        if !expected.is_empty() && input.next_case() {
            let game = read(input).ok()?;
            let printed = output_words.next().unwrap_or("");
            if expected.contains(',') && is_winning_move(&game, printed) {
                word = printed;
            }
        }
        adjusted += word;
        adjusted += &piece[expected.len()..];
    }
    Some(adjusted)
}

/// Says whether `text` is a winning move, written exactly as the problem writes it.
pub fn is_winning_move(game: &Game, text: &str) -> bool {
    let chosen = game.read_move(text).filter(|chosen| chosen.text == text);
    chosen.is_some_and(|chosen| chosen.step.next.value() == Some(Value::Loss))
}

/// A function that changes the piles into a lost position, if it can do so while every pile size
/// stays in the given range.
pub type MakeLost = fn(&mut [i128], &Range);

pub fn xor(values: impl Iterator<Item = i128>) -> i128 {
    values.fold(0, |xor, value| xor ^ value)
}

/// Applies `change` to the first pile for which the result is still in `range`.
pub fn change_one<'a>(
    mut piles: impl Iterator<Item = &'a mut i128>,
    range: &Range,
    change: impl Fn(i128) -> i128,
) {
    if let Some(pile) = piles.find(|pile| range.contains(&change(**pile))) {
        *pile = change(*pile);
    }
}

pub fn make_nim_lost(piles: &mut [i128], range: &Range) {
    let xor = xor(piles.iter().copied());
    change_one(piles.iter_mut(), range, |pile| pile ^ xor);
}

/// Generates `count` piles. Random piles are almost never a lost position, so half of the time
/// `make_lost` changes them into one.
pub fn generate_piles(
    draw: &mut Draw,
    count: i128,
    range: &Range,
    make_lost: MakeLost,
) -> Vec<i128> {
    let mut piles = draw.samples(count, range);
    if draw.wants_loss() {
        make_lost(&mut piles, range);
    } else if draw.largest || draw.one_in(2) {
        // The won position that is hardest to tell from a lost one differs from it by one stone in
        // the last pile.
        make_lost(&mut piles, range);
        if let Some(pile) = piles.last_mut() {
            *pile += if *pile < *range.end() { 1 } else { -1 };
        }
    }
    draw.clamp_list(&piles, 1, range)
}
