//! Rust source as tokens. Joined again, they give the source back.

use crate::terminal::escape;
use crate::Result;
use std::rc::Rc;

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Space,
    Comment,
    /// A word, a literal, `::`, `->`, `..`, or any other single mark.
    Code,
}

#[derive(Clone)]
pub struct Token {
    pub kind: Kind,
    pub text: String,
    /// Where the token starts, as `file:line`.
    pub place: Rc<str>,
}

impl Token {
    pub fn is_code(&self) -> bool {
        self.kind == Kind::Code
    }

    pub fn is_inner_doc(&self) -> bool {
        self.text.starts_with("//!") || self.text.starts_with("/*!")
    }

    pub fn refuse<T>(&self, construct: &str) -> Result<T> {
        Err(format!("{}: cannot bundle {construct}", self.place))
    }
}

/// The texts of the tokens that are neither white space nor comments.
pub fn code(tokens: &[Token]) -> Vec<&str> {
    let code = tokens.iter().filter(|token| token.is_code());
    code.map(|token| token.text.as_str()).collect()
}

pub fn text(tokens: &[Token]) -> String {
    tokens.iter().map(|token| token.text.as_str()).collect()
}

/// The range of `tokens` where the sequence `wanted` first occurs, ignoring space and comments.
pub fn find_code(tokens: &[Token], wanted: &[&str]) -> Option<std::ops::Range<usize>> {
    let places = Vec::from_iter((0..tokens.len()).filter(|&at| tokens[at].is_code()));
    let mut windows = places.windows(wanted.len());
    let found = windows.find(|window| window.iter().map(|&at| &tokens[at].text).eq(wanted))?;
    Some(found[0]..found[found.len() - 1] + 1)
}

/// The index of the first token from `start` on that is one of `marks`. Anything inside brackets
/// that open after `start` is skipped.
pub fn find_outside_brackets(tokens: &[Token], start: usize, marks: &[&str]) -> Option<usize> {
    let mut depth: usize = 0;
    for (index, token) in tokens.iter().enumerate().skip(start) {
        match token.text.as_str() {
            text if depth == 0 && marks.contains(&text) => return Some(index),
            "(" | "[" | "{" => depth += 1,
            ")" | "]" | "}" => depth = depth.checked_sub(1)?,
            _ => {}
        }
    }
    None
}

pub fn tokenize(file: &str, source: &str) -> Result<Vec<Token>> {
    // The compiler reads CRLF as LF too, even inside a string.
    let source = source.trim_start_matches('\u{FEFF}').replace("\r\n", "\n");
    let file = escape(file);
    let mut tokens = Vec::new();
    let mut rest = source.as_str();
    let mut line = 1;
    while !rest.is_empty() {
        let place = Rc::from(format!("{file}:{line}"));
        let endless = || format!("{place}: cannot bundle a comment or literal that never ends");
        let (kind, length) = first_token(rest).ok_or_else(endless)?;
        let text = rest[..length].to_owned();
        line += text.matches('\n').count();
        rest = &rest[length..];
        tokens.push(Token { kind, text, place });
    }
    Ok(tokens)
}

fn first_token(text: &str) -> Option<(Kind, usize)> {
    if text.starts_with(char::is_whitespace) {
        Some((Kind::Space, run(text, char::is_whitespace)))
    } else if text.starts_with("//") {
        Some((Kind::Comment, run(text, |character| character != '\n')))
    } else if text.starts_with("/*") {
        Some((Kind::Comment, block_comment_length(text)?))
    } else {
        Some((Kind::Code, code_length(text)?))
    }
}

fn code_length(text: &str) -> Option<usize> {
    let word = run(text, is_word);
    let hashes = run(&text[word..], |character| character == '#');
    if ["r", "br", "cr"].contains(&&text[..word]) && text[word + hashes..].starts_with('"') {
        // A raw string ends with as many hashes as it began with.
        let body = word + hashes + 1;
        let closer = format!("\"{}", "#".repeat(hashes));
        return Some(body + text[body..].find(&closer)? + closer.len());
    }
    match text.as_bytes() {
        [b':', b':', ..] | [b'-', b'>', ..] | [b'.', b'.', ..] => Some(2),
        [b'r', b'#', ..] => Some(2 + run(&text[2..], is_word)),
        [b'"', ..] => quoted_length(text.as_bytes()),
        [b'\'', ..] => {
            // Only the closing quote distinguishes the character `'a'` from the lifetime `'a`.
            let name_end = 1 + run(&text[1..], is_word);
            if name_end > 1 && !text[name_end..].starts_with('\'') {
                return Some(name_end);
            }
            quoted_length(text.as_bytes())
        }
        _ if word > 0 => Some(word),
        _ => text.chars().next().map(char::len_utf8),
    }
}

pub fn is_word(character: char) -> bool {
    character.is_alphanumeric() || character == '_'
}

/// The length in bytes of the run of characters at the start of `text` that `belongs` accepts.
fn run(text: &str, belongs: fn(char) -> bool) -> usize {
    text.len() - text.trim_start_matches(belongs).len()
}

fn block_comment_length(text: &str) -> Option<usize> {
    let mut depth = 1;
    let mut at = 2;
    while depth > 0 {
        let step = match text.as_bytes().get(at..at + 2)? {
            b"/*" => 1,
            b"*/" => -1,
            _ => 0,
        };
        depth += step;
        at += if step == 0 { 1 } else { 2 };
    }
    Some(at)
}

fn quoted_length(text: &[u8]) -> Option<usize> {
    let mut at = 1;
    while *text.get(at)? != text[0] {
        at += if text[at] == b'\\' { 2 } else { 1 };
    }
    Some(at + 1)
}
