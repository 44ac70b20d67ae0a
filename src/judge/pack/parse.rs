//! Reads source files into a tree of items, with tests left out.

use super::imports;
use super::tokens::{code, find_code, find_outside_brackets, text, tokenize, Kind, Token};
use super::tree::{impl_header, Id, Item, Role, Tree, LIBRARY, PROGRAM};
use crate::Result;
use std::path::Path;

/// A crate's main file, and how to read it and the files of its modules.
#[derive(Clone, Copy)]
pub struct Crate<'a> {
    pub file: &'a Path,
    pub read: &'a dyn Fn(&Path) -> Result<String>,
}

impl Crate<'_> {
    pub(super) fn name(self) -> String {
        crate::files::stem(self.file)
    }

    pub(super) fn tokens(self) -> Result<Vec<Token>> {
        tokenize(&self.file.to_string_lossy(), &(self.read)(self.file)?)
    }

    /// Parses this program and `library` into one tree. Where the program includes its own source
    /// for `--help`, it gets the text `help` instead.
    pub(super) fn with(self, library: Crate, help: &str) -> Result<Tree> {
        let mut tree = Tree::new();
        let tokens = without_own_source(self.tokens()?, &self.name(), help)?;
        self.load(&mut tree, PROGRAM, &tokens)?;
        library.load(&mut tree, LIBRARY, &library.tokens()?)?;
        Ok(tree)
    }

    pub(super) fn main(self, tree: &Tree) -> Result<Id> {
        let main = tree.child(PROGRAM, Role::Named, "main");
        main.ok_or(format!("{} has no main function", self.name()))
    }

    /// Traces a compiler's error back to the user's source. `packed` is the packed file's text from
    /// the error on. Returns the `file:line` of the code in this program that matches it best.
    pub fn place_of(self, packed: &str) -> Result<String> {
        let packed = tokenize("", &packed.replace("crate::firstmove", "firstmove"))?;
        let packed = code(&packed);
        let mut tokens = self.tokens()?;
        let mut tree = Tree::new();
        self.load(&mut tree, PROGRAM, &tokens)?;
        tokens.extend(tree.ids().flat_map(|id| tree[id].tokens.clone()));
        tokens.retain(Token::is_code);
        let agreement = |&start: &usize| {
            let pairs = tokens[start..].iter().zip(&packed);
            pairs
                .take_while(|(token, text)| token.text == **text)
                .count()
        };
        let best = (0..tokens.len()).rev().max_by_key(agreement);
        Ok(best.map_or(self.name(), |best| tokens[best].place.to_string()))
    }

    /// Adds the items in `tokens`, the contents of the crate's main file, to `module`.
    pub(super) fn load(self, tree: &mut Tree, module: Id, tokens: &[Token]) -> Result {
        let folder = self.file.parent().unwrap_or(Path::new(""));
        self.fill(tree, module, tokens, folder)
    }

    /// Parses `tokens` into the children of `parent`, whose modules' files lie in `folder`.
    fn fill(self, tree: &mut Tree, parent: Id, mut tokens: &[Token], folder: &Path) -> Result {
        if tree[parent].role == Role::Module {
            let (docs, rest) = tokens.split_at(opening_comment_length(tokens));
            tree[parent].docs = text(docs).trim().to_owned();
            tokens = rest;
        }
        while let Some(first) = tokens.iter().position(Token::is_code) {
            let Some((attributes, start, length)) = measure(tokens, first) else {
                return tokens[first].refuse("an item that never ends");
            };
            let (own, rest) = tokens.split_at(length);
            tokens = rest;

            // Leave out tests, and refuse attributes that cannot work in a single file.
            let has = |prefix: &str| attributes.iter().any(|text| text.starts_with(prefix));
            if has("#![cfg(test)]") {
                break;
            } else if has("#![allow") || has("#![cfg(") {
                let attribute = attributes[0].replacen('!', "", 1);
                tree[parent].attributes.push(attribute);
            } else if has("#![") {
                if !["warn", "deny", "forbid", "doc"].contains(&code(own)[3]) {
                    return own[first].refuse(&attributes[0]);
                }
            } else if !(has("#[test]") || has("#[cfg(test)]") || has("#[cfg(all(test,")) {
                if has("#[path") || has("#[cfg_attr(") && code(&own[..start]).contains(&"path") {
                    return own[first].refuse(&attributes.concat());
                }
                self.add(tree, parent, own, start, folder)?;
            }
        }
        Ok(())
    }

    /// Adds the one item in `tokens` to `parent`. The item's attributes end at the index `start`.
    fn add(
        self,
        tree: &mut Tree,
        parent: Id,
        tokens: &[Token],
        start: usize,
        folder: &Path,
    ) -> Result {
        let words = code(&tokens[start..]);
        let (role, name) = match keyword(&words) {
            ["mod", name, ..] => (Role::Module, *name),
            ["trait", name, ..] => (Role::Trait, *name),
            ["impl", ..] => subject(impl_header(&words)),
            ["use", ..] => (Role::Import, ""),
            ["extern", "crate", ..] => return tokens[start].refuse("`extern crate`"),
            ["macro_rules", "!", name, ..] => (Role::Macro, *name),
            ["const", "_", ..] | ["extern", ..] | [_, "!" | "::", ..] | [";"] => (Role::Opaque, ""),
            ["static", "mut", name, ..]
            | ["fn" | "struct" | "enum" | "union" | "const" | "static" | "type", name, ..] => {
                (Role::Named, *name)
            }
            _ => return tokens[start].refuse("this item"),
        };
        if role == Role::Import {
            add_imports(tree, parent, Role::Import, tokens);
            return Ok(());
        }
        if role != Role::Module && role != Role::Impl {
            tree.add(parent, Item::new(role, name, tokens));
            add_imports(tree, tree.module_of(parent), Role::LocalImport, tokens);
            return Ok(());
        }

        // A module or an `impl` contains more items: between its braces, or in the module's file.
        let body = find_outside_brackets(tokens, start, &[";", "{"]).unwrap_or(start);
        let id = tree.add(parent, Item::new(role, name, &tokens[..body]));
        let folder = folder.join(name.trim_start_matches("r#"));
        if tokens[body].text == "{" {
            return self.fill(tree, id, &tokens[body + 1..tokens.len() - 1], &folder);
        }
        let files = [folder.with_extension("rs"), folder.join("mod.rs")];
        match files.iter().find(|file| (self.read)(file).is_ok()) {
            Some(file) => self.fill(tree, id, &Crate { file, ..self }.tokens()?, &folder),
            None => tokens[start].refuse("a module whose file is missing"),
        }
    }
}

/// A program includes its own file for `--help`, with `include_str!` or through `firstmove::run!`.
/// That file does not exist at a judge, so this expands both macros, with `help` in its place.
fn without_own_source(mut tokens: Vec<Token>, name: &str, help: &str) -> Result<Vec<Token>> {
    let own_file = format!("\"{name}.rs\"");
    while let Some(call) = find_code(&tokens, &["include_str", "!", "(", &own_file, ")"]) {
        tokens.splice(call, tokenize("", &format!("{help:?}"))?);
    }
    // `run!` with no path is the library's macro, unless the program defines one of that name.
    let has_its_own = find_code(&tokens, &["macro_rules", "!", "run"]).is_some();
    let call = ["firstmove", "::", "run", "!", "("];
    let bare = |tokens: &[Token]| find_code(tokens, &call[2..]).filter(|_| !has_its_own);
    while let Some(call) = find_code(&tokens, &call).or(bare(&tokens)) {
        let has_flags = code(&tokens[call.end..]).first() != Some(&"|")
            && find_outside_brackets(&tokens, call.end, &[","]).is_some();
        let function = if has_flags { "run_with_flags" } else { "run" };
        let expanded = format!("firstmove::io::{function}({name:?}, {help:?}, ");
        tokens.splice(call, tokenize("", &expanded)?);
    }
    Ok(tokens)
}

/// Adds an item to `module` for each name that a `use` among `tokens` imports.
fn add_imports(tree: &mut Tree, module: Id, role: Role, tokens: &[Token]) {
    for keyword in (0..tokens.len()).filter(|&index| tokens[index].text == "use") {
        for import in imports::split(&code(&tokens[keyword + 1..])) {
            let mut item = Item::new(role, &import.name, &tokens[..=keyword]);
            item.path = import.path;
            tree.add(module, item);
        }
    }
}

/// How many tokens belong to the comment at the top of a file, and not to the file's first item.
/// That comment is the `//!` lines, or `//` lines that a blank line follows.
fn opening_comment_length(tokens: &[Token]) -> usize {
    let ends_it = |index: usize| {
        let is_before_gap = tokens
            .get(index + 1)
            .is_some_and(|next| next.text.contains("\n\n"));
        let is_plain =
            tokens[index].kind == Kind::Comment && !tokens[index].text.starts_with("///");
        tokens[index].is_inner_doc() || is_plain && is_before_gap
    };
    let leading = tokens.iter().take_while(|token| !token.is_code()).count();
    let last = (0..leading).rfind(|&index| ends_it(index));
    last.map_or(0, |last| last + 1)
}

/// Gives the attributes of the item at `start`, the index after them, and the index after the item.
/// An inner attribute, such as `#![allow(unused)]`, counts as an item of its own.
fn measure(tokens: &[Token], mut start: usize) -> Option<(Vec<String>, usize, usize)> {
    let mut attributes = Vec::new();
    while tokens[start].text == "#" {
        let open = find_outside_brackets(tokens, start, &["["])?;
        let end = find_outside_brackets(tokens, open + 1, &["]"])? + 1;
        attributes.push(code(&tokens[start..end]).concat());
        if attributes[0].starts_with("#!") {
            return Some((attributes, start, end));
        }
        start = end + tokens[end..].iter().position(Token::is_code)?;
    }
    let stop = find_outside_brackets(tokens, start, &[";", "{"])?;
    let end = match keyword(&code(&tokens[start..=stop])) {
        ["use" | "const" | "static" | "type", ..] => find_outside_brackets(tokens, start, &[";"])?,
        _ if tokens[stop].text == "{" => find_outside_brackets(tokens, stop + 1, &["}"])?,
        _ => stop,
    };
    Some((attributes, start, end + 1))
}

/// An item's code from its keyword on, without visibility and qualifiers.
fn keyword<'a>(code: &'a [&'a str]) -> &'a [&'a str] {
    match code {
        ["pub", "(", rest @ ..] => {
            keyword(rest.splitn(2, |text| *text == ")").nth(1).unwrap_or(&[]))
        }
        ["pub" | "unsafe" | "async", rest @ ..] => keyword(rest),
        ["const", "fn" | "unsafe", ..] => keyword(&code[1..]),
        _ => code,
    }
}

/// The role of an `impl` and the name of its type: `Display for a::B<T>` gives `TraitImpl` and `B`.
fn subject<'a>(header: &[&'a str]) -> (Role, &'a str) {
    let (role, subject) = match header.iter().position(|&text| text == "for") {
        Some(at) => (Role::TraitImpl, &header[at..]),
        None => (Role::Impl, header),
    };
    let path = subject.iter().take_while(|&&text| text != "<");
    (role, path.last().unwrap_or(&""))
}
