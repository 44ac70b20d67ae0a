//! The online judges: the limits that each sets for all its problems, and the extra time and
//! memory that it gives some languages. A problem's own limits are in its file in `problems/`.
//!
//! The figures come from copies of the judges' pages and from their source code. The rule that
//! AtCoder, Codeforces, CSES and Kattis treat all languages alike is from memory.

use super::Problem;

pub struct Site {
    pub name: &'static str,
    /// A problem belongs to this site if the problem's link contains this text.
    host: &'static str,
    /// The site's default limits, if they are known. They apply where a problem states none.
    pub seconds: Option<f64>,
    pub mebibytes: Option<u64>,
    /// The memory limit that we assume where the real one is not known.
    pub assumed_mebibytes: u64,
    /// The extra time and memory for some languages. A language that is not listed gets the usual
    /// limits if it is as fast as C++. If it is slower, its limits count as unknown.
    pub allowances: &'static [Allowance],
    pub has_pypy: bool,
}

/// The factors by which a site multiplies a problem's limits for some languages.
pub struct Allowance {
    pub languages: &'static [&'static str],
    pub time: f64,
    /// The factor for the memory limit, or `None` if it is not known.
    pub memory: Option<f64>,
}

const fn allowance(languages: &'static [&str], time: f64, memory: Option<f64>) -> Allowance {
    Allowance {
        languages,
        time,
        memory,
    }
}

const NO_EXTRA: &[Allowance] = &[allowance(&["Python", "Java", "JavaScript"], 1.0, Some(1.0))];

/// For a problem with no judge, and for cases that belong to no problem.
const UNKNOWN: Site = Site {
    name: "",
    host: "",
    seconds: None,
    mebibytes: None,
    assumed_mebibytes: 512,
    allowances: &[],
    has_pypy: false,
};

static SITES: [Site; 12] = [
    Site {
        name: "AcWing",
        host: "acwing.com",
        ..UNKNOWN
    },
    Site {
        name: "AtCoder",
        host: "atcoder.jp",
        assumed_mebibytes: 1024,
        allowances: NO_EXTRA,
        has_pypy: true,
        ..UNKNOWN
    },
    Site {
        name: "Codeforces",
        host: "codeforces.com",
        allowances: NO_EXTRA,
        has_pypy: true,
        ..UNKNOWN
    },
    Site {
        name: "CSES",
        host: "cses.fi",
        seconds: Some(1.0),
        mebibytes: Some(512),
        allowances: NO_EXTRA,
        has_pypy: true,
        ..UNKNOWN
    },
    Site {
        name: "HackerRank",
        host: "hackerrank.com",
        seconds: Some(2.0),
        mebibytes: Some(512),
        allowances: &[
            allowance(&["Rust"], 2.5, Some(1.0)),
            allowance(&["Go"], 2.0, Some(3.75)),
            allowance(&["Java"], 2.0, Some(4.0)),
            allowance(&["Python", "JavaScript"], 5.0, Some(1.0)),
        ],
        has_pypy: true,
        ..UNKNOWN
    },
    // On HDU, each problem has separate limits for Java, which we do not know.
    Site {
        name: "HDU",
        host: "hdu.edu.cn",
        ..UNKNOWN
    },
    Site {
        name: "Kattis",
        host: "kattis.com",
        assumed_mebibytes: 1024,
        allowances: NO_EXTRA,
        has_pypy: true,
        ..UNKNOWN
    },
    Site {
        name: "LeetCode",
        host: "leetcode.com",
        assumed_mebibytes: 1024,
        ..UNKNOWN
    },
    Site {
        name: "Library Checker",
        host: "yosupo.jp",
        mebibytes: Some(1024),
        allowances: NO_EXTRA,
        has_pypy: true,
        ..UNKNOWN
    },
    Site {
        name: "Luogu",
        host: "luogu.com",
        allowances: NO_EXTRA,
        has_pypy: true,
        ..UNKNOWN
    },
    Site {
        name: "Nowcoder",
        host: "nowcoder.com",
        allowances: &[allowance(
            &["Python", "Java", "JavaScript", "Go"],
            2.0,
            Some(2.0),
        )],
        has_pypy: true,
        ..UNKNOWN
    },
    Site {
        name: "POJ",
        host: "poj.org",
        allowances: &[allowance(&["Java"], 3.0, None)],
        ..UNKNOWN
    },
];

impl Site {
    pub fn of(problem: Option<&Problem>) -> &'static Site {
        let link = problem.map_or("", |problem| &problem.link);
        let known = SITES.iter().find(|site| link.contains(site.host));
        known.unwrap_or(&UNKNOWN)
    }
}
