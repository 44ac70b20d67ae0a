//! Cat and Mouse (LeetCode 913)
//! <https://leetcode.com/problems/cat-and-mouse/>
//!
//! On an undirected graph, a mouse at node 1 and a cat at node 2 take turns moving along one edge;
//! the mouse starts. The mouse wins on reaching the hole, node 0, which the cat may not enter. The
//! cat wins when both are on one node. A repeated position is a draw, and whoever cannot move
//! loses.
//!
//! - Input: `graph`, a list of each node's list of neighbours, in brackets. Several cases may
//!   follow each other.
//! - Output: `1` if the mouse wins, `2` if the cat does, `0` for a draw.
//! - Limits: 3 to 500 nodes (judge: 50). Each edge joins two different nodes, and is listed once at
//!   each.
//! - Example: `[[1,3],[0],[3],[0,2]]` gives `1`.
//!
//! # Method
//!
//! A position is the two nodes and whose turn it is. Play can go round in circles, so a recursion
//! would never end. Use retrograde analysis instead: work backwards from the finished games. The
//! mover wins a position once one move is known to win, and loses it once every move is known to
//! lose. Where neither ever happens, both players can avoid losing for ever: a draw.
//!
//! On the path 0 - 3 - 1 - 2, the mouse at 3 wins on its turn, with the cat at 1. So it also wins
//! from 3 with the cat at 2 to move, since the cat's only move is to 1. So it wins from the start,
//! by stepping to 3. Each move is followed back once: O(n · edges) time and O(n²) space.

use firstmove::io::{self, Argument, Reader, Writer};
use std::collections::VecDeque;

const HOLE: usize = 0;
// These are the three answers. MOUSE and CAT also say whose turn it is.
const DRAW: usize = 0;
const MOUSE: usize = 1;
const CAT: usize = 2;

pub struct Solution;

impl Solution {
    pub fn cat_mouse_game(graph: Vec<Vec<i32>>) -> i32 {
        // Both tables are indexed by `[mouse][cat][turn]`. A position is drawn until it is decided.
        let n = graph.len();
        let mut winner = vec![vec![[DRAW; 3]; n]; n];
        let mut moves_left = vec![vec![[0; 3]; n]; n];
        let mut decided = VecDeque::new();

        // Count each position's moves, and find the finished games.
        for cat in 1..n {
            let cat_moves = graph[cat].iter().filter(|&&to| to as usize != HOLE).count();
            for mouse in 0..n {
                for (turn, moves) in [(MOUSE, graph[mouse].len()), (CAT, cat_moves)] {
                    moves_left[mouse][cat][turn] = moves;
                    winner[mouse][cat][turn] = if mouse == HOLE {
                        MOUSE
                    } else if mouse == cat {
                        CAT
                    } else if moves == 0 {
                        opponent(turn)
                    } else {
                        continue;
                    };
                    decided.push_back((mouse, cat, turn));
                }
            }
        }

        // Undo each move that leads to a decided position.
        while let Some((mouse, cat, turn)) = decided.pop_front() {
            let result = winner[mouse][cat][turn];
            let mover = opponent(turn);
            let moved_to = if mover == MOUSE { mouse } else { cat };
            for &from in &graph[moved_to] {
                let old_mouse = if mover == MOUSE { from as usize } else { mouse };
                let old_cat = if mover == CAT { from as usize } else { cat };
                if old_cat == HOLE || winner[old_mouse][old_cat][mover] != DRAW {
                    continue;
                }
                // The mover picks this move if it wins, or if it is the last one left.
                moves_left[old_mouse][old_cat][mover] -= 1;
                if result == mover || moves_left[old_mouse][old_cat][mover] == 0 {
                    winner[old_mouse][old_cat][mover] = result;
                    decided.push_back((old_mouse, old_cat, mover));
                }
            }
        }
        winner[1][2][MOUSE] as i32
    }
}

fn opponent(player: usize) -> usize {
    if player == MOUSE {
        CAT
    } else {
        MOUSE
    }
}

const NEIGHBOUR: Argument<i32> = Argument::named("graph", "a node", 0..=499);

fn solve(input: &mut Reader, output: &mut Writer) -> io::Result {
    while input.next_case() {
        let graph = input.nested_list(&NEIGHBOUR, 500)?;
        check(&graph, input)?;
        output.line(Solution::cat_mouse_game(graph));
    }
    Ok(())
}

fn check(graph: &[Vec<i32>], input: &mut Reader) -> io::Result {
    if graph.len() < 3 {
        return input.refuse("at least 3 nodes", &graph.len().to_string());
    }
    for (from, neighbours) in (0..).zip(graph) {
        for (index, &to) in neighbours.iter().enumerate() {
            let wanted = match graph.get(to as usize) {
                None => "edges between nodes that exist",
                Some(_) if to == from => "edges between different nodes",
                Some(back) if !back.contains(&from) => "each edge at both its ends",
                Some(_) if neighbours[..index].contains(&to) => "each edge once",
                Some(_) => continue,
            };
            return input.refuse(wanted, &format!("{to} in the list of node {from}"));
        }
    }
    Ok(())
}

fn main() {
    firstmove::run!(solve);
}
