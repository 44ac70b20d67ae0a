//! Pairs each input file with its answer, by their paths alone.
//!
//! To get an answer's path, take its input's path and turn a word for "input" into a word for
//! "answer". So `in/7.txt` pairs with `out/7.txt`, and `A.in1` with `A.ans1`. Files that are still
//! unpaired then match if they agree apart from such words, as `01` and `01.a` do.

use std::collections::HashMap;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};

const INPUT_WORDS: &str = "in inp input inputs stdin i 输入 輸入 入力 입력";
/// If an input could have several answers, the earlier word wins: `1.out` is taken before `1.ans`.
const ANSWER_WORDS: &str = "out ans output outputs answer answers stdout expected sol o \
                            输出 輸出 出力 출력 答案";
/// Words that mean "answer" only as a file's extension, since they are common elsewhere in names.
const ANSWER_EXTENSIONS: &str = "a exp res result ok cor";
/// Extensions that do not tell an input from an answer.
const PLAIN_EXTENSIONS: [&str; 3] = ["txt", "dat", "data"];

/// Whether a word in a path marks its file as an input or as an answer.
#[derive(Clone, Copy, PartialEq)]
enum Side {
    Input,
    /// The number is the word's place among `ANSWER_WORDS`.
    Answer(usize),
}

impl Side {
    /// Whether `word` means "input", "answer" or neither. It must be in lower case.
    fn of(word: &str, is_extension: bool) -> Option<Side> {
        if INPUT_WORDS.split(' ').any(|known| known == word) {
            return Some(Side::Input);
        }
        let extensions = ANSWER_EXTENSIONS.split(' ').filter(|_| is_extension);
        let mut answers = ANSWER_WORDS.split(' ').chain(extensions);
        answers.position(|known| known == word).map(Side::Answer)
    }
}

struct Name<'a> {
    path: &'a Path,
    /// The meaning of each word for input or answer in the path, in order.
    sides: Vec<Side>,
    /// The path without its words for input or answer, so that `in/7.txt` equals `out/7.txt`.
    pattern: String,
    /// The path's words, without those for input or answer, punctuation, or an ending like `.txt`.
    core: Vec<String>,
}

#[derive(Default)]
pub struct Pairing {
    /// Each input, with its answer if it has one.
    pub cases: Vec<(PathBuf, Option<PathBuf>)>,
    /// The files that are in no case.
    pub strays: Vec<PathBuf>,
}

pub fn pair(files: &[PathBuf]) -> Pairing {
    let names: Vec<Name> = files.iter().map(|path| Name::new(path)).collect();

    // Among files with the same `pattern`, give each input the answer that suits it best.
    let mut answer_of: Vec<Option<usize>> = vec![None; names.len()];
    for group in groups(0..names.len(), |file| &names[file].pattern) {
        for &input in &group {
            let ranked =
                |&answer: &usize| Some((names[input].distance_to(&names[answer])?, answer));
            answer_of[input] = group.iter().filter_map(ranked).min().map(|best| best.1);
        }
    }
    let mut is_answer = vec![false; names.len()];
    for &answer in answer_of.iter().flatten() {
        is_answer[answer] = true;
    }
    // A file that is already an answer is not an input as well, unless its extension is `.in`.
    for file in (0..names.len()).filter(|&file| is_answer[file] && !names[file].ends_in_in()) {
        answer_of[file] = None;
    }

    // Pair the remaining files if their paths agree apart from the words for input and answer.
    let is_left = |&file: &usize| answer_of[file].is_none() && !is_answer[file];
    for group in groups((0..names.len()).filter(is_left), |file| &names[file].core) {
        let (answers, inputs): (Vec<usize>, Vec<usize>) =
            group.iter().partition(|&&file| names[file].says_answer());
        if let ([input], [answer, ..]) = (&inputs[..], &answers[..]) {
            answer_of[*input] = Some(*answer);
            is_answer[*answer] = true;
        }
    }

    // A file with no answer is still a case if it looks like an input.
    let mut pairing = Pairing::default();
    let paired = (0..names.len()).filter(|&file| answer_of[file].is_some());
    let mut input_shapes: Vec<String> = paired.map(|file| names[file].shape()).collect();
    input_shapes.sort();
    for (file, name) in names.iter().enumerate() {
        let like_the_inputs =
            || !name.says_answer() && input_shapes.binary_search(&name.shape()).is_ok();
        match answer_of[file] {
            Some(answer) => pairing
                .cases
                .push((files[file].clone(), Some(files[answer].clone()))),
            None if is_answer[file] => {}
            None if name.ends_in_in() || name.starts_as_an_input() || like_the_inputs() => {
                pairing.cases.push((files[file].clone(), None))
            }
            None => pairing.strays.push(files[file].clone()),
        }
    }
    pairing
}

/// Whether a folder's name, such as `in` or `output`, says that it holds only inputs or answers.
pub fn holds_one_side(folder: &Path) -> bool {
    let name = folder.file_name().unwrap_or_default();
    !Name::new(Path::new(name)).sides.is_empty()
}

impl<'a> Name<'a> {
    fn new(path: &'a Path) -> Self {
        let text = path.to_string_lossy();
        let mut sides = Vec::new();
        let mut pattern = String::new();
        let mut core = Vec::new();
        for (start, word) in words(&text) {
            let lower = word.to_lowercase();
            let is_extension = text[..start].ends_with('.') && start + word.len() == text.len();
            let side = Side::of(&lower, is_extension);
            pattern += if side.is_some() { "\0" } else { word };
            sides.extend(side);
            let is_plain = is_extension && PLAIN_EXTENSIONS.contains(&lower.as_str());
            if side.is_none() && !is_plain && word.starts_with(char::is_alphanumeric) {
                core.push(lower);
            }
        }
        Name {
            path,
            sides,
            pattern,
            core,
        }
    }

    /// Ranks `answer`, a path with the same `pattern`, as this input's answer. Lower is better,
    /// and `None` means that it cannot be the answer. For `in/1.in`, `in/1.out` is best, since its
    /// last `in` has changed. Ties go to fewer changes, and then to the order of `ANSWER_WORDS`.
    fn distance_to(&self, answer: &Name) -> Option<(bool, usize, usize)> {
        let mut changes = 0;
        let mut ranks = 0;
        let mut last_changed = false;
        for (&ours, &theirs) in self.sides.iter().zip(&answer.sides) {
            last_changed = ours != theirs;
            match (ours, theirs) {
                (Side::Input, Side::Answer(rank)) => {
                    changes += 1;
                    ranks += rank;
                }
                _ if last_changed => return None,
                _ => {}
            }
        }
        (changes > 0).then_some((!last_changed, changes, ranks))
    }

    fn says_answer(&self) -> bool {
        matches!(self.sides.last(), Some(Side::Answer(_)))
    }

    fn ends_in_in(&self) -> bool {
        let extension = self.path.extension().unwrap_or_default();
        extension.eq_ignore_ascii_case("in")
    }

    /// Whether the file's or its folder's name starts with a word for input. That is true of
    /// `input3.txt` and `in/3.txt`, but not of `notes in class.txt`.
    fn starts_as_an_input(&self) -> bool {
        let starts_so = |part: &OsStr| {
            let first = words(&part.to_string_lossy())[0].1.to_lowercase();
            Side::of(&first, false) == Some(Side::Input)
        };
        self.path.iter().rev().take(2).any(starts_so) && !self.says_answer()
    }

    /// The file's name without its digits. The inputs of one test set usually have the same shape.
    fn shape(&self) -> String {
        let name = self.path.file_name().unwrap_or_default().to_string_lossy();
        name.replace(|c: char| c.is_ascii_digit(), "")
    }
}

/// Cuts `text` into runs of letters, of digits and of punctuation, each with its offset. A new word
/// also starts at a capital (`sampleIn`) and at `input` or `output` (`sampleinput`). The Chinese,
/// Japanese and Korean words for input and answer are cut out wherever they stand.
fn words(text: &str) -> Vec<(usize, &str)> {
    let kind = |character: char| (character.is_alphabetic(), character.is_numeric());
    let known = INPUT_WORDS.split(' ').chain(ANSWER_WORDS.split(' '));
    let unspaced = Vec::from_iter(known.filter(|word| !word.is_ascii()));
    let mut starts = vec![0];
    for ((at, next), previous) in text.char_indices().skip(1).zip(text.chars()) {
        let is_run_on = text[at..].starts_with("input") || text[at..].starts_with("output");
        let is_edge = |word: &&str| text[at..].starts_with(word) || text[..at].ends_with(word);
        if kind(previous) != kind(next)
            || previous.is_lowercase() && next.is_uppercase()
            || is_run_on
            || unspaced.iter().any(is_edge)
        {
            starts.push(at);
        }
    }
    starts.push(text.len());
    starts
        .windows(2)
        .map(|ends| (ends[0], &text[ends[0]..ends[1]]))
        .collect()
}

fn groups<K: Eq + std::hash::Hash>(
    files: impl Iterator<Item = usize>,
    key: impl Fn(usize) -> K,
) -> Vec<Vec<usize>> {
    let mut groups: HashMap<K, Vec<usize>> = HashMap::new();
    files.for_each(|file| groups.entry(key(file)).or_default().push(file));
    groups.into_values().collect()
}
