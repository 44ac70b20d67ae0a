//! Every binary and every default export, held to its judge's limits by `judge test`.

use crate::bench::Bench;
use crate::common::{binary, judge};

pub fn run(bench: &mut Bench) {
    let mut rows = Vec::new();
    for (problem, _) in bench.problems() {
        let export = judge(&["export", problem]).success();
        let export = bench.folder.write("export.rs", export);
        let command = format!("exec '{}'", binary(problem).display());
        let ours = Worst::of(&[problem, "--command", &command]);
        let plain = Worst::of(&[problem, export.to_str().unwrap()]);

        let limit = ours.limit_milliseconds;
        let fits = plain.mib.max(ours.mib) <= ours.limit_mib;
        for (goal, is_met) in [
            (
                "under a quarter of the time",
                ours.milliseconds < limit / 4.0,
            ),
            (
                "its export under half of it",
                plain.milliseconds < limit / 2.0,
            ),
            ("both within the memory", fits),
        ] {
            bench.goal(format!("`{problem}`: {goal}"), is_met);
        }
        if plain.milliseconds.max(ours.milliseconds) >= limit / 10.0 || bench.is_filtered() {
            rows.push(format!(
                "| `{problem}` | {limit:.0} | {:.0} | {:.0} | {} | {:.0} | {:.0} |",
                plain.milliseconds, ours.milliseconds, ours.limit_mib, plain.mib, ours.mib
            ));
        }
    }

    if !rows.is_empty() {
        print!("\n| Problem | Limit, ms | Export, ms | Binary, ms |");
        println!(" Limit, MiB | Export, MiB | Binary, MiB |\n|---|--:|--:|--:|--:|--:|--:|");
        println!("{}", rows.join("\n"));
    }
    let brief = bench.problems().len() - rows.len();
    if brief > 0 {
        println!("\nThe other {brief} take under a tenth of their time limit.");
    }
}

/// The most that any case took, and the limits on that.
struct Worst {
    milliseconds: f64,
    mib: f64,
    limit_milliseconds: f64,
    limit_mib: f64,
}

impl Worst {
    fn of(arguments: &[&str]) -> Worst {
        let run = judge(&[&["test", "--json"], arguments].concat());
        assert_eq!(run.status, Some(0), "{arguments:?}: {run:?}");
        let largest = |key: &str| {
            let values = run.stdout.split(key).skip(1);
            let values = values.filter_map(|rest| rest.split(',').next()?.parse().ok());
            values.fold(0.0, f64::max)
        };
        Worst {
            milliseconds: 1000.0 * largest("\"seconds\":"),
            mib: largest("\"memory_bytes\":") / f64::from(1 << 20),
            limit_milliseconds: 1000.0 * largest("\"time\":"),
            limit_mib: largest("\"mebibytes\":"),
        }
    }
}
