//! Marks the items that a submission needs.
//!
//! Paths are followed exactly. Types are not known here, so a call such as `x.len()` keeps the
//! method `len` of every kept type. The submission might therefore hold more than it needs.

use super::resolve::{follow, paths, Path};
use super::tokens::{find_code, is_word};
use super::tree::{impl_header, Id, Role, Tree, LIBRARY};
use crate::Result;
use std::collections::HashSet;

/// These macros read another file or the environment while compiling, which fails at a judge.
const UNPACKABLE_MACROS: &str = "include include_str include_bytes env option_env";

/// A use of a method or an associated constant, as in `value.name()` or `Type::name`.
#[derive(PartialEq, Eq, Hash)]
struct Call {
    name: String,
    /// The `Type` in `Type::name`, or `None` if the type is not known.
    owner: Option<String>,
    /// The library's top-level module, `games` or `io`, that makes the call. `None` if the program
    /// makes the call.
    top_module: Option<Id>,
}

struct Reach<'a> {
    tree: &'a mut Tree,
    calls: HashSet<Call>,
}

/// Marks the function `entry` as kept, and everything that it needs. Refuses code that cannot work
/// in a single file.
pub fn mark(tree: &mut Tree, entry: Id) -> Result {
    // There may be several functions with the entry's name, each under a different `#[cfg]`.
    let key = |id: Id| (tree[id].parent, tree[id].role, &tree[id].name);
    let is_entry = |&id: &Id| key(id) == key(entry);
    let mut needed = Vec::from_iter(tree.ids().filter(is_entry));
    let calls = HashSet::new();
    let mut reach = Reach { tree, calls };
    while !needed.is_empty() {
        // Keep all that paths lead to. Then look for items that no path names, such as methods.
        while let Some(id) = needed.pop() {
            if !reach.tree[id].kept {
                reach.tree[id].kept = true;
                needed.extend(reach.tree[id].parent);
                needed.extend(reach.named_by(id, reach.tree.module_of(id)));
            }
        }
        let unkept = reach.tree.ids().filter(|&id| !reach.tree[id].kept);
        needed = unkept.filter(|&id| reach.is_implied(id)).collect();
    }
    for tokens in tree.kept().map(|id| &tree[id].tokens) {
        for name in UNPACKABLE_MACROS.split(' ') {
            if let Some(call) = find_code(tokens, &[name, "!", "("]) {
                let construct = format!("`{name}!`, which needs more than one file");
                return tokens[call.start].refuse(&construct);
            }
        }
    }
    Ok(())
}

impl Reach<'_> {
    /// The items that the code of `id` names, with its paths looked up from `module`. Also adds the
    /// calls that the code makes to `self.calls`.
    fn named_by(&mut self, id: Id, module: Id) -> Vec<Id> {
        let tree = &*self.tree;
        if tree[id].is_import() {
            return follow(tree, module, &tree[id].path).passed;
        }
        let code = tree[id].code();
        let mut call = |name: &str, owner: Option<&str>| {
            self.calls.insert(Call {
                name: name.to_owned(),
                owner: owner.map(str::to_owned),
                top_module: top_module(tree, id),
            });
        };

        // A path names an item. What follows the item, as `new` does in `Table::new`, is a call.
        let mut named = Vec::new();
        for Path { start, names } in paths(&code) {
            if matches!(code[..start], [.., "fn" | "mod"]) {
                continue;
            }
            let route = follow(tree, module, &names);
            match (&names[route.length..], route.targets.first()) {
                (["Self", member, ..], None) => call(member, own_type(tree, id)),
                ([member, ..], Some(&owner)) => call(member, concrete_type(tree, owner)),
                _ => {}
            }
            named.extend(route.passed);
        }
        for name in code.iter().flat_map(|text| names_in_format(text)) {
            named.extend(follow(tree, module, &[name]).passed);
        }

        // Note the method calls. A user's macro could turn any word in its body or its arguments
        // into a method call, so there every word counts as one.
        for window in code.windows(3) {
            if let [".", name, "(" | "::"] | [">", "::", name] = window {
                call(name, None);
            }
        }
        let is_used = |name: &str| code.windows(2).any(|pair| pair == [name, "!"]);
        let mut macros = Vec::from_iter(tree.ids().filter(|&id| tree[id].role == Role::Macro));
        macros.retain(|&other| is_used(&tree[other].name));
        let has_macro = !macros.is_empty() || tree[id].role == Role::Macro;
        if has_macro && tree.crate_of(id) != LIBRARY {
            code.iter().for_each(|word| call(word, None));
        }

        // The paths in a macro's body are looked up from the module that uses the macro.
        if tree[id].role != Role::Macro {
            for &used in &macros {
                named.extend(self.named_by(used, module));
            }
        }
        [named, macros].concat()
    }

    /// Whether an item is needed although no path leads to it.
    fn is_implied(&self, id: Id) -> bool {
        let tree = &*self.tree;
        let Some(parent) = tree[id].parent else {
            return false;
        };
        match tree[id].role {
            Role::Named if tree[parent].role == Role::Impl => {
                self.is_called(id) && self.applies(parent)
            }
            Role::Opaque if tree[parent].role == Role::Impl => self.applies(parent),
            Role::Opaque => tree[parent].kept,
            Role::Trait => tree[parent].kept && self.has_called_method(id),
            Role::TraitImpl => self.applies(id) && !self.is_unused_from_iterator(id),
            Role::Import => tree[parent].kept && self.may_act_unnamed(id),
            _ => false,
        }
    }

    /// Whether some kept code might call `method`. The modules `games` and `io` never call each
    /// other, so a call in one of them does not keep a method of the same name in the other.
    fn is_called(&self, method: Id) -> bool {
        let owner = own_type(self.tree, method);
        let home = top_module(self.tree, method);
        self.calls.iter().any(|call| {
            call.name == self.tree[method].name
                && (call.owner.is_none() || call.owner.as_deref() == owner)
                && (call.top_module.is_none() || call.top_module == home)
        })
    }

    /// Whether a method of the trait `id` is called. The module that defines a trait can call its
    /// methods without naming the trait.
    fn has_called_method(&self, id: Id) -> bool {
        let is_its = |call: &Call| find_code(&self.tree[id].tokens, &["fn", &call.name]).is_some();
        let mut calls = self.calls.iter();
        calls.any(|call| call.top_module == top_module(self.tree, id) && is_its(call))
    }

    /// Whether the type and the trait that the `impl` block `id` names are both kept. A type or a
    /// trait from `std` is ignored.
    fn applies(&self, id: Id) -> bool {
        let tree = &*self.tree;
        let module = tree.module_of(id);
        let mut subjects = Vec::new();
        for Path { names, .. } in paths(impl_header(&tree[id].code())) {
            subjects.extend(follow(tree, module, &names).targets);
        }
        subjects.retain(|&id| tree[id].role != Role::Module);
        subjects.iter().all(|&id| tree[id].kept) && (!subjects.is_empty() || tree[module].kept)
    }

    /// Whether `id` is an `impl FromIterator` in a program that never calls `collect` or the like.
    fn is_unused_from_iterator(&self, id: Id) -> bool {
        let collects = |call: &Call| ["collect", "from_iter", "unzip"].contains(&&*call.name);
        let is_collector = impl_header(&self.tree[id].code()).contains(&"FromIterator");
        is_collector && !self.calls.iter().any(collects)
    }

    /// Whether `id` imports a glob or a trait, either of which has an effect without being named.
    /// The source of `std` is not known here, so an import from `std` counts as a trait if no code
    /// names it.
    fn may_act_unnamed(&self, id: Id) -> bool {
        let tree = &*self.tree;
        let module = tree.module_of(id);
        let name = tree[id].name.as_str();
        let targets = follow(tree, module, &tree[id].path).targets;
        if name == "*" || name == "_" {
            true
        } else if targets.is_empty() {
            let mut neighbours = tree.ids().filter(|&other| tree.module_of(other) == module);
            !neighbours.any(|other| tree[other].code().contains(&name))
        } else {
            let is_trait = targets.iter().any(|&id| tree[id].role == Role::Trait);
            is_trait && !tree[id].code().contains(&"pub")
        }
    }
}

/// The name of the type that `Self` means in the code of `id`.
fn own_type(tree: &Tree, id: Id) -> Option<&str> {
    let is_impl = |&id: &Id| matches!(tree[id].role, Role::Impl | Role::TraitImpl);
    tree.ancestry(id).find(is_impl).map(|id| &*tree[id].name)
}

/// The name of the type `id`, or `None` if it is an alias, whose methods belong to another type.
fn concrete_type(tree: &Tree, id: Id) -> Option<&str> {
    (!tree[id].code().contains(&"type")).then_some(&tree[id].name)
}

/// The library's top-level module that contains `id`, or `None` if `id` is in the program.
fn top_module(tree: &Tree, id: Id) -> Option<Id> {
    (tree.ancestry(id)).find(|&id| tree[id].parent == Some(LIBRARY))
}

/// The words between braces in `token`. A format string can name a constant there, as in "{LIMIT}"
/// or "{:WIDTH$}".
fn names_in_format(token: &str) -> impl Iterator<Item = &str> {
    let holes = (token.split('{').skip(1)).filter_map(|rest| rest.split('}').next());
    holes.flat_map(|hole| hole.split(|character| !is_word(character)))
}
