//! A program and the library, as one tree of items.

use super::tokens::{code, Token};
use std::ops::{Index, IndexMut};

/// An item's index in its [`Tree`].
pub type Id = usize;

/// The root modules of the two crates.
pub const PROGRAM: Id = 0;
pub const LIBRARY: Id = 1;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Role {
    #[default]
    Module,
    /// An `impl Type` block. Each of its methods is a child, which is kept or dropped on its own.
    Impl,
    /// An `impl Trait for Type` block, which is kept or dropped whole.
    TraitImpl,
    Trait,
    /// A function, type or constant.
    Named,
    Macro,
    /// One name that a `use` declaration brings in.
    Import,
    /// A name that a `use` inside a function brings in. The `use` is written with the function, so
    /// this item only serves to follow paths.
    LocalImport,
    /// An item whose contents are not known, such as a macro call. It is packed with its module.
    Opaque,
}

#[derive(Default)]
pub struct Item {
    pub role: Role,
    /// The item's name. An `impl` has the name of its type, and an import's name can be `*` or `_`.
    pub name: String,
    pub parent: Option<Id>,
    pub children: Vec<Id>,
    /// The item's source, with the white space and comments above it. For a module or an
    /// `impl Type` it stops before the body, and for an import before the path.
    pub tokens: Vec<Token>,
    /// An import's path.
    pub path: Vec<String>,
    /// The comment that opens a module.
    pub docs: String,
    /// A module's `#![allow]` and `#![cfg]`, as outer attributes.
    pub attributes: Vec<String>,
    /// Whether the packed file needs this item. `reach::mark` sets it.
    pub kept: bool,
}

impl Item {
    pub fn new(role: Role, name: &str, tokens: &[Token]) -> Self {
        Item {
            role,
            name: name.to_owned(),
            tokens: tokens.to_vec(),
            ..Item::default()
        }
    }

    pub fn code(&self) -> Vec<&str> {
        code(&self.tokens)
    }

    pub fn is_import(&self) -> bool {
        matches!(self.role, Role::Import | Role::LocalImport)
    }

    pub fn is_standard_import(&self) -> bool {
        self.is_import() && ["std", "core"].contains(&self.path[0].as_str())
    }
}

/// The trait and type of an `impl`: for `impl<T> Clone for A<T> where …`, it is `Clone for A<T>`.
pub fn impl_header<'a>(code: &'a [&'a str]) -> &'a [&'a str] {
    let mut start = code.iter().position(|&text| text == "impl").unwrap_or(0) + 1;
    let mut depth = 0;
    while start < code.len() && (depth > 0 || code[start] == "<") {
        depth += i32::from(code[start] == "<") - i32::from(code[start] == ">");
        start += 1;
    }
    let mut parts = code[start..].split(|&text| text == "{" || text == "where");
    parts.next().unwrap_or(&[])
}

pub struct Tree(Vec<Item>);

impl Tree {
    pub fn new() -> Self {
        Tree(vec![Item::default(), Item::default()])
    }

    pub fn add(&mut self, parent: Id, mut item: Item) -> Id {
        let id = self.0.len();
        item.parent = Some(parent);
        self.0.push(item);
        self[parent].children.push(id);
        id
    }

    /// Removes every child of `parent` that has this `role` and `name`, with all that it contains.
    pub fn remove(&mut self, parent: Id, role: Role, name: &str) {
        while let Some(found) = self.child(parent, role, name) {
            self[parent].children.retain(|&id| id != found);
        }
    }

    /// `root` and every item inside it, each before its children, in the order of the source.
    pub fn ids_of(&self, root: Id) -> impl Iterator<Item = Id> + '_ {
        let mut waiting = vec![root];
        std::iter::from_fn(move || {
            let id = waiting.pop()?;
            waiting.extend(self[id].children.iter().rev());
            Some(id)
        })
    }

    pub fn ids(&self) -> impl Iterator<Item = Id> + '_ {
        self.ids_of(PROGRAM).chain(self.ids_of(LIBRARY))
    }

    pub fn kept(&self) -> impl Iterator<Item = Id> + '_ {
        self.ids().filter(|&id| self[id].kept)
    }

    /// Whether the item is a function, type, constant or trait at the top level of its module.
    pub fn is_definition(&self, id: Id) -> bool {
        let is_at_top = self[id].parent == Some(self.module_of(id));
        is_at_top && matches!(self[id].role, Role::Named | Role::Trait)
    }

    /// The method of the program's `impl Solution`, if that block exists and has just one method.
    pub fn leetcode_method(&self) -> Option<Id> {
        match self[self.child(PROGRAM, Role::Impl, "Solution")?].children[..] {
            [method] => Some(method),
            _ => None,
        }
    }

    pub fn child(&self, parent: Id, role: Role, name: &str) -> Option<Id> {
        let mut children = self[parent].children.iter().copied();
        children.find(|&id| self[id].role == role && self[id].name == name)
    }

    /// The item, its parent, and so on up to its crate.
    pub fn ancestry(&self, id: Id) -> impl Iterator<Item = Id> + '_ {
        std::iter::successors(Some(id), |&id| self[id].parent)
    }

    pub fn crate_of(&self, id: Id) -> Id {
        self.ancestry(id).last().unwrap_or(id)
    }

    /// The item itself if it is a module, or else the module that contains it.
    pub fn module_of(&self, id: Id) -> Id {
        let mut ancestry = self.ancestry(id);
        let module = ancestry.find(|&id| self[id].role == Role::Module);
        module.expect("a crate is a module")
    }
}

impl Index<Id> for Tree {
    type Output = Item;

    fn index(&self, id: Id) -> &Item {
        &self.0[id]
    }
}

impl IndexMut<Id> for Tree {
    fn index_mut(&mut self, id: Id) -> &mut Item {
        &mut self.0[id]
    }
}
