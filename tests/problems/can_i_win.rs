use crate::harness::*;
use crate::rules::{Adviser, Game};
use firstmove::games::number_pool::{Shortcut, Sweep};

fn problem() -> Problem {
    Problem::new("can_i_win")
}

#[test]
fn follows_the_rules() {
    let mut random = Random::new(1);
    let totals = |pool: u64| (0..=pool * (pool + 1) / 2 + 2).map(move |total| (pool, total));
    let larger = (0..24).map(|round| (12 + round % 4, random.below(110)));
    let games = (1..=11).flat_map(totals).chain(larger);
    let cases = games.map(|(pool, total)| format!("{pool} {total}"));
    problem().follows_the_rules(cases, |solved| solved.wins());
}

/// The picks that win by the rules: at the start, and then after each first pick.
fn winning_picks(pool: u32, total: u32) -> Vec<Vec<u32>> {
    let picks = |game: &Game| {
        let moves = game.moves();
        let winning = moves.filter(|it| Adviser::Search.evaluate_move(it).value == Value::Win);
        winning.map(|it| it.text.parse().unwrap()).collect()
    };
    // With a total of 0 the game is won before it starts. Any pick then wins, as with 1.
    let start = problem()
        .position(&format!("{pool} {}", total.max(1)))
        .unwrap();
    let replies = start.moves().map(|first| picks(&first.step.next));
    [picks(&start)].into_iter().chain(replies).collect()
}

/// Checks that `explanation` names a winning pick, or a winning reply to every first pick.
fn check_explanation(explanation: &str, pool: u32, total: u32, picks: &[Vec<u32>]) {
    let context = format!("{pool} {total}: {explanation}");
    let number = |text: &str| text.parse::<u32>().expect(&context);
    if total > (1..=pool).sum() {
        assert!(explanation.contains("fall short"), "{context}");
    } else if let Some(rest) = explanation.strip_prefix("Pick ") {
        let pick = number(rest.split([':', ',']).next().unwrap());
        assert!(picks[0].contains(&pick), "{context}");
    } else {
        let (_, list) = explanation.split_once("reply: ").expect(&context);
        let pairs = Vec::from_iter(list.trim_end_matches('.').split(", "));
        assert_eq!(pairs.len(), pool as usize, "{context}");
        for (pair, first) in pairs.iter().zip(1..) {
            let (pick, reply) = pair.split_once(" -> ").expect(&context);
            assert_eq!(number(pick), first, "{context}");
            assert!(picks[first as usize].contains(&number(reply)), "{context}");
        }
    }
}

#[test]
fn explains_with_winning_picks() {
    let mut random = Random::new(1);
    let small =
        (1..=11).flat_map(|pool| (0..=pool * (pool + 1) / 2 + 2).map(move |total| (pool, total)));
    let larger = (0..24).map(|round| (12 + round % 4, random.below(110) as u32));
    let games: Vec<_> = small
        .chain(larger)
        .map(|(pool, total)| (pool, total, winning_picks(pool, total)))
        .collect();
    let input = join(
        games.iter().map(|game| format!("{} {}", game.0, game.1)),
        "\n",
    );
    for method in ["sweep", "memo"] {
        let output = run(&format!("can_i_win --explain --method {method}"), &input).success();
        let mut lines = output.lines();
        for (pool, total, picks) in &games {
            let wins = (!picks[0].is_empty()).to_string();
            assert_eq!(lines.next().unwrap(), wins, "{method} on {pool} {total}");
            check_explanation(lines.next().unwrap(), *pool, *total, picks);
        }
    }
}

/// The sweep splits a pool above 19 into several blocks, so some such pools are included.
#[test]
fn the_sweep_knows_the_largest_winning_pick_and_replies() {
    let small = (1..=11).flat_map(|pool| (1..=(1..=pool).sum()).map(move |total| (pool, total)));
    for (pool, total) in small.chain([(20, 57), (21, 64), (25, 60), (32, 33), (32, 58)]) {
        let (sweep, picks) = (Sweep::finished(pool, total), winning_picks(pool, total));
        // A first pick that reaches the total has no reply.
        for (first, picks) in (0..total).zip(picks) {
            assert_eq!(
                sweep.winning_pick_after((first > 0).then_some(first)),
                picks.last().copied(),
                "{pool} {total} after {first}"
            );
        }
    }
}

#[test]
fn shortcuts_agree_with_the_sweep() {
    // From a pool of 23 on, the sweep reuses the memory of its blocks.
    for pool in 1..=25 {
        let totals = 1..=pool * (pool + 1) / 2;
        let found = totals.filter_map(|total| Some((total, Shortcut::find(pool, total)?)));
        let shortcuts = Vec::from_iter(found);
        assert!(!shortcuts.is_empty(), "a pool of {pool} has no shortcut");
        for (total, shortcut) in shortcuts {
            let swept = Sweep::finished(pool, total).winning_pick_after(None);
            let wins = shortcut.winning_pick(pool).is_some();
            assert_eq!(wins, swept.is_some(), "{pool} {total}");
        }
    }
}

#[test]
fn large_pools_with_small_totals() {
    for (pool, total) in [(27, 45), (31, 40), (32, 34), (32, 50)] {
        check(
            "can_i_win",
            &format!("{pool} {total}"),
            !winning_picks(pool, total)[0].is_empty(),
        );
    }
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn both_methods_agree_on_every_input_of_the_judge() {
    let judge = (1..=20).flat_map(|pool| (0..=300).map(move |total| format!("{pool} {total}")));
    let larger = (100..300).step_by(13).map(|total| format!("24 {total}"));
    let inputs: Vec<String> = judge.chain(larger).collect();
    let memo = run("can_i_win --method memo", inputs.join("\n")).success();
    assert_eq!(memo.lines().count(), 6020 + 16);
    let sweep = run("can_i_win", inputs.join("\n")).success();
    for (input, answers) in inputs.iter().zip(memo.lines().zip(sweep.lines())) {
        assert_eq!(answers.0, answers.1, "{input}");
    }
    assert_eq!(memo, sweep);
}

#[test]
fn knows_the_judges_limits() {
    problem().is_outside_the_judges_rules(&["21 5"]);
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn generates_wins_and_losses() {
    problem().is_balanced_on("false");
}

/// A memoised search. Changing a field imitates a mistake.
#[derive(Clone, Copy)]
struct Search {
    /// Where the memo keeps a position, given the used numbers as bits and what is missing.
    key: fn(u32, i64) -> usize,
    /// Whether a pick ends the game, given what is missing.
    reaches: fn(i64, i64) -> bool,
    /// Whether the total is out of reach, given the sum of the pool.
    too_far: fn(i64, i64) -> bool,
    zero_total_wins: bool,
}

const RIGHT: Search = Search {
    key: |used, _| used as usize,
    reaches: |pick, missing| pick >= missing,
    too_far: |total, sum| total > sum,
    zero_total_wins: true,
};

fn unused(pool: i64, used: u32) -> impl Iterator<Item = (i64, u32)> {
    let picks = (1..=pool).map(move |pick| (pick, used | 1 << (pick - 1)));
    picks.filter(move |&(_, next)| next != used)
}

impl Search {
    fn play(self, input: &str) -> bool {
        let (pool, total) = (numbers(input)[0], numbers(input)[1]);
        if total == 0 {
            return self.zero_total_wins;
        }
        !(self.too_far)(total, pool * (pool + 1) / 2)
            && self.wins(pool, 0, total, &mut vec![None; 1 << 20])
    }

    fn wins(self, pool: i64, used: u32, missing: i64, memo: &mut [Option<bool>]) -> bool {
        let key = (self.key)(used, missing);
        let won = memo[key].unwrap_or_else(|| {
            unused(pool, used).any(|(pick, next)| {
                (self.reaches)(pick, missing)
                    || pick <= missing && !self.wins(pool, next, missing - pick, memo)
            })
        });
        memo[key] = Some(won);
        won
    }
}

fn with_no_memo(pool: i64, used: u32, missing: i64) -> bool {
    (1..=pool).any(|pick| {
        step();
        let next = used | 1 << (pick - 1);
        next != used && (pick >= missing || !with_no_memo(pool, next, missing - pick))
    })
}

#[test]
fn defeats_wrong_ideas() {
    let problem = problem();
    let defeats = |name, spoil: fn(&mut Search)| {
        let mut search = RIGHT;
        spoil(&mut search);
        problem.defeats(name, |input| search.play(input));
    };
    defeats("memo_on_what_is_missing", |it| {
        it.key = |_, missing| missing as usize
    });
    defeats("memo_on_count_and_sum", |it| {
        it.key = |used, missing| missing as usize * 32 + used.count_ones() as usize;
    });
    defeats("set_in_16_bits", |it| {
        it.key = |used, _| used as u16 as usize
    });
    defeats("total_must_be_hit_exactly", |it| {
        it.reaches = |pick, missing| pick == missing
    });
    defeats("total_must_be_passed", |it| {
        it.reaches = |pick, missing| pick > missing
    });
    defeats("last_pick_wins_out_of_reach", |it| {
        it.too_far = |_, _| false
    });
    defeats("whole_sum_is_out_of_reach", |it| {
        it.too_far = |total, sum| total >= sum
    });
    defeats("zero_total_loses", |it| it.zero_total_wins = false);
    problem.defeats("numbers_can_be_reused", |input| {
        numbers(input)[1] % (numbers(input)[0] + 1) != 0
    });
    problem.defeats("always_pick_the_largest", |input| {
        let (pool, total) = (numbers(input)[0], numbers(input)[1]);
        let turns = (1..=pool).find(|turns| turns * (2 * pool + 1 - turns) / 2 >= total);
        turns.is_some_and(|turns| turns % 2 == 1)
    });
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn defeats_slow_ideas() {
    problem().defeats_at_scale("no_memo", |input| {
        let (pool, total) = (numbers(input)[0], numbers(input)[1]);
        total <= pool * (pool + 1) / 2 && with_no_memo(pool, 0, total)
    });
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "fills up to 2 GiB: run it with `-- --ignored heaviest`"]
fn survives_its_heaviest_input() {
    // Once the 1 is taken, the total needs all 32 numbers.
    answers_in_2_gib("can_i_win", "false", |input| {
        writeln!(input, "32 527");
    });
}
