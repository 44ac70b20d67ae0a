//! What passes between `judge` and a driver: the `main` that is put around a LeetCode class.
//!
//! As on LeetCode, the driver loads the class once and makes a new object for each call. It reads
//! one line for each case: the number of calls, and then the arguments of each call.

use crate::catalogue::signature::Signature;
use crate::data::Data;
use crate::Result;
use std::ffi::OsString;

/// A driver prints this before each result, to set it apart from the class's own output.
const RESULT_MARK: &str = "\n<<result>>";
/// A driver prints this if a call threw an exception. It then skips the case's other calls.
const THROW_MARK: &str = "\n<<threw>>";
/// A driver prints this at the end of each case.
pub const END_MARK: &str = "<<done>>";

pub const EARLY_EXIT: &str = "it exited before its method returned";

pub struct Class {
    pub signature: Signature,
    /// Builds the class without its sanitizer, and returns the binary. `None` if it has none.
    pub build_unsanitized: Option<Box<dyn Fn() -> Result<OsString> + Sync + Send>>,
}

/// The arguments of each call in `input`, in the form that a driver reads.
pub fn calls(signature: &Signature, input: &Data) -> Result<Vec<String>> {
    let refusal = |error| format!("{} does not fit LeetCode's method: {error}", input.name());
    signature.plain_cases(&mut input.reader()?).map_err(refusal)
}

/// The line that tells a driver to make `calls`.
pub fn line(calls: &[String]) -> String {
    format!("{} {}\n", calls.len(), calls.concat())
}

/// A driver's stdout, taken apart.
pub struct Printed {
    /// One result a line, written as LeetCode shows it.
    pub results: String,
    /// What the class itself printed.
    pub debugging: String,
    pub has_thrown: bool,
}

impl Printed {
    pub fn new(signature: &Signature, stdout: &[u8]) -> Self {
        let text = String::from_utf8_lossy(stdout).replace(END_MARK, "");
        let has_thrown = text.contains(THROW_MARK);
        let text = text.replace(THROW_MARK, "");
        let mut parts = text.split(RESULT_MARK);
        let mut debugging = parts.next().unwrap_or("").to_owned();
        let mut results = String::new();
        for part in parts {
            let (result, after) = part.split_once('\n').unwrap_or((part, ""));
            results += &(signature.shown_result(result.trim_end_matches('\r')) + "\n");
            debugging += after;
        }
        Printed {
            results,
            debugging,
            has_thrown,
        }
    }
}
