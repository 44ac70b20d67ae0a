//! Shortens what a program printed. Both ends are kept, since a traceback names its error last.

use crate::terminal::escape;

const BYTES_AT_EACH_END: usize = 600;
const GAP: &[u8] = b"...";

/// Drops the middle of `text` if it is long. It is safe to call this again as the text grows.
pub fn shorten(text: &mut Vec<u8>) {
    if text.len() > 2 * BYTES_AT_EACH_END + GAP.len() {
        let middle = BYTES_AT_EACH_END..text.len() - BYTES_AT_EACH_END;
        text.splice(middle, GAP.iter().copied());
    }
}

/// At most eight lines of `text`, safe to show on a terminal. Each ends with a line break.
pub fn lines(mut text: Vec<u8>) -> String {
    shorten(&mut text);
    let text = String::from_utf8_lossy(&text);
    let mut lines: Vec<&str> = text.trim().lines().collect();
    if lines.len() > 8 {
        lines.splice(3..lines.len() - 4, ["..."]);
    }
    lines.into_iter().map(|line| escape(line) + "\n").collect()
}
