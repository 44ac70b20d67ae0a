//! `judge play`.

use super::shared::{position, Command};
use crate::options::{flag, Options};
use crate::tutor::play::Match;
use crate::tutor::random_position;
use crate::{terminal, Result};
use std::time::{SystemTime, UNIX_EPOCH};

pub const COMMAND: Command = Command {
    name: "play",
    summary: "Play a position against perfect play.",
    usage: "judge play PROBLEM [INPUT] [--second]

INPUT is as for `judge explain`. Without it, you are dealt a small position that you can win.
Type a move, or hint, undo or quit.",
    flags: &[&[
        flag("--second", "", "let the opponent move first"),
        flag("--seed", "S", "the same seed deals the same position"),
        position::HELP,
    ]],
    notes: "\nExample: judge play nim_first_move 3,5,7\n",
    run,
};

fn run(options: &Options) -> Result<bool> {
    let Some(subject) = position::subject(options, &COMMAND)? else {
        return Ok(true);
    };
    let user_starts = !options.has("--second");
    let mut head = subject.title.clone();
    let game = match &options.names[1..] {
        [] => {
            let now = SystemTime::now()
                .duration_since(UNIX_EPOCH)
                .unwrap_or_default();
            let seed = options.number("--seed", 0, u64::MAX)?;
            let seed = seed.unwrap_or(now.subsec_micros().into());
            head += &format!(", dealt with --seed {seed}");
            let dealt = random_position::deal(subject.definition, seed, user_starts);
            let (game, can_win) = dealt.ok_or("nothing could be dealt")?;
            if !can_win {
                head += "\nNo position turned up that can be won from your side; this one cannot.";
            }
            game
        }
        words => {
            let game = subject.position_in(words)?;
            head.extend(game.note.iter().map(|note| format!("\n{note}")));
            game
        }
    };

    if !user_starts && game.is_solitaire() {
        return Err("this game has only one player; leave out --second".to_owned());
    }
    let (game, _) = subject.solve(game)?;
    terminal::print(&format!("{head}\n"))?;
    let contest = Match {
        notation: subject.notation,
        score: subject.score,
    };
    contest.play(game, user_starts).and(Ok(true))
}
