//! Hide and Seek (Luogu P4232)
//! <https://www.luogu.com.cn/problem/P4232>
//!
//! A runner and a chaser stand on a directed graph, and see each other. At each tick from 1 to t
//! both stay or follow one edge, at once and unknown to the other. The game ends at the first tick
//! that leaves them on one vertex, or else at t + 1. The runner wants that late, the chaser early.
//!
//! - Input: `n m runner chaser t`, then m edges `a b`, from a to b. Vertices are 1 to n.
//! - Output: the expected end, rounded half up to 3 decimals; `0.000` if they start together.
//! - Limits: n from 1 to 20, m from 0 to 400, t from 0 to 20. Unlike the judge's, the graph may
//!   have cycles and repeated edges.
//! - Example: `3 2 1 2 10 / 1 3 / 2 3` gives `11.000` (`/` is a line break).
//!
//! # Method
//!
//! A predictable player can be exploited, so both choose at random. Each tick is a matrix game: the
//! runner picks a row, the chaser a column, and the payoff is the time still to come from there. If
//! two vertices are open to both, and a wrong guess costs the chaser 1, both toss a coin, and the
//! value is 1/2. Work back from the last tick: t · n² games of at most n by n.

use firstmove::games::matrix_game;
use firstmove::io::{self, Reader, Writer};

fn solve(input: &mut Reader, output: &mut Writer) -> io::Result {
    let vertices: usize = input.number("the number of vertices", 1..=20)?;
    let edges: usize = input.number("the number of edges", 0..=400)?;
    let runner_start = input.number("the runner's vertex", 1..=vertices)? - 1;
    let chaser_start = input.number("the chaser's vertex", 1..=vertices)? - 1;
    let ticks: usize = input.number("the number of ticks", 0..=20)?;

    // `moves[vertex]` lists where a player can be one tick later, including the vertex itself.
    let mut moves = Vec::new();
    for vertex in 0..vertices {
        moves.push(vec![vertex]);
    }
    for _ in 0..edges {
        let from = input.number("an edge's start", 1..=vertices)? - 1;
        let to = input.number("an edge's end", 1..=vertices)? - 1;
        moves[from].push(to);
    }

    // `time[runner][chaser]` is the expected time to come, which is 0 once the two meet.
    // The first round sets every other entry to 1, for the step from t to t + 1.
    let mut time = vec![vec![0.0; vertices]; vertices];
    for _ in 0..=ticks {
        let later = time.clone();
        for runner in 0..vertices {
            for chaser in 0..vertices {
                if runner != chaser {
                    let payoffs = payoffs(&moves[runner], &moves[chaser], &later);
                    time[runner][chaser] = 1.0 + matrix_game::value(&payoffs);
                }
            }
        }
    }

    // Adding 1e-9 makes an exact half round up.
    output.line(format!("{:.3}", time[runner_start][chaser_start] + 1e-9));
    Ok(())
}

/// The matrix of one tick: a row for each move of the runner, and a column for each of the chaser.
fn payoffs(runner_moves: &[usize], chaser_moves: &[usize], later: &[Vec<f64>]) -> Vec<Vec<f64>> {
    let mut matrix = Vec::new();
    for &runner in runner_moves {
        let row = chaser_moves.iter().map(|&chaser| later[runner][chaser]);
        matrix.push(row.collect());
    }
    matrix
}

fn main() {
    firstmove::run!(solve);
}
