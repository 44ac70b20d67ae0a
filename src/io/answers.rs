//! The output that has not been written to stdout yet. The reader and the writer share it.
//!
//! Sometimes only the text after a case shows that the case was misread. Take a count and a list,
//! `2 / 1 1 5`, where `/` is a line break. The program answers for `1 1` before the reader finds
//! the extra `5`, and that answer is probably not what the user wanted. So the reader can hold the
//! last answer back, or withdraw it, while earlier answers are still printed.

use std::cell::{Cell, RefCell};

#[derive(Default)]
pub struct Answers {
    pub text: RefCell<Vec<u8>>,
    /// Where in `text` the answer of the last case starts.
    last: Cell<usize>,
    /// Whether the last answer must not be written yet, because more text follows its case on the
    /// same line. That text may be a further case, or it may show a mistake.
    pub last_is_held: Cell<bool>,
}

impl Answers {
    /// Starts a new answer: what the program writes from now on is for the case just read.
    #[inline]
    pub fn begin_next(&self) {
        self.last.set(self.text.borrow().len());
    }

    /// Treats the last line of output as the last answer. This is the best guess when the program
    /// has not shown where its last case ends.
    pub fn begin_at_last_line(&self) {
        let text = self.text.borrow();
        let before = &text[..text.len().saturating_sub(1)];
        let line_end = before.iter().rposition(|&byte| byte == b'\n');
        self.last.set(line_end.map_or(0, |end| end + 1));
    }

    /// Deletes the last answer, because its case has turned out to be misread.
    pub fn withdraw_last(&self) {
        self.text.borrow_mut().truncate(self.last.get());
    }

    /// Gives all the text to `sink`, except for the last answer if that answer is held back.
    pub fn flush(&self, sink: &dyn Fn(&[u8])) {
        let mut text = self.text.borrow_mut();
        let ready = match self.last_is_held.get() {
            true => self.last.get(),
            false => text.len(),
        };
        if ready > 0 {
            sink(&text[..ready]);
            text.drain(..ready);
            self.last.set(0);
        }
    }
}
