//! Buffered output.

use super::answers::Answers;
use super::printable::Printable;
use std::rc::Rc;

const CAPACITY: usize = 1 << 16;

/// Where flushed text goes: to stdout, or in a test to memory.
type Sink = Rc<dyn Fn(&[u8])>;

/// The output of a problem. It is flushed before each wait for input, and at the end.
pub struct Writer {
    pub(super) answers: Rc<Answers>,
    sink: Sink,
}

impl Writer {
    pub(super) fn new(sink: impl Fn(&[u8]) + 'static) -> Self {
        Writer {
            answers: Rc::default(),
            sink: Rc::new(sink),
        }
    }

    /// A second `Writer` for the same buffer, so that the reader can flush before it reads more.
    pub(super) fn share(&self) -> Self {
        Writer {
            answers: self.answers.clone(),
            sink: self.sink.clone(),
        }
    }

    /// Writes `item`.
    #[inline]
    pub fn put(&mut self, item: impl Printable) -> &mut Self {
        self.append(|buffer| item.print(buffer));
        self
    }

    /// Writes `item` and ends the line.
    #[inline]
    pub fn line(&mut self, item: impl Printable) {
        self.append(|buffer| {
            item.print(buffer);
            buffer.push(b'\n');
        });
    }

    /// Writes a line of `items`, with a space between them.
    pub fn row_of(&mut self, items: impl IntoIterator<Item = impl Printable>) {
        for (index, item) in items.into_iter().enumerate() {
            if index > 0 {
                self.put(" ");
            }
            self.put(item);
        }
        self.put("\n");
    }

    pub(super) fn flush(&self) {
        self.answers.flush(&*self.sink);
    }

    #[inline(always)]
    fn append(&mut self, print: impl FnOnce(&mut Vec<u8>)) {
        let mut buffer = self.answers.text.borrow_mut();
        print(&mut buffer);
        if buffer.len() >= CAPACITY {
            drop(buffer);
            self.flush();
        }
    }
}
