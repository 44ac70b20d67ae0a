//! Every generator makes valid inputs, and can read them back and vary them.

use crate::common::{fixtures, in_parallel};
use crate::generate::{Draw, LARGEST_SEEDS};
use crate::harness::*;

/// Asserts that `input` is within the statement's limits, and that each of `commands` gives the
/// same answer to it.
#[track_caller]
fn assert_valid(problem: &Problem, commands: &[String], input: &str) {
    let replays = problem.definition.generator.replay(input).is_some();
    assert!(replays, "{} cannot replay:\n{input:.2000}", problem.name);
    // An interactive problem's binary needs an opponent, which its own tests give it.
    if problem.definition.opponent.is_some() {
        return;
    }
    let answers = Vec::from_iter(commands.iter().map(|command| run(command, input)));
    for (command, run) in commands.iter().zip(&answers) {
        let is_clean = run.status == Some(0) && run.stderr.is_empty();
        assert!(is_clean, "{command}: {}on:\n{input:.2000}", run.stderr);
        let agrees = run.stdout == answers[0].stdout;
        assert!(
            agrees,
            "{command} differs from the default on:\n{input:.2000}"
        );
    }
}

#[test]
fn inputs_are_valid_and_the_methods_agree_on_them() {
    in_parallel(&Problem::all(), |problem| {
        let commands = problem.commands();
        let smallest = [1, 2].map(|size| problem.generated(1, size));
        for input in smallest.into_iter().chain(problem.samples(14)) {
            assert_valid(problem, &commands, &input);
        }
    });
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn the_largest_cases_reach_the_limit_and_the_methods_agree_on_them() {
    in_parallel(&Problem::all(), |problem| {
        let generator = &problem.definition.generator;
        let limit = generator.max_size;
        let cases = LARGEST_SEEDS.map(|seed| generator.record(generator.draw(seed, limit)));
        let reaches = cases
            .iter()
            .any(|(_, choices)| choices.numbers.contains(&limit.into()));
        assert!(reaches, "{} stays under its limit", problem.name);
        for (input, _) in cases {
            assert_valid(problem, &problem.commands(), &input);
        }
    });
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn a_choice_sequence_plays_back_its_input_and_an_edited_one_is_still_valid() {
    in_parallel(&Problem::all(), |problem| {
        let generator = &problem.definition.generator;
        for seed in 0..20 {
            let size = generator.max_size.min(1 + seed);
            let (input, mut choices) = generator.record(generator.draw(seed, size));
            let again = generator.input(&mut Draw::playing(choices.numbers.clone()));
            assert_eq!(again, input, "{}", problem.name);
            // Overwrite every third number with 0 or a huge value. That also changes lengths of
            // lists, so that later values are read as lengths.
            if seed % 4 == 0 {
                let numbers = choices
                    .numbers
                    .iter_mut()
                    .skip(seed as usize / 8)
                    .step_by(3);
                numbers.for_each(|number| *number = if seed % 8 == 0 { 0 } else { 1 << 70 });
                let edited = generator.input(&mut Draw::playing(choices.numbers));
                assert_valid(problem, &[problem.name.to_owned()], &edited);
            }
        }
    });
}

/// A fixture only replays if it keeps to its statement's limits and guarantees, so this checks
/// those too.
#[test]
fn every_fixture_replays() {
    in_parallel(&Problem::all(), |problem| {
        let generator = &problem.definition.generator;
        for (path, input, answer) in fixtures(problem.name) {
            let input = String::from_utf8(input).unwrap();
            let draw = generator.replay(&input);
            let again = generator.input(&mut draw.unwrap_or_else(|| panic!("{path:?} is invalid")));
            if again != input {
                let output = run(problem.name, again).success();
                assert!(problem.reads_alike(&output, &answer), "{path:?}");
            }
        }
    });
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn variations_of_the_fixtures_are_new_and_valid() {
    in_parallel(&Problem::all(), |problem| {
        let generator = &problem.definition.generator;
        let mut unchanged = 0;
        for (seed, (_, input, _)) in (0..).zip(fixtures(problem.name)) {
            let input = String::from_utf8(input).unwrap();
            let vary = || generator.input(&mut generator.vary(&input, seed).unwrap());
            let varied = vary();
            assert_eq!(varied, vary(), "a seed must give one variation");
            assert_valid(problem, &[problem.name.to_owned()], &varied);
            unchanged += u32::from(varied == input);
        }
        // In a problem's smallest input, such as Berzerk on two cells, the limits can undo every
        // edit. So one fixture may stay as it is.
        assert!(unchanged <= 1, "{}", problem.name);
    });
}
