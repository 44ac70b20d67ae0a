//! Tests the checkers of the problems in which any winning move is a right answer.

use crate::assert_says;
use crate::common::folder::Folder;
use crate::common::judge;

#[test]
fn any_winning_move_is_right_and_nothing_else() {
    for (problem, input, answer, right, wrong) in [
        (
            "nim_first_move",
            "3,5,7",
            "C,1",
            "A,1",
            &[
                "A,2",
                "A,0",
                "D,1",
                "1",
                "a,1",
                "A,01",
                "A,1B,1C,1",
                "A,1 B,1",
                "",
            ][..],
        ),
        (
            "nim_first_move",
            "1,8,9 3,5,7 2,0,4",
            "1\nC,1\nC,2",
            "1\nB,1\nC,2",
            &["A,0\nC,1\nC,2", "1\nB,1\nA,2"],
        ),
        (
            "nim_piles",
            "[1,2,3] [1,1,0,1]",
            "1\nD,1",
            "1\nB,1",
            &["1\nC,1", "1\nAA,1", "1\nZZZZZZZZZZZZZZZZZZZZ,1"],
        ),
        (
            "subtraction_game",
            "2 2 5 3 2 4 7",
            "1 0 0\nC,5",
            "1 0 0\nA,2",
            &["1 0 1\nA,2", "1 0 0\nA,1", "1 0 0\nA,5", "1 0 0\nC,2"],
        ),
    ] {
        let status = |output: &str, comparison: &str| {
            let folder = Folder::with(&[("1.in", input), ("1.out", answer), ("printed", output)]);
            let command = format!("cat '{}/printed'", folder.text());
            judge(&[
                "test",
                problem,
                "--dir",
                folder.text(),
                "--command",
                &command,
                "--compare",
                comparison,
            ])
            .status
        };
        let named = Folder::with(&[
            (&format!("{problem}/1.in"), input),
            (&format!("{problem}/1.out"), answer),
        ]);
        let (cases, echo) = (
            format!("{}/{problem}", named.text()),
            format!("echo '{right}'"),
        );
        assert_says(
            &judge(&["test", "--dir", &cases, "--command", &echo]),
            0,
            &["1 of 1"],
        );
        assert_eq!(
            ["tokens", "lines", "exact"].map(|how| status(right, how)),
            [0, 0, 1].map(Some),
            "{input}"
        );
        assert_eq!(
            status(&format!("\u{FEFF}{right}"), "tokens"),
            Some(0),
            "{input}"
        );
        for output in wrong {
            assert_eq!(status(output, "tokens"), Some(1), "{output} for {input}");
        }
    }
}
