//! Compares the vector kernel with the portable one.

use super::batch::{Batch, Buffer, CAPACITY, MARGIN};
use super::kernel::Portable;
use crate::io::tests::{mangle, valid_text, Random};
use std::io::{stderr, Write};

#[cfg(target_arch = "x86_64")]
use super::avx2::scan as vector_scan;

#[cfg(not(target_arch = "x86_64"))]
fn vector_scan(_: &mut Batch, _: &Buffer, _: usize) -> bool {
    false
}

#[test]
fn the_vector_scan_equals_the_portable_one() {
    let mut random = Random::new(3);
    let mut buffer: Buffer = [0; CAPACITY + 2 * MARGIN];
    let mut compared = 0;
    for round in 0..20_000 {
        let signed = round % 2 == 1;
        let mut text = valid_text(&mut random, 30, signed);
        mangle(&mut random, &mut text);
        let with_margins = [&[random.next() as u8; MARGIN][..], &text, &[b'0'; MARGIN]].concat();
        buffer[..with_margins.len()].copy_from_slice(&with_margins);
        let (mut vector, mut portable) = (Batch::new(), Batch::new());
        (vector.signed, portable.signed) = (signed, signed);
        if !vector_scan(&mut vector, &buffer, MARGIN) {
            // Write to stderr directly, because the test runner hides what `eprintln!` prints.
            writeln!(stderr(), "no AVX2 here: the scan's test compared nothing").unwrap();
            return;
        }
        portable.scan(Portable, &buffer, MARGIN);
        let text = text.escape_ascii();
        assert_eq!(vector.unread(), portable.unread(), "{text}");
        assert_eq!(
            vector.bounds[..=vector.length],
            portable.bounds[..=vector.length],
            "{text}"
        );
        compared += vector.length;
    }
    assert!(
        compared > 50_000,
        "the fast path took only {compared} numbers"
    );
}
