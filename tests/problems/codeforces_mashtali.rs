use crate::harness::*;
use crate::rules::{Adviser, Game, Move};
use crate::shared::hackenbush::*;
use firstmove::games::hackenbush::Tree;
use std::collections::HashMap;

fn problem() -> Problem {
    Problem::new("codeforces_mashtali")
}

#[test]
fn follows_the_rules() {
    problem().follows_the_rules(small_cases(), |solved| {
        let wins = |pins: Move| Adviser::Search.evaluate_move(&pins).value == Value::Win;
        String::from_iter(solved.game.moves().map(|pins| either(wins(pins), "1", "2")))
    });
}

/// Computes a Grundy value from the rules alone. A position's picture serves as its key in the
/// memo.
fn grundy_value(game: &Game, known: &mut HashMap<String, i64>) -> i64 {
    let picture = game.picture();
    if let Some(&value) = known.get(&picture) {
        return value;
    }
    let value = mex(&Vec::from_iter(
        game.moves().map(|cut| grundy_value(&cut.step.next, known)),
    ));
    assert_eq!(game.theory() == Some(Value::Loss), value == 0, "{picture}");
    known.insert(picture, value);
    value
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn hackenbush_values_are_those_of_the_game() {
    // Every list of up to 3 edges, tree or not; every tree on 5 and 6 vertices; then larger ones.
    let mut graphs = vec![vec![]];
    for ends in all_lists(6, 0, 3).iter().filter(|ends| ends.len() % 2 == 0) {
        if ends.iter().all(|&end| end as usize <= ends.len() / 2) {
            graphs.push(
                ends.chunks(2)
                    .map(|it| (it[0] as u32, it[1] as u32))
                    .collect(),
            );
        }
    }
    graphs.extend(by_parents(4..=5));
    let mut random = Random::new(8);
    graphs.extend((0..100).map(|round| random_tree(&mut random, 7 + round % 5)));

    for edges in graphs {
        let tree = Tree::new(&edges);
        assert_eq!(tree.is_some(), is_tree(&edges), "{edges:?}");
        let Some(tree) = tree else { continue };
        let game = problem().position(&written(&edges)).unwrap();
        let value = |pins: Move| grundy_value(&pins.step.next, &mut HashMap::new()) as u32;
        let expected = Vec::from_iter(game.moves().map(value));
        assert_eq!(tree.grundy_value(), expected[0], "{edges:?}");
        let values = Vec::from_iter(tree.values_after_pins(0..=edges.len()));
        assert_eq!(values, expected, "{edges:?}");
    }
}

/// With every vertex up to k pinned, what is left is k - 1 single edges and a stalk.
#[test]
fn a_long_path_needs_no_stack() {
    let edges = Vec::from_iter((1..300_000).map(|vertex| (vertex - 1, vertex)));
    let values = Tree::new(&edges).unwrap().values_after_pins(0..300_000);
    assert!(values.eq((0..300_000).map(|pin| (pin % 2) ^ (299_999 - pin))));
}

#[test]
fn knows_the_judges_limits() {
    problem().is_outside_the_judges_rules(&["3\n1 2\n2 1", "2\n1 3"]);
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn generates_wins_and_losses() {
    // A line holds the answer for every k.
    let winners = |input: String| run("codeforces_mashtali", input).success();
    let lost = problem()
        .samples(70)
        .map(winners)
        .filter(|line| line.ends_with("2\n"))
        .count();
    assert!((21..=49).contains(&lost), "{lost} of 70 are lost");
    let largest = String::from_iter(problem().largest().map(winners));
    assert!(largest.contains('1') && largest.contains('2'));
}

/// `change` is what fusing a vertex's edge does to the total, and `steps` limits the walk up.
fn pinning(input: &str, change: fn(i64) -> i64, steps: usize) -> String {
    let order = descent(input, false);
    let loads = values(input, &order, COLON);
    let mut parents = vec![None; loads.len()];
    order
        .iter()
        .for_each(|&(vertex, parent)| parents[vertex] = Some(parent));
    let mut total = loads[0];
    String::from_iter((0..loads.len()).map(|mut vertex| {
        for _ in 0..steps {
            let Some(parent) = parents[vertex].take() else {
                break;
            };
            (total, vertex) = (total ^ change(loads[vertex]), parent);
        }
        ['1', '2'][usize::from(total == 0)]
    }))
}

#[test]
fn defeats_wrong_ideas() {
    let problem = problem();
    let right = |load| (load + 1) ^ load ^ 1;
    let defeats = |name, change| problem.defeats(name, |input| pinning(input, change, usize::MAX));
    defeats("fused_edges_vanish", |load| (load + 1) ^ load);
    defeats("fused_branches_vanish", |load| (load + 1) ^ 1);
    defeats("pins_change_nothing", |_| 0);
    problem.defeats("only_the_pins_edge_is_fused", |input| {
        pinning(input, right, 1)
    });
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "fills up to 2 GiB: run it with `-- --ignored heaviest`"]
fn survives_its_heaviest_input() {
    // A path with an odd number of edges is won, however much of it is pinned.
    answers_in_2_gib("codeforces_mashtali", "1111...1111", |input| {
        writeln!(input, "100000000");
        for vertex in 2..=100_000_000 {
            writeln!(input, "{} {vertex}", vertex - 1);
        }
    });
}
