//! The file to submit: one method, the library code that it uses, and a small reader and writer.

use super::flatten::Flat;
use super::parse::Crate;
use super::tokens::{find_code, tokenize};
use super::tree::{Id, Item, Role, Tree, LIBRARY, PROGRAM};
use super::{comments, methods, nest, reach};
use crate::definition::Definition;
use crate::Result;

/// The text for `--help`. It is empty because an exported file has no such flag.
const HELP: &str = "";

/// Exports one `method` of one of the project's problems.
pub fn of_problem(
    program: Crate,
    library: Crate,
    definition: &Definition,
    method: &str,
) -> Result<String> {
    let mut tree = program.with(library, HELP)?;
    // Two kinds of problem need to read line by line: an interactive judge does not send all of the
    // input at once, and a list with no count ends where its line does. Every other problem gets
    // the shorter reader, `whole_input.rs`.
    if definition.opponent.is_some() || calls_any(&tree, &["list"]) {
        replace_io(&mut tree, library, "line_by_line.rs")?;
    } else {
        replace_io(&mut tree, library, "whole_input.rs")?;
    }

    let entry = methods::select(&mut tree, method, definition.methods)?;
    let start = match take_leetcode_method(&mut tree) {
        Some(function) => function,
        None => replace_main(&mut tree, entry.function)?,
    };
    reach::mark(&mut tree, start)?;
    let header = comments::header(&tree[PROGRAM].docs, entry.is_plain);
    Ok(Flat::new(&tree).file(&header))
}

/// Exports a user's file, which keeps its own `main`. Gives up to two versions, the more readable
/// first: a file without modules, if that is sure to behave the same, and a file with modules.
pub fn of_own_file(program: Crate, library: Crate) -> Result<Vec<String>> {
    let mut tree = program.with(library, HELP)?;
    let io = replace_io(&mut tree, library, "line_by_line.rs")?;
    if calls_any(&tree, &["text", "character", "grid"]) {
        tree.remove(io, Role::Named, "split_line");
        load_into(&mut tree, io, library, "split_texts.rs")?;
    }

    let start = match take_leetcode_method(&mut tree) {
        Some(function) => function,
        None => program.main(&tree)?,
    };
    reach::mark(&mut tree, start)?;
    refuse_second_reader(&tree, io)?;

    let header = comments::header(&tree[PROGRAM].docs, true);
    let mut candidates = Vec::new();
    let flat = Flat::new(&tree);
    if flat.keeps_meaning() {
        candidates.push(flat.file(&header));
    }
    candidates.push(nest::file(&tree, &header));
    Ok(candidates)
}

/// Replaces the library's `io` module with the file `name` of `src/io/export`. Gives the module.
fn replace_io(tree: &mut Tree, library: Crate, name: &str) -> Result<Id> {
    tree.remove(LIBRARY, Role::Module, "io");
    // `lib.rs` converts other errors to `io::Error`. An export boxes its errors instead.
    tree.remove(LIBRARY, Role::TraitImpl, "Error");
    tree[LIBRARY].docs.clear();

    let declaration = tokenize("", "\npub mod io ")?;
    let io = tree.add(LIBRARY, Item::new(Role::Module, "io", &declaration));
    load_into(tree, io, library, name)?;
    Ok(io)
}

/// Adds the items in the file `name` of `src/io/export` to `module`.
fn load_into(tree: &mut Tree, module: Id, library: Crate, name: &str) -> Result {
    let file = &library.file.with_file_name("io").join("export").join(name);
    let source = Crate { file, ..library };
    source.load(tree, module, &source.tokens()?)?;
    // Drop the comment at the top of each file, which is for the project's maintainers.
    for id in Vec::from_iter(tree.ids_of(module)) {
        tree[id].docs.clear();
    }
    Ok(())
}

/// The method that LeetCode calls, if the program has one. LeetCode declares `struct Solution`
/// itself, so the program's own declaration is removed.
fn take_leetcode_method(tree: &mut Tree) -> Option<Id> {
    let function = tree.leetcode_method()?;
    tree.remove(PROGRAM, Role::Named, "Solution");
    Some(function)
}

/// Replaces the program's `main` with one that only runs `solver`. Gives the new `main`.
fn replace_main(tree: &mut Tree, solver: Id) -> Result<Id> {
    let call = format!("firstmove::io::run_on_stdin({})", tree[solver].name);
    let main = format!("\n\nfn main() -> firstmove::io::Result {{\n    {call}\n}}");
    let main = Item::new(Role::Named, "main", &tokenize("", &main)?);
    tree.remove(PROGRAM, Role::Named, "main");
    Ok(tree.add(PROGRAM, main))
}

/// Whether the program calls a method with one of `names`, as `input.name(` or `Reader::name(`.
fn calls_any(tree: &Tree, names: &[&str]) -> bool {
    let is_call = |code: &[&str]| match *code {
        ["." | "::", name, "(" | "::"] => names.contains(&name),
        _ => false,
    };
    let mut items = tree.ids_of(PROGRAM);
    items.any(|id| tree[id].code().windows(3).any(is_call))
}

/// Refuses a program that reads both from a `Reader` and from `stdin()`. The export's reader and
/// the real one read ahead by different amounts, so `stdin()` would give different text.
fn refuse_second_reader(tree: &Tree, io: Id) -> Result {
    // Every call that reads goes through `next_case`.
    let is_reading = |id: Id| tree[id].kept && tree[id].name == "next_case";
    if !tree.ids_of(io).any(is_reading) {
        return Ok(());
    }
    for id in tree.ids_of(PROGRAM).filter(|&id| tree[id].kept) {
        if let Some(call) = find_code(&tree[id].tokens, &["stdin", "("]) {
            return tree[id].tokens[call.start].refuse("`stdin` beside an export's own `Reader`");
        }
    }
    Ok(())
}
