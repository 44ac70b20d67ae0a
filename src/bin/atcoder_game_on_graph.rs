//! Game on Graph (AtCoder abc261_h)
//! <https://atcoder.jp/contests/abc261/tasks/abc261_h>
//!
//! Takahashi and then Aoki take turns pushing a token along a weighted one-way edge, until it is on
//! a vertex with no way out. Takahashi wants the total weight low, and Aoki wants it high. Play
//! that never ends counts as infinite, even on edges of weight 0.
//!
//! - Input: `N M v`, where v is the token's vertex, then M edges `A B C`: from A to B, of weight C.
//!   Vertices count from 1.
//! - Output: the total, or `INFINITY`.
//! - Limits: N from 1 and M from 0, to 10^7 (judge: 2·10^5); weights from 0 to 10^9.
//! - Example: `4 4 1 / 1 2 1 / 2 3 1 / 3 1 1 / 2 4 1` gives `5` (`/` is a line break).
//!
//! # Method
//!
//! A position is a vertex and whose turn it is. Work backwards from the dead ends, where the total
//! is 0, and settle the positions cheapest first, as in Dijkstra's algorithm.
//!
//! Takahashi's position is settled by his cheapest move to a settled one: weights are not negative,
//! so no position that is settled later can offer less. Aoki's must wait until all his moves lead
//! to settled positions, and then takes the most expensive. From a position that is never settled,
//! Takahashi has no move to a settled one and Aoki need not make one, so play never ends.
//!
//! Take the edges 1→2 of weight 1, 2→3 of weight 5 and 2→4 of weight 2. Aoki at 2 gets 5, so
//! Takahashi at 1 gets 6. With an edge 2→1 as well, each would wait for the other for ever.
//! O((N + M) log(N + M)) time and O(N + M) space.

use firstmove::io::{self, Reader, Writer};
use std::cmp::Reverse;
use std::collections::BinaryHeap;

const TAKAHASHI: usize = 0;
const AOKI: usize = 1;

fn solve(input: &mut Reader, output: &mut Writer) -> io::Result {
    let vertices: usize = input.number("the number of vertices", 1..=10_000_000)?;
    let edges = input.number("the number of edges", 0..=10_000_000)?;
    let start = input.number("the token's vertex", 1..=vertices)? - 1;
    let mut edges_into = vec![Vec::new(); vertices];
    // For each vertex, Aoki's moves that do not yet lead to a settled position.
    let mut open_moves = vec![0; vertices];
    for _ in 0..edges {
        let from = input.number("a vertex", 1..=vertices)? - 1;
        let to = input.number("a vertex", 1..=vertices)? - 1;
        let weight: u32 = input.number("a weight", 0..=1_000_000_000)?;
        edges_into[to].push((from as u32, weight));
        open_moves[from] += 1;
    }

    // The queue holds offers of a total for a position, cheapest first. Dead ends cost nothing.
    let mut queue = BinaryHeap::new();
    for (vertex, &moves) in open_moves.iter().enumerate() {
        if moves == 0 {
            queue.push(Reverse((0, vertex, TAKAHASHI)));
            queue.push(Reverse((0, vertex, AOKI)));
        }
    }

    // The first offer for a position settles it, and is passed on along the edges that lead there.
    let mut is_settled = vec![[false; 2]; vertices];
    let mut highest_offer = vec![0; vertices];
    while let Some(Reverse((total, vertex, mover))) = queue.pop() {
        if vertex == start && mover == TAKAHASHI {
            output.line(total);
            return Ok(());
        }
        if is_settled[vertex][mover] {
            continue;
        }
        is_settled[vertex][mover] = true;
        for &(from, weight) in &edges_into[vertex] {
            let from = from as usize;
            let offer = total + u64::from(weight);
            if mover == AOKI {
                // Takahashi moved here, and may take any offer.
                queue.push(Reverse((offer, from, TAKAHASHI)));
            } else {
                // Aoki moved here. His position is settled only after all his moves have made an
                // offer.
                highest_offer[from] = offer.max(highest_offer[from]);
                open_moves[from] -= 1;
                if open_moves[from] == 0 {
                    queue.push(Reverse((highest_offer[from], from, AOKI)));
                }
            }
        }
    }
    output.line("INFINITY");
    Ok(())
}

fn main() {
    firstmove::run!(solve);
}
