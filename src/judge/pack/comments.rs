//! Makes comments that were written for rustdoc read well in a plain file.

/// Shortens a problem's header to its title and link. The `# Method` section explains only the
/// method named `plain`, so the section stays only if `is_plain` says that this method is packed.
pub fn header(docs: &str, is_plain: bool) -> String {
    let Some((statement, method)) = docs.split_once("\n//! # Method\n") else {
        return tidy(docs);
    };
    let title = statement.split("\n//!\n").next().unwrap_or(statement);
    let title = title.replace("<http", "http");
    let title = title.trim_end_matches('>');
    if is_plain {
        tidy(&format!("{title}\n{method}"))
    } else {
        tidy(title)
    }
}

/// Removes what only makes sense in a library: doc examples, rustdoc's links, "See `games::…`"
/// lines and `#[inline]`. A `//!` comment becomes a `//` one.
pub fn tidy(source: &str) -> String {
    let mut lines: Vec<String> = Vec::new();
    // Inside a fenced block, this is the block's language: "text" for a table, "" for an example.
    let mut fence = None;
    for line in source.lines().filter(|line| line.trim() != "#[inline]") {
        let bare = line.trim_start();
        if !bare.starts_with("///") && !bare.starts_with("//!") {
            lines.push(line.to_owned());
            continue;
        }
        let line = line.replacen("//!", "//", 1);
        let line = line.replace("[`", "`").replace("`]", "`");
        let prose = bare["///".len()..].trim_start();
        let language = prose.strip_prefix("```");
        fence = fence.xor(language);
        let is_pointer = prose.starts_with("See ") && prose.contains("`games::");
        if is_pointer || fence == Some("") {
            // Drop this line, and also an empty comment line above it.
            let gap = |last: &String| ["//", "///"].contains(&last.trim());
            if lines.last().is_some_and(gap) {
                lines.pop();
            }
        } else if language.is_none() {
            lines.push(line);
        }
    }
    lines.join("\n")
}
