//! Runs every binary on its fixtures, on the example in its help, and on bad input. The problems
//! are found by listing `src/bin`, so a new one needs no change here.

mod common;

use common::*;

#[test]
fn every_fixture_gives_its_answer() {
    for problem in problems() {
        let fixtures = fixtures(&problem);
        assert!(
            fixtures.len() >= 3,
            "{problem} needs three fixtures in inputs/{problem}"
        );
        for (path, input, stdout) in fixtures {
            let expected = Run {
                status: Some(0),
                stdout,
                stderr: String::new(),
            };
            let mut found = run(&problem, input);
            found.stdout = as_in_a_fixture(&problem, found.stdout);
            assert_eq!(found, expected, "{path:?}");
        }
    }
}

#[test]
fn inputs_holds_only_whole_fixtures_of_real_problems() {
    for folder in files_in(&root().join("inputs")) {
        if folder.ends_with("README.md") {
            continue;
        }
        assert!(
            problems().contains(&stem(&folder)),
            "{folder:?} has no binary"
        );
        for file in files_in(&folder) {
            let pair = ["in", "out"].map(|ending| file.with_extension(ending));
            let whole = pair.contains(&file) && pair.iter().all(|path| path.is_file());
            assert!(whole, "{file:?} is not half of an .in and .out pair");
        }
    }
}

#[test]
fn every_help_has_format_limits_and_a_true_example() {
    for problem in problems() {
        let help = run(&format!("{problem} --help"), "").success();
        for part in [
            "- Input: ",
            "- Output: ",
            "- Limits: ",
            &format!("Usage: {problem} "),
        ] {
            assert!(help.contains(part), "{problem} --help lacks {part:?}");
        }
        let example = help.split_once("- Example: ").expect(&problem).1;
        let example = example.replace("\n  ", " ").replace(" / ", "\n");
        let quoted: Vec<&str> = example.split('`').collect();
        check(&problem, quoted[1], quoted[3]);
    }
}

#[test]
fn every_problem_refuses_junk_empty_input_and_unknown_flags() {
    for problem in problems() {
        let flagged = format!("{problem} --junk");
        for (command, input, status) in [
            (&problem, "", 1),
            (&problem, "1x", 1),
            (&problem, "99999999999999999999999 1 1", 1),
            (&flagged, "", 2),
        ] {
            let run = run(command, input);
            assert_eq!(
                (run.status, run.stdout.as_str()),
                (Some(status), ""),
                "{command}: {input}"
            );
            assert!(run.stderr.starts_with(&format!("{problem}: ")), "{run:?}");
            assert_eq!(run.stderr.lines().count(), 1, "{run:?}");
        }
    }
}
