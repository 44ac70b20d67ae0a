use crate::harness::*;
use crate::shared::coin_row::*;

fn problem() -> Problem {
    Problem::new("luogu_a_game")
}

#[test]
fn follows_the_rules() {
    problem().follows_the_rules(few_counted_rows(), |solved| {
        let (first, second) = totals(solved);
        format!("{first} {second}")
    });
}

#[test]
fn knows_the_judges_limits() {
    problem().is_outside_the_judges_rules(&["1\n5", "2\n1 201", &counted(&[1; 101])]);
}

#[test]
fn defeats_wrong_ideas() {
    let problem = problem();
    let play = |input: &str, lead| {
        let row = after_count(input);
        let first = first_total(&row, lead);
        format!("{first} {}", row.iter().sum::<i64>() - first)
    };
    let defeats = |name, lead| problem.defeats(name, |input| play(input, lead));
    for (name, lead) in GREED {
        defeats(name, lead);
    }
    defeats("larger_total_comes_first", |row| lead(row).abs());
    defeats("array_one_short", |row| lead(in_array(99, row)));
    problem.defeats("values_on_several_lines", |input| {
        play(&join(input.lines().take(2), "\n"), lead)
    });
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "fills up to 2 GiB: run it with `-- --ignored heaviest`"]
fn survives_its_heaviest_input() {
    // The first player takes the even coins.
    answers_in_2_gib(
        "luogu_a_game",
        "2500000050000000 2500000000000000",
        |input| {
            writeln!(input, "100000000");
            input.rising(100_000_000);
        },
    );
    answers_in_2_gib("luogu_a_game --method plain", "6252500 6250000", |input| {
        writeln!(input, "5000");
        input.rising(5000);
    });
}
