use crate::harness::*;
use crate::shared::coin_row::*;

fn problem() -> Problem {
    Problem::new("atcoder_deque")
}

#[test]
fn follows_the_rules() {
    problem().follows_the_rules(few_counted_rows(), |solved| solved.score());
}

#[test]
fn knows_the_judges_limits() {
    problem().is_outside_the_judges_rules(&["1\n0", "2\n1", &counted(&[1; 3001])]);
}

#[test]
fn defeats_wrong_ideas() {
    let problem = problem();
    let defeats = |name, lead: Lead| problem.defeats(name, |input| lead(&after_count(input)));
    for (name, lead) in GREED {
        defeats(name, lead);
    }
    defeats("lead_is_never_negative", never_behind);
    defeats("lead_beyond_32_bits", in_32_bits);
    defeats("single_precision", in_single_precision);
    defeats("infinity_is_too_small", small_infinity);
    problem.defeats_at_scale("array_one_short", |input| {
        lead(in_array(2999, &after_count(input)))
    });
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "fills up to 2 GiB: run it with `-- --ignored heaviest`"]
fn survives_its_heaviest_input() {
    // The first player takes the even coins.
    answers_in_2_gib("atcoder_deque", "50000000", |input| {
        writeln!(input, "100000000");
        input.rising(100_000_000);
    });
    answers_in_2_gib("atcoder_deque --method plain", "2500", |input| {
        writeln!(input, "5000");
        input.rising(5000);
    });
}
