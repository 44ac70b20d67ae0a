//! A user's file behaves the same after it is packed, or else is refused with its file and line.

use crate::common::folder::Folder;
use crate::common::*;
use crate::compiler::{answer, compile, is_thorough};
use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

const IO: &str = "use firstmove::io::{self, Reader, Writer};";
const SOLVE: &str = "fn solve(input: &mut Reader, output: &mut Writer) -> io::Result";
const MAIN: &str = "fn main() { firstmove::run!(solve); }";

const INPUT: &str = "5 a,b\n";

/// What each program does that a packer may get wrong, its source, and what it prints for `INPUT`.
const PROGRAMS: &[(&str, &str, &str)] = &[
    (
        "a renamed constant in a format string",
        r#"use firstmove::games::octal::MOST_VALUES as LIMIT;
        fn main() { println!("{LIMIT}"); }"#,
        "100000000",
    ),
    (
        "a renamed function and a variable of its old name",
        r#"use firstmove::games::nim::pile_name as name;
        fn main() { let pile_name = |_: u64| "x"; println!("{}{}", name(1), pile_name(1)); }"#,
        "Bx",
    ),
    (
        "a variable that hides an imported function",
        r#"use firstmove::games::nim::{self, pile_name};
        fn main() {
            let first = pile_name(0);
            let pile_name = |_: u64| "x";
            println!("{first}{}{}", pile_name(1), nim::pile_name(1));
        }"#,
        "AxB",
    ),
    (
        "two printed types of one name",
        r#"use firstmove::games::nim;
        #[derive(Debug)] struct Move;
        fn main() { println!("{:?} {:?}", Move, nim::Move { pile: 0, amount: 1 }); }"#,
        "Move Move { pile: 0, amount: 1 }",
    ),
    (
        "imports inside functions",
        r#"fn pile_name(_: u64) -> String { "x".into() }
        fn named() -> String { use firstmove::games::nim::pile_name; pile_name(0) }
        fn globbed() -> String { use firstmove::games::nim::*; pile_name(1) }
        fn main() { println!("{}{}{}", pile_name(0), named(), globbed()); }"#,
        "xAB",
    ),
    (
        "a macro of a name that the library uses",
        r#"macro_rules! write { ($($word:tt)*) => { Ok(()) }; }
        fn main() {
            let _: std::fmt::Result = write!();
            println!("{}", firstmove::games::nim::Move { pile: 2, amount: 1 });
        }"#,
        "C,1",
    ),
    (
        "a method named only in a macro's argument",
        r#"macro_rules! call { ($on:expr, $method:ident) => { $on.$method() }; }
        struct Pile;
        impl Pile { fn clone(&self) -> u8 { 7 } }
        fn main() { println!("{}", call!(&Pile, clone)); }"#,
        "7",
    ),
    (
        "a method reached only through a trait",
        r#"use firstmove::games::nim::Position;
        trait Count { fn count(&self) -> usize; }
        impl Count for Position { fn count(&self) -> usize { self.each_winning_move().count() } }
        fn main() { println!("{}", Position::new(true).count()); }"#,
        "0",
    ),
    (
        "a standard trait that only dropped code names",
        r#"use std::fmt::Write;
        #[allow(dead_code)] fn spare(_: impl Write) {}
        fn main() {
            let mut text = String::new();
            write!(text, "x").unwrap();
            println!("{text}");
        }"#,
        "x",
    ),
    (
        "two of `main`",
        r#"#[cfg(any())] fn main() {}
        #[cfg(all())] fn main() { println!("x"); }"#,
        "x",
    ),
    (
        "a string that looks like comments",
        "fn main() { println!(\"{}\", \"\n/// [`a`]\n#[inline]\n//! b\".len()); }",
        "26",
    ),
    (
        "a comma in a text, and a word tried as a number",
        r#"$IO $SOLVE {
            let number: u8 = input.number("a number", 0..=9)?;
            let other: u8 = input.number("a number", 0..=9).unwrap_or(0);
            output.put(number + other).line(input.text("a text", "", 1..=9)?);
            Ok(())
        } $MAIN"#,
        "5a,b",
    ),
    (
        "a `Reader` and a `Result` of its own",
        r#"$IO mod own { pub struct Reader(pub u8); }
        $SOLVE {
            let kept: Result<own::Reader, ()> = Ok(own::Reader(input.number("n", 0..=9)?));
            output.put(kept.unwrap().0).line(input.text("a text", "", 1..=9)?.len());
            Ok(())
        } $MAIN"#,
        "53",
    ),
    (
        "flags, where `solve` is only a part",
        r#"$IO $SOLVE { output.put(input.text("a text", "", 1..=9)?); Ok(()) }
        fn both(input: &mut Reader, output: &mut Writer, flags: &io::Flags) -> io::Result {
            solve(input, output)?;
            solve(input, output)?;
            output.line(flags.has("--all") || !flags.is_empty());
            Ok(())
        }
        fn main() { firstmove::run!(&["--all"], both); }"#,
        "5a,bfalse",
    ),
    (
        "a conversation, in a file with a module",
        r#"$IO mod own { pub const ASK: &str = "?"; }
        $SOLVE {
            input.set_interactive();
            output.put(own::ASK);
            output.line(input.number("n", 0..=9)?);
            output.line(input.text("a text", "", 1..=9)?);
            Ok(())
        } $MAIN"#,
        "?5\na,b",
    ),
    (
        "more to do after `solve`, when there are no flags",
        r#"$IO $SOLVE { output.put(input.text("a text", "", 1..=9)?); Ok(()) }
        fn both(input: &mut Reader, output: &mut Writer, flags: &io::Flags) -> io::Result {
            if flags.is_empty() { solve(input, output)?; }
            solve(input, output)
        }
        fn main() { firstmove::run!(&["--last"], both); }"#,
        "5a,b",
    ),
    (
        "a `main` that does more than choose by flags",
        r#"$IO $SOLVE {
            output.line(input.text("a", "", 1..=9)? + &input.text("b", "", 1..=9)?);
            Ok(())
        }
        fn choose(input: &mut Reader, output: &mut Writer, flags: &io::Flags) -> io::Result {
            if flags.is_empty() { return solve(input, output); }
            Ok(())
        }
        fn main() { print!(">"); firstmove::run!(&["--none"], choose); }"#,
        ">5a,b",
    ),
    (
        "a `main` that does more, and calls `run` by name",
        r#"$IO $SOLVE {
            output.line(input.text("a", "", 1..=9)? + &input.text("b", "", 1..=9)?);
            Ok(())
        }
        fn main() {
            let text = include_str!("mine.rs");
            print!(">");
            io::run("mine", text, solve);
        }"#,
        ">5a,b",
    ),
];

fn pack(command: &str, source: &str, rustc: Option<&str>) -> Run {
    let source = source.replace("$IO", IO).replace("$SOLVE", SOLVE);
    let folder = Folder::new();
    folder.write("mine.rs", source.replace("$MAIN", MAIN));
    let mut judge = Command::new(binary("judge"));
    judge.args([command, "mine.rs"]).current_dir(&*folder);
    pipe(judge.envs(rustc.map(|rustc| ("RUSTC", rustc))), "")
}

#[test]
fn tricky_programs_keep_their_meaning() {
    in_parallel(PROGRAMS, |&(trick, source, printed)| {
        // A bundle that has the whole reader is slow to compile, so only a thorough run tries
        // those.
        let is_quick = is_thorough() || !source.contains("$IO");
        for command in ["export"].into_iter().chain(is_quick.then_some("bundle")) {
            let run = pack(command, source, None);
            assert_eq!(run.status, Some(0), "{command} of {trick}: {run:?}");
            compile("mine", &run.success(), "2021", |program| {
                let found = answer(program, INPUT);
                assert_eq!(found.trim_end(), printed, "{command} of {trick}");
            });
        }
    });
}

#[test]
fn an_export_flushes_before_it_waits_for_input() {
    let body = r#"output.line("ready");
        while input.next_case() { output.line(input.number("n", 0..=9)? + 1); }
        Ok(())"#;
    let export = pack("export", &format!("$IO $SOLVE {{ {body} }} $MAIN"), None);
    compile("mine", &export.success(), "2018", |program| {
        let mut command = Command::new(program);
        command.stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut child = command.spawn().unwrap();
        let mut stdin = child.stdin.take().unwrap();
        let stdout = BufReader::new(child.stdout.take().unwrap());
        let (sender, lines) = mpsc::channel();
        thread::spawn(move || {
            stdout
                .lines()
                .try_for_each(|line| sender.send(line.unwrap()))
        });

        for (sent, reply) in [("", "ready"), ("4\n", "5"), ("7\n", "8")] {
            stdin.write_all(sent.as_bytes()).unwrap();
            let received = lines.recv_timeout(Duration::from_secs(30));
            assert_eq!(received.as_deref(), Ok(reply));
        }
        drop(stdin);
        assert!(child.wait().unwrap().success());

        // A program that reads cases to the end of the input needs at least one.
        assert_eq!(pipe(&mut Command::new(program), " \n").status, Some(1));
    });
}

#[test]
fn an_empty_input_is_one_case_and_an_interactive_program_may_exit_at_once() {
    let counts_cases = r#"let mut cases = 0;
        while cases < 9 && input.next_case() { cases += 1; let _ = input.number("n", 0..=9); }
        output.line(cases);
        Ok(())"#;
    let exits = r#"input.set_interactive();
        output.line(input.number("n", 0..=9).map_or("! 3", |_: u8| "?"));
        std::process::exit(0)"#;
    let reads_a_list = r#"let item = io::Argument::new("n", 0..=9);
        output.line(input.list(&item, 0..=9, |_| {}).is_ok());
        Ok(())"#;
    for (body, printed) in [
        (counts_cases, "1\n"),
        (reads_a_list, "false\n"),
        (exits, "! 3\n"),
    ] {
        let export = pack("export", &format!("$IO $SOLVE {{ {body} }} $MAIN"), None);
        compile("mine", &export.success(), "2018", |program| {
            assert_eq!(answer(program, ""), printed, "{body}");
        });
    }
}

#[test]
fn a_method_cannot_be_chosen_for_a_users_file() {
    let folder = Folder::new();
    let file = folder.write("mine.rs", "fn main() {}");
    let run = judge(&["export", file.to_str().unwrap(), "--method", "fast"]);
    let says_why = run.stderr.contains("leave out --method");
    assert!(run.status == Some(2) && says_why, "{run:?}");
}

#[test]
fn a_word_that_an_export_cannot_read_is_not_taken_for_the_end() {
    let body = r#"while let Ok(n) = input.number("n", -9..=9) { output.line(n); } Ok(())"#;
    let export = pack("export", &format!("$IO $SOLVE {{ {body} }} $MAIN"), None);
    compile("mine", &export.success(), "2018", |program| {
        assert_eq!(answer(program, ""), "");
        assert_eq!(answer(program, "1,2\n-3"), "1\n2\n-3\n");
        let run = pipe(&mut Command::new(program), "1\n\u{2212}3\n");
        assert!(run.status == Some(1) && run.stdout == "1\n", "{run:?}");
    });
}

#[test]
fn a_text_that_may_hold_spaces_is_not_cut_at_one() {
    let body = r#"output.line(input.text("a text", "ab ", 1..=9)?); Ok(())"#;
    let export = pack("export", &format!("$IO $SOLVE {{ {body} }} $MAIN"), None);
    compile("mine", &export.success(), "2018", |program| {
        let run = pipe(&mut Command::new(program), "a b");
        assert!(run.status == Some(1) && run.stdout.is_empty(), "{run:?}");
    });
}

#[test]
fn what_an_export_cannot_do_is_refused_with_file_and_line() {
    let bodies = [
        (r#"input.named_text("s", "s", "", 1..=9)?;"#, "named_text"),
        (r#"output.line("x".as_bytes());"#, "Display"),
        (r#"let _ = Reader::from_bytes(vec![]);"#, "from_bytes"),
        (r#"let _: Option<io::Error> = None;"#, "Error"),
        (
            r#"input.next_case(); let _ = std::io::stdin().lines();"#,
            "stdin",
        ),
    ];
    in_parallel(&bodies, |(body, word)| {
        let run = pack(
            "export",
            &format!("$IO\n$SOLVE {{\n{body}\nOk(())\n}}\n$MAIN"),
            None,
        );
        let says_where = run.stderr.contains("mine.rs:3: ") && run.stderr.contains(word);
        assert!(
            run.status == Some(2) && run.stdout.is_empty() && says_where,
            "{run:?}"
        );
    });
}

#[test]
fn a_bundle_that_would_not_compile_is_refused_with_file_and_line() {
    let source = "fn main() {\n\n::firstmove::games::nim::pile_name(0);\n}";
    let run = pack("bundle", source, None);
    assert!(
        run.status == Some(2) && run.stderr.contains("mine.rs:3: "),
        "{run:?}"
    );
}

#[test]
fn what_the_compiler_cannot_check_is_written_with_a_warning() {
    let with_a_crate = "use itertools::Itertools;\nfn main() { (0..2).join(\"\"); }";
    for (source, rustc) in [
        (with_a_crate, None),
        ("fn main() {}", Some("no-such-rustc")),
    ] {
        let run = pack("export", source, rustc);
        let is_whole = source.lines().all(|line| run.stdout.contains(line));
        assert!(
            run.status == Some(0) && is_whole && run.stderr.contains("not checked"),
            "{run:?}"
        );
    }
}

#[test]
fn an_everyday_program_is_exported_flat() {
    let body = "output.line(firstmove::games::nim::pile_name(input.number(\"n\", 0..=9)?));";
    let export = pack(
        "export",
        &format!("$IO\n$SOLVE {{ {body} Ok(()) }}\n$MAIN"),
        None,
    )
    .success();
    assert!(!export.contains("firstmove"), "{export}");
    compile("mine", &export, "2018", |program| {
        assert_eq!(answer(program, "5\n"), "F\n")
    });
}
