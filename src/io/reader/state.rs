//! The [`Reader`] type, and its checks at the end of a case and at the end of the input.

use super::cases::Uncounted;
use super::layout::Layout;
use crate::io::answers::Answers;
use crate::io::error::{Error, Result};
use crate::io::scanner::{Lexer, Source};
use std::io::{Cursor, ErrorKind, Read};
use std::rc::Rc;

/// Each way to open a list, and what closes it.
const BRACKETS: [(&str, &str); 4] = [("[", "]"), ("(", ")"), ("{", "}"), ("\"[", "]\"")];

/// The input of a problem.
///
/// Each method takes `what`, which is what an error message calls the value, such as `"the total"`.
///
/// ```
/// let mut input = firstmove::io::Reader::from_bytes(b"7, 1e2".to_vec());
/// assert_eq!(input.number("a pile", 0..=9), Ok(7));
/// assert_eq!(
///     input.number("a pile", 0..=9).unwrap_err().to_string(),
///     r#"line 1, column 4: expected a pile from 0 to 9, found "1e2""#
/// );
/// ```
pub struct Reader {
    pub(super) lexer: Lexer,
    pub(super) layout: Layout,
    pub(in crate::io) answers: Rc<Answers>,
    /// How many times `next_case` has been called. It stays 0 if the input says how many cases it
    /// has, because the program then never calls `next_case`.
    pub(super) cases_begun: u64,
    /// Is set once the program turns out to read cases until the input ends.
    pub(super) uncounted: Option<Uncounted>,
    /// Skips text such as `Output: false` between the cases of a pasted LeetCode example. It is set
    /// once the program reads an argument that has a name.
    pub(super) between_cases: Option<fn(&mut Lexer)>,
    /// The bracket that must close the current case, if the case began with an opening bracket.
    pub(super) case_closer: Option<&'static str>,
    /// The line where an earlier case ended, noted only if that case shared a line with other text.
    pub(super) last_case_line: Option<usize>,
    /// Whether the input comes from a person at a terminal or from an interactive judge. Both wait
    /// for the answer, so the reader must not wait for them to close the input.
    pub(in crate::io) is_interactive: bool,
}

impl Reader {
    pub(in crate::io) fn new(source: Source) -> Self {
        Reader {
            lexer: Lexer::new(source),
            layout: Layout::new(),
            answers: Rc::default(),
            cases_begun: 0,
            uncounted: None,
            between_cases: None,
            case_closer: None,
            last_case_line: None,
            is_interactive: false,
        }
    }

    /// A reader of text that is already in memory.
    pub fn from_bytes(text: Vec<u8>) -> Self {
        Reader::from_stream(Cursor::new(text))
    }

    /// A reader of a file or another stream, in constant memory. A failed read does not look like
    /// the end of the input: [`Self::next_case`] stays true, and reading a value gives the error.
    pub fn from_stream(mut stream: impl Read + 'static) -> Self {
        let failure = Rc::new(std::cell::OnceCell::new());
        let noted = failure.clone();
        let mut reader = Reader::new(Box::new(move |buffer| loop {
            match stream.read(buffer) {
                Ok(length) => return length,
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Err(error) => {
                    noted.get_or_init(|| Error(format!("cannot read the input: {error}")));
                    return 0;
                }
            }
        }));
        reader.lexer.failure = failure;
        reader
    }

    /// Call this first in an interactive problem, where the judge replies to the program's output.
    /// [`Self::next_case`] then says whether the judge has sent more, and the program ends without
    /// waiting for the input to close.
    pub fn set_interactive(&mut self) {
        self.is_interactive = true;
        self.cases_begun = 1;
        self.expect_uncounted_cases();
    }

    /// Call this after reading each case, and before writing its answer.
    ///
    /// A case that spans several lines must not share them with another case. If cases have three
    /// numbers, the lines `2,0` and `1,8,9` are refused: a number is probably missing, and every
    /// later case would be misread.
    ///
    /// If text follows a case on its line, the answer is held back until that text proves to be a
    /// case too. A case that starts with [`Self::next_case`] is also allowed to be in brackets.
    #[inline(always)]
    pub fn end_case(&mut self) -> Result {
        if self.cases_begun == 0 {
            self.end_counted_case()?;
        }
        let is_plain = self.case_closer.is_none() && !self.answers.last_is_held.get();
        if is_plain && self.lexer.ends_line() {
            return Ok(());
        }
        self.end_case_slowly()
    }

    /// Refuses any text that is left. [`run`](crate::io::run()) calls this after the last case.
    pub fn end_input(&mut self) -> Result {
        // The start of the last answer is already marked if the answer follows a list or is held
        // back. Otherwise, take the last line of output as the last answer.
        let follows_a_list = self.layout.was_list && self.layout.last_number == 0;
        if !self.answers.last_is_held.get() && !follows_a_list {
            self.answers.begin_at_last_line();
        }

        // Text left on the last case's line, as in `2 / 1 1 5`, cancels that case's answer. Looking
        // for such text may read more input, which flushes the output, so hold the answer first.
        let held = self.answers.last_is_held.get() || self.cases_begun == 0;
        self.answers.last_is_held.set(held);
        let ends_line = self.lexer.at_line_end();
        self.answers.last_is_held.set(held && !ends_line);
        if (ends_line && self.is_interactive) || !self.has_more() {
            self.answers.last_is_held.set(false);
            return Ok(());
        }
        // If a read has failed, report that instead of text that is left over.
        self.lexer.token_start("the end of the input")?;
        let advice = "if it belongs to the input, correct the count before it; if not, delete it";
        Err(self.lexer.unexpected("the end of the input").advise(advice))
    }

    /// Refuses what was just read because it breaks a rule that is not a range, such as "the edges
    /// form a tree". The message is "expected `wanted`, found `found`", after the line and column.
    pub fn refuse<T>(&mut self, wanted: &str, found: &str) -> Result<T> {
        Err(self.lexer.place().expected(wanted, found))
    }

    #[inline(always)]
    fn end_counted_case(&mut self) -> Result {
        if self.layout.in_case {
            self.end_list()?;
            (self.layout.in_case, self.layout.was_list) = (false, false);
        }
        // If this case ended with a list, so will the next case, and `numbers` checks the lines of
        // a list. Otherwise, start checking the next case's lines after its first number.
        self.layout.numbers_to_case = u8::from(!self.layout.was_list);
        Ok(())
    }

    /// The slow path of `end_case`, for a case that is in brackets or shares a line with other
    /// text.
    #[cold]
    fn end_case_slowly(&mut self) -> Result {
        let is_ready = match self.uncounted {
            Some(cases) => (cases.end)(self)?,
            None => self.lexer.ends_line(),
        };
        self.answers.begin_next();
        self.answers.last_is_held.set(!is_ready);
        Ok(())
    }

    /// Skips an opening bracket, if one is next, and gives the bracket that closes it.
    pub(super) fn open_bracket(&mut self) -> Option<&'static str> {
        let mut pairs = BRACKETS.iter();
        let (_, closer) = pairs.find(|(opener, _)| self.lexer.accept(opener))?;
        Some(closer)
    }

    pub(super) fn require(&mut self, mark: &str) -> Result {
        if self.lexer.accept(mark) {
            return Ok(());
        }
        Err(self.lexer.unexpected(&format!("{mark:?}")))
    }

    pub(super) fn has_more(&mut self) -> bool {
        if let Some(skip_prose) = self.between_cases {
            skip_prose(&mut self.lexer);
        }
        self.lexer.peek().is_some() || self.lexer.failure.get().is_some()
    }
}
