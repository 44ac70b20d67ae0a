//! Tests the search for periods, and the layout of a `Picture`.

use crate::random::Random;
use firstmove::games::search::{observed_arithmetic_period, observed_period, Cycle, Picture};

#[test]
fn the_observed_period_is_the_shortest_description() {
    for size in 0..=13 {
        for bits in 0..1 << size {
            let terms: Vec<u32> = (0..size).map(|index| bits >> index & 1).collect();
            let holds = |&(start, length): &(usize, usize)| {
                (start + length..size).all(|index| terms[index] == terms[index - length])
            };
            let expected = (1..=size / 2)
                .flat_map(|known| (1..=known).map(move |length| (known - length, length)))
                .find(holds);
            let found = observed_period(&terms);
            let figures = found.map(|period| (period.start, period.length));
            assert_eq!(figures, expected, "{terms:?}");
            if let Some(period) = found {
                let again = (0..size as u64).map(|index| terms[period.index_for(index)]);
                assert_eq!(again.collect::<Vec<u32>>(), terms);
            }
        }
    }
}

#[test]
fn the_observed_arithmetic_period_is_the_shortest_description() {
    let mut random = Random::new(11);
    for _ in 0..20_000 {
        let mut terms = random.list(12, -1, 1);
        for index in 1..terms.len() {
            terms[index] = terms[index - 1] + terms[index].max(0) * 3 - 1;
        }
        let size = terms.len();
        let step = |start: usize, length: usize| terms[start + length] - terms[start];
        let expected = (1..=(size - 1) / 2)
            .flat_map(|known| (1..=known).map(move |length| (known - length, length)))
            .find(|&(start, length)| {
                (start..size - length).all(|index| step(index, length) == step(start, length))
            })
            .map(|(start, length)| (start, length, i128::from(step(start, length))));
        let found = observed_arithmetic_period(&terms);
        let figures = found.map(|period| (period.start, period.length, period.step));
        assert_eq!(figures, expected, "{terms:?}");
        if let Some(period) = found {
            let again = (0..size as u64).map(|index| period.term_at(&terms, index).unwrap());
            assert_eq!(Vec::from_iter(again), terms);
            assert!(period.to_string().ends_with("(observed, not proven)"));
        }
    }
}

#[test]
fn a_term_that_does_not_fit_is_refused() {
    let rising: [u64; 5] = [0, 2, 4, 6, 8];
    let period = observed_arithmetic_period(&rising).unwrap();
    assert_eq!(period.term_at(&rising, u64::MAX / 2), Some(u64::MAX - 1));
    assert_eq!(period.term_at(&rising, u64::MAX / 2 + 1), None);
    let falling: [u8; 5] = [9, 8, 7, 6, 5];
    let period = observed_arithmetic_period(&falling).unwrap();
    assert_eq!(period.term_at(&falling, 9), Some(0));
    assert_eq!(period.term_at(&falling, 10), None);
    assert_eq!(observed_arithmetic_period::<u8>(&[]), None);
}

#[test]
fn a_row_is_wrapped_at_its_period() {
    let terms = Vec::from_iter((0..30).map(|index| index / 7 * 10 + index % 7 % 2));
    let lines = [
        "   |  0  1  2  3  4  5  6",
        " 0 |  0  1  0  1  0  1  0",
        " 7 | 10 11 10 11 10 11 10",
        "14 | 20 21 20 21 20 21 20",
        "21 | 30 31 30 31 30 31 30",
        "28 | 40 41",
        "period 7 from term 0, adding 10 each time (observed, not proven)",
    ];
    assert_eq!(Picture::row(&terms).to_string(), lines.join("\n"));
    assert_eq!(Picture::row(&[1, 4, 9]).to_string(), "  | 0 1 2\n0 | 1 4 9");
    assert_eq!(Picture::row::<u8>(&[]).to_string(), " |");
}

#[test]
fn a_wide_grid_has_every_fifth_label_over_its_column() {
    let picture = Picture::grid(0..1, 0..41, |_, column| Ok::<_, Cycle>(column % 5 != 0));
    let text = picture.unwrap().to_string();
    let (axis, cells) = text.split_once('\n').unwrap();
    let labels = Vec::from_iter(
        cells
            .match_indices('#')
            .map(|(at, _)| axis[at - 1..=at].trim()),
    );
    assert_eq!(labels, ["0", "5", "10", "15", "20", "25", "30", "35", "40"]);
    assert_eq!(cells.len(), 3 + 2 * 41);
}

#[test]
fn colour_marks_the_zeros_and_leaves_the_text_as_it_is() {
    let picture = Picture::grid(0..4, 0..4, |a: u8, b: u8| Ok::<_, Cycle>(a ^ b)).unwrap();
    let coloured = format!("{picture:#}");
    assert_eq!(coloured.matches("41m 0").count(), 4);
    assert_eq!(coloured.matches("36m 1").count(), 4);
    let mut pieces = coloured.split('\x1b');
    let mut plain = pieces.next().unwrap().to_owned();
    plain.extend(pieces.map(|piece| piece.split_once('m').unwrap().1));
    assert_eq!(plain, picture.to_string());
    let failed = Picture::grid(0..2, 0..2, |_, _| Err::<u8, _>(Cycle));
    assert_eq!(failed.err(), Some(Cycle));
}
