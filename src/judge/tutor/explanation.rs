//! The output of `judge explain`, as text or JSON: a position's value, its moves and a line of best
//! play.

use super::words::{self, indented};
use crate::json::string;
use crate::rules::{picture, Adviser, Ending, Evaluation, Game, Line, RatedMove, Value};

const MOST_SHOWN_MOVES: usize = 24;
const MOST_SHOWN_TURNS: usize = 60;
const LINE_WIDTH: usize = 80;

pub struct Explanation {
    game: Game,
    evaluation: Evaluation,
    rated_moves: Vec<RatedMove>,
    has_every_move: bool,
    line: Line,
}

/// Plays `moves`, and returns the resulting position. Also returns the lead in points that these
/// moves gave to the player who is now to move. If a move is illegal, the error names the legal
/// moves.
pub fn after(mut game: Game, moves: &[&str], notation: &str) -> Result<(Game, i64), String> {
    let mut points = 0;
    for typed in moves {
        let Some(chosen) = game.read_move(typed) else {
            return Err(words::illegal_move(&game, typed, notation));
        };
        points += chosen.step.gain;
        if !chosen.step.again {
            points = -points;
        }
        game = chosen.step.next;
    }
    Ok((game, points))
}

impl Explanation {
    pub fn new(game: Game, adviser: Adviser) -> Self {
        let (rated_moves, has_every_move) = adviser.rated_moves(&game);
        Explanation {
            evaluation: adviser.evaluate(&game),
            rated_moves,
            has_every_move,
            line: adviser.line(&game),
            game,
        }
    }

    /// Returns the explanation as text. `score` describes what a numeric value means, and is `None`
    /// if the value is a lead in points. `points` is the lead that the player to move already has.
    pub fn text(&self, score: Option<&str>, points: i64) -> String {
        let value = words::evaluation(self.evaluation, score);
        let mut verdict = format!("Value for the player to move: {value}.\n");
        if let (Value::Score(rest), true) = (self.evaluation.value, points != 0) {
            let whole = points + rest;
            verdict += &format!("With the {points} so far, the whole game comes to {whole}.\n");
        }
        let mut parts = vec![indented(&self.game.picture()), verdict];
        parts.extend(self.game.explanation().map(|theorem| theorem + "\n"));
        if self.game.ending().is_some() {
            parts.push("The game is over.\n".to_owned());
        } else {
            parts.push(self.table_of_moves());
            parts.push(self.best_play());
        }
        parts.join("\n")
    }

    fn table_of_moves(&self) -> String {
        // If only some moves are shown, they must include the best ones.
        let mut shown: Vec<&RatedMove> = self.rated_moves.iter().collect();
        if shown.len() > MOST_SHOWN_MOVES {
            shown.sort_by_key(|rated| std::cmp::Reverse(rated.evaluation));
            shown.truncate(MOST_SHOWN_MOVES);
        }

        let has_distances = shown.iter().any(|it| it.evaluation.distance.is_some());
        let mut head = vec!["move".to_owned(), "value".to_owned()];
        head.extend(has_distances.then(|| "moves to the end".to_owned()));
        let mut rows = vec![head];
        for rated in &shown {
            let moves_to_the_end = match rated.evaluation.distance {
                Some(distance) => distance.to_string(),
                None if has_distances => "for ever".to_owned(),
                None => String::new(),
            };
            let mut row = vec![shortened(&rated.text), rated.evaluation.value.to_string()];
            row.extend(has_distances.then_some(moves_to_the_end));
            row.extend(rated.is_best.then(|| "best".to_owned()));
            rows.push(row);
        }

        let mut text = indented(&picture::table(rows));
        if !self.has_every_move {
            text += "There are too many moves to list; these are among the best.\n";
        } else if shown.len() < self.rated_moves.len() {
            let rest = self.rated_moves.len() - shown.len();
            text += &format!("And {rest} more, none of them better. --json lists all.\n");
        }
        text
    }

    fn best_play(&self) -> String {
        let mut items = Vec::new();
        for (text, is_first_players) in self.line.moves.iter().take(MOST_SHOWN_TURNS) {
            let text = shortened(text);
            items.push(if *is_first_players {
                text
            } else {
                format!("[{text}]")
            });
        }
        let hidden = self.line.moves.len() - items.len();
        items.extend(match self.line.ending {
            Ending::Cut => Some("... and so on".to_owned()),
            _ if hidden > 0 => Some(format!("... and {hidden} more")),
            Ending::Repeats => Some("... and the position repeats".to_owned()),
            Ending::GameOver => None,
        });

        let mut lines: Vec<String> = Vec::new();
        for item in items {
            match lines.last_mut() {
                Some(line) if line.len() + item.len() < LINE_WIDTH => *line += &format!("  {item}"),
                _ => lines.push(item),
            }
        }
        let has_replies = self.line.moves.iter().any(|turn| !turn.1);
        let head = if has_replies {
            ", with the opponent's moves in brackets"
        } else {
            ""
        };
        format!("Best play{head}:\n{}", indented(&lines.join("\n")))
    }

    pub fn json(&self) -> String {
        let move_object = |rated: &RatedMove| {
            let text = string(&rated.text);
            let fields = json_fields(rated.evaluation);
            format!("\n{{\"move\":{text},{fields},\"best\":{}}}", rated.is_best)
        };
        let moves = Vec::from_iter(self.rated_moves.iter().map(move_object)).join(",");
        let line = Vec::from_iter(self.line.moves.iter().map(|turn| string(&turn.0))).join(",");
        let is_complete = self.has_every_move && self.line.ending != Ending::Cut;
        let fields = json_fields(self.evaluation);
        format!("{{{fields},\"complete\":{is_complete},\"moves\":[{moves}\n],\"line\":[{line}]}}\n")
    }
}

fn json_fields(Evaluation { value, distance }: Evaluation) -> String {
    let value = match value {
        Value::Score(score) => score.to_string(),
        word => string(&word.to_string()),
    };
    let distance = distance.map(|distance| format!(",\"distance\":{distance}"));
    format!("\"value\":{value}{}", distance.unwrap_or_default())
}

/// Shortens the text of a move, which in some games is as long as the whole position.
fn shortened(text: &str) -> String {
    match text.chars().nth(60) {
        Some(_) => format!("{text:.56} ..."),
        None => text.to_owned(),
    }
}
