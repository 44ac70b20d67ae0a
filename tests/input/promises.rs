//! Input whose numbers are all in range, but that breaks a promise of its problem's statement, such
//! as "the edges form a tree".

use crate::asserts::{refused, refused_for};

#[test]
fn a_tree_must_be_one() {
    for problem in ["atcoder_game_on_tree", "codeforces_mashtali"] {
        for edges in [
            "2\n1 1",
            "2\n2 2",
            "3\n1 2\n2 1",
            "3\n2 3\n2 3",
            "4\n1 2\n2 3\n3 1",
            "4\n2 3\n3 4\n4 2",
            "5\n1 2\n2 3\n3 1\n4 5",
        ] {
            refused_for(problem, edges, "the edges of a tree, found a cycle");
        }
        refused_for(problem, "3\n1 2\n2 4", "a vertex from 1 to 3");
        refused_for(problem, "3\n0 1\n1 2", "a vertex from 1 to 3");
        refused_for(problem, "100000000\n1 2", "found the end of the input");
    }
}

#[test]
fn roads_must_form_no_cycle() {
    for input in [
        "1 1\n5\n1 1",
        "2 2\n5 5\n1 2\n2 1",
        "4 4\n0 0 0 0\n1 2\n2 3\n3 4\n4 2",
    ] {
        refused_for("codeforces_election_promises", input, "form no cycle");
    }
}

#[test]
fn a_grid_must_be_whole() {
    for (problem, input, reason) in [
        (
            "luogu_maze_game",
            "2 2\n..\n.",
            "of length 2, found length 1",
        ),
        ("luogu_maze_game", "2 2\n...\n.", "found a longer one"),
        ("luogu_maze_game", "2 2\n..", "found the end of the input"),
        ("luogu_maze_game", "1 2\n.x", "found \"x\""),
        ("atcoder_advance_or_eat", "2\nW.\nB", "found length 1"),
        ("cat_and_mouse_ii", r#"["CMF",".."] 1 1"#, "lengths 3 and 2"),
        ("cat_and_mouse_ii", r#"["CM."] 1 1"#, "one F, found 0"),
        ("cat_and_mouse_ii", r#"["CMFC"] 1 1"#, "one C, found 2"),
        ("cat_and_mouse_ii", "[] 1 1", "length 1 to 8, found 0"),
    ] {
        refused_for(problem, input, reason);
    }
}

#[test]
fn other_promises_must_hold() {
    for (problem, input, reason) in [
        ("maximum_coins", "[1,2,3,4]", "a multiple of 3 piles"),
        ("sum_game", "\"1?2\"", "even length, found length 3"),
        ("kill_all_pawns", "0 0 []", "at least one pawn"),
        ("kill_all_pawns", "0 0 [[1]]", "two coordinates"),
        ("kill_all_pawns", "0 0 [[0,0]]", "two on [0, 0]"),
        ("kill_all_pawns", "0 0 [[1,2],[1,2]]", "two on [1, 2]"),
        ("luogu_moore_nim", "9 3 1", "an even number of pieces"),
        ("luogu_moore_nim", "3 4 1", "pieces from 2 to 3"),
        ("luogu_moore_nim", "9 4 5", "from 1 to 4"),
        ("luogu_array_game", "5\n1\n3\n2 4 2", "found 2 twice"),
        ("luogu_array_game", "5\n1\n1\n6", "a cell from 1 to 5"),
        ("atcoder_interval_game_2", "1\n1\n5 5", "end from 6 to 100"),
        ("codeforces_colouring_game", "1\n3\nRB", "found length 2"),
        ("atcoder_game_on_graph", "2 0 3", "vertex from 1 to 2"),
        ("codeforces_a_lot_of_games", "1 1\naB", "found \"B\""),
    ] {
        refused_for(problem, input, reason);
    }
}

#[test]
fn answers_before_a_broken_promise_are_kept() {
    let message = "line 2, column 4: expected a text of even length, found length 3";
    refused("sum_game", "??\n1?2", "false\n", message);
}
