//! Puts values and moves into words for a person.

use crate::rules::{Evaluation, Game, Value};
use crate::terminal::escape;

const MOST_NAMED_MOVES: usize = 20;

/// Writes a count of moves, such as `1 move` or `5 moves`.
fn moves(count: usize) -> String {
    format!("{count} move{}", if count == 1 { "" } else { "s" })
}

/// Writes a value, such as `win in 5 moves`. `score` describes what a numeric value means, and is
/// `None` if the value is a lead in points.
pub fn evaluation(Evaluation { value, distance }: Evaluation, score: Option<&str>) -> String {
    match (value, distance) {
        (Value::Score(_), _) => format!(
            "{value} ({})",
            score.unwrap_or("the lead in the points still to be won")
        ),
        (_, Some(distance @ 1..)) => format!("{value} in {}", moves(distance as usize)),
        _ => value.to_string(),
    }
}

/// Writes the one-line message for the illegal move `typed`. It names the legal moves.
pub fn illegal_move(game: &Game, typed: &str, notation: &str) -> String {
    let typed = escape(&format!("{typed:.40}"));
    let legal = game.moves().take(MOST_NAMED_MOVES + 1);
    let legal: Vec<String> = legal.map(|it| format!("`{:.60}`", it.text)).collect();
    let reason = match legal.len() {
        0 => "the game is over".to_owned(),
        1 => format!("the only legal move is {}", legal[0]),
        2..=MOST_NAMED_MOVES => format!("the legal moves are {}", legal.join(" ")),
        _ => format!(
            "the legal moves are {} and more; a move is {notation}",
            legal[..MOST_NAMED_MOVES].join(" ")
        ),
    };
    format!("`{typed}` is not a legal move: {reason}")
}

/// Indents each line of `text` by two spaces.
pub fn indented(text: &str) -> String {
    text.lines()
        .map(|line| format!("  {line}").trim_end().to_owned() + "\n")
        .collect()
}
