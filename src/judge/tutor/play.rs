//! A game between a person and perfect play.

use super::words::{self, indented};
use crate::rules::{Adviser, Effort, Game, Move, Value};
use crate::{terminal, Result};
use std::io::{stdin, BufRead, IsTerminal, Read};

/// The most bytes that are read as one move. No legal move is this long, and the limit keeps an
/// endless line from filling the memory.
const LONGEST_LINE: u64 = 1 << 24;

pub struct Match {
    pub notation: &'static str,
    /// Describes what a numeric value means. `None` if the value is a lead in points.
    pub score: Option<&'static str>,
}

#[derive(Clone)]
struct State {
    game: Game,
    is_users_turn: bool,
    /// The user's points so far, minus the opponent's.
    points: i64,
    /// The number of moves that the user has made.
    moves_made: usize,
    /// The mistake to report at the end: the user's first move that threw away a win, or else the
    /// first that worsened the result.
    mistake: Option<Mistake>,
}

#[derive(Clone)]
struct Mistake {
    cost_the_win: bool,
    words: String,
}

impl State {
    /// Returns the user's result for the whole game, given that the rest of the game is worth
    /// `value` to the player to move.
    fn result(&self, value: Value) -> Value {
        match if self.is_users_turn { value } else { -value } {
            Value::Score(score) => Value::Score(self.points + score),
            outcome => outcome,
        }
    }

    fn after(&self, chosen: Move) -> State {
        let sign = if self.is_users_turn { 1 } else { -1 };
        State {
            game: chosen.step.next,
            is_users_turn: self.is_users_turn == chosen.step.again,
            points: self.points + sign * chosen.step.gain,
            moves_made: self.moves_made + usize::from(self.is_users_turn),
            mistake: self.mistake.clone(),
        }
    }
}

impl Match {
    /// Plays `game`, which must be small enough to solve, until it is over or the user's input
    /// ends.
    pub fn play(&self, game: Game, user_starts: bool) -> Result {
        say(&format!("A move is {}.", self.notation))?;
        if let Some(meaning) = self.score {
            say(&format!(
                "A player's score is {meaning}. Each wants it high."
            ))?;
        }
        say("You may also type hint, undo or quit.")?;
        let mut state = State {
            game,
            is_users_turn: user_starts,
            points: 0,
            moves_made: 0,
            mistake: None,
        };
        // `undo` goes back to these states, which are saved before each of the user's moves.
        let mut history: Vec<State> = Vec::new();

        loop {
            self.show(&state)?;
            if let Some(value) = state.game.ending() {
                say(&format!(
                    "The game is over. {}",
                    self.verdict(state.result(value))
                ))?;
                break;
            }

            // Choose between search and theorem again on each turn. Once the position is small
            // enough to search, the number of moves to the end is known, and a losing side can pick
            // the longest defence.
            let adviser = Adviser::of(&state.game, Effort::Full);
            let adviser = adviser.map_err(|_| "the game is too large to search")?;
            let best = adviser
                .best_move(&state.game)
                .ok_or("no move keeps the value")?;
            if !state.is_users_turn {
                say(&format!("I play {}.", best.text))?;
                state = state.after(best);
                continue;
            }

            let value = adviser.evaluate(&state.game).value;
            let is_same = |old: &State| old.game.fingerprint() == state.game.fingerprint();
            if state.game.endless() == Some(value) && history.iter().any(is_same) {
                let verdict = self.verdict(value);
                say(&format!(
                    "The position repeats, and best play never ends. {verdict}"
                ))?;
                break;
            }

            match self.ask(&state, adviser, &best, !history.is_empty())? {
                Reply::Quit => break,
                Reply::Undo => state = history.pop().unwrap_or(state),
                Reply::Move(chosen) => {
                    history.push(state.clone());
                    self.note_mistake(&mut state, adviser, &chosen, &best);
                    state = state.after(chosen);
                }
            }
        }
        state.mistake.map_or(Ok(()), |mistake| say(&mistake.words))
    }

    fn show(&self, state: &State) -> Result {
        let mut picture = state.game.picture();
        if state.points != 0 {
            let name = if self.score.is_some() {
                "score"
            } else {
                "lead"
            };
            picture += &format!("\nyour {name} so far: {}", state.points);
        }
        say(&format!("\n{}", indented(&picture)))
    }

    /// Asks until the user makes a legal move, takes one back, or stops.
    fn ask(&self, state: &State, adviser: Adviser, best: &Move, can_undo: bool) -> Result<Reply> {
        let game = &state.game;
        loop {
            let Some(typed) = prompt()? else {
                return Ok(Reply::Quit);
            };
            match typed.to_lowercase().as_str() {
                "" => {}
                "quit" => return Ok(Reply::Quit),
                "undo" if can_undo => return Ok(Reply::Undo),
                "undo" => say("You have made no move to take back.")?,
                "hint" => {
                    let mut evaluation = adviser.evaluate_move(best);
                    evaluation.value = state.result(evaluation.value);
                    let value = words::evaluation(evaluation, Some("over the whole game"));
                    say(&format!("Play {}. Its value for you: {value}.", best.text))?;
                }
                _ => match game.read_move(&typed) {
                    Some(chosen) => return Ok(Reply::Move(chosen)),
                    None => say(&(words::illegal_move(game, &typed, self.notation) + "."))?,
                },
            }
        }
    }

    fn note_mistake(&self, state: &mut State, adviser: Adviser, chosen: &Move, best: &Move) {
        let could = state.result(adviser.evaluate_move(best).value);
        let did = state.result(adviser.evaluate_move(chosen).value);
        let cost_the_win = self.is_win(could) && !self.is_win(did);
        let matters_most = match &state.mistake {
            Some(earlier) => cost_the_win && !earlier.cost_the_win,
            None => did < could,
        };
        if matters_most {
            let at = format!("your move {}, {}", state.moves_made + 1, chosen.text);
            let best = &best.text;
            let words = match cost_the_win {
                true => format!("You threw away a win with {at}: {best} would have kept it."),
                false => {
                    format!("With {at}, your result fell from {could} to {did}: {best} was best.")
                }
            };
            state.mistake = Some(Mistake {
                cost_the_win,
                words,
            });
        }
    }

    fn is_win(&self, result: Value) -> bool {
        match result {
            Value::Score(lead) => lead > 0 && self.score.is_none(),
            outcome => outcome == Value::Win,
        }
    }

    fn verdict(&self, result: Value) -> String {
        match (result, self.score) {
            (Value::Win, _) => "You win.".to_owned(),
            (Value::Loss, _) => "You lose.".to_owned(),
            (Value::Draw, _) => "It is a draw.".to_owned(),
            (Value::Score(score), Some(_)) => format!("Your score is {score}."),
            (Value::Score(0), None) => "The points are level.".to_owned(),
            (Value::Score(lead @ 1..), None) => format!("You win by {lead}."),
            (Value::Score(lead), None) => format!("You lose by {}.", -lead),
        }
    }
}

enum Reply {
    Move(Move),
    Undo,
    Quit,
}

fn say(line: &str) -> Result {
    terminal::print(&format!("{line}\n"))
}

/// Prompts for a line and reads it. Returns `None` at the end of the input.
fn prompt() -> Result<Option<String>> {
    terminal::print("Your move: ")?;
    let mut line = Vec::new();
    let read = stdin()
        .lock()
        .take(LONGEST_LINE)
        .read_until(b'\n', &mut line);
    let length = read.map_err(|error| format!("cannot read a move: {error}"))?;
    if length == 0 || length as u64 == LONGEST_LINE {
        return say("").and(Ok(None));
    }
    let text = String::from_utf8_lossy(&line);
    let typed = text.trim_start_matches('\u{FEFF}').trim();
    if !stdin().is_terminal() {
        // Echo a move that came from a pipe, so that the output reads as it would on a terminal.
        say(&terminal::escape(&format!("{typed:.200}")))?;
    }
    Ok(Some(typed.to_owned()))
}
