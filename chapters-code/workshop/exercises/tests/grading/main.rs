//! Every starter, solution and cheat, put through its check.

// Starters and solutions end in `workshop::check!`, which makes a test. Half of
// those must fail, so this crate stands in for `workshop` and makes a function.
extern crate self as workshop;

#[macro_export]
macro_rules! check {
    ($exercise:path, $plugin:expr) => {
        pub fn grade() -> exercises::Verdict {
            use $exercise as exercise;
            assert_eq!(stringify!($exercise), super::EXERCISE);
            exercise::check($plugin)
        }
    };
}

/// The tests that every exercise gets. The starter's failure must hold `$words`.
macro_rules! graded {
    ($exercise:path, $words:literal) => {
        use $exercise as exercise;

        const EXERCISE: &str = stringify!($exercise);

        #[test]
        fn the_solution_passes() {
            solution::grade().unwrap();
        }

        #[test]
        fn the_starter_fails_with_its_own_message() {
            let message = crate::fails_with(starter::grade(), $words);
            let name = EXERCISE.trim_start_matches("exercises::").replace('_', "-");
            harness::snapshot!(name, message);
        }

        #[test]
        fn doing_nothing_fails() {
            assert!(exercise::check(|_| {}).is_err());
        }
    };
}

/// A test that `$systems`, as the whole answer, fail with `$words`.
macro_rules! cheat {
    ($name:ident, $systems:expr, $words:literal) => {
        #[test]
        fn $name() {
            let verdict = exercise::check(|app| _ = app.add_systems(Update, $systems));
            crate::fails_with(verdict, $words);
        }
    };
}

#[track_caller]
fn fails_with(verdict: exercises::Verdict, words: &str) -> String {
    let message = verdict.expect_err("this answer must not pass").to_string();
    assert!(message.contains(words), "{message}");
    message
}

mod pages;

#[path = "../../01-busy-bars/grading.rs"]
mod busy_bars;
#[path = "../../04-false-change/grading.rs"]
mod false_change;
#[path = "../../02-frame-late/grading.rs"]
mod frame_late;
#[path = "../../03-ghost-bars/grading.rs"]
mod ghost_bars;
#[path = "../../11-lost-tail/grading.rs"]
mod lost_tail;
#[path = "../../08-noisy-scratch/grading.rs"]
mod noisy_scratch;
#[path = "../../14-slow-frame/grading.rs"]
mod slow_frame;
#[path = "../../10-sparse-panic/grading.rs"]
mod sparse_panic;
#[path = "../../12-stale-summary/grading.rs"]
mod stale_summary;
#[path = "../../06-stored-tick/grading.rs"]
mod stored_tick;
#[path = "../../07-swallowed-change/grading.rs"]
mod swallowed_change;
#[path = "../../13-unknown-writer/grading.rs"]
mod unknown_writer;
#[path = "../../05-unseen-arrows/grading.rs"]
mod unseen_arrows;
#[path = "../../09-whole-table/grading.rs"]
mod whole_table;
