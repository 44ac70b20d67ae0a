//! Compares each fast step with a simple, slow computation of the same result.

use super::engine::Engine;
use super::period::{prove, Period};
use super::plan::Plan;
use super::rare::Census;
use super::search::Known;
use super::stage::Stage;
use super::Rules;

/// A seeded random generator. Calling it with `bound` gives a number below `bound`.
fn random(mut state: u64) -> impl FnMut(usize) -> usize {
    move |bound| {
        state = state.wrapping_mul(0x5851_F42D_4C95_7F2D).wrapping_add(1);
        (state >> 33) as usize % bound
    }
}

fn rules(code: &str) -> Rules {
    Rules::parse(code).unwrap()
}

#[test]
fn any_plan_gives_the_values_of_the_plain_loop() {
    let mut below = random(1);
    let long = "4.70000400000000000123000000000046";
    let codes = [
        "grundy", "0.6", "0.007", "0.127", "0.376", "0.354", "0.106", "4.045", "0.3103", long,
    ];
    for code in codes {
        let mut expected = vec![0];
        while expected.len() < 3000 {
            expected.push(rules(code).code.next_value(&expected));
        }
        for _ in 0..6 {
            let (mut engine, mut plans) = (Engine::new(rules(code)), Vec::new());
            for (heap, &value) in expected.iter().enumerate().skip(1) {
                engine.advance(|_, census| {
                    let masks = [census.best_mask().0, below(2 * census.ceiling()), below(2)];
                    let longest = [10, 1500, 1500][below(3)];
                    plans.push(Plan {
                        end: heap + 1 + below(longest),
                        mask: masks[below(3)],
                        use_blocks: below(3) > 0,
                        bound: 16 * (1 + below(census.ceiling() / 16)),
                    });
                    plans[plans.len() - 1]
                });
                assert_eq!(engine.known.values[heap], value, "{code} {heap} {plans:?}");
            }
        }
    }
}

#[test]
fn a_value_above_16_bits_is_not_cut_short() {
    // These Grundy values are made up. Each of the last 65,536 is paired with a 0 in some split of
    // the next heap, so that heap can move to all of them.
    for (last, expected) in [(0, Some(u16::MAX)), (u16::MAX, None)] {
        let values = [vec![0; 65_537], (0..u16::MAX).rev().collect(), vec![last]].concat();
        let (rules, steps, end) = (rules("4.0"), 0, values.len() + 1);
        let mut census = Census::new(&rules);
        for (heap, &value) in values.iter().enumerate().skip(1) {
            census.record(heap, value);
        }
        let mut known = Known {
            rules,
            values,
            steps,
        };
        let plan = Plan {
            end,
            mask: 0,
            use_blocks: false,
            bound: census.ceiling(),
        };
        let mut stage = Stage::new(&known, &census, plan);
        assert_eq!(stage.next_value(&mut known, &census), expected);
    }
}

#[test]
fn a_period_is_proven_just_when_the_theorem_applies() {
    for count in 2..=14 {
        for bits in 0..1 << count {
            let values: Vec<u16> = (0..count).map(|bit| (bits >> bit) & 1).collect();
            let holds = |&Period { start, length }: &Period| {
                let end = 2 * start.max(1) + length + 1;
                end + length <= count
                    && (start..count - length).all(|n| values[n] == values[n + length])
            };
            let expected = (1..count)
                .flat_map(|length| (0..count).map(move |start| Period { start, length }))
                .find(holds);
            let proven = prove(&rules("0.4"), &values);
            assert_eq!(proven.ok(), expected, "{values:?}");
            // If `count` values prove a period, `prove` on a prefix must not ask for over `count`.
            if proven.is_ok() {
                let needs = |earlier| prove(&rules("0.4"), &values[..earlier]).err();
                assert!(
                    (2..count).filter_map(needs).all(|needed| needed <= count),
                    "{values:?}"
                );
            }
        }
    }
}

#[cfg(target_arch = "x86_64")]
#[test]
fn the_vector_loops_equal_the_portable_loops() {
    use super::{avx2, portable};
    use std::io::Write;

    if !is_x86_feature_detected!("avx2") {
        // Write to stderr directly, because the test runner hides `eprintln!` in a passing test.
        return writeln!(std::io::stderr(), "no AVX2 here: compared nothing").unwrap();
    }
    let mut below = random(2);
    for length in (0..300).cycle().take(6000) {
        // Values that differ in one byte only would pass a comparison of the wrong width.
        let mut value = || (below(12) * 0x1500 + below(12)) as u16;
        let [rising, falling] = [(); 2].map(|()| (0..length).map(|_| value()).collect::<Vec<_>>());
        let value = value() ^ value();
        let expected = (0..length).find(|&at| rising[at] ^ falling[length - 1 - at] == value);
        // SAFETY: the feature was detected above.
        let vector = unsafe { avx2::find_xor(&rising, &falling, value) };
        let found = [vector, portable::find_xor(&rising, &falling, value)];
        assert_eq!(found, [expected; 2], "{rising:?} {falling:?} {value}");
    }
    for _ in 0..500 {
        let bits: Vec<u8> = (0..200).map(|_| (1_u32 << below(20)) as u8).collect();
        let starts = [(); 8].map(|()| (0..below(3)).map(|_| below(137) as u32).collect());
        // SAFETY: the feature was detected above.
        let vector = unsafe { avx2::union(&bits, &starts) };
        assert_eq!(
            vector,
            portable::union(&bits, &starts),
            "{bits:?} {starts:?}"
        );
    }
}
