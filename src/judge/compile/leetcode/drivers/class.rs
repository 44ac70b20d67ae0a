{code}

// These come in by a glob import, so the file may declare its own `Solution` or `max`.
use judge_driver::*;
mod judge_driver {
    pub use std::cmp::{max, min, Ordering, Reverse};
    pub use std::collections::*;
    pub struct Solution;
}

fn main() {
    struct Input<'a>(std::str::SplitWhitespace<'a>);
    impl Input<'_> {
        fn text(&mut self) -> String { self.0.next().unwrap().to_owned() }
        fn number(&mut self) -> i32 { self.0.next().unwrap().parse().unwrap() }
        fn numbers(&mut self) -> Vec<i32> { (0..self.number()).map(|_| self.number()).collect() }
        fn lists(&mut self) -> Vec<Vec<i32>> {
            (0..self.number()).map(|_| self.numbers()).collect()
        }
        fn texts(&mut self) -> Vec<String> { (0..self.number()).map(|_| self.text()).collect() }
    }
    let mut line = String::new();
    while std::io::stdin().read_line(&mut line).unwrap() > 0 {
        let mut input = Input(line.split_whitespace());
        for _ in 0..input.number() {
            println!("\n<<result>>{}", {call}({arguments}));
        }
        print!("<<done>>");
        std::io::Write::flush(&mut std::io::stdout()).unwrap();
        line.clear();
    }
}
