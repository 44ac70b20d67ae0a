use crate::harness::*;
use firstmove::games::matrix_game;
use std::collections::HashMap;

type Matrix = [Vec<f64>];

fn problem() -> Problem {
    Problem::new("luogu_hide_and_seek")
}

/// The least that `chances` on the rows earn against any column.
fn earned(payoffs: &Matrix, chances: &[f64]) -> f64 {
    let against = |column: usize| {
        payoffs
            .iter()
            .zip(chances)
            .map(|(row, p)| row[column] * p)
            .sum()
    };
    (0..payoffs[0].len()).map(against).fold(f64::MAX, f64::min)
}

/// The game as the other player sees it.
fn from_the_other_side(payoffs: &Matrix) -> Vec<Vec<f64>> {
    let column = |column: usize| payoffs.iter().map(|row| -row[column]).collect();
    (0..payoffs[0].len()).map(column).collect()
}

/// Solves equations whose last entries are their right sides, if they have just one solution.
fn eliminate(mut equations: Vec<Vec<f64>>) -> Option<Vec<f64>> {
    let count = equations.len();
    for index in 0..count {
        let usable = (index..count).find(|&row| equations[row][index].abs() > 1e-9)?;
        equations.swap(index, usable);
        let unit = Vec::from_iter(equations[index].iter().map(|x| x / equations[index][index]));
        for equation in &mut equations {
            let factor = equation[index];
            equation
                .iter_mut()
                .zip(&unit)
                .for_each(|(x, step)| *x -= factor * step);
        }
        equations[index] = unit;
    }
    Some(equations.iter().map(|equation| equation[count]).collect())
}

/// The value with no simplex: some best strategy uses k rows so that k columns pay alike.
fn by_supports(payoffs: &Matrix) -> f64 {
    let subsets = |count: usize| {
        let members = move |bits: u32| Vec::from_iter((0..count).filter(|i| bits >> i & 1 == 1));
        (1..1 << count).map(members)
    };
    let mut best = f64::MIN;
    for rows in subsets(payoffs.len()) {
        let used = Vec::from_iter(rows.iter().map(|&row| payoffs[row].clone()));
        for columns in subsets(payoffs[0].len()).filter(|it| it.len() == rows.len()) {
            // The chances sum to 1, and each further column pays what the first does.
            let mut equations = vec![vec![1.0; rows.len() + 1]];
            for &column in &columns[1..] {
                let differences = used.iter().map(|row| row[column] - row[columns[0]]);
                equations.push(differences.chain([0.0]).collect());
            }
            if let Some(chances) = eliminate(equations).filter(|it| it.iter().all(|&p| p > -1e-12))
            {
                best = best.max(earned(&used, &chances));
            }
        }
    }
    best
}

#[test]
fn matrix_games_agree_with_a_trial_of_every_support() {
    let mut random = Random::new(1);
    let mut lists = all_lists(6, -1, 1);
    lists.extend((0..2000).map(|_| random.list(20, -9, 9)));
    for list in lists {
        let entries = Vec::from_iter(list.iter().map(|&entry| entry as f64));
        for width in (1..=5).filter(|width| list.len() % width == 0 && list.len() / width <= 5) {
            let payoffs = Vec::from_iter(entries.chunks(width).map(<[f64]>::to_vec));
            assert!(
                (matrix_game::value(&payoffs) - by_supports(&payoffs)).abs() < 1e-9,
                "{payoffs:?}"
            );
        }
    }
}

#[test]
fn large_matrix_games_with_many_ties_are_solved_at_any_scale() {
    let mut random = Random::new(2);
    for _ in 0..600 {
        let size = 1 + random.below(30) as usize;
        let kinds = random.pick(&[2, 3, 1000]);
        let unit: f64 = random.pick(&[1e-15, 1.0, -1.0, 1e15]);
        let mut draw_row = || Vec::from_iter((0..size).map(|_| random.below(kinds) as f64 * unit));
        let drawn = Vec::from_iter((0..size).map(|_| draw_row()));
        let check = |entry: &dyn Fn(usize, usize) -> f64, expected: f64| {
            let row = |row| Vec::from_iter((0..size).map(|column| entry(row, column)));
            let payoffs = Vec::from_iter((0..size).map(row));
            let error = (matrix_game::value(&payoffs) - expected).abs();
            assert!(error <= 1e-8 * kinds as f64 * unit.abs(), "{payoffs:?}");
        };

        // A game that looks the same to both players is worth 0.
        check(&|row, column| drawn[row][column] - drawn[column][row], 0.0);

        // If every row and column holds the same numbers, picking evenly earns their mean.
        let mean = drawn[0].iter().sum::<f64>() / size as f64;
        check(&|row, column| drawn[0][(row + column) % size], mean);
    }
}

/// The statement's game. Changing a field imitates a mistake.
#[derive(Clone, Copy)]
struct Chase {
    value: fn(&Matrix) -> f64,
    may_stay: bool,
    is_directed: bool,
    /// How long after the last tick a runner who is still free ends the game.
    overtime: f64,
}

const RIGHT: Chase = Chase {
    value: by_supports,
    may_stay: true,
    is_directed: true,
    overtime: 1.0,
};

impl Chase {
    fn expected_end(self, input: &str) -> f64 {
        let numbers: Vec<usize> = parsed(input);
        self.end_from(&numbers, [0, numbers[2], numbers[3]], &mut HashMap::new())
    }

    fn end_from(
        self,
        input: &[usize],
        now: [usize; 3],
        known: &mut HashMap<[usize; 3], f64>,
    ) -> f64 {
        let [tick, runner, chaser] = now;
        if runner == chaser {
            return tick as f64;
        } else if tick == input[4] {
            return tick as f64 + self.overtime;
        } else if let Some(&end) = known.get(&now) {
            return end;
        }
        let mut payoffs = Vec::new();
        for runner in self.steps(input, runner) {
            let end = |chaser| self.end_from(input, [tick + 1, runner, chaser], known);
            payoffs.push(self.steps(input, chaser).into_iter().map(end).collect());
        }
        *known.entry(now).or_insert((self.value)(&payoffs))
    }

    fn steps(self, input: &[usize], from: usize) -> Vec<usize> {
        let mut steps = Vec::new();
        for edge in input[5..].chunks(2) {
            steps.extend((edge[0] == from).then_some(edge[1]));
            steps.extend((edge[1] == from && !self.is_directed).then_some(edge[0]));
        }
        steps.extend((self.may_stay || steps.is_empty()).then_some(from));
        steps
    }

    fn answer(self, input: &str) -> String {
        format!(
            "{:.3}",
            (self.expected_end(input) * 1000.0 + 1e-7).round() / 1000.0
        )
    }
}

#[test]
fn follows_the_rules() {
    // Every graph on three vertices, cycles too, and then random ones.
    let pairs = ["1 2", "1 3", "2 1", "2 3", "3 1", "3 2"];
    let mut inputs = Vec::from_iter((0..64).map(|bits: usize| {
        let edges = Vec::from_iter((0..6).filter(|i| bits >> i & 1 == 1).map(|i| pairs[i]));
        format!(
            "3 {} 1 2 {}\n{}",
            edges.len(),
            1 + bits % 5,
            edges.join("\n")
        )
    }));
    inputs.extend((0..100).map(|seed| problem().generated(seed, 4 + seed % 3)));
    inputs.extend(["2 0 1 1 5", "2 0 1 2 0", "2 3 1 2 3 1 1 1 2 1 2"].map(String::from));
    problem().answers(
        inputs
            .iter()
            .map(|input| (input.clone(), RIGHT.answer(input))),
    );
}

#[test]
fn an_exact_half_is_rounded_up() {
    let edges = "1 2 1 3 1 4 1 6 2 3 2 5 2 6 3 4 3 5 3 6 3 7 4 5 4 7 5 6 6 7";
    for runner in [3, 4] {
        let input = format!("7 15 {runner} 1 3\n{edges}");
        assert!((RIGHT.expected_end(&input) - 3.0625).abs() < 1e-12);
        check(problem().name, &input, "3.063");
    }
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn large_answers_agree_with_a_search_from_the_start_and_are_clear_of_a_half() {
    let chase = Chase {
        value: matrix_game::value,
        ..RIGHT
    };
    for input in problem().largest().chain(problem().samples(28)) {
        let thousandths = chase.expected_end(&input) * 1000.0;
        assert!((thousandths.fract() - 0.5).abs() > 1e-4, "{input}");
        check(problem().name, &input, chase.answer(&input));
    }
}

#[test]
fn knows_the_judges_limits() {
    problem().is_outside_the_judges_rules(&[
        "21 0 1 2 1",
        "2 0 1 2 21",
        "2 0 1 1 1",
        "3 2 1 2 1 1 2 1 2",
        "3 3 1 2 1 1 2 2 3 3 1",
    ]);
}

#[test]
fn defeats_wrong_ideas() {
    fn by_one_row(payoffs: &Matrix) -> f64 {
        let worst = |row: &Vec<f64>| row.iter().copied().fold(f64::MAX, f64::min);
        payoffs.iter().map(worst).fold(f64::MIN, f64::max)
    }
    let by_one_column = |payoffs: &Matrix| -by_one_row(&from_the_other_side(payoffs));
    let by_even_chances =
        |payoffs: &Matrix| earned(payoffs, &vec![1.0 / payoffs.len() as f64; payoffs.len()]);
    for (name, chase) in [
        (
            "runner_moves_first",
            Chase {
                value: by_one_row,
                ..RIGHT
            },
        ),
        (
            "chaser_moves_first",
            Chase {
                value: by_one_column,
                ..RIGHT
            },
        ),
        (
            "even_chances",
            Chase {
                value: by_even_chances,
                ..RIGHT
            },
        ),
        (
            "nobody_stays",
            Chase {
                may_stay: false,
                ..RIGHT
            },
        ),
        (
            "edges_go_both_ways",
            Chase {
                is_directed: false,
                ..RIGHT
            },
        ),
        (
            "ends_at_the_last_tick",
            Chase {
                overtime: 0.0,
                ..RIGHT
            },
        ),
    ] {
        problem().defeats(name, |input| chase.answer(input));
    }
    problem().defeats("rounds_down", |input| {
        format!(
            "{:.3}",
            (RIGHT.expected_end(input) * 1000.0 + 1e-7).floor() / 1000.0
        )
    });
}
