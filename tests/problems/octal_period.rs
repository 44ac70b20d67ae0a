use crate::common::in_parallel;
use crate::harness::*;
use crate::shared::octal::*;

fn problem() -> Problem {
    Problem::new("octal_period")
}

fn check_codes(codes: &[String]) {
    let mut cases = Vec::new();
    for code in codes {
        if let Some((start, period)) = evident_period(&by_every_move(code, 400)) {
            cases.push((code.clone(), format!("{start} {period}")));
        }
    }
    // Only codes with a short period can be checked this way. Make sure that enough are left.
    assert!(
        100 * cases.len() > 47 * codes.len(),
        "only {} show a period",
        cases.len()
    );
    problem().answers(cases);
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
fn gives_the_published_periods() {
    let periods = [
        ("kayles", "71 12"),
        ("dawsons-chess", "52 34"),
        ("dawsons-kayles", "53 34"),
        ("4.12", "6 7"),
        (".45", "498 20"),
        ("0.156", "3479 349"),
        ("0.165", "5181 1550"),
        ("0.356", "7315 142"),
        ("0.644", "3256 442"),
        ("0.127", "46578 4"),
    ];
    let codes = join(periods.map(|(code, _)| code), "\n");
    check(
        "octal_period",
        &codes,
        join(periods.map(|(_, period)| period), "\n"),
    );
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn gives_the_long_published_periods() {
    let periods = [
        ("0.354", "10061916 1180"),
        ("0.376", "2268248 4"),
        ("0.16", "105351 149459"),
        ("0.56", "326640 144"),
    ];
    in_parallel(&periods, |(code, period)| {
        check("octal_period", code, period)
    });
}

#[test]
fn refuses_what_is_no_code() {
    refuses_bad_codes("octal_period");
}

#[test]
fn knows_the_judges_limits() {
    problem().is_outside_the_judges_rules(&[&"0.77\n".repeat(101)]);
}

/// For each code, the first start and period that hold over the heaps that `enough` asks for.
fn periods(input: &str, first_start: usize, enough: fn(usize, usize, usize) -> usize) -> String {
    let period = |code: &str| {
        let game = Reading::of(code);
        let values = game.values(700);
        let mut pairs =
            (1..100).flat_map(|sum| (1..=sum).map(move |period| (sum - period, period)));
        let holds = |&(start, period): &(usize, usize)| {
            let mut heaps = start..enough(start, period, game.digits.len() - 1);
            start >= first_start && heaps.all(|heap| values[heap] == values[heap + period])
        };
        match pairs.find(holds) {
            Some((start, period)) => format!("{start} {period}\n"),
            None => "no period known\n".to_owned(),
        }
    };
    input.split_whitespace().map(period).collect()
}

#[test]
fn defeats_wrong_ideas() {
    let problem = problem();
    problem.defeats("zeros_at_first_prove_nothing", |input| {
        periods(input, 0, |start, period, take| 2 * start + period + take)
    });
    problem.defeats("largest_amount_delays_the_proof", |input| {
        periods(input, 0, |start, period, _| 2 * start + period + 12)
    });
    problem.defeats("no_preperiod", |input| {
        periods(input, 1, |start, period, take| 2 * start + period + take)
    });
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "fills up to 2 GiB: run it with `-- --ignored heaviest`"]
fn survives_its_heaviest_input() {
    // 0.106 is quick to compute, and proves no period, so the table grows to its limit.
    answers_in_2_gib(
        "octal_period",
        "no period proven in 100000000 values",
        |input| {
            writeln!(input, "0.106");
        },
    );
}
