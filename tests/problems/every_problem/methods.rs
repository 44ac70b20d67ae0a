//! The methods that a problem declares are the ones that its binary and the README have.

use crate::common::{example, link, root};
use crate::harness::*;
use std::fs;

#[test]
fn a_binary_accepts_its_declared_methods_and_has_no_undeclared_fast_one() {
    for Problem { name, definition } in Problem::all() {
        let status = |method: &str| run(&format!("{name} --method {method}"), example(name)).status;
        for method in definition.methods {
            assert_eq!(status(method), Some(0), "{name} refuses {method}");
        }
        if !definition.methods.contains(&"fast") {
            assert_eq!(status("fast"), Some(2), "{name} must declare its methods");
        }
    }
}

#[test]
fn each_row_of_the_course_cites_its_problem_and_marks_a_fast_method() {
    let readme = fs::read_to_string(root().join("README.md")).unwrap();
    for Problem { name, definition } in Problem::all() {
        let start = format!("| [`{name}`](src/bin/{name}.rs)");
        let row = readme.lines().find(|line| line.starts_with(&start));
        let row = row.unwrap_or_else(|| panic!("README.md has no row for {name}"));
        if let Some(link) = link(name) {
            assert!(row.contains(&link), "{row}");
        }
        let has_fast = definition.methods.contains(&"fast");
        assert_eq!(row.contains('⚡'), has_fast, "{row}");
    }
}
