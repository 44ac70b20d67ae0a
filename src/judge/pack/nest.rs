//! Writes the items that the packed file needs, each inside its module.
//!
//! Judges limit the size of a file. So indents become tabs, a module's contents get no extra
//! indent, and the library loses all its comments except the SAFETY notes. If the library is still
//! too large, it is minified.

use super::imports::{self, Import};
use super::tokens::{is_word, tokenize, Kind, Token};
use super::tree::{Id, Role, Tree, LIBRARY, PROGRAM};

/// The first name of a path into the library. The index is the crate in which the path is written:
/// `PROGRAM` or `LIBRARY`.
const LIBRARY_NAME: [&str; 2] = ["firstmove", "crate"];

/// The whole file: `header`, the program, and the library as `mod firstmove`.
pub fn file(tree: &Tree, header: &str) -> String {
    let mut text = header.to_owned();
    for attribute in &tree[PROGRAM].attributes {
        text += &format!("\n#!{}", &attribute[1..]);
    }
    let mut parts = [children(tree, PROGRAM, 0) + "\n", library(tree)];
    // A macro is visible in all the code below it. If the program defines a macro, the library goes
    // first, so that the program's macro cannot shadow a macro that the library uses.
    if tree.ids_of(PROGRAM).any(|id| tree[id].role == Role::Macro) {
        parts.reverse();
    }
    text += "\n\n// Needs edition 2021 or later.";
    text.trim_start().to_owned() + &parts.concat()
}

pub fn library(tree: &Tree) -> String {
    let items = match children(tree, LIBRARY, 0) {
        items if items.is_empty() => return items,
        // Some judges take only 50,000 bytes, and the program's own code needs room too.
        items if items.replace('\t', "").len() > 43_000 => minify(&items),
        items if items.len() > 40_000 => items.replace('\t', ""),
        items => items,
    };
    format!("\n#[allow(unused)]\nmod firstmove {{{items}\n}}\n")
}

/// Abbreviations for the reader's most frequent names. The names are private, so no program uses
/// them. This only saves bytes: a name that is missing here, or out of date, breaks nothing.
const SHORT_NAMES: [(&str, &str); 6] = [
    ("lexer", "lx"),
    ("window", "wd"),
    ("bookmarks", "bms"),
    ("Bookmark", "Bm"),
    ("last_is_held", "lih"),
    ("field_open", "fop"),
];

/// Shortens names, and removes comments, inlining hints and all white space that is not needed.
fn minify(code: &str) -> String {
    let code = code.replace("#[inline]", "").replace("#[cold]", "");
    let code = code.replace("pub(super)", "pub");
    let is_wordy = |it: char| is_word(it) || "\"'#".contains(it);
    let mut text = String::new();
    let (mut after_gap, mut in_module_head) = (false, false);
    for token in tokenize("", &code).expect("it was written from tokens") {
        if !token.is_code() {
            after_gap = true;
            continue;
        }
        let last = text.chars().last().into_iter();
        let joint = String::from_iter(last.chain(token.text.chars().take(1)));
        let is_one_mark = ["<-", "/*", "&&", "||", "::", "+="].contains(&&*joint);
        // Keep a space where two tokens would merge into one, and in `mod name {`, so that a person
        // can still search the bundle for a module.
        if after_gap && (in_module_head || is_one_mark || joint.chars().all(is_wordy)) {
            text.push(' ');
        } else if token.text == "}" && text.ends_with(',') {
            text.pop();
        }
        let short = SHORT_NAMES.iter().find(|names| names.0 == token.text);
        text += short.map_or(&token.text[..], |names| names.1);
        after_gap = false;
        in_module_head = token.text == "mod" || in_module_head && token.text != "{";
    }
    text
}

/// The text of the kept children of `parent`, indented by `depth` more tabs than in the source.
pub fn children(tree: &Tree, parent: Id, depth: usize) -> String {
    // Every import from `std` stays, since a trait such as `Write` is used without being named.
    let is_needed = |id: Id| tree[id].kept || tree[id].is_standard_import();
    let mut children = tree[parent].children.clone();
    children.retain(|&id| is_needed(id) && tree[id].role != Role::LocalImport);

    let mut text = String::new();
    let mut children = children.into_iter().peekable();
    while let Some(id) = children.next() {
        let written = if tree[id].role == Role::Import {
            let same_head = |&other: &Id| tree[other].code() == tree[id].code();
            let mut run = vec![id];
            run.extend(std::iter::from_fn(|| children.next_if(same_head)));
            declarations(tree, &run, depth)
        } else {
            item(tree, id, depth)
        };
        let is_spaced = written.starts_with("\n\n") && !text.is_empty();
        text += if is_spaced { "\n\n" } else { "\n" };
        if !written.starts_with('\n') {
            text += &"\t".repeat(depth);
        }
        text += written.trim_start_matches(['\n', ' ']);
    }
    text
}

/// Writes the `use` lines for `run`: neighbouring imports with the same attributes and visibility.
fn declarations(tree: &Tree, run: &[Id], depth: usize) -> String {
    let origin = tree.crate_of(run[0]);
    let import = |&id: &Id| {
        let mut path = tree[id].path.clone();
        if path[0] == LIBRARY_NAME[origin] {
            path.splice(..1, ["crate", "firstmove"].map(String::from));
        }
        let name = tree[id].name.clone();
        Import { path, name }
    };
    let head = tokens(&tree[run[0]].tokens, origin, depth);
    let head = format!("\n{}{}", "\t".repeat(depth), head.trim_start());
    let paths = imports::join(&Vec::from_iter(run.iter().map(import)));
    paths.iter().map(|path| format!("{head} {path};")).collect()
}

fn item(tree: &Tree, id: Id, depth: usize) -> String {
    let text = tokens(&tree[id].tokens, tree.crate_of(id), depth);
    if tree[id].role != Role::Module && tree[id].role != Role::Impl {
        return text;
    }
    // So far the text is only `mod name` or `impl Type`. Add the attributes and the body.
    let last_line = text.rsplit('\n').next().unwrap_or("");
    let indent = "\t".repeat(depth.max(last_line.matches('\t').count()));
    let mut written = text[..text.len() - text.trim_start().len()].to_owned();
    for attribute in &tree[id].attributes {
        written += &format!("{attribute}\n{indent}");
    }
    let inside = children(tree, id, depth);
    format!("{written}{} {{{inside}\n{indent}}}", text.trim())
}

/// Returns the text of `tokens`, which come from the crate `origin`, with `depth` more tabs on each
/// line. Each path into the library is rewritten to start with `crate::firstmove`.
pub fn tokens(tokens: &[Token], origin: Id, depth: usize) -> String {
    let mut text = String::new();
    let mut after_dropped = false;
    let mut in_safety_note = false;
    for (index, token) in tokens.iter().enumerate() {
        in_safety_note = in_safety_note && !token.is_code() || token.text.starts_with("// SAFETY");
        let is_library_comment =
            token.kind == Kind::Comment && origin == LIBRARY && !in_safety_note;
        let is_dropped = is_library_comment || token.is_inner_doc();
        let starts_path = tokens.get(index + 1).is_some_and(|next| next.text == "::");
        match (token.kind, token.text.rsplit_once('\n')) {
            // A dropped comment leaves a space, so that `let/* note */x` does not become `letx`.
            _ if is_dropped => text += if text.ends_with(is_word) { " " } else { "" },
            // If the dropped comment was alone on its line, drop the line end too.
            (Kind::Space, _) if after_dropped && text.trim_end_matches('\t').ends_with('\n') => {}
            (Kind::Space, Some((before, indent))) => {
                text += if before.contains('\n') { "\n\n" } else { "\n" };
                text += &("\t".repeat(depth) + &indent.replace("    ", "\t"));
            }
            _ if starts_path && token.text == LIBRARY_NAME[origin] => {
                text += "crate::firstmove";
            }
            _ => text += &token.text,
        }
        after_dropped = is_dropped;
    }
    text
}
