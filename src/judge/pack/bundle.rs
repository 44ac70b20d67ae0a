//! The whole binary in one file, with the library as a module.

use super::parse::Crate;
use super::tokens::find_outside_brackets;
use super::tree::PROGRAM;
use super::{methods, nest, reach};
use crate::Result;

/// What a bundle prints for `--help`. A binary takes that text from its own source file, but a
/// bundle has no such file to include.
const HELP: &str = "//! The comment at the top of the source describes this program.";

pub fn whole_program(program: Crate, library: Crate) -> Result<String> {
    let mut tree = program.with(library, HELP)?;
    let main = program.main(&tree)?;
    reach::mark(&mut tree, main)?;
    Ok(nest::file(&tree, &tree[PROGRAM].docs))
}

/// Bundles `impl Solution` so that it runs the problem's method `fast`. `declared` is the problem's
/// `Definition::methods`.
///
/// LeetCode pastes a submission among its own code, where names could clash. So only
/// `impl Solution` and the library's module are at the top level, and the other items that the
/// method needs move into its body.
pub fn for_leetcode(program: Crate, library: Crate, declared: &[&str]) -> Result<String> {
    let mut tree = program.with(library, HELP)?;
    if tree.leetcode_method().is_none() {
        let name = program.name();
        let reason = "it has no `impl Solution` of one method; leave out --leetcode";
        return Err(format!("{name} is not a LeetCode problem: {reason}"));
    }
    let method = methods::select(&mut tree, "fast", declared)?.function;
    reach::mark(&mut tree, method)?;
    let mut helpers = tree[PROGRAM].children.clone();
    helpers.retain(|&id| tree[id].kept && tree[id].name != "Solution");
    tree[PROGRAM].children = helpers;

    // Split the method after its opening brace, and put the helpers there.
    let method = &tree[method].tokens;
    let cut = find_outside_brackets(method, 0, &["{"]).map_or(0, |brace| brace + 1);
    let signature = nest::tokens(&method[..cut], PROGRAM, 0);
    let body = nest::tokens(&method[cut..], PROGRAM, 0);
    let helpers = nest::children(&tree, PROGRAM, 2);
    let gap = if helpers.is_empty() { "" } else { "\n" };
    let method = format!("impl Solution {{{signature}{helpers}{gap}{body}\n}}");
    let header = tree[PROGRAM].docs.replace("//!", "//");
    Ok(format!("{header}\n\n{method}\n{}", nest::library(&tree)))
}
