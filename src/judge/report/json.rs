//! Results for scripts to read.

use crate::json::string;
use crate::verdict::{AppliedLimits, Outcome, Results};

pub fn document(all: &[Results]) -> String {
    let mut cases = Vec::new();
    for results in all {
        let rows = results.cases.iter();
        cases.extend(rows.map(|(name, outcome)| case(results, name, outcome)));
    }
    let passed: usize = all.iter().map(Results::passed).sum();
    let failed = cases.len() - passed;
    let cases = cases.join(",\n");
    format!("{{\"passed\":{passed},\"failed\":{failed},\"cases\":[\n{cases}\n]}}\n")
}

fn case(results: &Results, name: &str, outcome: &Outcome) -> String {
    let fields = [
        ("problem", results.problem.as_deref().map(string)),
        ("name", Some(string(name))),
        ("verdict", Some(string(outcome.verdict.code()))),
        (
            "seconds",
            Some(format!("{:.6}", outcome.time.as_secs_f64())),
        ),
        (
            "memory_bytes",
            outcome.memory.map(|bytes| bytes.to_string()),
        ),
        ("detail", Some(string(&outcome.detail()))),
        ("program", results.program.as_deref().map(string)),
        ("limits", results.limits.map(limits)),
    ];
    let fields =
        fields.map(|(key, value)| format!("\"{key}\":{}", value.as_deref().unwrap_or("null")));
    format!("{{{}}}", fields.join(","))
}

fn limits(limits: AppliedLimits) -> String {
    format!(
        r#"{{"time":{},"time_from":"{}","mebibytes":{},"memory_from":"{}"}}"#,
        limits.seconds,
        limits.seconds_from.key(),
        limits.mebibytes,
        limits.mebibytes_from.key()
    )
}
