//! Finds what a path such as `games::nim::Move` leads to, through modules and imports.

use super::tokens::is_word;
use super::tree::{Id, Role, Tree, LIBRARY};

/// A path in some code: `nim::Move` has the names `nim` and `Move`.
pub struct Path<'a> {
    /// The index of the path's first name among the code's tokens.
    pub start: usize,
    pub names: Vec<&'a str>,
}

/// Every path in `code`. A single name counts as a path, unless it follows a dot.
pub fn paths<'a>(code: &[&'a str]) -> Vec<Path<'a>> {
    let mut paths: Vec<Path> = Vec::new();
    for (start, &name) in code.iter().enumerate() {
        if !name.starts_with(is_word) || name.ends_with(['"', '#']) {
            continue;
        }
        match (&code[..start], paths.last_mut()) {
            ([.., "::"], Some(path)) if path.start + 2 * path.names.len() == start => {
                path.names.push(name);
            }
            ([.., "." | "::"], _) => {}
            _ => {
                let names = vec![name];
                paths.push(Path { start, names });
            }
        }
    }
    paths
}

/// The result of following a path.
#[derive(Default)]
pub struct Route {
    /// The item that the path leads to. There are several if `#[cfg]` chooses between them.
    pub targets: Vec<Id>,
    /// How many of the path's names were found: 2 for `nim::Move::new`, whose `new` is a member of
    /// the type, and 0 for a path into `std`.
    pub length: usize,
    /// Every module, import and item on the way.
    pub passed: Vec<Id>,
}

/// Follows a path that is written in `module`.
pub fn follow(tree: &Tree, module: Id, names: &[impl AsRef<str>]) -> Route {
    follow_avoiding(tree, module, names, &[])
}

/// Follows a path as `follow` does, but skips the imports in `open`. Those imports are already
/// being followed, so following them again would loop for ever.
fn follow_avoiding(tree: &Tree, module: Id, names: &[impl AsRef<str>], open: &[Id]) -> Route {
    let mut route = Route::default();
    let mut modules = vec![module];
    for name in names {
        let name = name.as_ref();
        let mut found = Vec::new();
        for &module in &modules {
            // A module and a function may have the same name. Before `::`, the module is meant.
            match tree.child(module, Role::Module, name) {
                Some(inner) if route.length + 1 < names.len() => found.push(inner),
                _ => found.extend(look_up(tree, module, name, open, &mut route.passed)),
            }
        }
        if found.is_empty() {
            break;
        }
        route.length += 1;
        modules.clone_from(&found);
        modules.retain(|&id| tree[id].role == Role::Module);
        route.passed.extend(&found);
        route.targets = found;
    }
    route
}

/// Returns the items that `name` means in `module`. Adds each import on the way to `passed`.
fn look_up(tree: &Tree, module: Id, name: &str, open: &[Id], passed: &mut Vec<Id>) -> Vec<Id> {
    match name {
        "self" => return vec![module],
        "super" => return tree[module].parent.into_iter().collect(),
        "crate" => return vec![tree.crate_of(module)],
        "firstmove" => return vec![LIBRARY],
        _ => {}
    }
    let mut through = |import: Id, names: &[String]| {
        let route = follow_avoiding(tree, module, names, &[open, &[import]].concat());
        let arrived = route.length == names.len();
        if arrived || tree[import].name != "*" {
            passed.push(import);
            passed.extend(route.passed);
        }
        route.targets.into_iter().filter(move |_| arrived)
    };

    // Look among the items and the imports of this name.
    let children = || (tree[module].children.iter().copied()).filter(|id| !open.contains(id));
    let mut found = Vec::new();
    for id in children().filter(|&id| tree[id].name == name) {
        match tree[id].role {
            Role::Import | Role::LocalImport => found.extend(through(id, &tree[id].path)),
            Role::Module | Role::Named | Role::Trait => found.push(id),
            _ => {}
        }
    }
    // A glob import counts only if nothing was found, or if it is inside a function, where it would
    // shadow the module's items.
    let is_unknown = found.is_empty();
    for id in children().filter(|&id| tree[id].name == "*") {
        if is_unknown || tree[id].role == Role::LocalImport {
            let folders = &tree[id].path[..tree[id].path.len() - 1];
            found.extend(through(id, &[folders, &[name.to_owned()]].concat()));
        }
    }
    found
}
