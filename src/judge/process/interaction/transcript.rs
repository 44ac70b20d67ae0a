//! The first and the last lines that a program and its opponent said to each other.

use crate::terminal::escape;
use std::collections::VecDeque;

pub const JUDGE: &str = "judge:";
pub const PROGRAM: &str = "you:";

const FIRST_LINES: usize = 6;
const LAST_LINES: usize = 14;
const LINE_BYTES: usize = 200;

#[derive(Default)]
pub struct Transcript {
    /// The speaker and the text of each line that is kept.
    lines: VecDeque<(&'static str, Vec<u8>)>,
    /// The speaker of the last line, if that line has not ended yet.
    speaking: Option<&'static str>,
    /// How many lines were dropped between the first and the last ones.
    dropped: usize,
    /// How many times the speaker has changed, counting the first speaker as one change.
    pub turns: usize,
}

impl Transcript {
    /// Records what `speaker` said. `bytes` need not start or end at a line break.
    pub fn add(&mut self, speaker: &'static str, bytes: &[u8]) {
        for piece in bytes.split_inclusive(|&byte| byte == b'\n') {
            if self.speaking != Some(speaker) {
                let last_speaker = self.lines.back().map(|line| line.0);
                self.turns += usize::from(last_speaker != Some(speaker));
                self.lines.push_back((speaker, Vec::new()));
            }
            self.speaking = (!piece.ends_with(b"\n")).then_some(speaker);
            if let Some((_, line)) = self.lines.back_mut() {
                line.extend(piece.iter().take(LINE_BYTES - line.len()));
            }
            if self.lines.len() > FIRST_LINES + LAST_LINES {
                self.lines.remove(FIRST_LINES);
                self.dropped += 1;
            }
        }
    }

    /// The transcript as text that is safe to show on a terminal.
    pub fn show(&self) -> String {
        let mut text = String::new();
        for (index, (speaker, line)) in self.lines.iter().enumerate() {
            if index == FIRST_LINES && self.dropped > 0 {
                text += &format!("({} more lines)\n", self.dropped);
            }
            let dots = if line.len() == LINE_BYTES { "..." } else { "" };
            let line = escape(String::from_utf8_lossy(line).trim_end());
            text += &format!("{speaker:6} {line}{dots}\n");
        }
        text
    }
}
