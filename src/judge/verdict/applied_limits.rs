//! Which time and memory limits apply to a program, and where each comes from.

use super::Settings;
use crate::catalogue::{Problem, Site};
use crate::compile::Language;

/// The time limit for a language as fast as C++, where the judge's real limit is not known.
const ASSUMED_SECONDS: f64 = 2.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Origin {
    Judge,
    /// The judge's limit is not known, so a generous one is used.
    Assumed,
    Flag,
}

impl Origin {
    /// The value of `time_from` or `memory_from` in a JSON report.
    pub fn key(self) -> &'static str {
        match self {
            Origin::Judge => "judge",
            Origin::Assumed => "assumed",
            Origin::Flag => "flag",
        }
    }

    fn in_words(self) -> &'static str {
        match self {
            Origin::Judge => "the judge's",
            Origin::Assumed => "assumed",
            Origin::Flag => "as given",
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub struct AppliedLimits {
    pub seconds: f64,
    pub seconds_from: Origin,
    pub mebibytes: u64,
    pub mebibytes_from: Origin,
}

impl AppliedLimits {
    /// A limit comes from the user's flag, or else from the problem, or else from its site.
    pub fn new(
        problem: Option<&Problem>,
        language: Option<&Language>,
        settings: &Settings,
    ) -> Self {
        let site = Site::of(problem);
        let definition = problem.and_then(|problem| problem.definition().ok());
        let seconds = definition.and_then(|own| own.seconds).or(site.seconds);
        let mebibytes = definition.and_then(|own| own.mebibytes).or(site.mebibytes);

        // Find the factors by which the site multiplies its limits for this language, if known.
        let slowness = language.map_or(1.0, |language| language.slowness);
        let name = language.map_or("", |language| language.name);
        let mut allowances = site.allowances.iter();
        let (time, memory) = match allowances.find(|row| row.languages.contains(&name)) {
            Some(allowance) => (Some(allowance.time), allowance.memory),
            None if slowness == 1.0 => (Some(1.0), Some(1.0)),
            None => (None, None),
        };

        let (seconds, seconds_from) = match (settings.seconds, seconds, time) {
            (Some(given), ..) => (given, Origin::Flag),
            (_, Some(seconds), Some(factor)) => (seconds * factor, Origin::Judge),
            _ => {
                let seconds = seconds.unwrap_or(0.0).max(ASSUMED_SECONDS);
                (seconds * slowness, Origin::Assumed)
            }
        };
        let (mebibytes, mebibytes_from) = match (settings.mebibytes, mebibytes, memory) {
            (Some(given), ..) => (given, Origin::Flag),
            (_, Some(mebibytes), Some(factor)) => {
                ((mebibytes as f64 * factor) as u64, Origin::Judge)
            }
            _ => {
                let mebibytes = mebibytes.unwrap_or(0).max(site.assumed_mebibytes);
                (mebibytes, Origin::Assumed)
            }
        };
        AppliedLimits {
            seconds,
            seconds_from,
            mebibytes,
            mebibytes_from,
        }
    }

    pub fn time_in_words(self) -> String {
        format!("{} s ({})", self.seconds, self.seconds_from.in_words())
    }

    pub fn memory_in_words(self) -> String {
        let origin = self.mebibytes_from.in_words();
        format!("{} MiB ({origin})", self.mebibytes)
    }

    pub fn in_words(self) -> String {
        let memory = self.memory_in_words();
        match self.seconds_from == self.mebibytes_from {
            true => format!("{} s and {memory}", self.seconds),
            false => format!("{} and {memory}", self.time_in_words()),
        }
    }
}
