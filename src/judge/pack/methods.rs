//! Chooses which of a problem's methods is packed. A problem's file follows this convention:
//!
//! - If its judge gives it stdin, the plain method is `fn solve`, and the fast one `fn solve_fast`.
//! - For LeetCode, each method is a function `by_NAME`, and all take the same arguments.
//!   `impl Solution` calls the plain one, and the last in the file is the fast one.

use super::tree::{Id, Role, Tree, PROGRAM};
use crate::suggest::choose;
use crate::Result;

/// The function at which a packed program starts.
pub struct Entry {
    pub function: Id,
    /// Whether `function` runs the method named `plain`, which the problem's header explains.
    pub is_plain: bool,
}

/// Finds the function that runs `method`. `declared` is the problem's `Definition::methods`.
/// Every problem has the methods `plain` and `fast`. If it declares none, the two are the same.
pub fn select(tree: &mut Tree, method: &str, declared: &[&str]) -> Result<Entry> {
    let mut choices = vec!["plain", "fast"];
    for name in declared {
        if !choices.contains(name) {
            choices.push(name);
        }
    }
    choose("method", method, &choices)?;
    let is_plain = method == "plain" || declared.is_empty();

    match tree.leetcode_method() {
        Some(function) if is_plain => Ok(Entry { function, is_plain }),
        Some(function) => redirect(tree, function, method),
        None => {
            let name = if is_plain { "solve" } else { "solve_fast" };
            let function = tree.child(PROGRAM, Role::Named, name);
            let function = function.ok_or(format!("the problem's file has no `fn {name}`"))?;
            Ok(Entry { function, is_plain })
        }
    }
}

/// Makes `function`, the method of `impl Solution`, call the `by_NAME` that `method` stands for.
fn redirect(tree: &mut Tree, function: Id, method: &str) -> Result<Entry> {
    let mut names: Vec<String> = Vec::new();
    for &id in &tree[PROGRAM].children {
        if tree[id].name.starts_with("by_") {
            names.push(tree[id].name.clone());
        }
    }
    let wanted = match method {
        "fast" => names.last(),
        _ => names.iter().find(|name| name["by_".len()..] == *method),
    };
    let wanted = wanted.ok_or(format!(
        "the problem's file has no `fn by_NAME` for {method}"
    ))?;

    // `method` might be another name for the method `plain`, as `memo` is in `can_i_win`.
    let mut is_plain = true;
    for token in &mut tree[function].tokens {
        if names.contains(&token.text) && token.text != *wanted {
            token.text.clone_from(wanted);
            is_plain = false;
        }
    }
    Ok(Entry { function, is_plain })
}
