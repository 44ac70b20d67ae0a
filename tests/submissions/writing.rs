//! `-o FILE` never destroys a file that the user wrote or edited.

use crate::common::folder::Folder;
use crate::common::*;
use std::fs;
use std::process::Command;

fn judge_in(folder: &Folder, line: &str) -> Run {
    pipe(
        Command::new(binary("judge"))
            .args(line.split(' '))
            .current_dir(&**folder),
        "",
    )
}

fn names(folder: &Folder) -> Vec<String> {
    let files = files_in(folder).into_iter();
    files
        .map(|file| file.file_name().unwrap().to_str().unwrap().to_owned())
        .collect()
}

#[test]
fn an_unedited_export_or_bundle_is_replaced_with_no_backup() {
    let folder = Folder::new();
    for line in [
        "export 464 --method memo",
        "export 464 --method fast",
        "export 1730",
        "bundle 1730",
        "bundle 292 --leetcode",
        "export 292",
    ] {
        assert_eq!(
            judge_in(&folder, &format!("{line} -o main.rs")).success(),
            ""
        );
        assert_eq!(
            fs::read_to_string(folder.join("main.rs")).unwrap(),
            judge_in(&folder, line).success()
        );
        assert_eq!(names(&folder), ["main.rs"]);
    }
}

#[test]
fn a_users_file_and_an_edited_export_are_backed_up() {
    let folder = Folder::with(&[("main.rs", "mine")]);
    let run = judge_in(&folder, "export 292 -o main.rs");
    assert!(
        run.status == Some(0) && run.stderr.contains("main.rs.bak"),
        "{run:?}"
    );
    let edited = fs::read_to_string(folder.join("main.rs"))
        .unwrap()
        .replace("% 4", "% 5");
    folder.write("main.rs", &edited);
    assert!(judge_in(&folder, "bundle 1730 -o main.rs")
        .stderr
        .contains("main.rs.2.bak"));
    assert_eq!(
        fs::read_to_string(folder.join("main.rs.bak")).unwrap(),
        "mine"
    );
    assert_eq!(
        fs::read_to_string(folder.join("main.rs.2.bak")).unwrap(),
        edited
    );
}

#[test]
fn a_dash_is_stdout_and_a_flag_is_no_file_name() {
    let folder = Folder::new();
    assert!(judge_in(&folder, "export 292 -o -")
        .success()
        .contains("impl Solution"));
    let run = judge_in(&folder, "bundle 292 -o --leetcode");
    assert!(
        run.status == Some(2) && run.stderr.contains("needs a value"),
        "{run:?}"
    );
    assert_eq!(names(&folder), [""; 0]);
}

#[cfg(unix)]
#[test]
fn a_write_that_fails_leaves_the_old_file_whole() {
    let folder = Folder::with(&[("main.rs", "mine")]);
    let script = "trap '' XFSZ; ulimit -f 1; exec \"$0\" bundle 1730 -o main.rs";
    let mut shell = Command::new("sh");
    let run = pipe(
        shell
            .args(["-c", script])
            .arg(binary("judge"))
            .current_dir(&*folder),
        "",
    );
    assert_eq!(run.status, Some(2), "{run:?}");
    assert_eq!(names(&folder), ["main.rs"]);
    assert_eq!(fs::read_to_string(folder.join("main.rs")).unwrap(), "mine");
}

#[test]
fn another_languages_extension_is_refused_and_nothing_is_written() {
    let folder = Folder::with(&[("mine.py", "mine")]);
    for command in ["export", "bundle"] {
        for name in ["mine.py", "Main.JAVA", "a.cpp", "a.c", "a.go", "a.rs.Js"] {
            let run = judge_in(&folder, &format!("{command} 292 -o {name}"));
            assert!(
                run.status == Some(2) && run.stderr.contains(name),
                "{run:?}"
            );
        }
    }
    assert_eq!(names(&folder), ["mine.py"]);
    assert_eq!(fs::read_to_string(folder.join("mine.py")).unwrap(), "mine");
    for name in ["a.py.rs", "a.txt", "py"] {
        judge_in(&folder, &format!("export 292 -o {name}")).success();
        assert!(folder.join(name).is_file(), "{name}");
    }
}
