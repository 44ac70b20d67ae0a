use crate::harness::*;
use crate::rules::Effort;

fn problem() -> Problem {
    Problem::new("stone_game_iv")
}

#[test]
fn follows_the_rules() {
    let cases = (0..=300).map(|heap| heap.to_string());
    problem().follows_the_rules(cases, |solved| solved.wins());
}

#[test]
fn answers_larger_heaps_in_either_order() {
    let problem = problem();
    // One search settles them all, as taking 1 leads through every heap.
    let mut game = problem.solve("10000").game;
    let mut cases = Vec::new();
    for heap in (1..=10_000).rev() {
        let value = game.search(Effort::Steps(u64::MAX)).unwrap().value;
        cases.push((heap.to_string(), value == Value::Win));
        game = game.read_move("1").unwrap().step.next;
    }
    problem.answers(cases.iter().rev().cloned());
    problem.answers(cases);
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn generates_wins_and_losses() {
    problem().is_balanced_on("false");
}

#[test]
fn knows_the_judges_limits() {
    problem().is_outside_the_judges_rules(&["0", "100001"]);
}

#[test]
fn defeats_wrong_ideas() {
    let problem = problem();
    let squares = |heap: i64| {
        (1..)
            .map(|root| root * root)
            .take_while(move |&it| it <= heap)
    };
    let defeats = |name, allows: fn(i64, i64) -> bool| {
        problem.defeats(name, |input| {
            wins_heap(number(input), |heap| {
                squares(heap).filter(move |&take| allows(heap, take))
            })
        });
    };
    problem.defeats("only_squares_win", |input| {
        squares(number(input)).last() == Some(number(input))
    });
    problem.defeats("always_the_largest_square", |input| {
        wins_heap(number(input), |heap| squares(heap).last().into_iter())
    });
    problem.defeats("period_of_five", |input| {
        ![0, 2].contains(&(number(input) % 5))
    });
    problem.defeats("fewest_squares_are_odd", |input| {
        let mut fewest = vec![0];
        for heap in 1..=number(input) {
            let rest = squares(heap).map(|take| fewest[(heap - take) as usize]);
            fewest.push(1 + rest.min().unwrap());
        }
        fewest.pop().unwrap() % 2 == 1
    });
    defeats("whole_heap_is_no_move", |heap, take| {
        take < heap || heap == 1
    });
    defeats("roots_up_to_100", |_, take| take <= 100 * 100);
    defeats("roots_up_to_300", |_, take| take <= 300 * 300);
    defeats("squares_in_16_bits", |_, take| take < 1 << 16);
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn defeats_slow_ideas() {
    problem().defeats_at_scale("every_amount_is_tested", |input| {
        let last = number(input) as usize;
        let mut is_square = vec![false; last + 1];
        for root in (1..).take_while(|root| root * root <= last) {
            is_square[root * root] = true;
        }
        let mut won = vec![false; last + 1];
        for heap in 1..=last {
            for take in 1..=heap {
                step();
                won[heap] |= is_square[take] && !won[heap - take];
            }
        }
        won[last]
    });
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "fills up to 2 GiB: run it with `-- --ignored heaviest`"]
fn survives_its_heaviest_input() {
    // The largest square within the limit.
    answers_in_2_gib("stone_game_iv", "true", |input| {
        writeln!(input, "9998244");
    });
}
