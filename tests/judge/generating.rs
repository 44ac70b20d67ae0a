//! Tests of `judge gen`.

use crate::common::*;

fn generated(problem: &str, seed: u64, size: &str) -> String {
    judge(&["gen", problem, "--seed", &seed.to_string(), "--size", size]).success()
}

#[test]
fn a_size_never_passes_the_judges_limit() {
    assert!(generated("atcoder_deque", 1, "7").starts_with("7\n"));
    assert!(generated("atcoder_deque", 1, "max").starts_with("3000\n"));
    assert_eq!(
        generated("atcoder_deque", 1, "3001"),
        generated("atcoder_deque", 1, "max")
    );
}

/// The expected text was recorded on x86-64 Linux, and every other platform must give the same
/// bytes.
#[test]
fn a_seed_gives_the_same_bytes_everywhere() {
    assert_eq!(generated("cses_removal_game", 7, "5"), "5\n0 0 -5 7 3\n");
    assert_eq!(
        generated("atcoder_shiritori", 7, "3"),
        "3\naabxaaa\naabaaA\naaAxaaa\n"
    );
    assert_ne!(
        generated("cses_removal_game", 8, "5"),
        generated("cses_removal_game", 7, "5")
    );
}
