//! Values laid out so that a person can see their pattern.

use super::arithmetic::observed_arithmetic_period;
use super::period::observed_period;
use std::collections::HashMap;
use std::env;
use std::fmt::{self, Display};
use std::io::{stdout, IsTerminal};

/// The preferred limit on the width of a line, in characters.
const LINE_WIDTH: usize = 100;

/// The terminal's codes for cyan, yellow, green, magenta and blue, then each of them bright.
const COLOURS: [u8; 10] = [36, 33, 32, 35, 34, 96, 93, 92, 95, 94];

/// A table of values with its axes.
///
/// A value is anything that prints, but `true` is drawn as `.` and `false` as `#`, so that lost
/// positions stand out. The format `{}` gives plain text, and `{:#}` adds colour: red behind `#`
/// and 0, and one colour for equal values.
#[derive(Clone, Debug)]
pub struct Picture {
    columns: Vec<String>,
    /// The label and the cells of each line.
    lines: Vec<(String, Vec<String>)>,
    caption: Option<String>,
}

impl Picture {
    /// A picture of a sequence from index 0. If a period is observed, a caption describes it.
    ///
    /// A line holds whole periods if they fit, so that the pattern runs down the columns.
    ///
    /// ```
    /// use firstmove::games::search::{Outcomes, Picture};
    ///
    /// // Nim Game (LeetCode 292): take 1 to 3 stones.
    /// let mut game = Outcomes::normal_play(|&heap: &u32| heap.saturating_sub(3)..heap);
    /// let won = Vec::from_iter((0..24).map(|heap| game.is_won(heap).unwrap()));
    /// let lines = [
    ///     "   |  0  1  2  3  4  5  6  7  8  9 10 11",
    ///     " 0 |  #  .  .  .  #  .  .  .  #  .  .  .",
    ///     "12 |  #  .  .  .  #  .  .  .  #  .  .  .",
    ///     "period 4 from term 0 (observed, not proven)",
    /// ];
    /// assert_eq!(Picture::row(&won).to_string(), lines.join("\n"));
    /// ```
    pub fn row<T: Display>(terms: &[T]) -> Picture {
        let cells = Vec::from_iter(terms.iter().map(cell_of));
        let period = describe_period(&cells);

        // Put as many whole periods on a line as fit in about a dozen terms.
        let room = LINE_WIDTH / (widest(&cells) + 1);
        let per_line = match period {
            Some((length, _)) if length <= room => length * (room.min(12) / length).max(1),
            _ => room.clamp(1, 10),
        };
        let lines = cells.chunks(per_line).enumerate();
        let lines = lines.map(|(line, cells)| ((line * per_line).to_string(), cells.to_vec()));
        Picture {
            columns: Vec::from_iter((0..per_line.min(cells.len())).map(|index| index.to_string())),
            lines: lines.collect(),
            caption: period.map(|(_, words)| words),
        }
    }

    /// A grid with `value(row, column)` in each cell, or the first error that `value` returns.
    ///
    /// ```
    /// use firstmove::games::search::{Outcomes, Picture};
    ///
    /// // Wythoff's Game (Luogu P2252): take from one heap, or equally from both.
    /// let mut game = Outcomes::normal_play(|&(a, b): &(u32, u32)| {
    ///     let from_one = (0..a).map(move |a| (a, b)).chain((0..b).map(move |b| (a, b)));
    ///     from_one.chain((1..=a.min(b)).map(move |take| (a - take, b - take)))
    /// });
    /// let picture = Picture::grid(0..5, 0..8, |a, b| game.is_won((a, b)))?;
    /// picture.print();
    /// let lines = [
    ///     "  | 0 1 2 3 4 5 6 7",
    ///     "0 | # . . . . . . .",
    ///     "1 | . . # . . . . .",
    ///     "2 | . # . . . . . .",
    ///     "3 | . . . . . # . .",
    ///     "4 | . . . . . . . #",
    /// ];
    /// assert_eq!(picture.to_string(), lines.join("\n"));
    /// # Ok::<(), firstmove::games::search::Cycle>(())
    /// ```
    pub fn grid<Row: Copy + Display, Column: Copy + Display, T: Display, Failure>(
        rows: impl IntoIterator<Item = Row>,
        columns: impl IntoIterator<Item = Column>,
        mut value: impl FnMut(Row, Column) -> Result<T, Failure>,
    ) -> Result<Picture, Failure> {
        let columns = Vec::from_iter(columns);
        let mut lines = Vec::new();
        for row in rows {
            let mut cells = Vec::new();
            for &column in &columns {
                cells.push(cell_of(&value(row, column)?));
            }
            lines.push((row.to_string(), cells));
        }
        Ok(Picture {
            columns: columns.iter().map(Column::to_string).collect(),
            lines,
            caption: None,
        })
    }

    /// Writes the picture to standard output. It uses colour if the output is a terminal and the
    /// environment variable `NO_COLOR` is unset or empty.
    pub fn print(&self) {
        let is_refused = env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
        if stdout().is_terminal() && !is_refused {
            println!("{:#}", self);
        } else {
            println!("{}", self);
        }
    }
}

impl Display for Picture {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let margin = widest(self.lines.iter().map(|(label, _)| label));
        let narrowest = widest(self.lines.iter().flat_map(|(_, cells)| cells));
        let labelled = narrowest.max(widest(&self.columns));

        // Label every column, or only every fifth if the labels would make the line too wide.
        let is_crowded = labelled > narrowest && self.columns.len() * (labelled + 1) > LINE_WIDTH;
        let width = if is_crowded { narrowest } else { labelled };
        let stride = if is_crowded { 5 } else { 1 };
        let mut axis = format!("{:1$} |", "", margin);
        for (index, label) in self.columns.iter().enumerate().step_by(stride) {
            let end = margin + 2 + (index + 1) * (width + 1);
            axis += &format!(" {:>1$}", label, end.saturating_sub(axis.len() + 1));
        }
        formatter.write_str(&axis)?;

        let mut colours = HashMap::new();
        for (label, cells) in &self.lines {
            write!(formatter, "\n{:>1$} |", label, margin)?;
            for cell in cells {
                let text = format!(" {:>1$}", cell, width);
                if !formatter.alternate() || cell == "." {
                    formatter.write_str(&text)?;
                } else if cell == "#" || cell == "0" {
                    write!(formatter, "\x1b[97;41m{}\x1b[0m", text)?;
                } else {
                    let unused = COLOURS[colours.len() % COLOURS.len()];
                    let colour = colours.entry(cell).or_insert(unused);
                    write!(formatter, "\x1b[{}m{}\x1b[0m", colour, text)?;
                }
            }
        }
        match &self.caption {
            Some(caption) => write!(formatter, "\n{}", caption),
            None => Ok(()),
        }
    }
}

fn cell_of(value: &impl Display) -> String {
    match value.to_string().as_str() {
        "true" => ".".to_owned(),
        "false" => "#".to_owned(),
        text => text.to_owned(),
    }
}

fn widest<'a>(texts: impl IntoIterator<Item = &'a String>) -> usize {
    let widths = texts.into_iter().map(|text| text.chars().count());
    widths.max().unwrap_or(0)
}

/// The length of the period of `cells`, if they show one, and a caption that describes it. A period
/// that adds a constant each time counts too.
fn describe_period(cells: &[String]) -> Option<(usize, String)> {
    if let Some(period) = observed_period(cells) {
        return Some((period.length, period.to_string()));
    }
    let numbers: Option<Vec<i128>> = cells.iter().map(|cell| cell.parse().ok()).collect();
    let period = observed_arithmetic_period(&numbers?)?;
    Some((period.length, period.to_string()))
}
