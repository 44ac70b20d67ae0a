//! Input as people type and paste it, where it has one plain meaning.

use crate::asserts::refused_for;
use crate::common::check;

#[test]
fn wide_digits_and_marks_stand_for_ascii() {
    check("nim_first_move", "２，０，４", "C,2");
    check("nim_piles", "【１２、０００】（＋５）", "A,12\nA,5");
    check("nim_game", "n＝４", false);
    for minus in ["−", "－", "–"] {
        check("predict_the_winner", &format!("[1,{minus}5,2]"), false);
        check("cses_removal_game", &format!("1\n{minus}5"), -5);
    }
    refused_for("nim_game", "１，０００", "may hold a thousands separator");
    refused_for(
        "nim_piles",
        "１２ ３ｘ",
        "line 1, column 4: expected a pile",
    );
}

#[test]
fn a_list_or_a_case_may_stand_in_any_brackets() {
    for (open, close) in [("[", "]"), ("(", ")"), ("{", "}"), ("\"[", "]\"")] {
        let within = |text: &str| format!("{open}{text}{close}");
        let lists = within("1, 5, 2") + ",\nnums = " + &within("1,5,233,7,");
        check("predict_the_winner", &lists, "false\ntrue");
        check(
            "nim_first_move",
            &(within("2, 0, 4") + &within("1,\n8,9")),
            "C,2\n1",
        );
        check("kattis_bachets_game", &within("20 3 1 3 8"), "Stan wins");
        check("can_i_win", &format!("Input: {}", within("10, 11")), false);
        check("cat_and_mouse", &within("(1,3),{0},[3],[0,2]"), 1);
    }
    for (input, reason) in [
        ("[2,0,4", r#"expected "]", found the end of the input"#),
        ("[2,0]", r#"expected pile C, found "]""#),
        ("[2,0,4,1]", r#"expected "]", found "1""#),
        ("2,[0,4]", r#"expected pile B, found "[""#),
        ("(2,0,4]", r#"expected ")", found "]""#),
        ("[[2,0,4]]", r#"expected pile A, found "[""#),
        ("[,2,0,4]", "expected pile A, found an empty field"),
    ] {
        refused_for("nim_first_move", input, reason);
    }
    for (input, reason) in [
        ("(1,2]", r#"expected a pile, found "]""#),
        ("{1,2", r#"expected "}", found the end of the input"#),
        ("(1,2))", r#"one ")" too many"#),
        ("\"[1,2]", r#"expected "]\"", found "]""#),
        ("1,2)", r#"expected a pile, found ")""#),
    ] {
        refused_for("nim_piles", input, reason);
    }
}

#[test]
fn comments_are_skipped() {
    for input in [
        "2,0,4  # the example",
        "2,0,4#or 5,6\n",
        "// a note\r\n2,0,4//One\r\n\r\n# 1,8,9\r\n",
        "2, # A\n0, # B\n\t\t#注释\n4 # C",
        "# a note\n[2,0,4] # another",
    ] {
        check("nim_first_move", input, "C,2");
    }
    check("nim_first_move", "# two cases\n2,0,4 1,8,9", "C,2\n1");
    check("nim_piles", "# piles\n3 # length\n1 2 4 # piles\n#", "C,1");
    check("predict_the_winner", "[1, # first\n5, 2] // lost", false);
    check(
        "cses_nim_game_i",
        "1 # cases\n2 # heaps\n4 4\n# end",
        "second",
    );
    check("atcoder_shiritori", "1 # word\nabc # loops\n// end", "Draw");
    for data in [
        "#DIV/0!,0,4\n1,8,9",
        "2,0,#N/A\n4",
        "####\n2,0,4",
        "2,0,9//2",
    ] {
        refused_for("nim_first_move", data, "expected pile");
    }
    refused_for("nim_game", "# 4", "found the end of the input");
    refused_for("nim_game", "# a note\nx", "line 2, column 1");
}

#[test]
fn whole_leetcode_examples_get_an_answer_for_each_input() {
    let english = "Example 1:\n\nInput: n = 4\nOutput: false\nExplanation: Three ways [go] on:\n\
                   1. Take 1,, as in Example 2: 3 remain.\n2. Take 2.\n\nExample 2:\n\n\
                   Input: n = 1\nOutput: true\n\u{A0}\nConstraints:\n\n1 <= n <= 231 - 1\n";
    let chinese = "示例\u{A0}1：\n输入：n = 4\n输出：false\n解释：有 3 种走法\n示例 2：\n输入: n = 1\n输出: true";
    let flat = "Example 1: Input: n = 4 Output: false Explanation: no Example 2: Input: n = 1";
    let bare = "Input:\nn = 4\nOutput:\nfalse\n1\n";
    for input in [english, &english.replace('\n', "\r\n"), chinese, flat, bare] {
        check("nim_game", input, "false\ntrue");
    }
    let lists = "Input: nums = [1,5,2]\nOutput: false\nInput: nums = [1,5,233,7]\nOutput: true\n";
    check("predict_the_winner", lists, "false\ntrue");
    refused_for("nim_game", "Input:\nOutput: false", "expected the heap");
}
