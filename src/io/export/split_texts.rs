//! If a user's program reads texts or grids, its export gets this `split_line` instead of the one
//! in `line_by_line.rs`.

/// Splits a line into words at white space only, because a text may contain commas.
fn split_line(line: &str) -> std::collections::VecDeque<String> {
    let line = line.trim_end_matches(['\r', '\n']);
    // Some editors start a file with a byte-order mark, or end it with a Ctrl-Z.
    let line = line.trim_matches(['\u{FEFF}', '\x1A']);
    line.split_ascii_whitespace().map(String::from).collect()
}
