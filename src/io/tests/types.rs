//! Everyday types, words and grids.

use super::random::Random;
use super::samples::reader_in_pieces;
use crate::io::{Argument, Printable, Reader, Result, Writer};
use std::cell::RefCell;
use std::io::Read;
use std::rc::Rc;

#[test]
fn integers_print_as_the_standard_library_prints_them() {
    let mut random = Random::new(4);
    let powers = (0..20).flat_map(|power| [10_u64.pow(power) - 1, 10_u64.pow(power)]);
    let randoms = (0..100_000).map(|_| random.any_size());
    for number in (0..20_000)
        .chain(powers)
        .chain([u64::MAX, 1 << 63])
        .chain(randoms)
    {
        let mut text = Vec::new();
        number.print(&mut text);
        (number as i64).print(&mut text);
        assert_eq!(text, format!("{number}{}", number as i64).as_bytes());
    }
}

fn reader(text: &str) -> Reader {
    Reader::from_bytes(text.into())
}

#[test]
fn everyday_types_are_read_and_printed() {
    let mut input = reader("2 5 6 -7 8 9");
    let count: usize = input.number("n", 1..=100).unwrap();
    assert_eq!(input.vector_of(count, "x", 0..=usize::MAX), Ok(vec![5, 6]));
    assert_eq!(input.vector_of(2, "x", -9_isize..=9), Ok(vec![-7, 8]));
    assert_eq!(input.number("x", 0_u8..=9), Ok(9));
    let mut text = Vec::new();
    (-1).print(&mut text);
    (&2_usize).print(&mut text);
    'é'.print(&mut text);
    (&"a".to_owned()).print(&mut text);
    u128::MAX.print(&mut text);
    assert_eq!(text, format!("-12éa{}", u128::MAX).as_bytes());
}

#[test]
fn texts_and_grids_are_read() {
    let long = "ab".repeat(500_000);
    let mut input = reader(&format!(
        "{long} x\r\n#.\r\n.#\r\ns = \"\", grid = [\"..\",\"#.F\"]"
    ));
    assert!(input.text("a word", "ab", 1..=usize::MAX) == Ok(long));
    assert_eq!(input.character("a side", ""), Ok('x'));
    assert_eq!(input.grid(2, 2, "a row", ".#").unwrap(), [b"#.", b".#"]);
    assert_eq!(input.named_text("s", "a word", "ab", 0..=1).unwrap(), "");
    let rows = input.named_texts("grid", "a row", ".#F", 1..=2, 1..=3);
    assert_eq!(rows.unwrap(), ["..", "#.F"]);
}

#[test]
fn a_row_takes_any_printable_items() {
    let written = Rc::new(RefCell::new(Vec::new()));
    let sink = written.clone();
    let mut output = Writer::new(move |text| sink.borrow_mut().extend_from_slice(text));
    output.row_of([1, -2]);
    output.row_of([3_usize, 4].iter());
    output.row_of("ab".chars());
    output.row_of(["c", "d"].iter());
    output.flush();
    assert_eq!(*written.borrow(), b"1 -2\n3 4\na b\nc d\n");
}

#[test]
fn a_number_too_large_for_any_type_is_refused() {
    assert_eq!(
        reader("1e30").number("x", 0..=u128::MAX),
        Ok(10_u128.pow(30))
    );
    assert!(reader("1e39").number("x", 0..=u128::MAX).is_err());
    assert!(reader("-1e39").number("x", i128::MIN..=0).is_err());
}

#[test]
fn a_bad_grid_is_refused_with_its_place() {
    for (text, message) in [
        (
            "..\n.",
            "2, column 1: expected a row of length 2, found length 1",
        ),
        (
            "..\n...",
            "2, column 1: expected a row of length 2, found a longer one",
        ),
        (
            "..\n.é",
            r#"2, column 2: expected a row made of ".*", found "é""#,
        ),
        (
            "..\n#.\n..",
            r##"2, column 1: expected a row made of ".*", found "#""##,
        ),
        (
            "..\n\"..\n",
            "2, column 4: expected a closing quote, found the end of the line",
        ),
        (
            "..,,..",
            "1, column 4: expected a row, found an empty field",
        ),
        (
            "..\n",
            "2, column 1: expected a row, found the end of the input",
        ),
    ] {
        let error = reader(text).grid(2, 2, "a row", ".*").unwrap_err();
        assert_eq!(error.to_string(), format!("line {message}"));
    }
}

/// Reads each case of `text` with `read`. Also asserts that the result is the same however the text
/// is split into reads.
#[track_caller]
fn cases(text: &str, read: fn(&mut Reader) -> Result<String>) -> Vec<String> {
    let read_all = |cuts: &[usize]| {
        let mut input = reader_in_pieces(text.as_bytes(), cuts);
        let mut cases = Vec::new();
        while input.next_case() {
            cases.push(read(&mut input).unwrap());
            input.end_case().unwrap();
        }
        assert_eq!(input.end_input(), Ok(()));
        cases
    };
    let every: Vec<usize> = (0..text.len()).collect();
    for &cut in &every {
        assert_eq!(read_all(&[cut]), read_all(&every), "cut at {cut}");
    }
    read_all(&[])
}

#[test]
fn a_comment_mark_never_eats_a_word() {
    let words = ["#.", "#", "//", "#", ".", "//."];
    let text = "#.\n# //\n#\n. //.\n";
    assert_eq!(
        cases(text, |input| input.text("a row", ".#/", 1..=3)),
        words
    );
    assert_eq!(cases(text, |input| input.text("a row", "", 1..=3)), words);
    let any_word =
        |input: &mut Reader| input.word("a word", |word| String::from_utf8(word.into()).ok());
    assert_eq!(cases(text, any_word), words);
    let counted = |input: &mut Reader| {
        let rows = input.number("the rows", 1..=9)?;
        Ok(String::from_utf8(input.grid(rows, 1, "a row", "#")?.concat()).unwrap())
    };
    assert_eq!(cases("# two grids\n2\n#\n#\n1 #\n", counted), ["##", "#"]);
    let commented = "# words\nab # one\n// two\nba\n# end";
    assert_eq!(
        cases(commented, |input| input.text("a word", "ab", 1..=3)),
        ["ab", "ba"]
    );
}

#[test]
fn a_word_keeps_the_marks_that_are_its_letters() {
    assert_eq!(
        reader(",.\n,,\n").grid(2, 2, "a row", ".,").unwrap(),
        [b",.", b",,"]
    );
    assert_eq!(
        cases("(a,b) a;\n", |input| input.text("a word", "", 1..=9)),
        ["(a,b)", "a;"]
    );
    assert_eq!(
        cases("\"a\",\"b\"", |input| input.text("a word", "", 1..=9)),
        ["a", "b"]
    );
    let any_word =
        |input: &mut Reader| input.word("a word", |word| String::from_utf8(word.into()).ok());
    assert_eq!(cases("(()){},c#", any_word), ["(()){}", "c#"]);
}

#[test]
fn leetcode_arguments_of_several_kinds_are_read() {
    let read = |input: &mut Reader| {
        let rows = input.named_texts("grid", "a row", ".#F", 1..=8, 1..=8)?;
        let jump = input.argument(&Argument::named("catJump|jump", "a jump", 1..=8))?;
        let word = input.named_text("s", "a word", "abs", 0..=8)?;
        Ok(format!("{} {jump} {word}", rows.join("/")))
    };
    let text = "示例 1：\n输入：grid = [\"#.\",\"#F\"], catJump = ２, s = “ab”\n输出：true\n\
                [#, .] jump=3 s\n[\"F\"]\n4\n\"\"\n";
    assert_eq!(cases(text, read), ["#./#F 2 ab", "#/. 3 s", "F 4 "]);
    let error = reader("t = \"ab\"")
        .named_text("s|u", "a word", "", 0..=8)
        .unwrap_err();
    assert!(
        error.to_string().contains(r#"a word or "s =", found "t""#),
        "{error}"
    );
}

#[test]
fn a_list_that_may_be_empty_still_needs_input() {
    let read = |text, least| {
        let (item, mut length) = (Argument::named("nums", "a number", 0..=9), 0);
        let read = reader(text).list(&item, least..=u64::MAX, |_| length += 1);
        read.map(|()| length).map_err(|error| error.to_string())
    };
    assert_eq!(read("nums = []", 0), Ok(0));
    assert!(read("", 0).unwrap_err().ends_with("the end of the input"));
    assert!(read("[]", 1)
        .unwrap_err()
        .ends_with("a list of 1 or more numbers, found 0"));
}

#[test]
fn a_failed_read_is_not_the_end_of_the_input() {
    struct Broken;
    impl Read for Broken {
        fn read(&mut self, _: &mut [u8]) -> std::io::Result<usize> {
            Err(std::io::Error::other("no disk"))
        }
    }
    let mut input = Reader::from_stream(b"4\n".chain(Broken));
    assert!(input.next_case());
    assert_eq!(input.number("x", 0..=9), Ok(4));
    assert!(input.next_case());
    let error = input.number("x", 0..=9).unwrap_err();
    assert_eq!(error.to_string(), "cannot read the input: no disk");
    assert_eq!(input.end_input(), Err(error));
}

#[test]
fn counts_are_judged_alike_wherever_reads_are_cut() {
    let read = |mut input: Reader| {
        for _ in 0..input.number("the cases", 1..=9)? {
            for _ in 0..input.number("the count", 1..=9)? {
                input.number("x", 0..=9)?;
            }
            input.end_case()?;
        }
        input.end_input()
    };
    for (text, is_clear) in [
        ("2\n2 \r\n\r\n# note\n1 2\n\n1 4", true),
        ("2\n3\n1 2\n2\n1\n4\n", true),
        ("2 2 1 2 1 4\n", true),
        ("2\n3\n1 2\n2\n1 4\n", false),
        ("2\n2 1 2 2\n1 1\n", false),
        ("2\n2\n1 2 1\n1\n", false),
    ] {
        let whole = read(reader(text));
        assert_eq!(whole.is_ok(), is_clear, "{text:?}: {whole:?}");
        for cut in 0..text.len() {
            let found = read(reader_in_pieces(text.as_bytes(), &[cut]));
            assert_eq!(found, whole, "{text:?} cut at {cut}");
        }
    }
}
