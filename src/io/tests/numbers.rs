//! Compares the reader with a simple one, written here, that has no buffer and no fast path.

use super::random::Random;
use super::samples::{mangle, reader_in_pieces, valid_text};

/// The numbers that were read, and the line and column of the first error if there is one.
type Reading = (Vec<i128>, Option<(usize, usize)>);

fn read_in_pieces(bytes: &[u8], cuts: &[usize], signed: bool) -> Reading {
    let mut reader = reader_in_pieces(bytes, cuts);
    let mut numbers = Vec::new();
    // Asking for `u64::MAX` numbers always gives an error: at a bad token, or at the end of the
    // input.
    let error = if signed {
        reader.numbers(u64::MAX, "x", i64::MIN..=i64::MAX, |n| {
            numbers.push(n.into())
        })
    } else {
        reader.numbers(u64::MAX, "x", 0..=u64::MAX, |n| numbers.push(n.into()))
    };
    let error = error.unwrap_err().to_string();
    let mut figures = error
        .split([' ', ',', ':'])
        .filter_map(|word| word.parse().ok());
    let place = (figures.next().unwrap(), figures.next().unwrap());
    (
        numbers,
        (!error.ends_with("the end of the input")).then_some(place),
    )
}

fn simple_number(token: &str) -> Option<i128> {
    let all_digits = |text: &str| text.bytes().all(|byte| byte.is_ascii_digit());
    let unquoted = token
        .strip_prefix('"')
        .and_then(|rest| rest.strip_suffix('"'));
    let text = unquoted.unwrap_or(token).to_lowercase();
    let sign = if text.starts_with('-') { -1 } else { 1 };
    let text = text.strip_prefix(['+', '-']).unwrap_or(&text);
    let (mantissa, exponent) = text.split_once('e').unwrap_or((text, "0"));
    let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    let mut digits = format!("{whole}{fraction}");
    let power = exponent.strip_prefix(['+', '-']).unwrap_or(exponent);
    if digits.is_empty() || !all_digits(&digits) || power.is_empty() || !all_digits(power) {
        return None;
    }
    if digits.bytes().all(|digit| digit == b'0') {
        return Some(0);
    }
    if whole.len() <= 3 && fraction == "000" && text == mantissa {
        return None;
    }
    let shift = exponent.parse::<i16>().ok()? as i32 - fraction.len() as i32;
    digits += &"0".repeat(shift.max(0) as usize);
    for _ in shift..0 {
        digits.pop().filter(|&digit| digit == '0')?;
    }
    Some(sign * digits.parse::<i128>().ok()?)
}

fn read_simply(bytes: &[u8], signed: bool) -> Reading {
    let text = String::from_utf8_lossy(bytes)
        .replace("\r\n", "\n")
        .replace('\r', "\n")
        .replace('−', "-")
        .replace('０', "0")
        .replace('７', "7");
    let is_comma = |c: &char| ",;，、；".contains(*c);
    let is_separator = |c: &char| is_comma(c) || " \t\u{3000}\u{A0}".contains(*c);
    let digits = |text: &[char]| text.iter().take_while(|c| c.is_ascii_digit()).count();
    let range = match signed {
        true => i64::MIN as i128..=i64::MAX as i128,
        false => 0..=u64::MAX as i128,
    };
    let mut numbers = Vec::new();
    for (line_index, line) in text.split('\n').enumerate() {
        let line: Vec<char> = line.chars().collect();
        let mut end = 0;
        while let Some(start) = (end..line.len()).find(|&at| !is_separator(&line[at])) {
            let mut commas = (end..start).filter(|&at| is_comma(&line[at]));
            if let Some(at) = commas.nth(usize::from(end > 0)) {
                return (numbers, Some((line_index + 1, at + 1)));
            }
            let gap = &line[end..start];
            if end > 0
                && !gap.iter().any(is_comma)
                && gap.iter().filter(|&&c| c == '\t').count() > 1
            {
                return (numbers, Some((line_index + 1, start + 1)));
            }
            let ends_token = |c: &char| is_separator(c) || "[]=".contains(*c);
            end = (start + 1..line.len())
                .find(|&at| ends_token(&line[at]))
                .unwrap_or(line.len());
            let lead = &line[start + usize::from(!line[start].is_ascii_digit())..end];
            let grouped = (1..=3).contains(&lead.len())
                && digits(lead) == lead.len()
                && match line[end..] {
                    [',' | '，', '0', ..] => true,
                    [' ' | '\u{3000}' | '\u{A0}', '0', ..] => line[start] != '0',
                    _ => false,
                }
                && digits(&line[end + 1..]) == 3;
            match simple_number(&String::from_iter(&line[start..end])) {
                Some(number) if range.contains(&number) && !grouped => numbers.push(number),
                _ => return (numbers, Some((line_index + 1, start + 1))),
            }
        }
    }
    (numbers, None)
}

#[test]
fn agrees_with_the_simple_reader_wherever_reads_are_cut() {
    let mut random = Random::new(1);
    for round in 0..1500 {
        let signed = round % 2 == 1;
        let mut bytes = valid_text(&mut random, 14, signed);
        if round % 3 == 0 {
            assert_eq!(read_simply(&bytes, signed).0.len(), 14);
        } else {
            mangle(&mut random, &mut bytes);
        }
        let (expected, text) = (read_simply(&bytes, signed), bytes.escape_ascii());
        let every: Vec<usize> = (0..=bytes.len()).collect();
        assert_eq!(
            read_in_pieces(&bytes, &every, signed),
            expected,
            "byte by byte: {text}"
        );
        for cut in every {
            assert_eq!(
                read_in_pieces(&bytes, &[cut], signed),
                expected,
                "cut at {cut}: {text}"
            );
        }
    }
}

#[test]
fn agrees_with_the_simple_reader_across_many_buffers() {
    let mut random = Random::new(2);
    for round in 0..20 {
        let mut bytes = valid_text(&mut random, 30_000, round % 2 == 1);
        mangle(&mut random, &mut bytes);
        let found = read_in_pieces(&bytes, &[], round % 2 == 1);
        assert!(
            found == read_simply(&bytes, round % 2 == 1),
            "round {round}"
        );
    }
}

/// The fast path scans blocks of 64 bytes, so each tricky text is tried at every offset in a block.
#[test]
fn agrees_with_the_simple_reader_wherever_blocks_meet() {
    let spots = [
        "-1234567890123456789",
        "7,-8",
        "7,,8",
        "1,050",
        "1 050",
        "7-8",
        "--8",
        "- 8",
        "7x",
    ];
    for spot in spots {
        for offset in 0..200 {
            let lead = "1".repeat(1 + offset % 3) + &" -2".repeat(offset / 3);
            let text = format!("{lead} {spot} {}", "3 ".repeat(70));
            let found = read_in_pieces(text.as_bytes(), &[], true);
            assert_eq!(found, read_simply(text.as_bytes(), true), "{text}");
        }
    }
}

#[test]
fn byte_order_marks_and_ctrl_z_survive_every_cut() {
    let text = "\u{FEFF}12，34\r\n56\x1A";
    let little: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let big: Vec<u8> = text.encode_utf16().flat_map(u16::to_be_bytes).collect();
    for bytes in [text.as_bytes(), &little, &big] {
        for first in 0..bytes.len() {
            for second in first..bytes.len() {
                let found = read_in_pieces(bytes, &[first, second], false);
                assert_eq!(
                    found,
                    (vec![12, 34, 56], None),
                    "{bytes:?} cut at {first}, {second}"
                );
            }
        }
    }
    let half_a_unit = &little[..5];
    assert_eq!(
        read_in_pieces(half_a_unit, &[], false),
        (vec![], Some((1, 1)))
    );
}

#[test]
fn long_utf16_input_may_grow_as_it_is_decoded() {
    let text = format!("\u{FEFF}{}7", "\u{3000}".repeat(200_000));
    let bytes: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(read_in_pieces(&bytes, &[3], false), (vec![7], None));
}
