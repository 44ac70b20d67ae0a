use crate::harness::*;
use crate::shared::octal::*;
use firstmove::games::octal::{Rules, Table};

fn problem() -> Problem {
    Problem::new("octal_table")
}

fn case(code: &str, last: u64) -> (String, String) {
    (
        format!("{code} {last}"),
        join(by_every_move(code, last), " "),
    )
}

fn check_codes(codes: &[String]) {
    problem().answers(codes.iter().map(|code| case(code, 400)));
}

#[test]
fn follows_the_rules() {
    check_codes(&some_codes());
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn follows_the_rules_of_every_short_code_and_some_long_ones() {
    check_codes(&all_codes());
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn follows_the_rules_where_few_heaps_are_rare() {
    let codes = ["0.6", "0.16", "0.127", "0.354", "0.376", "0.56"];
    problem().answers(codes.map(|code| case(code, 6000)));
}

#[test]
fn follows_the_rules_of_grundys_game() {
    problem().answers([case("grundy", 10_000)]);
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn gives_the_published_largest_value_of_officers() {
    let table = run("octal_table", "officers 2097151").success();
    let values: Vec<u16> = table
        .split_whitespace()
        .map(|value| value.parse().unwrap())
        .collect();
    assert_eq!((values.len(), values.iter().max()), (1 << 21, Some(&319)));
    assert_eq!(
        values.iter().position(|&value| value == 319),
        Some(1_274_955)
    );
}

#[test]
fn a_table_stops_at_its_budget() {
    let mut officers = Table::new(Rules::parse("officers").unwrap(), 100_000);
    assert!(!officers.reach(u64::MAX, &mut |_, _| {}));
    let last = officers.computed() as u64 - 1;
    assert!(officers.reach(last, &mut |_, _| {}) && !officers.reach(last + 1, &mut |_, _| {}));
    assert!(officers
        .values()
        .map(|value| value as usize)
        .eq(by_every_move("0.6", last)));
}

#[test]
fn refuses_what_is_no_code() {
    refuses_bad_codes("octal_table");
}

#[test]
fn refuses_a_heap_beyond_the_budget_of_grundys_game_as_it_is_read() {
    let largest = Rules::parse("grundy").unwrap().largest_heap();
    let run = run("octal_table", format!("grundy {}", largest + 1));
    let names_the_limit = run.stderr.contains(&format!("to {largest}"));
    assert!(run.status == Some(1) && names_the_limit, "{run:?}");
}

#[test]
fn knows_the_judges_limits() {
    problem().is_outside_the_judges_rules(&["0.77 10001"]);
}

#[test]
fn defeats_wrong_ideas() {
    let problem = problem();
    let table = |input: &str, slip: fn(&mut Reading)| {
        let mut game = Reading::of(input);
        slip(&mut game);
        join(game.values(after_code(input)[0]), " ")
    };
    problem.defeats("parts_are_not_empty", |input| {
        table(input, |game| game.smallest_part = 0)
    });
    problem.defeats("one_heap_is_not_nothing", |input| {
        table(input, |game| game.two_may_clear = true)
    });
    problem.defeats("split_takes_nothing", |input| {
        table(input, |game| game.digits[0] = 0)
    });
    problem.defeats("unequal_parts", |input| {
        table(input, |game| game.unequal_parts = false)
    });
    problem.defeats("thirty_two_digits", |input| {
        table(input, |game| game.digits.truncate(20))
    });
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "fills up to 2 GiB: run it with `-- --ignored heaviest`"]
fn survives_its_heaviest_input() {
    // 0.106 is quick to compute, and proves no period, so the table grows to its limit.
    answers_in_2_gib("octal_table", "0 1 0 ...", |input| {
        writeln!(input, "0.106 99999999");
    });
}
