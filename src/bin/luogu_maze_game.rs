//! The Maze Game (Luogu P4055)
//! <https://www.luogu.com.cn/problem/P4055>
//!
//! AA puts a token on an open cell of a maze. Then YY and AA take turns stepping it up, down, left
//! or right to an open cell where it has never been. Whoever cannot move loses.
//!
//! - Input: `N M`, then N rows of M cells: `.` is open, and `#` is a wall.
//! - Output: `WIN`, and a line `row column` for each cell on which AA can start and win, counting
//!   from 1 and in reading order. `LOSE` if there is none.
//! - Limits: N and M from 1 to 1000 (judge: 100).
//! - Example: `3 3 / .## / ... / #.#` gives `WIN / 2 3 / 3 2` (`/` is a line break).
//! - Flags: `--method plain` finds one augmenting path at a time, for N and M up to 100.
//!   `--method fast`, the default, finds many in each pass.
//!
//! # Method
//!
//! Pair up as many neighbouring cells as possible: a maximum matching. AA wins on a cell that some
//! maximum matching leaves single, by answering each step with a step to that cell's mate. If YY
//! could reach a single cell, re-pairing along the trail would give a larger matching. On any other
//! cell YY wins in the same way: if AA could reach a single cell, re-pairing would free the start.
//! In a corridor of three cells either end can be left single, so AA wins there but not between.
//!
//! Every step changes colour on a chessboard, so the graph is bipartite, and augmenting paths find
//! the matching (Kuhn's algorithm). Then search once more from each single cell. That search must
//! fail, and it visits exactly the cells that could be single instead. O((N · M)²) time and
//! O(N · M) space.

use firstmove::games::matching::mover_wins;
use firstmove::io::{self, Flags, Reader, Writer};

fn solve(input: &mut Reader, output: &mut Writer) -> io::Result {
    let maze = read_maze(input, 100)?;
    let size = maze.is_open.len();

    // Find a maximum matching.
    let mut mates = vec![None; size];
    for cell in 0..size {
        if maze.is_open[cell] && mates[cell].is_none() {
            find_mate(cell, &maze, &mut mates, &mut vec![false; size]);
        }
    }

    // Visit the cells that some maximum matching leaves single.
    let mut visited = vec![false; size];
    for cell in 0..size {
        if maze.is_open[cell] && mates[cell].is_none() {
            find_mate(cell, &maze, &mut mates, &mut visited);
        }
    }
    print_starts(&visited, maze.width, output);
    Ok(())
}

/// Looks for an augmenting path: pairs `cell` with a neighbour that is single, or whose mate can be
/// paired with another cell.
fn find_mate(cell: usize, maze: &Maze, mates: &mut [Option<usize>], visited: &mut [bool]) -> bool {
    visited[cell] = true;
    for next in [cell - maze.width, cell - 1, cell + 1, cell + maze.width] {
        let is_free = match mates[next] {
            None => maze.is_open[next],
            Some(rival) => !visited[rival] && find_mate(rival, maze, mates, visited),
        };
        if is_free {
            mates[cell] = Some(next);
            mates[next] = Some(cell);
            return true;
        }
    }
    false
}

/// The cells in reading order, with walls added above, below and before each row.
struct Maze {
    is_open: Vec<bool>,
    width: usize,
}

fn read_maze(input: &mut Reader, longest_side: usize) -> io::Result<Maze> {
    let rows = input.number("the number of rows", 1..=longest_side)?;
    let columns = input.number("the number of columns", 1..=longest_side)?;
    let width = columns + 1;
    let mut is_open = vec![false; (rows + 2) * width];
    for row in 1..=rows {
        let text = input.text("a row", ".#", columns..=columns)?;
        for (index, cell) in text.chars().enumerate() {
            is_open[row * width + index + 1] = cell == '.';
        }
    }
    input.end_case()?;
    Ok(Maze { is_open, width })
}

fn print_starts(wins: &[bool], width: usize, output: &mut Writer) {
    output.line(if wins.contains(&true) { "WIN" } else { "LOSE" });
    for cell in (0..wins.len()).filter(|&cell| wins[cell]) {
        output.line(format_args!("{} {}", cell / width, cell % width));
    }
}

/// AA wins on the cells that some maximum matching of neighbours leaves single. The graph is
/// bipartite, like a chessboard, and each pass through it finds many augmenting paths at once.
/// O((N · M)²) time at worst, but as a rule a few dozen passes suffice.
/// See `games::matching`.
fn solve_fast(input: &mut Reader, output: &mut Writer) -> io::Result {
    let Maze { is_open, width } = read_maze(input, 1000)?;
    let mut neighbours = vec![Vec::new(); is_open.len()];
    for cell in (0..is_open.len()).filter(|&cell| is_open[cell]) {
        for next in [cell - width, cell - 1, cell + 1, cell + width] {
            if is_open[next] {
                neighbours[cell].push(next);
            }
        }
    }

    let yy_wins = mover_wins(&neighbours);
    let is_start = |cell: usize| is_open[cell] && !yy_wins[cell];
    let aa_wins: Vec<bool> = (0..is_open.len()).map(is_start).collect();
    print_starts(&aa_wins, width, output);
    Ok(())
}

fn solve_with_flags(input: &mut Reader, output: &mut Writer, flags: &Flags) -> io::Result {
    if flags.has("--method plain") {
        solve(input, output)
    } else {
        solve_fast(input, output)
    }
}

fn main() {
    firstmove::run!(&["--method plain", "--method fast"], solve_with_flags);
}
