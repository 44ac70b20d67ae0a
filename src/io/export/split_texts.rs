//! Replaces `split_line` of `line_by_line.rs` in a user's file that reads texts or grids.

/// Splits a line into words at white space only, because a text may contain commas.
fn split_line(line: &str) -> std::collections::VecDeque<String> {
    let line = line.trim_end_matches(['\r', '\n']);
    // Some editors start a file with a byte-order mark, or end it with a Ctrl-Z.
    let line = line.trim_matches(['\u{FEFF}', '\x1A']);
    line.split_ascii_whitespace().map(String::from).collect()
}
