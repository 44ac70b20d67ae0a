//! Find the Winning Move (POJ 1568)
//! <http://poj.org/problem?id=1568>
//!
//! Noughts and crosses on 4 by 4 cells: a whole row, column or long diagonal wins, and a full board
//! without one is a draw. x began, and is to move.
//!
//! - Input: cases, each `?` and four rows of `.`, `x` and `o`; then `$`.
//! - Output: for each case `(row,column)`, from 0: the first cell in reading order by which x
//!   forces a win, however slowly. `#####` if there is none.
//! - Limits: any number of cases. Both sides have the same number of marks, from 2 to 7, and nobody
//!   has won.
//! - Example: `? / o... / .ox. / .xxx / xooo / $` gives `(0,1)` (`/` is a line break).
//!
//! # Method
//!
//! This is minimax. Score a board 1, 0 or -1 for the player to move. A move is worth minus the
//! score that the opponent then has, and the mover picks the best move. Trying all 12! orders of
//! play is too slow, so use alpha-beta pruning. Alpha is the score that the mover is already sure
//! of, and beta is the score to which the opponent can hold the mover by an earlier choice. Once
//! alpha reaches beta, the opponent will avoid this board, so its other moves can be skipped. For
//! example, if one move draws, and the first reply to the next move also draws, then that next move
//! cannot be better, whatever its other replies give.
//!
//! We ask only whether x wins, so a draw is as good for o as a win: one reply that draws refutes a
//! move of x. If o's first try always does, at most 12 · 10 · 8 · 6 · 4 · 2 lines of play are left.

use firstmove::io::{self, Reader, Writer};
use std::cmp::Reverse;

/// The rows, columns and diagonals, as bitmasks in which bit 4 · row + column stands for a cell.
const LINES: [u16; 10] = [
    0x000F, 0x00F0, 0x0F00, 0xF000, 0x1111, 0x2222, 0x4444, 0x8888, 0x8421, 0x1248,
];

fn solve(input: &mut Reader, output: &mut Writer) -> io::Result {
    let opens_case = |word: &[u8]| match word {
        b"?" => Some(true),
        [b'$', ..] => Some(false),
        _ => None,
    };
    while input.next_case() && input.word("`?` or `$`", opens_case)? {
        let board = input.grid(4, 4, "a row", ".xo")?.concat();
        let crosses = cells_with(b'x', &board);
        let noughts = cells_with(b'o', &board);
        let marks = crosses.count_ones();
        if marks != noughts.count_ones() || !(2..=7).contains(&marks) {
            return input.refuse("2 to 7 marks of x, and as many of o", "other numbers");
        }
        if has_line(crosses) || has_line(noughts) {
            return input.refuse("a game that nobody has won", "a whole line");
        }

        match first_winning_cell(crosses, noughts) {
            Some(cell) => output.line(format!("({},{})", cell / 4, cell % 4)),
            None => output.line("#####"),
        }
    }
    Ok(())
}

/// The bitmask of the cells that hold `mark`.
fn cells_with(mark: u8, board: &[u8]) -> u16 {
    let mut cells = 0;
    for (cell, &letter) in board.iter().enumerate() {
        if letter == mark {
            cells |= 1 << cell;
        }
    }
    cells
}

fn first_winning_cell(crosses: u16, noughts: u16) -> Option<u16> {
    for cell in free_cells(crosses | noughts) {
        // A move wins if it leaves o the score -1. Whether o has 0 or 1 does not matter.
        let reply = score(noughts, crosses | (1 << cell), -1, 0);
        if reply == -1 {
            return Some(cell);
        }
    }
    None
}

/// The mover's score, raised to `alpha` if it is less, and lowered to `beta` if it is more.
/// `mover` and `other` are the bitmasks of the two players' marks.
fn score(mover: u16, other: u16, mut alpha: i32, beta: i32) -> i32 {
    if has_line(other) {
        return (-1).clamp(alpha, beta);
    }
    let taken = mover | other;
    if taken == u16::MAX {
        return 0.clamp(alpha, beta);
    }

    // If every line has one of the mover's marks, the mover is sure of a draw, and that is enough
    // when beta is at most 0.
    if beta <= 0 && !has_line(!mover) {
        return beta;
    }

    // Pruning is best when good moves come first, so start with those that block the most.
    let mut cells = free_cells(taken);
    cells.sort_by_cached_key(|&cell| Reverse(lines_blocked(cell, mover)));
    for cell in cells {
        // The opponent's scores are the mover's negated, so the two bounds swap and change sign.
        let reply = score(other, mover | (1 << cell), -beta, -alpha);
        alpha = alpha.max(-reply);
        if alpha >= beta {
            break;
        }
    }
    alpha
}

fn free_cells(taken: u16) -> Vec<u16> {
    (0..16).filter(|cell| taken & (1 << cell) == 0).collect()
}

/// How many lines through `cell` have none of the `mover`'s marks yet.
fn lines_blocked(cell: u16, mover: u16) -> usize {
    let mut count = 0;
    for line in LINES {
        if line & (1 << cell) != 0 && line & mover == 0 {
            count += 1;
        }
    }
    count
}

fn has_line(marks: u16) -> bool {
    LINES.iter().any(|line| line & !marks == 0)
}

fn main() {
    firstmove::run!(solve);
}
