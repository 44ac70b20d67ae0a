//! Nim: a move takes any positive amount from one pile.

use super::heaps::{Heaps, Notation, Takes};
use crate::generate::{Draw, Range};
use crate::rules::{Game, Value};
use firstmove::io::{self, Reader};

pub struct Nim;

/// For games that borrow the moves of Nim.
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

/// A checker for answers of one word a case: a winning move, or a word that says there is none.
pub fn any_winning_move(
    read: fn(&mut Reader) -> io::Result<Game>,
    input: &mut Reader,
    output: &str,
    answer: &str,
) -> Option<String> {
    let mut their_words = output.split_whitespace();
    let mut adjusted = String::new();
    for piece in answer.split_inclusive(char::is_whitespace) {
        let ours = piece.trim_end();
        let mut word = ours;
        if !ours.is_empty() && input.next_case() {
            let game = read(input).ok()?;
            let theirs = their_words.next().unwrap_or("");
            if ours.contains(',') && is_winning_move(&game, theirs) {
                word = theirs;
            }
        }
        adjusted += word;
        adjusted += &piece[ours.len()..];
    }
    Some(adjusted)
}

/// Whether `text` is a winning move, spelt just as the problem spells it.
pub fn is_winning_move(game: &Game, text: &str) -> bool {
    let chosen = game.read_move(text).filter(|chosen| chosen.text == text);
    chosen.is_some_and(|chosen| chosen.step.next.value() == Some(Value::Loss))
}

/// Turns piles into a lost position, if it can within the range.
pub type Lose = fn(&mut [i128], &Range);

pub fn xor(values: impl Iterator<Item = i128>) -> i128 {
    values.fold(0, |xor, value| xor ^ value)
}

/// Applies `change` to the first pile that it leaves in range.
pub fn change_one<'a>(
    mut piles: impl Iterator<Item = &'a mut i128>,
    range: &Range,
    change: impl Fn(i128) -> i128,
) {
    if let Some(pile) = piles.find(|pile| range.contains(&change(**pile))) {
        *pile = change(*pile);
    }
}

pub fn lose_nim(piles: &mut [i128], range: &Range) {
    let xor = xor(piles.iter().copied());
    change_one(piles.iter_mut(), range, |pile| pile ^ xor);
}

/// So many piles. Random ones are almost never lost, so half of the time `lose` makes them so.
pub fn generate_piles(draw: &mut Draw, count: i128, range: &Range, lose: Lose) -> Vec<i128> {
    let mut piles = draw.samples(count, range);
    if draw.wants_loss() {
        lose(&mut piles, range);
    } else if draw.largest || draw.one_in(2) {
        // A lost position with its last pile changed is the hardest kind to tell from it.
        lose(&mut piles, range);
        if let Some(pile) = piles.last_mut() {
            *pile += if *pile < *range.end() { 1 } else { -1 };
        }
    }
    draw.clamp_list(&piles, 1, range)
}
