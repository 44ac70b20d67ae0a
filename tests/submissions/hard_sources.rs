//! The constructs on which bundlers are known to break, in a stand-in project.

use crate::common::folder::{Folder, MANIFEST};
use crate::common::*;
use crate::compiler::{answer, compile};

const LIBRARY: &str = r####"//! Library doc.
#![warn(missing_docs)]
#[macro_use]
mod macros;
/// Item doc.
pub mod a;
pub mod unreached;
mod extras;
pub use a::b::{self as renamed, Shape};
#[cfg(test)]
mod missing_file;
#[cfg(all(test, unix))]
fn only_in_tests() {}
"####;

const MACROS: &str = "macro_rules! twice {\n    ($x:expr) => { $crate::a::b::double($x) };\n}\n";

const A: &str = r####"#![allow(non_upper_case_globals)]
pub mod b;
use crate::a::b::{double, inner::*, Describe};

const width: usize = 4;
/* outer /* nested */ still a comment: } */
pub fn texts<'a>(word: &'a str) -> String {
    let marks = ['"', '\'', '{', b'\'' as char, '中'];
    let/* between words */lines = "first
        // second, indented \" /* crate::a";
    'outer: loop { break 'outer; } // a closing remark }
    let raw = r#"// }" firstmove::a"#;
    format!("{word:>width$}{marks:?}{lines}{raw}{}{}{}",
        twice!(double(ONE)), 7_u8.describe(), platform())
}

#[cfg(target_pointer_width = "16")]
fn platform() -> &'static str { "small" }
#[cfg(not(target_pointer_width = "16"))]
fn platform() -> &'static str { "large" }

pub fn never_called() {}

#[test]
fn only_in_tests_too() {}
"####;

const B: &str = r####"pub(crate) const fn double(x: u32) -> u32 { 2 * x }
pub struct Shape<T> { pub side: T }
pub static UNIT: Shape<u32> = Shape { side: 3 };
pub trait Describe { fn describe(&self) -> String; }
impl Describe for u8 { fn describe(&self) -> String { format!("<{self}>") } }
pub mod inner {
    pub const ONE: u32 = 1;
    #[cfg(test)]
    mod tests { fn only_in_tests() {} }
}
"####;

const EXTRAS: &str = "impl<T: Copy + Into<u32>> crate::Shape<T> {
    pub fn area(&self) -> u32 { self.side.into().pow(2) }
}
";

const PROBLEM: &str = r####"//! Título 标题
use firstmove::{a::{never_called as unused, texts as words}, renamed};
use std::fmt::Write;

fn main() {
    let firstmove: u32 = renamed::UNIT.area();
    let mut text = words("é");
    write!(text, " {firstmove} {}", nested::side()).unwrap();
    println!("{text}");
}

mod nested {
    pub fn side() -> u32 { firstmove::Shape { side: 5 }.side }
}

pub fn spare() { unused() }
"####;

const PRINTED: &str = r####"   é['"', '\'', '{', '\'', '中']first
        // second, indented " /* crate::a// }" firstmove::a4<7>large 9 5
"####;

fn project(line_end: &str) -> Folder {
    let folder = Folder::with(&[MANIFEST]);
    for (name, source) in [
        ("src/lib.rs", LIBRARY),
        ("src/macros.rs", MACROS),
        ("src/a.rs", A),
        ("src/a/b.rs", B),
        ("src/extras/mod.rs", EXTRAS),
        (
            "src/unreached.rs",
            "pub fn texts() { let _ = env!(\"HOME\"); }",
        ),
        ("src/bin/hard.rs", PROBLEM),
        ("src/io/export/line_by_line.rs", ""),
    ] {
        folder.write(name, source.replace('\n', line_end));
    }
    folder
}

#[test]
fn hard_constructs_keep_their_meaning() {
    let folder = project("\n");
    let bundle = judge(&["bundle", "hard", "--root", folder.text()]).success();
    for unwanted in [
        "only_in_tests",
        "cfg(test)",
        "unreached",
        "never_called",
        " doc.",
        folder.text(),
    ] {
        assert!(!bundle.contains(unwanted), "{unwanted:?} in:\n{bundle}");
    }
    assert!(
        bundle.starts_with("//! Título 标题\n") && bundle.contains("\"small\""),
        "{bundle}"
    );
    compile("hard", &bundle, "2021", |program| {
        assert_eq!(answer(program, ""), PRINTED)
    });
    assert_eq!(
        judge(&["bundle", "hard", "--root", project("\r\n").text()]).success(),
        bundle
    );
}

#[test]
fn what_cannot_be_bundled_stops_it_with_file_and_line() {
    for (file, source, message) in [
        (
            "src/bin/hard.rs",
            "fn main() {\n    include!(\"x.rs\");\n}",
            "hard.rs:2: cannot bundle `include!`",
        ),
        (
            "src/bin/hard.rs",
            "fn main() {\n\n    \"open\n}",
            "hard.rs:3: cannot bundle a comment or literal",
        ),
        (
            "src/bin/hard.rs",
            "\nfn main() {",
            "hard.rs:2: cannot bundle an item that never ends",
        ),
        (
            "src/bin/hard.rs",
            "extern crate firstmove;",
            "hard.rs:1: cannot bundle `extern crate`",
        ),
        ("src/bin/hard.rs", "", "hard has no main function"),
        (
            "src/a.rs",
            "\n\nmod gone;",
            "a.rs:3: cannot bundle a module whose file is missing",
        ),
        (
            "src/a.rs",
            "#[path = \"x.rs\"]\nmod b;",
            "a.rs:1: cannot bundle #[path",
        ),
        (
            "src/lib.rs",
            "#![no_std]",
            "lib.rs:1: cannot bundle #![no_std]",
        ),
    ] {
        let folder = project("\n");
        folder.write(file, source);
        let run = judge(&["bundle", "hard", "--root", folder.text()]);
        assert!(
            run.status == Some(2) && run.stdout.is_empty() && run.stderr.contains(message),
            "{message}: {run:?}"
        );
    }
}

#[test]
fn hard_constructs_keep_their_meaning_in_an_export() {
    let folder = project("\n");
    let file = folder.join("src/bin/hard.rs");
    let export = judge(&["export", file.to_str().unwrap(), "--root", folder.text()]).success();
    for unwanted in ["only_in_tests", "unreached", "never_called"] {
        assert!(!export.contains(unwanted), "{unwanted:?} in:\n{export}");
    }
    compile("hard", &export, "2021", |program| {
        assert_eq!(answer(program, ""), PRINTED)
    });
}
