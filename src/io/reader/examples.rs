//! Skips the prose of an example that is pasted whole from LeetCode, in English or Chinese.
//!
//! Each `Input:` is one case. `Example 1:` and the line of `Output:` are skipped, and so is all
//! text from `Explanation:`, `Constraints:` or `Note:` up to the next example.

use crate::io::scanner::Lexer;

const EXAMPLE: &[&str] = &["Example", "示例"];
const INPUT: &[&str] = &["Input", "输入"];
const OUTPUT: &[&str] = &["Output", "输出"];
const PROSE: &[&str] = &["Explanation", "Constraints", "Note", "解释", "提示", "说明"];

/// Skips the headings, outputs and explanations that come before the next argument.
pub fn skip_prose(lexer: &mut Lexer) {
    while lexer.peek().is_some() {
        if skip_heading(lexer, OUTPUT) {
            // Skip only the output's own line: the next line may be a case with no `Input:` label.
            lexer.peek();
            skip_line_until(lexer, &[INPUT, PROSE].concat());
        } else if skip_heading(lexer, PROSE) {
            let next_example = [INPUT, EXAMPLE].concat();
            skip_line_until(lexer, INPUT);
            while lexer.skip_separators().is_some() && !at_heading(lexer, &next_example) {
                skip_line_until(lexer, INPUT);
            }
        } else if !skip_heading(lexer, EXAMPLE) {
            return;
        }
    }
}

/// Like [`skip_prose`], but also skips the label `Input:`. Use it only where an argument must
/// follow.
pub fn skip_prose_and_label(lexer: &mut Lexer) {
    skip_prose(lexer);
    skip_heading(lexer, INPUT);
}

fn skip_line_until(lexer: &mut Lexer, headings: &[&str]) {
    while !lexer.at_line_break() && !at_heading(lexer, headings) {
        lexer.skip(1);
    }
}

fn at_heading(lexer: &mut Lexer, words: &[&str]) -> bool {
    heading_length(lexer, words).is_some()
}

fn skip_heading(lexer: &mut Lexer, words: &[&str]) -> bool {
    let Some(length) = heading_length(lexer, words) else {
        return false;
    };
    lexer.skip(length);
    true
}

/// The length of the heading that comes next, if any: one of `words`, perhaps a number, and a
/// colon.
fn heading_length(lexer: &mut Lexer, words: &[&str]) -> Option<usize> {
    let word = words.iter().find(|word| lexer.window.holds(0, word))?;
    let colon = lexer.end_of_run(word.len(), |byte| byte == b' ' || byte.is_ascii_digit());
    lexer.window.holds(colon, ":").then_some(colon + 1)
}
