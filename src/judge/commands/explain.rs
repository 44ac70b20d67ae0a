//! `judge explain`.

use super::shared::{position, Command};
use crate::commands::options::{flag, Options};
use crate::tutor::explanation::{self, Explanation};
use crate::{terminal, Result};
use firstmove::io::Reader;
use std::io::{stdin, IsTerminal};

pub const COMMAND: Command = Command {
    name: "explain",
    summary: "Show who wins a position and why: every move's value, and best play.",
    usage: "judge explain PROBLEM [INPUT] [--after MOVE]... [--json]

INPUT is a file, or the text itself with ` / ` for a line break. Without it, stdin is read.",
    flags: &[&[
        flag(
            "--after",
            "MOVE",
            "play this move first; may be given again",
        ),
        flag("--json", "", "print one JSON object, for scripts"),
        position::HELP,
    ]],
    notes: NOTES,
    run,
};

const NOTES: &str = r#"
Example: judge explain 464 "10 12" --after 1

The output draws the position, and gives its value, the theorem that applies if there is one,
up to 24 moves, and a line of best play. If the input has several cases, the first is explained.

Values
  A value is win, loss, draw or a number, always for the player to move. A number is that player's
  lead in the points still to be won, unless `judge explain PROBLEM --help` says otherwise.
  "Moves to the end" is the length of the game under best play, counting the move itself. Among
  moves of equal value, the winner picks the shortest game and the loser picks the longest.

Limits
  A position is searched if that is quick. Otherwise the game's theorem solves it, and then the
  moves to the end are not shown. With no theorem, the search stops after 18 seconds or 1.4 GiB,
  and the error names a size that works. A position may have at most 1,000,000 items.

JSON
  {"value":222,"distance":4,"complete":true,"moves":[
  {"move":"left","value":222,"distance":4,"best":true},
  {"move":"right","value":-222,"distance":4,"best":false}
  ],"line":["left","left","left","left"]}
  "distance" is the moves to the end, and is left out if that is unknown or play never ends.
  Past 10,000 moves, or three seconds of listing them, "moves" holds only best moves. "line" is
  cut at the same limits. Either cut makes "complete" false. A line of endless play stops where a
  position repeats.

Exit status: 0 if the position was explained. It is 2 for bad input, an illegal move, a position
that is too large, or a problem whose input is not a position, such as a count or a table.
"#;

fn run(options: &Options) -> Result<bool> {
    let Some(subject) = position::subject(options, &COMMAND)? else {
        return Ok(true);
    };
    let words = &options.names[1..];
    let start = if words.is_empty() || words == ["-"] {
        if stdin().is_terminal() {
            terminal::note("type the input, and end it with Ctrl-D (Ctrl-Z on Windows)");
        }
        subject
            .definition
            .first_position(Reader::from_stream(stdin()))?
    } else {
        subject.position_in(words)?
    };
    let note = start.note.clone();

    let moves: Vec<&str> = options.in_order("--after").collect();
    let (game, points) = explanation::after(start, &moves, subject.notation)?;
    let (game, adviser) = subject.solve(game)?;
    let explanation = Explanation::new(game, adviser);

    if options.has("--json") {
        note.iter().for_each(|note| terminal::note(note));
        return terminal::print(&explanation.json()).and(Ok(true));
    }
    let mut head = subject.title.clone();
    if !moves.is_empty() {
        head += &format!(", after {}", terminal::escape(&moves.join(" then ")));
    }
    head.extend(note.map(|note| format!("\n{note}")));
    terminal::print(&format!(
        "{head}\n\n{}",
        explanation.text(subject.score, points)
    ))
    .and(Ok(true))
}
