use crate::harness::*;
use crate::shared::nim::*;

fn problem() -> Problem {
    Problem::new("luogu_matches")
}

#[test]
fn follows_the_rules() {
    let positions = [
        all_lists(3, 0, 4),
        random_lists(50, 3, 0, 20),
        random_lists(100, 6, 0, 3),
    ]
    .concat();
    problem().follows_the_rules(positions.iter().map(|piles| counted(piles)), |solved| {
        let Some(first) = solved.winning_moves().into_iter().next() else {
            return "lose".to_owned();
        };
        let chosen = numbers(&first);
        let mut piles = after_count(solved.case);
        piles[chosen[1] as usize - 1] -= chosen[0];
        format!("{first}\n{}", join(piles, " "))
    });
}

#[test]
fn knows_the_judges_limits() {
    problem().is_outside_the_judges_rules(&["1\n0", "1\n1000000001"]);
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn generates_wins_and_losses() {
    problem().is_balanced_on("lose");
}

fn play(input: &str, choose: fn(&[u64]) -> Option<Move>) -> String {
    let mut piles = parsed::<u64>(input).split_off(1);
    let Some((pile, amount)) = choose(&piles) else {
        return "lose".to_owned();
    };
    piles[pile] = piles[pile].wrapping_sub(amount);
    format!("{amount} {}\n{}", pile + 1, join(piles, " "))
}

/// Adds up the xor of all the other piles afresh for each pile that it tries.
fn in_quadratic_time(piles: &[u64]) -> Option<Move> {
    (0..piles.len()).find_map(|index| {
        let mut others = piles[index];
        for pile in piles {
            step();
            others ^= pile;
        }
        (others < piles[index]).then(|| (index, piles[index] - others))
    })
}

#[test]
fn defeats_wrong_ideas() {
    let problem = problem();
    let defeats = |name, choose| problem.defeats(name, |input| play(input, choose));
    defeats("take_the_xor", take_the_xor);
    defeats("always_the_largest_pile", on_the_largest_pile);
    defeats("a_pile_cannot_be_emptied", leaving_a_stone);
    defeats("single_precision", in_single_precision);
    defeats("highest_pile_first", |piles| winning_moves(piles).pop());
    defeats("smallest_amount_first", |piles| {
        winning_moves(piles)
            .into_iter()
            .min_by_key(|&(_, amount)| amount)
    });
    problem.defeats("emptied_pile_is_not_printed", |input| {
        join(
            play(input, first_move)
                .split_whitespace()
                .filter(|&word| word != "0"),
            " ",
        )
    });
    problem.defeats_at_scale("array_one_short", |input| {
        play(input, |piles| first_move(in_array(499_999, piles)))
    });
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn defeats_slow_ideas() {
    problem().defeats_at_scale("xor_of_the_others_for_each_pile", |input| {
        play(input, in_quadratic_time)
    });
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "fills up to 2 GiB: run it with `-- --ignored heaviest`"]
fn survives_its_heaviest_input() {
    answers_in_2_gib("luogu_matches", "1 1\n0 0 ... 0 0", |input| {
        writeln!(input, "100000000");
        write!(input, "1 ");
        input.repeat("0 ", 99_999_999);
    });
}
