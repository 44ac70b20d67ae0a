//! The result of `judge stress`, for people to read.

use super::text;
use crate::cases::InputSource;
use crate::stress::{Found, Origin, Search, Tally};
use crate::terminal::{escape, paint};

const MOST_INPUT_BYTES: usize = 10_000;
const MOST_OUTPUT_BYTES: usize = 1000;
/// With fewer inputs than this, the user is warned that a mistake may have been missed.
const FEW: u64 = 200;

pub fn describe_failure(title: &str, inputs: &InputSource, (failure, first): &Found) -> String {
    let seed = first.seed;
    let origin = match (&first.origin, inputs) {
        _ if failure.needs_earlier_cases => {
            "These cases ran in one process, as on LeetCode.".to_owned()
        }
        (Origin::Fixture(name), _) => format!("Shrunk from: the fixture {}", escape(name)),
        (Origin::Variation(name), _) => {
            format!("Shrunk from: a variation of the fixture {}", escape(name))
        }
        (Origin::Seeded(name), _) => format!("Shrunk from: judge gen {title} --case {name}"),
        (Origin::Listed, _) => "Shrunk from: the list of all inputs".to_owned(),
        (Origin::Fresh { size }, InputSource::Custom { generator, .. }) => {
            format!("Made by: {} {seed} {size}", generator.name)
        }
        (Origin::Fresh { size }, InputSource::BuiltIn(_)) => {
            format!("Shrunk from: judge gen {title} --seed {seed} --size {size}")
        }
    };

    let mut text = text::failure(title, &failure.outcome);
    let input = failure.input.as_bytes();
    text += "\nInput:\n";
    text += &show(input, MOST_INPUT_BYTES, "; --save DIR keeps it whole");
    // In an interactive problem, the transcript has already shown the output.
    if failure.outcome.transcript.is_empty() {
        text += "\nExpected:\n";
        text += &show(&failure.answer, MOST_OUTPUT_BYTES, "");
        text += "\nYour output:\n";
        text += &show(&failure.output, MOST_OUTPUT_BYTES, "");
    }
    format!("{text}\n{origin}\n")
}

pub fn describe_success(search: &Search) -> String {
    let Tally {
        fixtures,
        passed,
        skipped,
        largest_size,
    } = search.tally;
    let supply = &search.supply;
    let seconds = search.start.elapsed().as_secs_f64();

    // Say what was tried.
    let mut text = paint(&format!("{passed} inputs passed"), true);
    text += &format!(" in {seconds:.1} s, all distinct");
    if supply.total.is_none() {
        text += &format!(", up to size {largest_size}");
        if let Some(generator) = supply.source.built_in() {
            text += &format!(" of {}", generator.max_size);
        }
    }
    if fixtures > 0 {
        text += &format!(", after {fixtures} fixtures");
    }
    text += &format!(
        ".\nLimits: {}.\n",
        search.trial.submission.applied.in_words()
    );

    // Say what was not tried.
    if skipped > 0 {
        let top = supply.top_size;
        text += &format!("{skipped} more were too large to answer, so sizes were held to {top}.\n");
    }
    match supply.total {
        Some(total) if total == passed => text += "That is every input of this problem.\n",
        Some(total) => text += &format!("There are {total} in all: --runs {total} tries each.\n"),
        None if supply.is_exhausted() => {
            text += "After those, the generator only repeated itself.\n"
        }
        None => {}
    }
    if passed < FEW && Some(passed) != search.budget.runs && !supply.is_exhausted() {
        text += "That is few inputs, so a rare mistake may remain: give it more --seconds.\n";
    }
    text
}

fn show(text: &[u8], most: usize, hint: &str) -> String {
    let start = String::from_utf8_lossy(&text[..most.min(text.len())]);
    let lines: String = start.lines().map(|line| escape(line) + "\n").collect();
    match text.len() {
        0 => "(nothing)\n".to_owned(),
        length if length > most => format!("{lines}(cut short: {length} bytes in all{hint})\n"),
        _ => lines,
    }
}
