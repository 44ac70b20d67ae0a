//! Results for a spreadsheet: a row for each program.

use crate::compile::Language;
use crate::verdict::Results;
use std::collections::BTreeSet;

const HEADER: &str = "program,passed,total,verdict,case,slowest_seconds,problem\n";
/// A spreadsheet runs a cell that starts with one of these as a formula.
const FORMULA_MARKS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];

pub fn document(all: &[Results]) -> String {
    let mut text = HEADER.to_owned();
    for results in all {
        let first_failure = results.failures().next().map_or("", |case| &case.0);
        let cells = [
            results.program.as_deref().unwrap_or(&results.title),
            &results.passed().to_string(),
            &results.total.to_string(),
            results.verdict().code(),
            first_failure,
            &format!("{:.3}", results.slowest().as_secs_f64()),
            results.problem.as_deref().unwrap_or(""),
        ];
        text += &(cells.map(cell).join(",") + "\n");
    }
    text
}

/// The limits that applied, as a line for each language. The CSV has no column for them.
pub fn limits(all: &[Results]) -> BTreeSet<String> {
    let line = |results: &Results| {
        let limits = results.limits?.in_words();
        let language = results.program.as_deref().and_then(Language::of_command);
        let language = language.map_or(String::new(), |language| format!(" in {}", language.name));
        Some(format!("limits for {}{language}: {limits}", results.title))
    };
    all.iter().filter_map(line).collect()
}

/// `text` as one cell on one line, escaped so that a spreadsheet shows it and never runs it.
fn cell(text: &str) -> String {
    let mut cell = text.replace(char::is_control, "\u{FFFD}");
    if cell.trim_start().starts_with(FORMULA_MARKS) {
        cell.insert(0, '\'');
    }
    // In some countries spreadsheets split cells at semicolons, so a formula could start after one.
    for mark in FORMULA_MARKS {
        cell = cell.replace(&format!(";{mark}"), &format!(";'{mark}"));
    }
    if cell.contains([',', ';', '"']) {
        cell = format!("\"{}\"", cell.replace('"', "\"\""));
    }
    cell
}
