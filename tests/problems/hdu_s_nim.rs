use crate::harness::*;
use crate::shared::s_nim::*;
use crate::shared::subtraction_sums::*;

fn problem() -> Problem {
    Problem::new("hdu_s_nim")
}

#[test]
fn follows_the_rules() {
    let games = small_games();
    let cases = games
        .iter()
        .map(|(amounts, heaps)| format!("{}\n1\n{}", counted(amounts), counted(heaps)));
    problem().follows_the_rules(cases, |solved| either(solved.wins(), "W", "L"));
}

#[test]
fn the_closing_zero_is_no_case() {
    assert_eq!(run("hdu_s_nim", "0\n").success(), "");
    assert_eq!(problem().position("1 1\n1\n1 5\n0\n").unwrap().note, None);
    assert!(problem()
        .position("1 1\n1\n1 5\n1 2\n1\n1 5\n0\n")
        .unwrap()
        .note
        .is_some());
}

#[test]
fn a_bad_case_keeps_the_earlier_answers() {
    let run = run("hdu_s_nim", "1 1\n1\n1 5\n1 1\n1\n1 10001\n0\n");
    assert_eq!((run.status, run.stdout.as_str()), (Some(1), "W\n"));
}

#[test]
fn knows_the_judges_limits() {
    problem().is_outside_the_judges_rules(&["1 1\n1\n1 5", "1 10001\n1\n1 5\n0", "1 1\n0\n0"]);
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn generates_wins_and_losses() {
    problem().is_balanced(|line| Some(line.ends_with('L')));
}

#[test]
fn defeats_wrong_ideas() {
    defeats_mistakes_within_a_case(problem());
    problem().defeats("table_is_not_reset", |input| {
        let first = take_list(&mut numbers(input).into_iter());
        play(input, |_, heaps| wins(right, &first, heaps))
    });
    problem().defeats("stale_marks", |input| {
        // A value is marked with the heap that has it as an option, and no mark is ever cleared.
        let mut marked_by = [0; 102];
        play(input, |amounts, heaps| {
            let mut values = vec![0];
            for heap in 1..=*heaps.iter().max().unwrap() {
                for take in within(amounts, heap) {
                    marked_by[values[(heap - take) as usize]] = heap;
                }
                values.push(marked_by.iter().position(|&by| by != heap).unwrap());
            }
            xor(heaps.iter().map(|&heap| values[heap as usize] as i64)) != 0
        })
    });
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "fills up to 2 GiB: run it with `-- --ignored heaviest`"]
fn survives_its_heaviest_input() {
    answers_in_2_gib("hdu_s_nim", "WWWW...WWWW", |input| {
        writeln!(input, "1 1\n1000000");
        input.repeat("1 1\n", 1_000_000);
        writeln!(input, "0");
    });
}
