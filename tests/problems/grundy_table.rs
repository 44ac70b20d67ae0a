use crate::harness::*;
use crate::shared::subtraction::*;
use firstmove::games::subtraction::GrundyTable;

fn problem() -> Problem {
    Problem::new("grundy_table")
}

fn case(amounts: &[i64], last: i64) -> (String, String) {
    (
        format!("{}\n{last}", counted(amounts)),
        join(grundy_values(amounts, last), " "),
    )
}

#[test]
fn follows_the_rules() {
    problem().answers(
        sets()
            .iter()
            .zip(0..)
            .map(|(amounts, index)| case(amounts, if index % 8 == 0 { 9000 } else { index })),
    );
}

#[test]
fn values_may_fill_a_word_and_pass_it() {
    problem().answers((62..=65).map(|most| case(&Vec::from_iter(1..=most), 200)));
}

#[test]
fn a_period_is_found_exactly_when_a_window_repeats() {
    for amounts in &small_sets() {
        let values = grundy_values(amounts, 3000);
        let window = *amounts.iter().max().unwrap() as usize;
        for budget in 1..120 {
            let windows: Vec<&[i64]> = values[..budget].windows(window).collect();
            let repeats =
                (0..windows.len()).any(|index| windows[..index].contains(&windows[index]));
            let mut table = GrundyTable::new(&narrow(amounts));
            assert_eq!(
                table.reach(u64::MAX, budget, &mut |_, _| {}),
                repeats,
                "{amounts:?} in {budget}"
            );
            if repeats {
                let right = |heap: usize| table.value(heap as u64) == values[heap] as u64;
                assert!((0..values.len()).all(right), "{amounts:?} in {budget}");
            }
        }
    }
}

#[test]
fn explains_each_mex() {
    let text = "0 0 1\nHeap 0: mex of [] is 0. It is lost.\nHeap 1: mex of [] is 0. It is \
        lost.\nHeap 2: mex of [0] is 1. Take 2.";
    check("grundy_table --explain", "2 2 5 2", text);
}

#[test]
fn knows_the_judges_limits() {
    problem().is_outside_the_judges_rules(&["1\n1\n1000001"]);
}

#[test]
fn defeats_wrong_ideas() {
    /// `takes` lists the amounts to try on a heap. `value` is given the values of the heaps that
    /// they leave.
    fn play(input: &str, takes: fn(&[i64], i64) -> Vec<i64>, value: fn(&[i64]) -> i64) -> String {
        let mut numbers = numbers(input);
        let mut values = Vec::new();
        for heap in 0..=numbers.pop().unwrap() {
            let rests = takes(&numbers[1..], heap).into_iter().map(|it| heap - it);
            values.push(value(&Vec::from_iter(rests.map(|it| values[it as usize]))));
        }
        join(values, " ")
    }
    let problem = problem();
    let defeats = |name, value| {
        problem.defeats(name, |input| {
            play(input, |set, heap| within(set, heap).collect(), value)
        });
    };
    defeats("one_above_the_largest", |options| {
        options.iter().max().map_or(0, |most| most + 1)
    });
    defeats("only_won_or_lost", |options| options.contains(&0).into());
    defeats("mex_in_one_pass", |options| {
        options
            .iter()
            .fold(0, |mex, &it| mex + i64::from(it == mex))
    });
    defeats("mex_stops_at_a_repeat", |options| {
        let mut sorted = options.to_vec();
        sorted.sort_unstable();
        (0..)
            .zip(sorted)
            .take_while(|(index, it)| index == it)
            .count() as i64
    });
    defeats("mex_in_64_bits", |options| {
        let seen = options.iter().fold(0_u64, |seen, it| seen | 1 << (it % 64));
        seen.trailing_ones().into()
    });
    problem.defeats("amounts_are_sorted", |input| {
        play(input, |set, heap| until_too_large(set, heap).collect(), mex)
    });
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "fills up to 2 GiB: run it with `-- --ignored heaviest`"]
fn survives_its_heaviest_input() {
    // These amounts show no period that would end the table early.
    answers_in_2_gib("grundy_table", "0 0 0 ...", |input| {
        writeln!(input, "3\n20000 50001 70001\n100000000");
    });
}
