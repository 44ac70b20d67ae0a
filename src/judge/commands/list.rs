//! `judge list`.

use super::shared::{self, Command};
use crate::catalogue::Problem;
use crate::commands::options::{flag, Options};
use crate::suggest::choose;
use crate::{terminal, Result};
use std::collections::BTreeSet;

pub const COMMAND: Command = Command {
    name: "list",
    summary: "Print each problem with its title and link.",
    usage: "judge list [PROBLEM...] [--technique NAME] [--judge NAME]",
    flags: &[&[
        flag(
            "--technique",
            "NAME",
            "only those that teach this, such as nim or grundy",
        ),
        flag(
            "--judge",
            "NAME",
            "only those of this judge, such as leetcode or cses",
        ),
    ]],
    notes: "\nA NAME that is not known gets the list of those that are.\n",
    run,
};

/// A function that lists a problem's techniques, or its judges.
type Labels = fn(&Problem) -> Vec<String>;

fn run(options: &Options) -> Result<bool> {
    let catalogue = shared::catalogue(options)?;
    let mut problems = catalogue.find_all(&options.names)?;
    if problems.is_empty() {
        problems.extend(&catalogue.problems);
    }

    let filters: [(&str, Labels); 2] = [("--technique", techniques), ("--judge", judges)];
    for (flag, labels) in filters {
        if let Some(typed) = options.text(flag)? {
            let known = Vec::from_iter(BTreeSet::from_iter(
                catalogue.problems.iter().flat_map(labels),
            ));
            let typed = typed.to_lowercase().replace([' ', '_'], "-");
            let wanted = &known[choose(&flag[2..], &typed, &known)?];
            problems.retain(|problem| labels(problem).contains(wanted));
        }
    }

    let width = problems
        .iter()
        .map(|problem| problem.name.len())
        .max()
        .unwrap_or(0);
    let mut text = String::new();
    for problem in problems {
        let row = format!(
            "{:width$}  {}  {}",
            problem.name, problem.title, problem.link
        );
        text = text + row.trim_end() + "\n";
    }
    terminal::print(&text).and(Ok(true))
}

/// A problem's techniques as the user types them: `alpha-beta` for `AlphaBeta`.
fn techniques(problem: &Problem) -> Vec<String> {
    let hyphenated = |name: String| {
        let mut words = String::new();
        for letter in name.chars() {
            if letter.is_uppercase() && !words.is_empty() {
                words.push('-');
            }
            words.push(letter.to_ascii_lowercase());
        }
        words
    };
    let techniques = problem.definition().map_or(&[][..], |it| it.techniques);
    techniques
        .iter()
        .map(|it| hyphenated(format!("{it:?}")))
        .collect()
}

/// The online judges of a problem, taken from its title and from other names such as `HDU 1536`.
fn judges(problem: &Problem) -> Vec<String> {
    let own = problem
        .title
        .rsplit_once(" (")
        .map(|(_, source)| source.trim_end_matches(')'));
    let others = problem.definition().map_or(&[][..], |it| it.other_names);
    let has_an_id = |name: &&str| name.ends_with(|last: char| last.is_ascii_digit());
    let is_of_the_name =
        |word: &&str| word.starts_with(char::is_uppercase) && word.chars().all(char::is_alphabetic);
    let sources = own
        .into_iter()
        .chain(others.iter().copied().filter(has_an_id));
    let names = sources.map(|source| Vec::from_iter(source.split(' ').take_while(is_of_the_name)));
    names
        .filter(|name| !name.is_empty())
        .map(|name| name.join("-").to_lowercase())
        .collect()
}
