//! The command line of a problem.

/// The flags that the user gave.
pub struct Flags(Vec<String>);

impl Flags {
    /// Whether `flag` was given. Include the flag's value, if any: `"--all"` or `"--method memo"`.
    pub fn has(&self, flag: &str) -> bool {
        self.0.iter().any(|given| given == flag)
    }

    /// Whether no flag was given.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Reads the `words` of a command line. The error is the first flag that is not `known`.
    pub(super) fn parse(
        mut words: impl Iterator<Item = String>,
        known: &[&str],
    ) -> Result<Self, String> {
        let mut given: Vec<String> = Vec::new();
        while let Some(word) = words.next() {
            let takes_value = |flag: &&str| flag.contains(' ') && flag_name(flag) == word;
            let flag = if known.iter().any(takes_value) {
                format!("{word} {}", words.next().unwrap_or_default())
            } else {
                word.replacen('=', " ", 1)
            };
            if !known.contains(&flag.as_str()) {
                return Err(flag);
            }
            // If a flag is given twice, its later value replaces the earlier one.
            given.retain(|earlier| flag_name(earlier) != flag_name(&flag));
            given.push(flag);
        }
        Ok(Flags(given))
    }
}

fn flag_name(flag: &str) -> &str {
    flag.split_once(' ').map_or(flag, |(name, _)| name)
}
