//! Shows the start and the end of what a learner's code prints.

use std::{collections::VecDeque, mem};

use anstream::println;

/// Bytes that are shown as they come.
const START: usize = 12 * 1024;
/// Bytes that are kept for the end, which is where a panic's message is.
const END: usize = 4 * 1024;
/// The checks print these around their random games, whose output would bury the story's.
const HUSH: [&str; 2] = ["[random games]", "[end of random games]"];

#[derive(Default)]
pub struct Output {
    shown: usize,
    end: Tail,
    /// Shown only if the program dies before the hush is over.
    hushed: Option<Tail>,
    /// Whether the next line is the first since the hush, and follows some of the story's.
    needs_heading: bool,
}

impl Output {
    pub fn take(&mut self, line: String) {
        // `print!` may have left something in front of the mark.
        if let Some(rest) = line.strip_suffix(HUSH[0]) {
            self.take(rest.to_owned());
            self.hushed = Some(Tail::default());
        } else if line.ends_with(HUSH[1]) {
            (self.hushed, self.needs_heading) = (None, self.shown > 0);
        } else if is_from_the_test_harness(&line) {
        } else if let Some(hushed) = &mut self.hushed {
            hushed.push(line);
        } else if mem::take(&mut self.needs_heading) {
            self.take("(later, in a random game)".to_owned());
            self.take(line);
        } else if self.shown < START {
            self.shown += line.len() + 1;
            println!("{line}");
        } else {
            self.end.push(line);
        }
    }

    pub fn finish(self) {
        self.end.print();
        if let Some(hushed) = self.hushed {
            println!("(the first game went well, and this was in a random one)");
            hushed.print();
        }
    }
}

fn is_from_the_test_harness(line: &str) -> bool {
    matches!(line, "" | "." | "running 0 tests" | "running 1 test")
        || line.starts_with("test result: ")
        || line.starts_with("note: run with `RUST_BACKTRACE")
}

#[derive(Default)]
struct Tail {
    lines: VecDeque<String>,
    bytes: usize,
    left_out: usize,
}

impl Tail {
    fn push(&mut self, line: String) {
        self.bytes += line.len() + 1;
        self.lines.push_back(line);
        while self.bytes > END
            && let Some(oldest) = self.lines.pop_front()
        {
            self.bytes -= oldest.len() + 1;
            self.left_out += 1;
        }
    }

    fn print(&self) {
        if self.left_out > 0 {
            println!("({} lines of output are left out)", self.left_out);
        }
        self.lines.iter().for_each(|line| println!("{line}"));
    }
}
