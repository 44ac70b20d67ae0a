//! Draws piles, rows, boards and tables as text. Anything that is too long for a person to read is
//! shortened.

use std::fmt::Display;

/// A picture has this mark wherever a part of it is left out.
pub const GAP: &str = "...";
const MOST_LINES: usize = 30;
const MOST_COLUMNS: usize = 100;
/// Stones are drawn only if no pile has more than this many. Otherwise only the sizes are shown.
const MOST_STONES: u64 = 30;

/// The items on one line, with the middle left out if there are many.
pub fn row(items: impl IntoIterator<Item = impl Display>) -> String {
    shortened_row(items.into_iter().map(|item| item.to_string()).collect())
}

fn shortened_row(mut items: Vec<String>) -> String {
    if items.is_empty() {
        return "(none)".to_owned();
    }
    let widest = items.iter().map(String::len).fold(1, usize::max);
    let room = (2 * MOST_COLUMNS / (widest + 1)).clamp(4, 40);
    if items.len() > room {
        let kept = room / 3;
        let gap = format!("{GAP} {} more {GAP}", items.len() - 2 * kept);
        items.splice(kept..items.len() - kept, [gap]);
    }
    Vec::from_iter(items.iter().map(|item| within_a_line(item))).join(" ")
}

/// Draws a line for each pile, with its name, its size and an `o` for each stone.
pub fn piles(name: impl Fn(usize) -> String, sizes: &[u64]) -> String {
    let has_room = sizes.iter().all(|&size| size <= MOST_STONES);
    table(sizes.iter().enumerate().map(|(index, &size)| {
        let stones = if has_room { size as usize } else { 0 };
        let stones = format!(
            "{:width$}",
            "o ".repeat(stones),
            width = 2 * MOST_STONES as usize
        );
        vec![name(index), size.to_string(), stones]
    }))
}

/// Draws a grid with one letter in each cell. Rows and columns are numbered from `first`.
pub fn board(cells: &[impl AsRef<[u8]>], first: usize) -> String {
    let columns = cells.first().map_or(0, |row| row.as_ref().len());
    let numbers = (first..first + columns).map(|column| column.to_string());
    let head = [String::new()].into_iter().chain(numbers).collect();
    let rows = cells.iter().zip(first..).map(|(row, number)| {
        let letters = row
            .as_ref()
            .iter()
            .map(|&cell| char::from(cell).to_string());
        [number.to_string()].into_iter().chain(letters).collect()
    });
    table([head].into_iter().chain(rows))
}

/// Draws each labelled value in binary, with the xor of all the values beneath.
pub fn xor_sum(values: &[(String, u64)]) -> String {
    let xor = values.iter().fold(0, |xor, (_, value)| xor ^ value);
    let all_bits = values.iter().fold(1, |all, (_, value)| all | value);
    let width = all_bits.ilog2() as usize + 1;
    let line = |label: &str, value: u64| {
        vec![
            label.to_owned(),
            value.to_string(),
            format!("{value:0width$b}"),
        ]
    };
    let lines = values.iter().map(|(label, value)| line(label, *value));
    table(lines.chain([line("xor", xor)]))
}

/// Draws rows of cells in right-aligned columns. If there are too many rows, some are left out, but
/// never the last, which often holds a total.
pub fn table(rows: impl IntoIterator<Item = Vec<String>>) -> String {
    aligned(&mut rows.into_iter())
}

/// The body of `table`. It is not generic, so that it is compiled once and not for each caller.
fn aligned(rows: &mut dyn Iterator<Item = Vec<String>>) -> String {
    let mut shown: Vec<Vec<String>> = rows.take(MOST_LINES).collect();
    let mut cut = 0;
    if let Some((index, last)) = rows.enumerate().last() {
        cut = index;
        shown.push(last);
    }

    let mut widths = Vec::new();
    for row in &shown {
        widths.resize(widths.len().max(row.len()), 0);
        for (width, cell) in widths.iter_mut().zip(row) {
            *width = cell.chars().count().max(*width);
        }
    }

    let mut lines = Vec::new();
    for row in &shown {
        let cells = row.iter().zip(&widths);
        let cells: Vec<String> = cells
            .map(|(cell, width)| format!("{cell:>width$}"))
            .collect();
        lines.push(within_a_line(cells.join("  ").trim_end()));
    }
    if cut > 0 {
        lines.insert(MOST_LINES, format!("{GAP} {cut} more {GAP}"));
    }
    lines.join("\n")
}

/// Returns `text`, with its end left out if it is too wide for one line.
pub fn within_a_line(text: &str) -> String {
    match text.chars().nth(MOST_COLUMNS) {
        Some(_) => format!("{text:.MOST_COLUMNS$} ..."),
        None => text.to_owned(),
    }
}
