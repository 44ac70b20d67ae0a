//! Wraps a LeetCode class in a driver: a `main` that reads arguments and calls the method.
//!
//! The drivers' sources are in `drivers/`. `process/class.rs` describes what they read and print.

mod driver;

pub use driver::Driver;

use super::outline::{Function, Outline};
use super::wrapped_source::WrappedSource;
use super::{Language, Placeholders};
use crate::catalogue::signature::{camel_case, Signature};

/// Every definition of LeetCode's method in a file, whatever its letter case and underscores.
pub fn methods<'a>(outline: &Outline<'a>, signature: &Signature) -> Vec<Function<'a>> {
    let plain = |name: &str| name.replace('_', "").to_lowercase();
    let wanted = Vec::from_iter(signature.names.iter().map(|name| plain(name)));
    outline.functions(|name| wanted.contains(&plain(name)))
}

pub struct Wrapper<'a> {
    pub language: &'static Language,
    pub driver: &'static Driver,
    pub signature: &'a Signature,
    pub placeholders: Placeholders,
}

impl<'a> Wrapper<'a> {
    /// The ways to put a driver around `code`. A method with no class is tried both as it is and in
    /// a class. The list is empty if the code lacks LeetCode's method.
    pub fn wrap(&self, code: &str) -> Vec<WrappedSource<'a>> {
        let outline = Outline::new(code, self.language);
        let is_bare = self
            .method(&outline)
            .is_some_and(|method| method.owners.is_empty());
        let mut texts = vec![code.to_owned()];
        if let Some([opening, closing]) = self.driver.class_brackets.filter(|_| is_bare) {
            let (preamble, methods) = code.split_at(outline.end_of_preamble());
            texts.push([preamble, opening, methods, closing].concat());
            if outline.has_any(self.driver.member_marks) {
                texts.reverse();
            }
        }
        texts
            .into_iter()
            .filter_map(|text| self.with_driver(text))
            .collect()
    }

    fn with_driver(&self, mut code: String) -> Option<WrappedSource<'a>> {
        let Wrapper {
            language, driver, ..
        } = *self;
        for edits in [language.edits, driver.edits] {
            code = Outline::new(&code, language).edited(edits, |text| self.placeholders.fill(text));
        }

        // Work out how to call the method.
        let outline = Outline::new(&code, language);
        let method = self.method(&outline)?;
        let readers = self.signature.readers();
        let arguments = Vec::from_iter(readers.iter().map(|name| format!("input.{name}()")));
        let placeholders = (self.placeholders.clone())
            .with("{owner}", outline.owner_name(&method, driver.separator))
            .with("{method}", method.name)
            .with("{readers}", readers.join(","))
            .with("{arguments}", arguments.join(", "));
        let mark = driver.instance_mark;
        let call = if method.is_in_class && (mark.is_empty() || method.signature.contains(&mark)) {
            placeholders.fill(driver.instance_call)
        } else {
            [&method.owners[..], &[method.name]]
                .concat()
                .join(driver.separator)
        };

        // Imports must follow any `package` statement. They go on its line, to keep line numbers.
        let (package, body) = code.split_at(outline.package().map_or(0, |(_, end)| end));
        let [imports, uses] = self.missing_imports(&outline);
        let text = (placeholders.clone())
            .with("{call}", call)
            .with("{package}", package)
            .with("{code}", body)
            .with("{imports}", imports)
            .with("{uses}", uses)
            .fill(driver.template);
        Some(WrappedSource {
            text,
            placeholders,
            class: Some((self.signature, driver)),
        })
    }

    /// The method to call. If there are several, prefer one in `Solution`, then LeetCode's name.
    pub fn method<'b>(&self, outline: &Outline<'b>) -> Option<Function<'b>> {
        let usual = self.usual_name();
        let found = methods(outline, self.signature);
        found.into_iter().min_by_key(|method| {
            (
                method.owners.last() != Some(&"Solution"),
                method.name != usual,
            )
        })
    }

    pub fn usual_name(&self) -> String {
        let name = &self.signature.names[0];
        if self.driver.is_snake_case {
            name.clone()
        } else {
            camel_case(name)
        }
    }

    /// Returns two pieces of Go: the imports that the code seems to lack, and a use of each. Go
    /// rejects an unused import, so the uses make a wrong guess harmless.
    fn missing_imports(&self, outline: &Outline) -> [String; 2] {
        let mut imports = String::new();
        let mut uses = String::new();
        let words = Vec::from_iter(outline.words());
        for (path, sample) in self.driver.imports {
            let name = path.rsplit('/').next().unwrap_or(path);
            let quoted = format!("\"{path}\"");
            // A capital shows a package, as in `sort.Ints`. In `list.next`, `list` is a variable.
            let is_used = |words: &[&str]| {
                words[..2] == [name, "."] && words[2].starts_with(char::is_uppercase)
            };
            if words.windows(3).any(is_used) && outline.count(&quoted) == 0 {
                imports += &format!("import {quoted}; ");
                uses += &format!("var _ = {name}.{sample}\n");
            }
        }
        [imports, uses]
    }
}
