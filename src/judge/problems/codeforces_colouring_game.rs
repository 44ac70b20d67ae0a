//! Colouring Game. A generated input's size is the number of cells in all its rows.

use super::shared::heaps::xor_and_verdict;
use super::shared::subtraction::first_values;
use crate::definition::{Cases, Definition, Play, Technique};
use crate::generate::{counted_lines, Draw, Generator, Shape};
use crate::rules::{numbers, picture, Game, Rules, Step, Theory, Value, MOST_ITEMS};
use firstmove::games::octal::{self, Table, BUDGET};
use firstmove::io::{self, Reader};
use std::cmp::Ordering;
use std::ops::Range;

pub const DEFINITION: Definition = Definition {
    seconds: Some(1.0),
    mebibytes: Some(256),
    ..Definition::new(
        &[Technique::Grundy, Technique::Splitting, Technique::Partizan],
        Cases::Counted,
        Generator::new(500_000, generate).read_by(choices_of),
        Play::Game {
            read,
            notation: "the number of the left one of the two cells to paint: `3`",
            score: None,
        },
    )
};

const RED: u8 = b'R';
const BLUE: u8 = b'B';
const WHITE: u8 = b'.';

const CELLS_A_LINE: usize = 20;
const MOST_SHOWN_CELLS: usize = 100;

struct Colouring {
    /// For the theory: the Grundy value of an alternating stretch, by its length.
    table: Table,
}

#[derive(Clone, PartialEq, Eq, Hash)]
struct Row {
    cells: Vec<u8>,
    /// The colour of the player to move.
    mover: u8,
}

fn read(input: &mut Reader) -> io::Result<Game> {
    let length = input.number("the number of cells", 2..=MOST_ITEMS as usize)?;
    let cells = input.text("a row", "RB", length..=length)?.into_bytes();
    let rules = octal::Rules::parse("dawsons-kayles").expect("a game's name");
    let mut table = Table::new(rules, BUDGET);
    table.reach(cells.len() as u64, &mut |_, _| {});
    let start = Row { cells, mover: RED };
    Ok(Game::with_theory(Colouring { table }, start))
}

impl Row {
    fn opponent(&self) -> u8 {
        if self.mover == RED {
            BLUE
        } else {
            RED
        }
    }

    fn can_paint(&self, left: usize) -> bool {
        left + 1 < self.cells.len() && self.cells[left..left + 2].contains(&self.mover)
    }

    fn count(&self, colour: u8) -> usize {
        self.cells.iter().filter(|&&cell| cell == colour).count()
    }

    /// The longest stretches of alternating red and blue that have two cells or more.
    fn stretches(&self) -> Vec<Range<usize>> {
        let mut stretches: Vec<Range<usize>> = Vec::new();
        for (left, pair) in self.cells.windows(2).enumerate() {
            if pair != [RED, BLUE] && pair != [BLUE, RED] {
                continue;
            }
            match stretches.last_mut() {
                Some(last) if last.end == left + 1 => last.end += 1,
                _ => stretches.push(left..left + 2),
            }
        }
        stretches
    }
}

impl Rules for Colouring {
    type Position = Row;
    /// The index of the left cell.
    type Move = usize;

    fn moves(&self, row: &Row) -> impl Iterator<Item = usize> {
        (0..row.cells.len()).filter(|&left| row.can_paint(left))
    }

    fn play(&self, row: &Row, &left: &usize) -> Step<Row> {
        let mut cells = row.cells.clone();
        cells[left..left + 2].fill(WHITE);
        let mover = row.opponent();
        Step::to(Row { cells, mover })
    }

    fn write_move(&self, _: &Row, left: &usize) -> String {
        (left + 1).to_string()
    }

    fn read_move(&self, row: &Row, words: &[String]) -> Option<usize> {
        let [number] = numbers(words)?;
        let left = usize::try_from(number).ok()?.checked_sub(1)?;
        row.can_paint(left).then_some(left)
    }

    fn picture(&self, row: &Row) -> String {
        let shown = &row.cells[..row.cells.len().min(MOST_SHOWN_CELLS)];
        let mut lines = Vec::new();
        for (line, cells) in shown.chunks(CELLS_A_LINE).enumerate() {
            let numbers = (line * CELLS_A_LINE + 1..).take(cells.len());
            lines.push(numbers.map(|number| number.to_string()).collect());
            lines.push(
                cells
                    .iter()
                    .map(|&cell| char::from(cell).to_string())
                    .collect(),
            );
        }
        let mut text = picture::table(lines);
        if shown.len() < row.cells.len() {
            text += &format!("\n... {} more ...", row.cells.len() - shown.len());
        }
        match row.mover {
            RED => text + "\nAlice is to move. Her two cells must include an R.",
            _ => text + "\nBob is to move. His two cells must include a B.",
        }
    }
}

impl Theory for Colouring {
    fn value(&self, row: &Row) -> Value {
        let with_value = |xor, stretch: &Range<usize>| xor ^ self.table.value(stretch.len() as u64);
        match row.count(row.mover).cmp(&row.count(row.opponent())) {
            Ordering::Greater => Value::Win,
            Ordering::Equal if row.stretches().iter().fold(0, with_value) != 0 => Value::Win,
            _ => Value::Loss,
        }
    }

    fn good_moves(&self, row: &Row) -> impl Iterator<Item = usize> {
        let stretches = row.stretches();
        let left = if row.count(RED) == row.count(BLUE) {
            let lengths = Vec::from_iter(stretches.iter().map(|stretch| stretch.len() as u64));
            let winning = self
                .table
                .winning_move(&lengths, &mut |_, _| {})
                .ok()
                .flatten();
            winning.map(|it| stretches[it.pile as usize].start + it.part.unwrap_or(0) as usize)
        } else if let Some(stretch) = stretches.first() {
            Some(stretch.start)
        } else {
            // With no mixed pair left, spend one cell at a time.
            (self.moves(row)).find(|&left| row.cells[left] != row.cells[left + 1])
        };
        left.into_iter()
    }

    fn explanation(&self, row: &Row) -> String {
        let reds = row.count(RED);
        let blues = row.count(BLUE);
        let counts =
            format!("Every move spends a cell of the mover's. R has {reds}, and B {blues}.");
        if reds != blues {
            return format!(
                "{counts}\nWhoever has more wins: paint mixed pairs, and then one cell a move."
            );
        }
        let mut values = Vec::new();
        let mut longest = 0;
        for stretch in row.stretches() {
            let label = format!("cells {} to {}:", stretch.start + 1, stretch.end);
            values.push((label, self.table.value(stretch.len() as u64)));
            longest = longest.max(stretch.len() as u64);
        }
        if values.is_empty() {
            return format!("{counts}\nNo mixed pair is left, so the mover falls behind.");
        }
        format!(
            "{counts}\nWhoever first has no mixed pair to paint falls behind. Each alternating \
             stretch has a Grundy value:\n{}\n{}",
            first_values(longest, |length| self.table.value(length)),
            xor_and_verdict(&values)
        )
    }
}

fn generate(draw: &mut Draw) -> String {
    let cases = match draw.shape {
        Some(Shape::Awkward) => 10_000,
        Some(_) => 1,
        // Only a long row can overflow a counter of 16 bits.
        None if draw.size >= 1 << 16 => 1,
        None => draw.count((draw.size / 6).clamp(1, 10_000)),
    };
    let mut cells_left = draw.limit;
    counted_lines(&draw.clamp_items_within(cases, 1..=10_000, |draw, _| {
        let colours = sample_row(draw, (draw.size / cases).max(2));
        let colours = draw.clamp_list_within(&colours, 2..=cells_left.max(2), &(0..=1));
        cells_left -= colours.len() as i128;
        let letter = |&colour: &i128| if colour == 0 { 'R' } else { 'B' };
        let row = String::from_iter(colours.iter().map(letter));
        format!("{}\n{row}", row.len())
    }))
}

/// 0 is red, and 1 blue. The game is only hard with as many of each, and long alternations.
fn sample_row(draw: &mut Draw, length: i128) -> Vec<i128> {
    if !draw.largest && draw.one_in(4) {
        return runs(draw, length, 3);
    }
    let longest = match draw.shape {
        Some(Shape::Extreme) => length,
        Some(_) => length.min(300),
        None => draw.any_magnitude(length),
    };

    // Mixed pairs, which turn round where a stretch ends; then a few swaps.
    let mut colours = Vec::new();
    for colour in runs(draw, length / 2, longest) {
        colours.extend([colour, 1 - colour]);
    }
    for _ in 0..draw.index(3) {
        let one = draw.index(colours.len());
        let other = draw.index(colours.len());
        colours.swap(one, other);
    }
    colours
}

/// Runs of 0 and of 1 in turn, none longer than `longest`.
fn runs(draw: &mut Draw, length: i128, longest: i128) -> Vec<i128> {
    let mut colours = Vec::new();
    let mut colour = draw.uniform(0..=1);
    while colours.len() < length as usize {
        let run = draw.uniform(1..=longest) as usize;
        colours.resize(colours.len() + run, colour);
        colour = 1 - colour;
    }
    colours.truncate(length as usize);
    colours
}

fn choices_of(text: &str) -> Option<Vec<i128>> {
    let mut words = text.split_whitespace();
    let mut numbers = vec![words.next()?.parse().ok()?];
    while let Some(length) = words.next() {
        let row = words.next().filter(|row| length.parse() == Ok(row.len()))?;
        numbers.push(row.len() as i128);
        for letter in row.chars() {
            numbers.push("RB".find(letter)? as i128);
        }
    }
    Some(numbers)
}
