//! Finds out whether a LeetCode class fails only because of state left over from earlier calls.

use super::answer::without_editors_marks;
use super::Submission;
use crate::data::Data;
use crate::process::{class, Resident};
use crate::Result;

pub const STATIC_STATE_HINT: &str =
    "hint: it passes alone, and fails only after other cases. LeetCode loads a class once for all \
     its cases, so static state outlives a case: reset each static, global or class variable, and \
     each cache, at the start of the method.\n";

impl Submission<'_> {
    /// Repeats the first call that a class got wrong in `output`, in a new process. Returns whether
    /// its result is now right. `follows_others` says that the class had run earlier cases.
    pub(super) fn passes_alone(
        &self,
        input: &Data,
        answer: &Data,
        output: &[u8],
        follows_others: bool,
    ) -> Result<bool> {
        let program = &self.built.program;
        let Some(class) = &program.class else {
            return Ok(false);
        };
        let comparison = self.comparison();
        let agree = |expected: &str, found: &str| {
            let difference = comparison.difference(expected.as_bytes(), found.as_bytes());
            difference.is_none()
        };
        let answer = String::from_utf8_lossy(&without_editors_marks(&answer.bytes()?)).into_owned();
        let expected = Vec::from_iter(answer.split_whitespace());
        let output = String::from_utf8_lossy(output);
        let pairs = expected.iter().zip(output.lines());
        let right_calls = pairs
            .take_while(|(expected, found)| agree(expected, found))
            .count();

        let calls = class::calls(&class.signature, input)?;
        let index = right_calls.min(calls.len() - 1);
        if index == 0 && !follows_others {
            return Ok(false);
        }
        let run = Resident::default().call(program, class, &calls[index..=index], self.limits)?;
        let result = String::from_utf8_lossy(&run.stdout);
        let is_right = expected
            .get(index)
            .is_some_and(|expected| agree(expected, &result));
        Ok(is_right && !run.has_failed())
    }
}
