//! Splits a command line into names and flags, given the flags that the command knows.

use crate::suggest::choose;
use crate::Result;
use std::collections::HashSet;
use std::fmt::Display;
use std::path::Path;
use std::str::FromStr;

pub struct Flag {
    pub name: &'static str,
    pub short: Option<&'static str>,
    /// What the flag's value is called in the help. It is empty if the flag takes no value.
    pub value: &'static str,
    pub help: &'static str,
}

pub const fn flag(name: &'static str, value: &'static str, help: &'static str) -> Flag {
    Flag {
        name,
        short: None,
        value,
        help,
    }
}

impl Flag {
    /// The flag's lines in `--help`.
    pub fn describe(&self) -> String {
        let short = self.short.map(|short| format!("{short}, "));
        let usage = format!("{}{} {}", short.unwrap_or_default(), self.name, self.value);
        let help = self.help.replace('\n', &format!("\n{:26}", ""));
        format!("  {usage:24}{help}\n")
    }
}

pub struct Options {
    /// The words that are neither flags nor their values.
    pub names: Vec<String>,
    flags: Vec<(&'static str, String)>,
}

impl Options {
    pub fn parse(words: &[String], known: &[&Flag]) -> Result<Self> {
        let mut spellings = Vec::new();
        for &flag in known {
            spellings.extend(
                flag.short
                    .iter()
                    .chain([&flag.name])
                    .map(|&name| (name, flag)),
            );
        }
        let (spellings, flags): (Vec<&str>, Vec<&Flag>) = spellings.into_iter().unzip();
        let (mut names, mut given) = (Vec::new(), Vec::new());
        let mut words = words.iter().map(String::as_str).peekable();
        while let Some(word) = words.next() {
            // A lone dash stands for stdin, and an input may start with a negative number.
            if !word.starts_with('-') || !word[1..].starts_with(|next: char| !next.is_ascii_digit())
            {
                names.push(word.to_owned());
                continue;
            }
            let (spelling, attached) = word.split_once('=').unzip();
            let flag = flags[choose("flag", spelling.unwrap_or(word), &spellings)?];
            let is_value = |word: &&str| !word.starts_with("--") && !spellings.contains(word);
            let value = match (flag.value, attached) {
                ("", None) => "",
                ("", Some(_)) => return Err(format!("{} takes no value", flag.name)),
                _ => attached
                    .or_else(|| words.next_if(is_value))
                    .filter(|value| !value.trim().is_empty())
                    .ok_or(format!("{} needs a value", flag.name))?,
            };
            given.push((flag.name, value.to_owned()));
        }
        Ok(Options {
            names,
            flags: given,
        })
    }

    pub fn has(&self, flag: &str) -> bool {
        self.all(flag).next().is_some()
    }

    /// Each different value of a flag that may be given several times.
    pub fn all<'a>(&'a self, flag: &'a str) -> impl Iterator<Item = &'a str> {
        let mut seen = HashSet::new();
        self.in_order(flag).filter(move |&value| seen.insert(value))
    }

    /// Each value of a flag, in the order given, repeats included.
    pub fn in_order<'a>(&'a self, flag: &'a str) -> impl Iterator<Item = &'a str> {
        let given = self.flags.iter().filter(move |given| given.0 == flag);
        given.map(|given| given.1.as_str())
    }

    /// The value of a flag that may be given once.
    pub fn text(&self, flag: &'static str) -> Result<Option<&str>> {
        match self.all(flag).collect::<Vec<_>>()[..] {
            [first, second, ..] => Err(format!("{flag} is given twice: {first:?} and {second:?}")),
            ref values => Ok(values.first().copied()),
        }
    }

    pub fn path(&self, flag: &'static str) -> Result<Option<&Path>> {
        Ok(self.text(flag)?.map(Path::new))
    }

    /// The flag's value, which must lie in `low..=high`.
    pub fn number<T>(&self, flag: &'static str, low: T, high: T) -> Result<Option<T>>
    where
        T: FromStr + PartialOrd + Display,
    {
        let Some(text) = self.text(flag)? else {
            return Ok(None);
        };
        match text.parse() {
            Ok(value) if low <= value && value <= high => Ok(Some(value)),
            _ => Err(format!(
                "{flag} needs a number from {low} to {high}, not {text:?}"
            )),
        }
    }

    /// Refuses two flags that exclude each other.
    pub fn not_both(&self, first: &str, second: &str) -> Result {
        if self.has(first) && self.has(second) {
            return Err(format!("give {first} or {second}, not both"));
        }
        Ok(())
    }

    /// The one problem or file that the command line names.
    pub fn only_name(&self) -> Result<&str> {
        match &self.names[..] {
            [name] => Ok(name),
            _ => Err("name one problem; `judge list` shows them".to_owned()),
        }
    }
}
