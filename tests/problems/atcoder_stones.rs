use crate::harness::*;
use crate::shared::subtraction::*;

fn problem() -> Problem {
    Problem::new("atcoder_stones")
}

fn case(amounts: &[i64], heap: i64) -> String {
    format!("{} {heap}\n{}", amounts.len(), join(amounts, " "))
}

#[test]
fn follows_the_rules() {
    let cases = small_sets().into_iter().zip((0..30).cycle());
    problem().follows_the_rules(
        cases.map(|(amounts, heap)| case(&amounts, heap)),
        |solved| either(solved.wins(), "First", "Second"),
    );
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn follows_the_rules_on_larger_heaps() {
    let cases = sets_and_heaps()
        .into_iter()
        .map(|(amounts, heap)| case(&amounts, heap));
    problem().follows_the_rules(cases, |solved| either(solved.wins(), "First", "Second"));
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn generates_wins_and_losses() {
    problem().is_balanced_on("Second");
}

#[test]
fn knows_the_judges_limits() {
    problem().is_outside_the_judges_rules(&["2 9\n3 2", "2 9\n3 3", "1 9\n10"]);
}

#[test]
fn defeats_wrong_ideas() {
    let problem = problem();
    let play = |input: &str, wins: fn(i64, &[i64]) -> bool| {
        let numbers = numbers(input);
        verdicts([wins(numbers[1], &numbers[2..])], ["First", "Second"])
    };
    let defeats = |name, wins| problem.defeats(name, |input| play(input, wins));
    defeats("always_take_the_most", wins_by_greed);
    defeats("period_is_least_plus_most", |heap, set| {
        wins(heap % ends_added(set), set)
    });
    defeats("set_is_a_range", |heap, set| {
        heap % ends_added(set) >= set[0]
    });
    defeats("whole_heap_is_no_move", |heap, set| wins(heap - 1, set));
    defeats("last_amount_overwrites", |heap, set| {
        wins(heap, &set[set.len() - 1..])
    });
    defeats("one_is_always_allowed", |heap, set| {
        wins(heap, &[&[1], set].concat())
    });
    defeats("every_move_must_win", |heap, set| {
        let mut won = vec![false];
        for size in 1..=heap {
            won.push(size >= set[0] && within(set, size).all(|it| !won[(size - it) as usize]));
        }
        won[heap as usize]
    });
    defeats("only_64_amounts", |heap, set| {
        wins(heap, &set[..set.len().min(64)])
    });
    problem.defeats_at_scale("table_one_short", |input| {
        play(input, |heap, set| {
            in_array(100_000, &won_heaps(heap, |heap| within(set, heap)))[heap as usize]
        })
    });
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "fills up to 2 GiB: run it with `-- --ignored heaviest`"]
fn survives_its_heaviest_input() {
    answers_in_2_gib("atcoder_stones", "Second", |input| {
        writeln!(input, "1 100000000 1");
    });
}
