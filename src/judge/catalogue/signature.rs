//! The method that LeetCode calls, read from our own `impl Solution`.

use firstmove::io::{self, Argument, Reader};
use std::fmt::Display;

#[derive(Clone, Copy, PartialEq)]
pub enum Type {
    Bool,
    Number,
    Numbers,
    Lists,
    Text,
    Texts,
}

const RUST_TYPES: [(&str, Type); 6] = [
    ("bool", Type::Bool),
    ("i32", Type::Number),
    ("Vec<i32>", Type::Numbers),
    ("Vec<Vec<i32>>", Type::Lists),
    ("String", Type::Text),
    ("Vec<String>", Type::Texts),
];

const LONGEST: usize = 100_000_000;

#[derive(Clone)]
pub struct Signature {
    /// The method's name, and then any names that LeetCode used for it in the past. The method's
    /// doc comment gives those in backquotes.
    pub names: Vec<String>,
    /// The type of each parameter, and its name as LeetCode's examples spell it.
    pub parameters: Vec<(&'static str, Type)>,
    pub result: Type,
}

impl Signature {
    pub fn find(source: &str) -> Option<Self> {
        let (_, method) = source.split_once("\nimpl Solution {")?;
        let (comment, method) = method.split_once("pub fn ")?;
        let (name, rest) = method.split_once('(')?;
        let (parameters, rest) = rest.split_once(") ->")?;
        let parameter = |text: &str| {
            let (name, rust_type) = text.split_once(':')?;
            let name = camel_case(name.trim().trim_start_matches("mut "));
            // `Argument` needs a `&'static str`. Leaking these few names costs nothing.
            Some((&*name.leak(), parse_type(rust_type)?))
        };
        let names = [name]
            .into_iter()
            .chain(comment.split('`').skip(1).step_by(2));
        let parameters = parameters.split(',').filter(|text| !text.trim().is_empty());
        Some(Signature {
            names: names.map(str::to_owned).collect(),
            parameters: parameters.map(parameter).collect::<Option<_>>()?,
            result: parse_type(rest.split_once('{')?.0)?,
        })
    }

    /// For each parameter, the name of the function that reads it in every language's driver.
    pub fn readers(&self) -> Vec<&'static str> {
        let reader = |&(_, kind): &(&str, Type)| match kind {
            Type::Bool | Type::Number => "number",
            Type::Numbers => "numbers",
            Type::Lists => "lists",
            Type::Text => "text",
            Type::Texts => "texts",
        };
        self.parameters.iter().map(reader).collect()
    }

    /// Rewrites each case in `input` in a form that any language can read in a line or two. Each
    /// value is followed by a space, and a list starts with its length: `[7,8]` becomes `2 7 8 `.
    pub fn plain_cases(&self, input: &mut Reader) -> io::Result<Vec<String>> {
        let mut cases = Vec::new();
        while input.next_case() {
            let mut case = String::new();
            for &(name, kind) in &self.parameters {
                case += &self.plain_value(input, name, kind)?;
            }
            input.end_case()?;
            cases.push(case);
        }
        Ok(cases)
    }

    fn plain_value(
        &self,
        input: &mut Reader,
        name: &'static str,
        kind: Type,
    ) -> io::Result<String> {
        let number = Argument::named(name, "a number", i32::MIN..=i32::MAX);
        let lengths = 0..=LONGEST as u64;
        Ok(match kind {
            Type::Bool | Type::Number => word(input.argument(&number)?),
            Type::Numbers if self.parameters.len() == 1 => {
                let mut numbers = Vec::new();
                input.list(&number, lengths, |number| numbers.push(number))?;
                counted(&numbers, word)
            }
            Type::Numbers => counted(&input.bracketed_list(&number, lengths)?, word),
            Type::Lists => {
                let lists = input.nested_list(&number, LONGEST as u64)?;
                counted(&lists, |numbers| counted(numbers, word))
            }
            Type::Text => word(input.named_text(name, "a string", "", 1..=LONGEST)?),
            Type::Texts => {
                let texts = input.named_texts(name, "a string", "", 0..=LONGEST, 1..=LONGEST)?;
                counted(&texts, word)
            }
        })
    }

    /// Rewrites a result that a class's driver printed into the form that LeetCode shows.
    pub fn shown_result(&self, printed: &str) -> String {
        match (self.result, printed, printed.parse::<i64>()) {
            (Type::Text, _, _) => format!("\"{printed}\""),
            // C++ prints a bool as a number, and a Python method may return a number for a bool.
            (Type::Bool, "False", _) | (Type::Bool, _, Ok(0)) => "false".to_owned(),
            (Type::Bool, "True", _) | (Type::Bool, _, Ok(_)) => "true".to_owned(),
            _ => printed.to_owned(),
        }
    }
}

fn parse_type(text: &str) -> Option<Type> {
    let found = RUST_TYPES.iter().find(|known| known.0 == text.trim());
    found.map(|known| known.1)
}

pub fn camel_case(snake: &str) -> String {
    let mut words = snake.split('_').filter(|word| !word.is_empty());
    let first = words.next().unwrap_or("").to_owned();
    words.fold(first, |name, word| {
        name + &word[..1].to_uppercase() + &word[1..]
    })
}

fn word(value: impl Display) -> String {
    format!("{value} ")
}

fn counted<'a, T>(items: &'a [T], plain: impl Fn(&'a T) -> String) -> String {
    word(items.len()) + &String::from_iter(items.iter().map(plain))
}
