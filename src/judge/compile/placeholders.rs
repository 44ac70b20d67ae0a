//! The `{name}` placeholders in a language's commands, templates and edits.
//!
//! | Placeholder | Stands for |
//! |---|---|
//! | `{source}`, `{source_folder}` | the user's file, and its folder |
//! | `{typed}` | the user's file, as the user typed its path |
//! | `{quoted_typed}`, `{quoted_folder}` | `{typed}` and `{source_folder}`, escaped for a string |
//! | `{package_roots}` | the folders in which Java should look for the file's other classes |
//! | `{search_order}` | whether Python searches `{source_folder}` `first` or `last` |
//! | `{file}` | the file to compile: the user's own, or a wrapped copy |
//! | `{folder}`, `{binary}` | the temporary folder of the build, and the program in it |
//! | `{cwd}` | where to run the compiler, if not in the current folder |
//! | `{support}` | the folder that holds the language's support files |
//! | `{interpreter}` | the path that the language's `finders` printed |
//! | `{library}` | the flag that links our library, if the file uses it |
//! | `{dialect}`, `{deep_stack}` | one of the language's `dialects`, and its `deep_stack` |
//! | `{checks}` | its driver's `sanitizer` or `light_checks`, if the file is a class |
//! | `{owner}`, `{method}` | the class and the method to call |
//! | `{readers}`, `{arguments}` | the functions that read the arguments, and calls of them |
//! | `{code}`, `{package}`, `{call}` | in a driver: the user's code, its `package` line, and the method |
//! | `{imports}`, `{uses}` | in the Go driver: the imports that the code lacks, and a use of each |
//! | `{heap}`, `{stack}` | sizes in MiB, filled in when the program runs |
//! | `{:}` | what separates the folders in a list, on this system |

use std::path::Path;

#[derive(Clone, Default)]
pub struct Placeholders(Vec<(&'static str, String)>);

impl Placeholders {
    /// Sets the value of the placeholder `name`, replacing any earlier value.
    pub fn with(mut self, name: &'static str, value: impl Into<String>) -> Self {
        self.0.insert(0, (name, value.into()));
        self
    }

    pub fn with_path(self, name: &'static str, path: &Path) -> Self {
        self.with(name, path.to_string_lossy())
    }

    /// The value of the placeholder `name`, or an empty string if it has none.
    pub fn get(&self, name: &str) -> &str {
        let found = self.0.iter().find(|(known, _)| *known == name);
        found.map_or("", |(_, value)| value)
    }

    /// `text` with its placeholders replaced. A value is not searched for further placeholders,
    /// since it may be the user's code.
    pub fn fill(&self, mut text: &str) -> String {
        let mut filled = String::new();
        while let Some(brace) = text.find('{') {
            let found = self
                .0
                .iter()
                .find(|(name, _)| text[brace..].starts_with(name));
            let (name, value) = found.map_or(("{", "{"), |(name, value)| (name, value));
            filled += &text[..brace];
            filled += value;
            text = &text[brace + name.len()..];
        }
        filled + text
    }
}
