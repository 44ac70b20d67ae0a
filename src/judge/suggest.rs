//! Suggestions for mistyped names.

use crate::Result;

/// The index of `name` among `choices`; if it is not there, the error suggests the nearest.
pub fn choose(kind: &str, name: &str, choices: &[impl AsRef<str>]) -> Result<usize> {
    let choices: Vec<&str> = choices.iter().map(AsRef::as_ref).collect();
    if let Some(index) = choices.iter().position(|choice| *choice == name) {
        return Ok(index);
    }
    let typed = name.to_lowercase();
    // Prefer a choice that contains the typed word, as `atcoder_deque` contains `deque`.
    let nearness = |choice: &&&str| (!choice.contains(&typed), edit_distance(&typed, choice));
    let hint = match choices.iter().min_by_key(nearness) {
        Some(nearest) if kind == "problem" || nearness(&nearest) < (true, 3) => {
            format!("; did you mean {nearest}?")
        }
        _ => format!("; the choices are {}", choices.join(", ")),
    };
    Err(format!("there is no {kind} {name:?}{hint}"))
}

fn edit_distance(from: &str, to: &str) -> usize {
    let mut row: Vec<usize> = (0..=to.len()).collect();
    for old in from.bytes() {
        let mut diagonal = row[0];
        row[0] += 1;
        for (index, new) in to.bytes().enumerate() {
            let replaced = diagonal + usize::from(old != new);
            diagonal = row[index + 1];
            row[index + 1] = replaced.min(diagonal + 1).min(row[index] + 1);
        }
    }
    row[to.len()]
}
