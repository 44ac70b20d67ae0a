//! Tests of `judge play`. `tests/problems` checks that each game is played perfectly.

use crate::assert_says;
use crate::common::{binary, pipe};
use std::process::Command;

fn play(arguments: &[&str], typed: impl AsRef<[u8]>) -> String {
    let mut command = Command::new(binary("judge"));
    pipe(command.arg("play").args(arguments), typed).success()
}

#[test]
fn best_play_wins_and_draws_no_remark() {
    let text = play(&["292", "5"], "1\n3\n");
    assert!(
        text.contains("I play 1.") && text.ends_with("You win.\n"),
        "{text}"
    );
    let text = play(&["486", "[1,5,233,7]"], "\u{FEFF}left\r\n\r\nLEFT\r\n");
    assert!(text.ends_with("You win by 222.\n"), "{text}");
}

#[test]
fn a_thrown_win_is_named_at_the_end_with_the_move_that_kept_it() {
    let remark = "You threw away a win with your move 1, 2: 1 would have kept it.\n";
    assert!(play(&["292", "5"], "2\n").ends_with(&format!("You lose.\n{remark}")));
    for ending in ["2\nquit\n1\n", "2\n"] {
        assert!(play(&["292", "9"], ending).ends_with(remark));
    }
    let text = play(&["486", "[1,5,233,7]"], "right\nright\n");
    assert!(text.contains("You lose by 222.") && text.contains("left would have kept it"));
}

#[test]
fn undo_takes_back_a_move_its_reply_and_its_mistake() {
    let text = play(&["292", "9"], "undo\n2\nundo\nhint\n1\n");
    assert!(
        text.contains("no move to take back") && text.contains("Play 1."),
        "{text}"
    );
    assert!(!text.contains("threw"), "{text}");
}

#[test]
fn a_bad_move_is_explained_and_asked_for_again() {
    let text = play(&["292", "2"], b"3\n\xFF\x1B[2J\n2\n");
    assert_eq!(
        text.matches("the legal moves are `1` `2`.").count(),
        2,
        "{text}"
    );
    assert!(
        text.ends_with("You win.\n") && !text.contains('\x1B'),
        "{text}"
    );
}

#[test]
fn with_second_the_opponent_opens_and_keeps_a_won_game() {
    let text = play(&["292", "7", "--second"], "1\n");
    assert!(
        text.contains("I play 3.") && text.ends_with("You lose.\n"),
        "{text}"
    );
}

#[test]
fn a_random_position_is_won_for_the_user_on_either_side() {
    for side in [&[][..], &["--second"]] {
        for seed in ["1", "2", "3"] {
            let text = play(&[&["464", "--seed", seed], side].concat(), "hint\n");
            assert!(text.contains("Its value for you: win"), "{text}");
        }
    }
}

#[test]
fn a_bad_position_is_refused() {
    let run = pipe(Command::new(binary("judge")).args(["play", "292", "x"]), "");
    assert_says(&run, 2, &["expected the heap"]);
}

#[test]
fn a_hint_counts_the_points_so_far() {
    let text = play(&["486", "[1,5,2]"], "left\nhint\n");
    assert!(
        text.contains("Its value for you: -2 (over the whole game)"),
        "{text}"
    );
}

#[test]
fn a_side_that_cannot_win_or_cannot_move_is_told_so() {
    let text = play(&["877", "--second", "--seed", "5"], "");
    assert!(text.contains("this one cannot"), "{text}");
    let mut command = Command::new(binary("judge"));
    let run = pipe(command.args(["play", "1561", "[1,2,3]", "--second"]), "");
    assert_says(&run, 2, &["only one player"]);
}
