//! Known reasons why a program fails here though its online judge might accept it, with advice.

use super::{Built, Language};
use crate::catalogue::{Problem, Site};
use Symptom::{CompileError, MissingOutput, OtherFailure, WrongOutput};

/// How a program failed.
#[derive(Clone, Copy, PartialEq)]
pub enum Symptom {
    CompileError,
    /// Its output differs from the answer.
    WrongOutput,
    /// Its output ended before the answer did.
    MissingOutput,
    /// It crashed, exceeded a limit, or was rejected by a checker.
    OtherFailure,
}

/// A hint is given if all its conditions hold. An empty list sets no condition.
struct Hint {
    symptoms: &'static [Symptom],
    languages: &'static [&'static str],
    /// The compiler's messages or the program's stderr contain one of these.
    said: &'static [&'static str],
    /// The code contains one of these.
    code: &'static [&'static str],
    /// The code contains all of these.
    also: &'static [&'static str],
    /// The code contains none of these.
    unless: &'static [&'static str],
    text: &'static str,
}

const ANY: Hint = Hint {
    symptoms: &[],
    languages: &[],
    said: &[],
    code: &[],
    also: &[],
    unless: &[],
    text: "",
};

const IN_A_RUN: &[Symptom] = &[WrongOutput, MissingOutput, OtherFailure];

const OWN_FILES: Hint = Hint {
    code: &[
        "input.txt",
        "output.txt",
        "INPUT.TXT",
        "OUTPUT.TXT",
        "in.txt",
        "out.txt",
        ".in\"",
        ".in'",
        ".inp\"",
        ".out\"",
        ".out'",
    ],
    text: "it opens its input or output file itself. Use stdin and stdout, or open files only \
           where ONLINE_JUDGE is not defined",
    ..ANY
};

const PYTHON_2: Hint = Hint {
    text: "this is Python 2, and judge runs Python 3. Write range, input(), print(...), and // \
           for whole numbers",
    ..ANY
};

/// What GCC and clang say about an undeclared name.
const UNDECLARED: &[&str] = &[
    "was not declared",
    "is not a member of",
    "undeclared identifier",
    "no member named",
    "no template named",
];

const NO_METHOD: Hint = Hint {
    text: "it is no whole program, and has no method of the name that LeetCode gives. Check that \
           name, and the problem",
    ..ANY
};

/// The first hint that fits is given.
const HINTS: &[Hint] = &[
    Hint {
        said: &[
            "illegal character",
            "extended character",
            "stray ",
            "invalid character",
            "non-printable character",
            "unknown start of token",
            "unexpected character",
            "Invalid or unexpected token",
        ],
        code: &[
            "\u{A0}", "\u{2002}", "\u{2003}", "\u{2009}", "\u{200B}", "\u{202F}", "\u{3000}",
        ],
        text: "it has no-break or other special spaces, as code copied from a web page does. \
               Replace them with plain spaces",
        ..ANY
    },
    Hint {
        symptoms: &[CompileError],
        languages: &["C"],
        code: &["return"],
        unless: &["main"],
        text: "LeetCode's C form, a bare function, is not taken. Add a main that reads stdin, or \
               write it as a C++ class",
        ..ANY
    },
    Hint {
        said: &[
            "reference to `main'",
            "`main` function not found",
            "expected 'package'",
        ],
        ..NO_METHOD
    },
    Hint {
        symptoms: &[MissingOutput],
        code: &["def ", "function", "=>"],
        unless: &["print", "write", "log", "put", "main"],
        ..NO_METHOD
    },
    Hint {
        said: &["_int64", "__int32"],
        code: &["_int64", "__int32"],
        text: "__int64 exists only in compilers for Windows, such as those of HDU and POJ. Write \
               long long and %lld, which work there too",
        ..ANY
    },
    Hint {
        said: &["iostream.h", "fstream.h", "iomanip.h"],
        text:
            "only compilers from before C++98 have this header. Leave out the .h, and add `using \
               namespace std;`",
        ..ANY
    },
    Hint {
        said: &["must return"],
        code: &["void main"],
        text: "only Microsoft's compiler, as at HDU and POJ, takes `void main`. Write `int main`",
        ..ANY
    },
    Hint {
        said: &["must return"],
        code: &["define int "],
        text: "`#define int long long` breaks `int main`, and the one that calls a class. Write \
               `signed main`; above a class, remove the #define",
        ..ANY
    },
    Hint {
        said: &["error: atcoder/", "error: 'atcoder/"],
        text: "AtCoder supplies its own library, which this machine lacks. Get ac-library and set \
               CXXFLAGS=\"-I its/folder\", or remove the #include",
        ..ANY
    },
    Hint {
        said: &[
            "fatal error: ext/",
            "error: 'ext/",
            "bits/extc++.h",
            "_Find_first",
            "_Find_next",
        ],
        text: "this needs GCC's own library. Install GCC, and set CXX to its g++",
        ..ANY
    },
    Hint {
        symptoms: &[CompileError],
        code: &[
            "(this auto",
            "( this auto",
            "<print>",
            "<format>",
            "std::format",
            "ranges::to<",
            "ranges::fold_",
            "<flat_",
            "<generator>",
            "views::enumerate",
        ],
        text: "it uses a part of C++20 or C++23 that needs a newer compiler. Set CXX to one, such \
               as g++-14 or clang++-19",
        ..ANY
    },
    Hint {
        said: UNDECLARED,
        code: &[
            "scanf_s", "printf_s", "gets_s", "itoa(", "i64toa(", "stricmp(", "strrev(", "strlwr(",
            "strupr(", "__max(", "__min(",
        ],
        text: "it calls a function that only compilers for Windows have, such as those of HDU and \
               POJ. Use the standard one, as scanf for scanf_s",
        ..ANY
    },
    Hint {
        said: UNDECLARED,
        code: &["#include", "# include"],
        unless: &["bits/stdc++.h"],
        text: "if that name is the standard library's, #include its header, as <cstring> for \
               memset. Old compilers, such as those of HDU and POJ, got it through other headers",
        ..ANY
    },
    Hint {
        said: &["No such file or directory\n", "file not found"],
        code: &["#include", "# include"],
        text: "it includes a library that this machine lacks, though its judge may supply it. \
               Install it and set CXXFLAGS=\"-I its/folder\", or remove the #include",
        ..ANY
    },
    Hint {
        said: &[
            "can't find crate",
            "missing crate",
            "missing a crate",
            "unlinked crate",
            "undeclared crate",
            "a missing `extern crate",
        ],
        text: "it uses a crate, such as proconio, that its judge may supply. Make the file a \
               binary of a Cargo package that depends on the crate",
        ..ANY
    },
    Hint {
        said: &["No module named", "name 'Sorted"],
        text: "it uses a library that this machine lacks, though its judge may supply it, as with \
               numpy or sortedcontainers. Install it with pip, or set PYTHON",
        ..ANY
    },
    Hint {
        said: &[
            "Cannot find module",
            "requireStack",
            " _ is not defined",
            "Queue is not defined",
            "Deque is not defined",
            "Heap is not defined",
            "Stack is not defined",
            "Set is not defined",
            "LinkedList is not defined",
            "Tree is not defined",
            "Trie is not defined",
            "Graph is not defined",
        ],
        text: "it uses a library that this machine lacks, though its judge may supply it, as \
               LeetCode does lodash and datastructures-js. Install it beside the file with npm, \
               and require it",
        ..ANY
    },
    Hint {
        said: &["readline is not defined", "print is not defined"],
        text: "readline and print belong to the V8 shell, and judge runs Node. Use \
               require('fs').readFileSync(0) and console.log",
        ..ANY
    },
    Hint {
        said: &[
            "no required module provides",
            "is not in std",
            "error: package ",
        ],
        text: "it imports a package that this machine lacks, though its judge may supply it. \
               Remove the import, or build it yourself and give --command",
        ..ANY
    },
    Hint {
        said: &[
            "name 'xrange'",
            "name 'raw_input'",
            "name 'long'",
            "name 'unicode'",
            "name 'cmp'",
            "Missing parentheses in call",
            "'maxint'",
            "'has_key'",
            "'iteritems'",
            "'itervalues'",
            "'map' object is not subscriptable",
            "type 'map' has no len",
        ],
        ..PYTHON_2
    },
    // LeetCode's Python 2 template starts with `class Solution(object)`. There, `/` rounds down.
    Hint {
        symptoms: &[WrongOutput, MissingOutput],
        also: &["class Solution(object)", "/"],
        unless: &["//"],
        ..PYTHON_2
    },
    Hint {
        said: &["'float' object cannot be interpreted", "not float"],
        code: &["class Solution(object)"],
        ..PYTHON_2
    },
    #[cfg(not(windows))]
    Hint {
        symptoms: IN_A_RUN,
        code: &["%I64"],
        unless: &["WIN32", "_WIN64"],
        text: "%I64d is a 64-bit number only on Windows. Write %lld, which works there too",
        ..ANY
    },
    // Code that opens its files only under a condition has most likely failed for another reason.
    // So it gets the `OWN_FILES` hint only if its output ended early, or a file was not found.
    Hint {
        symptoms: IN_A_RUN,
        unless: &["#if", "ONLINE_JUDGE", "exists", "isfile"],
        ..OWN_FILES
    },
    Hint {
        symptoms: &[MissingOutput],
        unless: &["ONLINE_JUDGE"],
        ..OWN_FILES
    },
    Hint {
        said: &["FileNotFound"],
        unless: &["ONLINE_JUDGE"],
        ..OWN_FILES
    },
];

/// The line to add to the report of a failure, or nothing if no cause is known. `said` is the
/// compiler's messages, or the program's stderr.
pub fn find(code: &str, language: Option<&Language>, symptom: Symptom, said: &str) -> String {
    let language = language.map_or("", |language| language.name);
    let has_any = |text: &str, marks: &[&str]| marks.iter().any(|mark| text.contains(mark));
    let fits = |hint: &&Hint| {
        (hint.symptoms.is_empty() || hint.symptoms.contains(&symptom))
            && (hint.languages.is_empty() || hint.languages.contains(&language))
            && (hint.said.is_empty() || has_any(said, hint.said))
            && (hint.code.is_empty() || has_any(code, hint.code))
            && hint.also.iter().all(|mark| code.contains(mark))
            && !has_any(code, hint.unless)
    };
    let hint = HINTS.iter().find(fits);
    hint.map_or(String::new(), |hint| format!("hint: {}.\n", hint.text))
}

/// The line to add when a program is too slow. It is empty unless PyPy could help.
pub fn for_slow_python(built: &Built, problem: Option<&Problem>) -> String {
    let site = Site::of(problem);
    let is_python = (built.language).is_some_and(|language| language.name == "Python");
    let is_pypy = built
        .program
        .executable()
        .to_string_lossy()
        .contains("pypy");
    if !is_python || is_pypy || !site.has_pypy {
        return String::new();
    }
    format!(
        "hint: {} offers PyPy, which is often several times as fast. To test with it, set \
         PYTHON=pypy3.\n",
        site.name
    )
}
