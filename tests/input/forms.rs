//! Separators, encodings, spellings, cases and lists.

use crate::asserts::{refused, refused_for};
use crate::common::{check, run};

#[test]
fn separators_mix_freely() {
    let separators = [
        " ", "\t", "\n", "\r\n", "\r", ",", ";", "，", "、", "；", "\u{3000}", "\u{A0}", " , ",
    ];
    for first in separators {
        for second in separators {
            check("nim_first_move", &format!("2{first}0{second}4"), "C,2");
        }
    }
    for input in [
        "\n\n2,0,4\n\n",
        "2,0,4,,;\n",
        ",,,\n2,\n ; \n0,4",
        "2,0,4\x1A",
        "2,0,4\r\n\x1A\r\n",
    ] {
        check("nim_first_move", input, "C,2");
    }
}

#[test]
fn byte_order_marks_are_understood() {
    let text = "\u{FEFF}2，0,4\r\n";
    let little: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let big: Vec<u8> = text.encode_utf16().flat_map(u16::to_be_bytes).collect();
    for bytes in [text.as_bytes(), &little, &big] {
        assert_eq!(run("nim_first_move", bytes).success(), "C,2\n");
    }
}

#[test]
fn exact_spellings_give_their_number() {
    let padded = format!("{:01024}", 3);
    for (spelling, number) in [
        ("+5", 5),
        ("007", 7),
        ("\"5\"", 5),
        ("5.0", 5),
        ("1e9", 1_000_000_000),
        ("2.5E+03", 2500),
        ("1.000e3", 1000),
        ("1000.000", 1000),
        ("500e-2", 5),
        ("1.8446744073709551615e19", u64::MAX),
        (&padded, 3),
    ] {
        check("nim_piles", spelling, format!("A,{number}"));
    }
    check(
        "nim_piles",
        "-0 0e99999999999999999999999999999999999999999 0.000",
        "1",
    );
    check("nim_piles", "1,234", "B,233");
    check("nim_piles", "1234,007", "A,1227");
}

#[test]
fn leetcode_forms_are_understood() {
    for label in ["", "Input: ", "Input:", "输入："] {
        check(
            "can_i_win",
            &format!("{label}maxChoosableInteger = 10, desiredTotal = 11"),
            false,
        );
        check(
            "predict_the_winner",
            &format!("{label}nums = [1, 5, 2]"),
            false,
        );
        check("predict_the_winner", &format!("{label}[1,5,233,7]"), true);
        check(
            "nim_game",
            &format!("{label}n=4\n{label}n = 5"),
            "false\ntrue",
        );
    }
    check(
        "can_i_win",
        "maxChoosableInteger =\n10\ndesiredTotal =\n1\n",
        true,
    );
    refused_for(
        "can_i_win",
        "desiredTotal = 11, maxChoosableInteger = 10",
        "\"maxChoosableInteger =\"",
    );
    refused_for(
        "predict_the_winner",
        "piles = [1,2]",
        "\"nums =\", found \"piles\"",
    );
    refused_for("nim_game", "n 4", "expected \"=\"");
    refused_for(
        "bash_game",
        "n = 4, m = 3",
        "expected the heap, found \"n\"",
    );
}

#[test]
fn fixed_cases_run_to_the_end_of_input() {
    check(
        "nim_first_move",
        "2,0,4\n1,8,9 3,5,7\n9\n2,3\n",
        "C,2\n1\nC,1\nA,8",
    );
    let message =
        "line 2, column 3: expected a line end after a case that spans lines, found \"8\"";
    refused("nim_first_move", "2,0\n1,8,9\n", "", message);
    let message = "line 2, column 4: expected pile C, found the end of the input";
    refused("nim_first_move", "2,0,4\n1,8", "C,2\n", message);
}

#[test]
fn lists_are_bracketed_or_all_of_the_input() {
    check(
        "predict_the_winner",
        "[1,5,2]\n[1,5,233,7],[\n-3\n]",
        "false\ntrue\nfalse",
    );
    check("nim_piles", "3\n1\n2", "1");
    check("nim_piles", "\n3\n\n1 2\n4\n", "C,1");
    check("predict_the_winner", "-1\n-2\n-5", false);
    refused_for(
        "nim_piles",
        "3\n1 2",
        "expected a list of length 3, found 2",
    );
    refused_for(
        "nim_piles",
        "2\n1 2 3",
        "expected a list of length 2, found more than 2",
    );
    refused_for(
        "nim_piles",
        "1\n1 2",
        "expected a list of length 1, found more than 1",
    );
    refused_for(
        "predict_the_winner",
        "-2\n1 2",
        "line 1, column 1: expected the length from 1 to",
    );
    refused_for(
        "nim_piles",
        "[]",
        "expected a list of 1 to 100000000 numbers, found 0",
    );
    refused(
        "nim_piles",
        "[7] 1 2",
        "A,7\n",
        "line 1, column 5: expected \"[\", found \"1\"",
    );
    for (unbalanced, reason) in [
        ("[1,2", r#"expected "]", found the end of the input"#),
        ("1,2]", r#"expected a pile, found "]""#),
        ("[1,2]]", r#"one "]" too many"#),
        ("[[1,2]]", r#"expected a pile, found "[""#),
        ("1,[2]", r#"expected a pile, found "[""#),
        ("]", r#"expected a pile, found "]""#),
    ] {
        refused_for("nim_piles", unbalanced, reason);
    }
}

#[test]
fn the_largest_values_do_not_wrap() {
    let (max, less) = (u64::MAX, u64::MAX - 1);
    check(
        "nim_game",
        &format!("0 {max} {}", max - 3),
        "false\ntrue\nfalse",
    );
    check(
        "bash_game",
        &format!("{max} {max}\n{max} {less}\n0 {max}"),
        "true\nfalse\nfalse",
    );
    check("nim_first_move", &format!("0,{max},0"), format!("B,{max}"));
    check(
        "cses_nim_game_i",
        &format!("2 2 {max} {max} 2 {max} {less}"),
        "second\nfirst",
    );
    check("cses_nim_game_ii", &format!("1 1 {max}"), "first");
    check(
        "atcoder_constrained_nim",
        &format!("2 1 {max} {less} {max} 1"),
        "Aoki",
    );
    check(
        "stone_game_vi",
        "aliceValues = [1e9,1e9,1e9], bobValues = [1e9,1e9,1e9]",
        1,
    );
}

#[test]
fn octal_games_are_read_in_any_letter_case_and_in_quotes() {
    for code in ["Kayles", "KAYLES", "\"0.77\"", "\"Kayles\""] {
        for method in ["plain", "fast"] {
            let command = |name: &str| format!("{name} --method {method}");
            check(&command("octal_table"), &format!("{code} 4"), "0 1 2 3 1");
            check(&command("octal_period"), code, "71 12");
            check(&command("octal_game"), &format!("{code} 1 5"), "4\nA,1,2");
        }
    }
}
