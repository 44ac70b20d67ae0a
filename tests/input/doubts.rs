//! Input that could be read in two ways is refused, with both readings.

use crate::asserts::{refused, refused_for};
use crate::common::{check, in_parallel, judge, problems, run};

/// Asserts that `answers` are printed for the earlier cases, and then an error that has `reason`.
#[track_caller]
fn refused_after(command: &str, input: &str, answers: &str, reason: &str) {
    let run = run(command, input);
    let is_one_line = run.stderr.lines().count() == 1;
    assert!(is_one_line && run.stderr.contains(reason), "{}", run.stderr);
    assert!(run.status == Some(1) && run.stdout == answers, "{run:?}");
}

#[test]
fn text_left_on_a_later_line_leaves_the_answers_standing() {
    let message = "line 2, column 1: expected the end of the input, found \"the\"; if it \
                   belongs to the input, correct the count before it; if not, delete it";
    refused("grundy_table", "1 1 2\nthe end", "0 1 0\n", message);
    refused_after("acwing_nim", "2\n1 1\n5\n", "No\n", "found \"5\"");
    refused_after("hdu_fibonacci_again", "1 1 1\n0 0 0 5", "Fibo\n", "\"5\"");
}

#[test]
fn text_left_on_its_last_line_denies_a_case_its_answer() {
    for (command, input, answers) in [
        ("acwing_nim", "2\n1 1 5", ""),
        ("acwing_nim", "2 1 1 5\n", ""),
        ("atcoder_game_on_tree", "2\n1 2 5\n", ""),
        ("atcoder_shiritori", "1\nabc def\n", ""),
        ("atcoder_shiritori", "2\nabcd\nbcda cdaz\n", ""),
        ("luogu_maze_game", "1 2\n.. ..\n", ""),
        ("cses_nim_game_i", "2\n1 7\n2 1 1 5\n", "first\n"),
        ("cses_nim_game_i", "2 1 7 2 1 1 5", "first\n"),
        ("cses_grundys_game", "2\n3 3 5\n", "first\n"),
        ("hackerrank_towers_again", "2\n1\n2\n1\n2 5\n", "1\n"),
        ("yosupo_nim_product --method plain", "2\n2 2\n1 1 5", "3\n"),
        ("yosupo_nim_product --method fast", "2\n2 2\n1 1 5", "3\n"),
        // This answer is longer than the output's buffer.
        ("grundy_table", "1 1 100000 5", ""),
    ] {
        refused_after(command, input, answers, "found \"");
    }
    refused_after("nim_first_move", "1,8,9\n2,0,4,5\n", "1\n", "pile B");
}

#[test]
fn a_case_is_not_answered_if_the_next_starts_on_its_line_and_spans_lines() {
    let input = "9 1 1\n9 1 1 2\n2 1 1";
    refused_after(
        "kattis_bachets_game",
        input,
        "Stan wins\n",
        "starts here after another",
    );
}

#[test]
fn a_bare_list_over_several_lines_may_be_several() {
    let message = "line 1, column 1: these lines may be one list or several; put the one list, \
                   or each list, in brackets, with no counts";
    refused("predict_the_winner", "1,5,2\n1,5,233,7\n", "", message);
    let long_row = "7 ".repeat(40_000) + "\n1";
    let long_column = "7\n".repeat(40_000) + "1 2\n3\n";
    for input in ["1\n3\n1 2 3", "1 2\r\n\r\n4\r\n", &long_row, &long_column] {
        refused("nim_piles", input, "", message);
    }
}

#[test]
fn a_column_may_start_with_its_length() {
    let long = format!("40000{}", "\n1".repeat(40_000));
    for input in ["3\n1\n5\n2\n", "1\n5", "1\n2\n4\n8", &long] {
        refused_for("nim_piles", input, "a count, or the list's first number");
    }
}

/// Problems with counted lists, and their answer for a win. The first two read a list with one
/// call, and the last reads it number by number.
const COUNTED: [(&str, &str); 3] = [
    ("cses_nim_game_i", "first\n"),
    ("luogu_nim", "Yes\n"),
    ("hackerrank_towers_revisited", "1\n"),
];

#[test]
fn a_count_must_fit_the_lines_however_late_it_comes() {
    for (cases, reason) in [
        ("3\n1 2\n2\n1 4\n", "or may hold the next count"),
        ("3\n1\n2\n2\n1 4\n", "or may hold the next count"),
        ("2\n1 2 2\n1\n1\n", "a case that spans lines, found \"2\""),
        ("3 1 2\n2 1 4\n", "a case that spans lines, found \"1\""),
        ("2 1 2 2\n1 1\n", "starts here after another"),
    ] {
        for (problem, win) in COUNTED {
            for before in [0, 20_000] {
                let input = format!("{}\n{}{cases}", before + 2, "1\n2\n".repeat(before));
                refused_after(problem, &input, &win.repeat(before), reason);
            }
        }
    }
}

#[test]
fn every_kind_of_list_or_case_has_the_lines_that_it_spans_to_itself() {
    for (command, input) in [
        ("acwing_set_nim", "3\n1 2\n2\n1 4\n"),
        ("acwing_set_nim", "2\n1 2 2\n1 1\n"),
        ("subtraction_game", "3\n1 2\n2\n1 4\n"),
        ("atcoder_constrained_nim", "3 1\n1 2\n4 3 1\n"),
        ("hackerrank_chessboard_again", "2\n1\n1 2 1\n3 4\n"),
        ("codeforces_colouring_game", "2\n2\nRB 2\nRB\n"),
        ("luogu_euclid", "2\n1\n2 3 4\n"),
        ("luogu_euclid", "2\n1 2 3\n4\n"),
        ("yosupo_nim_product --method plain", "2\n1 2 3\n4\n"),
        ("yosupo_nim_product --method fast", "2\n1 2 3\n4\n"),
        ("nim_first_move", "2,0,4,5\n1,8\n"),
    ] {
        refused_for(command, input, "lines");
    }
}

#[test]
fn a_space_may_group_thousands_however_late_it_comes() {
    for number in [
        "1 000\n",
        "1\u{A0}000",
        "12 050 000\n",
        "１ ０００",
        "1 ０００",
    ] {
        for before in [1, 40_000] {
            let (input, answers) = ("4\n".repeat(before) + number, "false\n".repeat(before));
            let reason = format!("line {}, column 1: the space in this may be", before + 1);
            refused_after("nim_game", &input, &answers, &reason);
        }
    }
}

#[test]
fn a_comma_may_group_thousands_where_a_case_is_one_number() {
    for (problem, input) in [
        ("nim_game", "1,234"),
        ("nim_game", "n = 12,345,678"),
        ("luogu_fibonacci_nim", "1,234\n"),
    ] {
        refused_for(problem, input, "this comma may be a thousands separator");
    }
    check("nim_game", "4,5, 100", "false\ntrue\nfalse");
    check("bash_game", "4,3,100,4", "false\nfalse");
}

#[test]
fn a_cell_of_a_list_may_hold_a_thousands_separator() {
    for input in [
        "1;5;2 330;7",
        "2,330\t7",
        "1\t2,330\n",
        "[1; 5; 2\u{A0}330]",
    ] {
        refused_for("nim_piles", input, "this may be a thousands separator");
    }
    check("nim_piles", "1,2,330;3", "C,330");
}

#[test]
fn two_tabs_may_hold_an_empty_cell() {
    let message = "line 1, column 4: expected pile B, found two tabs in a row; if they hold an \
                   empty cell, fill it; if not, keep one";
    refused("nim_first_move", "2\t\t4\n1\n", "", message);
    refused_for("nim_piles", "2\t \t4", "two tabs in a row");
    refused_for("codeforces_colouring_game", "1\n2\t\tRB", "two tabs");
}

#[test]
fn a_heading_is_told_how_to_become_a_comment() {
    let advice = "if this line is a heading, start it with \"# \"";
    for (problem, heading, rest, answer) in [
        ("nim_first_move", "A,B,C", "2,0,4", "C,2"),
        ("nim_game", "n", "4", "false"),
        ("predict_the_winner", "Scores", "[1,5,2]", "false"),
        ("acwing_nim", "石子", "2\n1 1", "No"),
    ] {
        refused_for(problem, &format!("{heading}\n{rest}"), advice);
        check(problem, &format!("# {heading}\n{rest}"), answer);
    }
    assert!(!run("nim_first_move", "2,B,4").stderr.contains(advice));
}

#[test]
fn clear_layouts_are_answered() {
    for input in [
        "2 4 5 7 2 5 2 4 4",
        "2\n4 5 7 2 5 2 4 4\n",
        "2\n4 5 7 2 5\n2 4 4\n",
        "2\n4\n5 7 2 5\n2 4 4\n",
        "2\n4\n\n# heaps\n5 7 2 5\n\n2 4 4\n",
        "2\n4\n5 7\n2 5\n2\n4\n4\n",
        "2\n4 5 7\n2 5\n2 4 4\n",
        "2 \r\n\r\n4 \r\n5 7 2 5 \r\n\r\n2,,\r\n4,4,\r\n",
    ] {
        check("cses_nim_game_i", input, "first\nsecond");
        check("hackerrank_towers_revisited", input, "2\n2");
    }
    let mixed = "2\n2\n1 1\n2 2\n1 1 1\n";
    check("hackerrank_chessboard_again", mixed, "Second\nSecond");
    check("hdu_fibonacci_again", "[1,\n1,1]", "Fibo");
    for (input, answer) in [
        ("3 3 4 5", "D,1"),
        ("4\n3\n5", "B,2"),
        ("3\n1 2\n4", "C,1"),
        ("\t\t2\t4\t\t\n\n", "B,2"),
        ("1 234", "B,233"),
        ("001 002", "B,1"),
        ("1\n007\n9", "C,3"),
    ] {
        check("nim_piles", input, answer);
    }
}

#[test]
fn every_problem_answers_the_same_with_crlf_line_ends() {
    in_parallel(&problems(), |problem| {
        let generated = judge(&["gen", problem, "--seed", "1", "--size", "4"]).success();
        let with_lf = run(problem, &generated).success();
        let with_crlf = run(problem, generated.replace('\n', "\r\n")).success();
        assert_eq!(with_crlf, with_lf, "{problem}");
    });
}
