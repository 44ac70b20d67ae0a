//! Random inputs, and a reader that gets its input in pieces.

use super::random::Random;
use crate::io::Reader;

/// A reader that gets `bytes` in pieces: each read stops at the next offset in `cuts`.
pub fn reader_in_pieces(bytes: &[u8], cuts: &[usize]) -> Reader {
    let (bytes, cuts, mut at) = (bytes.to_vec(), cuts.to_vec(), 0);
    Reader::new(Box::new(move |buffer| {
        let cut = cuts.iter().find(|&&cut| cut > at).unwrap_or(&usize::MAX);
        let length = (bytes.len().min(*cut) - at).min(buffer.len());
        buffer[..length].copy_from_slice(&bytes[at..at + length]);
        at += length;
        length
    }))
}

pub fn valid_text(random: &mut Random, count: u64, signed: bool) -> Vec<u8> {
    let odd_gaps = [
        "\t", ";", "，", "、", "；", "\u{3000}", "\u{A0}", " , ", ",,\n", "\r", "\n\n",
    ];
    let oddness = random.pick(&[3, 20, 1000]);
    let mut text = String::new();
    for _ in 0..count {
        let size = random.any_size();
        let number = match signed {
            true => ((size >> 1) as i64 * random.pick(&[1, -1])).to_string(),
            false => size.to_string(),
        };
        text += &match random.below(oddness * 4) {
            0 => format!("\"{number}\""),
            1 => format!("{number}.0"),
            2 => format!("{number}0E-1"),
            3 => format!("+0000{}", size >> 1),
            4 => number
                .replace('-', "−")
                .replace('0', "０")
                .replace('7', "７"),
            _ => number,
        };
        text += match random.below(oddness) {
            0 => random.pick(&odd_gaps),
            _ => random.pick(&[" ", " ", ",", ",", "\n", "\r\n", ", "]),
        };
    }
    text.into_bytes()
}

pub fn mangle(random: &mut Random, bytes: &mut Vec<u8>) {
    let junk = [
        "0", "9", ",", ",0", ",050 ", " 1.000 ", "-", "+", ".", "e", "\"", "x", "]", "\0", "。",
    ];
    for _ in 0..=random.below(2) {
        let at = random.below(bytes.len() as u64 + 1) as usize;
        match random.below(6) {
            0 => bytes.truncate(at),
            1 if at < bytes.len() => drop(bytes.remove(at)),
            2 => bytes.insert(at, random.pick(&[0x80, 0xB5, 0xC2, 0xEF, b'/', b':'])),
            _ => drop(bytes.splice(at..at, random.pick(&junk).bytes())),
        }
    }
}
