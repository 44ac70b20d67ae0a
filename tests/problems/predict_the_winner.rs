use crate::harness::*;
use crate::shared::coin_row::*;

fn problem() -> Problem {
    Problem::new("predict_the_winner")
}

fn best_lead(row: &[i64]) -> i64 {
    match row {
        [] => 0,
        _ => problem().solve(&bracketed(row)).score(),
    }
}

#[test]
fn follows_the_rules() {
    let cases = small_rows().into_iter().map(|row| bracketed(&row));
    problem().follows_the_rules(cases, |solved| solved.score() >= 0);
}

#[test]
fn fusion_gives_the_lead_of_longer_rows() {
    for row in random_lists(200, 90, -50, 50) {
        let fused = firstmove::games::coin_row::CoinRow::from_iter(row.clone());
        assert_eq!(fused.lead(), best_lead(&row), "{row:?}");
    }
}

#[test]
fn every_move_of_an_explained_game_is_optimal() {
    let rows = [all_lists(6, 0, 2), random_lists(400, 20, -9, 9)].concat();
    let input = join(rows.iter().map(|row| format!("{row:?}")), "\n");
    let output = run("predict_the_winner --explain", input).success();
    let mut lines = output.lines();
    for row in &rows {
        assert_eq!(
            lines.next().unwrap(),
            (best_lead(row) >= 0).to_string(),
            "{row:?}"
        );
        let (mut rest, mut scores) = (row.clone(), [0, 0]);
        for turn in 0..row.len() {
            let (line, due) = (lines.next().unwrap(), best_lead(&rest));
            let (side, index) = if line.contains("left") {
                ("left", 0)
            } else {
                ("right", rest.len() - 1)
            };
            let taken = rest.remove(index);
            scores[turn % 2] += taken;
            let (player, [first, second]) = (turn % 2 + 1, scores);
            assert_eq!(
                line,
                format!("Player {player} takes {taken} from the {side}: {first} to {second}")
            );
            assert_eq!(taken - best_lead(&rest), due, "turn {turn} of {row:?}");
        }
        assert_eq!(scores[0] - scores[1], best_lead(row), "{row:?}");
    }
}

#[test]
fn knows_the_judges_limits() {
    problem().is_outside_the_judges_rules(&[
        "1 5 2",
        "[1,5,2",
        "[1,5,2]\n[1]",
        "[-1]",
        &bracketed(&[1; 21]),
    ]);
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn generates_wins_and_losses() {
    problem().is_balanced_on("false");
}

#[test]
fn defeats_wrong_ideas() {
    let problem = problem();
    let defeats = |name, lead: Lead| problem.defeats(name, |input| lead(&numbers(input)) >= 0);
    GREED
        .into_iter()
        .for_each(|(name, lead)| defeats(name, lead));
    defeats("any_number_may_be_taken", from_any_place);
    defeats("tie_is_a_loss", |row| lead(row) - 1);
    defeats("single_precision", in_single_precision);
    defeats("half_the_sum_is_rounded_down", |row| {
        first_total(row, lead) - row.iter().sum::<i64>() / 2
    });
    defeats("opponent_helps", |row| {
        by_intervals(row, 0, |interval, left, right| {
            match (row.len() - interval.len()) % 2 {
                0 => best(interval, left, right),
                _ => (interval[0] - left).min(last(interval) - right),
            }
        })
    });
    defeats("array_one_short", |row| lead(in_array(19, row)));
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "fills up to 2 GiB: run it with `-- --ignored heaviest`"]
fn survives_its_heaviest_input() {
    answers_in_2_gib("predict_the_winner", "true", |input| {
        input.rising(100_000_000);
    });
    // This keeps the row, as `--method fast` does, and the game too.
    answers_in_2_gib(
        "predict_the_winner --explain",
        "true\n...: 2500000050000000 to 2500000000000000",
        |input| {
            input.rising(100_000_000);
        },
    );
}
