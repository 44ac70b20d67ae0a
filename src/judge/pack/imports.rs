//! Splits `use` declarations so that each name can be kept or dropped, and joins them again.

pub struct Import {
    pub path: Vec<String>,
    /// The name that the import brings into scope, or `*` or `_`.
    pub name: String,
}

/// Splits the `code` after a `use` into single imports: `a::{b, c};` gives `a::b` and `a::c`.
pub fn split(code: &[&str]) -> Vec<Import> {
    let mut imports = Vec::new();
    let mut path: Vec<String> = Vec::new();
    // For each open brace, the length of `path` before the brace. A comma cuts `path` back to it.
    let mut groups = vec![0];
    let mut name = None;
    for (index, &text) in code.iter().enumerate() {
        match text {
            "::" | "as" => {}
            "{" => groups.push(path.len()),
            "," | "}" | ";" => {
                if let Some(name) = name.take().filter(|_| !path.is_empty()) {
                    let path = path.clone();
                    imports.push(Import { path, name });
                }
                if text == "}" {
                    groups.pop();
                }
                path.truncate(groups.last().copied().unwrap_or(0));
                if text == ";" {
                    break;
                }
            }
            "self" if !path.is_empty() => name = path.last().cloned(),
            _ => {
                name = Some(text.to_owned());
                if !code[..index].ends_with(&["as"]) {
                    path.push(text.to_owned());
                }
            }
        }
    }
    imports
}

/// Groups `imports` by module: `a::b`, `a::c` and `d::e` give `a::{b, c}` and `d::e`.
pub fn join(imports: &[Import]) -> Vec<String> {
    let mut groups: Vec<(String, Vec<String>)> = Vec::new();
    for Import { path, name } in imports {
        let (last, folders) = path.split_last().expect("an import has a path");
        let leaf = if last == name {
            last.clone()
        } else {
            format!("{last} as {name}")
        };
        let prefix = folders.iter().map(|name| format!("{name}::")).collect();
        match groups.iter_mut().find(|group| group.0 == prefix) {
            Some((_, leaves)) => leaves.push(leaf),
            None => groups.push((prefix, vec![leaf])),
        }
    }
    let declare = |(prefix, mut leaves): (String, Vec<String>)| {
        leaves.sort_by_key(|leaf| (leaf.starts_with(char::is_uppercase), leaf.clone()));
        leaves.dedup();
        match &leaves[..] {
            [leaf] => prefix + leaf,
            _ => format!("{prefix}{{{}}}", leaves.join(", ")),
        }
    };
    groups.into_iter().map(declare).collect()
}
