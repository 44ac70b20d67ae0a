//! What `judge` must know to run a LeetCode class in one language.

use crate::compile::language::Edits;

pub struct Driver {
    /// The text to compile. The user's code goes in at `{code}`, and the method's name at `{call}`.
    pub template: &'static str,
    pub edits: Edits,
    /// The words that follow the language's `run` command.
    pub arguments: &'static str,
    /// Articles often print a method without its class. These two texts go around such code.
    pub class_brackets: Option<[&'static str; 2]>,
    /// A method given without its class is first tried inside a class if its code has one of these
    /// words. Otherwise it is first tried as a free function.
    pub member_marks: &'static [&'static str],
    /// What goes between a class's name and the name of a class or method inside it, such as `::`.
    pub separator: &'static str,
    /// The word that marks an instance method's signature. If this is empty, no mark is needed.
    pub instance_mark: &'static str,
    /// The text for `{call}` if the method is an instance method. It first makes an object.
    pub instance_call: &'static str,
    /// Whether LeetCode writes `can_win_nim` in this language, rather than `canWinNim`.
    pub is_snake_case: bool,
    /// Packages that LeetCode imports for the user, each with one name that it exports. Go rejects
    /// an unused import, so the driver uses that name.
    pub imports: &'static [(&'static str, &'static str)],
    /// The compiler flags that make the program stop when it reads out of bounds, as on LeetCode.
    pub sanitizer: &'static str,
    /// The flags to use where the sanitizer cannot run. They catch fewer bugs, but are very cheap.
    pub light_checks: &'static str,
}

impl Driver {
    pub const DEFAULTS: Driver = Driver {
        template: "{code}",
        edits: &[],
        arguments: "",
        class_brackets: None,
        member_marks: &[],
        separator: "::",
        instance_mark: "",
        instance_call: "",
        is_snake_case: false,
        imports: &[],
        sanitizer: "",
        light_checks: "",
    };
}
