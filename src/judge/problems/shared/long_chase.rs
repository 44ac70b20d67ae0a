//! Generates graphs on which Cat and Mouse takes many turns to win.
//!
//! A game on a random graph is decided in a few turns, so it never exposes a solution that calls a
//! draw after some number of turns. These graphs are found by hill climbing. The climb solves the
//! game on thousands of graphs, so each set of nodes is stored as the bits of a `u64` for speed.

use crate::generate::Draw;

pub const HOLE: usize = 0;
const TRIES_A_NODE: usize = 400;

pub type Edge = [usize; 2];

#[derive(Clone, Copy, PartialEq)]
pub enum Winner {
    Mouse,
    Cat,
}

/// The starting nodes of the two players, and the number of rounds that the win takes from there.
struct Start {
    rounds: usize,
    mouse: usize,
    cat: usize,
}

/// Returns the edges of a graph on which `winner` needs many turns to win. It adds one node at a
/// time. After each node it tries random changes, and keeps those that do not make the win quicker.
pub fn long_game(draw: &mut Draw, nodes: usize, winner: Winner) -> Vec<Edge> {
    // `graph` holds each node's set of neighbours. It starts as the path from the hole to node 2 to
    // node 1.
    let mut graph = vec![0b100, 0b100, 0b011];
    let mut best = slowest_win(&graph, winner);
    for newest in 3..nodes {
        graph.push(0);
        flip(&mut graph, [newest, 1 + draw.index(newest - 1)]);
        best = slowest_win(&graph, winner);
        for _ in 0..TRIES_A_NODE {
            let changed = with_a_few_flips(draw, &graph);
            let cat_can_move = changed.iter().all(|&set| set & !(1 << HOLE) != 0);
            if !cat_can_move {
                continue;
            }
            let start = slowest_win(&changed, winner);
            if start.rounds >= best.rounds {
                graph = changed;
                best = start;
            }
        }
    }

    // Renumber the nodes so that the longest win starts with the mouse on node 1 and the cat on
    // node 2, where the problem puts them.
    let mut order = vec![HOLE, best.mouse, best.cat];
    order.extend((1..nodes).filter(|node| ![best.mouse, best.cat].contains(node)));
    let pairs = (0..nodes).flat_map(|from| (0..from).map(move |to| [from, to]));
    let is_edge = |&[from, to]: &Edge| (graph[order[from]] >> order[to]) & 1 == 1;
    pairs.filter(is_edge).collect()
}

/// Returns a copy of `graph` with a few edges added or removed at one node, often the last node.
fn with_a_few_flips(draw: &mut Draw, graph: &[u64]) -> Vec<u64> {
    let mut changed = graph.to_vec();
    let candidates = [graph.len() - 1, draw.index(graph.len())];
    let from = draw.pick(&candidates);
    for _ in 0..=draw.index(3) {
        flip(&mut changed, [from, draw.index(graph.len())]);
    }
    changed
}

fn flip(graph: &mut [u64], [from, to]: Edge) {
    graph[from] ^= 1 << to;
    graph[to] ^= 1 << from;
}

/// Finds the starting nodes from which `winner` needs the most rounds to force a win.
fn slowest_win(graph: &[u64], winner: Winner) -> Start {
    let mut slowest = Start {
        rounds: 0,
        mouse: 1,
        cat: 2,
    };
    // Each table is indexed by the cat's node. An entry is the set of the mouse's nodes from which
    // `winner` is known to win.
    let mut mouse_to_move = vec![0_u64; graph.len()];
    let mut cat_to_move = vec![0_u64; graph.len()];
    for rounds in 1.. {
        let before = mouse_to_move.clone();
        for cat in 1..graph.len() {
            // The cat wins if any one of its moves wins. The mouse wins only if it wins after every
            // move of the cat.
            let moves = members(graph[cat] & !(1 << HOLE));
            let won = match winner {
                Winner::Cat => moves.fold(1 << cat, |won, to| won | before[to] | (1 << to)),
                Winner::Mouse => moves.fold(!(1 << cat), |won, to| won & before[to]) | (1 << HOLE),
            };
            let fresh = won & !cat_to_move[cat];
            cat_to_move[cat] = won;

            // The mouse's result can only have changed at a neighbour of a node that was just found
            // to be won.
            let nearby = members(fresh).fold(0, |nearby, node| nearby | graph[node]);
            let decided = before[cat] | (1 << cat) | (1 << HOLE);
            for mouse in members(nearby & !decided) {
                if winner == Winner::Mouse || graph[mouse] & !won == 0 {
                    mouse_to_move[cat] |= 1 << mouse;
                    slowest = Start { rounds, mouse, cat };
                }
            }
        }
        if slowest.rounds < rounds {
            break;
        }
    }
    slowest
}

fn members(mut set: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as usize);
        set &= set.wrapping_sub(1);
        lowest
    })
}
