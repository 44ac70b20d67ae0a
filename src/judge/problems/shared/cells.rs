//! Pieces that stand on the cells of a square board, numbered from 1.

use crate::generate::{counted_lines, Draw};
use crate::rules::{picture, MOST_ITEMS};
use firstmove::io::{self, Reader};

pub type Cell = [usize; 2];

/// A count, then so many cells. The names are for a refusal.
pub fn read_cells(
    input: &mut Reader,
    [count, first, second]: [&str; 3],
    side: usize,
) -> io::Result<Vec<Cell>> {
    let count = input.number(count, 1..=MOST_ITEMS)?;
    let cell = |_| {
        Ok([
            input.number(first, 1..=side)?,
            input.number(second, 1..=side)?,
        ])
    };
    (0..count).map(cell).collect()
}

pub fn write_move(from: Cell, to: Cell) -> String {
    format!("{} {} {} {}", from[0], from[1], to[0], to[1])
}

/// The entries of the cells from (1, 1) to `last`, with the first coordinate down the side.
pub fn table(last: Cell, entry: impl Fn(Cell) -> String) -> String {
    let mut head = vec![String::new()];
    head.extend((1..=last[1]).map(|column| format!("{column}:")));
    let mut rows = vec![head];
    for row in 1..=last[0] {
        let mut entries = vec![format!("{row}:")];
        entries.extend((1..=last[1]).map(|column| entry([row, column])));
        rows.push(entries);
    }
    picture::table(rows)
}

/// As many cells as the size.
pub fn sample_cells(draw: &mut Draw, side: usize) -> Vec<Cell> {
    let count = draw.size;
    let mut coordinate = || draw.sample(1..=side as i128) as usize;
    (0..count).map(|_| [coordinate(), coordinate()]).collect()
}

/// Their count, then a line for each.
pub fn clamp_cells(draw: &mut Draw, samples: &[Cell], side: usize) -> String {
    let lines = draw.clamp_items(samples.len() as i128, 1, |draw, index| {
        let sample = samples.get(index).unwrap_or(&[1, 1]);
        let [first, second] = sample.map(|it| draw.clamp(it as i128, 1..=side as i128));
        format!("{first} {second}")
    });
    counted_lines(&lines)
}
