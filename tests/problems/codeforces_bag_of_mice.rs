use crate::harness::*;

fn problem() -> Problem {
    Problem::new("codeforces_bag_of_mice")
}

/// Plays out every order in which the mice can leave the bag. All are as likely.
fn by_every_order(white: u32, black: u32) -> f64 {
    let mice = white + black;
    let orders = Vec::from_iter((0..1_u32 << mice).filter(|order| order.count_ones() == white));
    let princess_wins = |&&order: &&u32| {
        let takers = ["princess", "dragon", "nobody"].iter().cycle();
        let mut taken = (0..mice).zip(takers);
        let winner = taken.find(|&(mouse, &taker)| order >> mouse & 1 == 1 && taker != "nobody");
        winner.is_some_and(|(_, &taker)| taker == "princess")
    };
    orders.iter().filter(princess_wins).count() as f64 / orders.len() as f64
}

/// Nobody sees the mice that escape, so they may as well be the last in the bag: they only limit
/// the number of rounds.
fn by_rounds(white: f64, mut black: f64) -> f64 {
    let mut wins = 0.0;
    let mut goes_on = 1.0;
    for _ in 0..((white + black) / 3.0).ceil() as u32 {
        wins += goes_on * white / (white + black);
        if black < 2.0 {
            break;
        }
        goes_on *= black / (white + black) * (black - 1.0) / (white + black - 1.0);
        black -= 2.0;
    }
    wins
}

#[track_caller]
fn assert_answers(input: &str, chance: f64) {
    let found: f64 = run(problem().name, input).success().trim().parse().unwrap();
    assert!((found - chance).abs() < 5.1e-10, "{found} on {input}");
}

#[test]
fn follows_the_rules() {
    for white in 0..=6 {
        for black in 0..=10 {
            let chance = by_every_order(white, black);
            assert_answers(&format!("{white} {black}"), chance);
            assert!((by_rounds(white.into(), black.into()) - chance).abs() < 1e-12);
        }
    }
}

#[test]
fn large_bags_agree_with_a_sum_over_the_rounds() {
    let inputs = problem().samples(30).chain(problem().largest());
    for input in inputs.chain(["2 3000".to_owned(), "3000 1".to_owned()]) {
        let mice = numbers(&input);
        assert_answers(&input, by_rounds(mice[0] as f64, mice[1] as f64));
    }
}

#[test]
fn knows_the_judges_limits() {
    problem().is_outside_the_judges_rules(&["1001 1", "1 1001", "-1 1", "1"]);
}

/// The usual table. `escapes` weighs a white and a black escape, given the mice left for it.
fn table(input: &str, escapes: fn(f64, f64) -> [f64; 2], round: fn(f64) -> f64) -> f64 {
    let [white, black] = parsed::<usize>(input)[..] else {
        panic!("{input}");
    };
    let mut wins = vec![vec![0.0; black + 1]; white + 1];
    for w in 1..=white {
        for b in 0..=black {
            let all = (w + b) as f64;
            let mut chance = w as f64 / all;
            if b >= 2 {
                let both_black = b as f64 / all * (b - 1) as f64 / (all - 1.0);
                let [white_goes, black_goes] = escapes(w as f64, (b - 2) as f64);
                chance += both_black * white_goes * wins[w - 1][b - 2];
                chance += both_black * black_goes * if b > 2 { wins[w][b - 3] } else { 0.0 };
            }
            wins[w][b] = round(chance);
        }
    }
    wins[white][black]
}

#[test]
fn defeats_wrong_ideas() {
    let problem = problem();
    let fair: fn(f64, f64) -> [f64; 2] = |w, b| [w / (w + b), b / (w + b)];
    let right = |input: &str| table(input, fair, |chance| chance);
    problem.defeats("only_black_mice_escape", |input| {
        table(input, |_, b| [0.0, b.min(1.0)], |chance| chance)
    });
    problem.defeats("white_escape_forgotten", |input| {
        table(input, |w, b| [0.0, b / (w + b)], |chance| chance)
    });
    problem.defeats("single_precision", |input| {
        table(input, fair, |chance| f64::from(chance as f32))
    });
    problem.defeats("six_decimals", |input| format!("{:.6}", right(input)));
    problem.defeats("empty_bag", |input| match numbers(input)[1] {
        0 => 1.0,
        _ => right(input),
    });
    problem.defeats("table_one_short", |input| {
        if numbers(input).contains(&1000) {
            crash();
        }
        right(input)
    });
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "fills up to 2 GiB: run it with `-- --ignored heaviest`"]
fn survives_its_heaviest_input() {
    let answer = format!("{:.9}", by_rounds(3000.0, 3000.0));
    answers_in_2_gib("codeforces_bag_of_mice", &answer, |input| {
        writeln!(input, "3000 3000");
    });
}
