//! Inputs as people mistype or save them, which a simple reader could misread.

/// Ways to mistype a word, separated by `|`. In each, `#` stands for the correct word.
const TYPOS: &str =
    "\u{2212}#|-#|+#|#,000|# 000|#.5|#e1|,,#|\t\t#|\"#\"|[#]|#;1|#\u{A0}1|#\u{202F}000|\
    #\u{1A}1|#\u{FEFF}1|#\0|#é|\u{FF11}#|// 1\n#|1x";

/// Copies of `input` in other encodings, cut short, and with each typo in the first, second or last
/// word.
pub fn damaged(input: &str) -> Vec<Vec<u8>> {
    let widen = |c: char| match c.is_ascii_graphic() {
        true => char::from_u32(c as u32 + 0xFEE0).unwrap(),
        false => c,
    };
    let marked = format!("\u{FEFF}{input}");
    let mut inputs = vec![
        Vec::new(),
        b" \n".to_vec(),
        String::from_iter(input.chars().map(widen)).into_bytes(),
        marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        input.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        input.replace('\n', "\r").into_bytes(),
    ];

    // Each piece is a word and the separator after it.
    let pieces = Vec::from_iter(input.trim_end().split_inclusive([' ', ',', '\n']));
    let last = pieces.len() - 1;
    for at in [0, last.min(1), last] {
        let word = pieces[at].trim_end_matches([' ', ',', '\n']);
        let before = pieces[..at].concat();
        let after = &input[before.len() + word.len()..];
        for typo in TYPOS.split('|') {
            inputs.push(format!("{before}{}{after}", typo.replace('#', word)).into_bytes());
        }
        inputs.push(
            [
                before.as_bytes(),
                b"\xFF",
                word.as_bytes(),
                after.as_bytes(),
            ]
            .concat(),
        );
        inputs.push(before.into_bytes());
    }
    inputs
}
