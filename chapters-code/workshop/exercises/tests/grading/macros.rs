//! What an exercise's `grading.rs` is written in.

use std::path::Path;

/// Stands in for `workshop::check!`, whose test must fail in a starter.
#[macro_export]
macro_rules! check {
    ($exercise:path, $plugin:expr) => {
        pub fn grade() -> exercises::Verdict {
            use $exercise as exercise;
            $crate::macros::assert_names(stringify!($exercise), module_path!());
            exercise::check($plugin)
        }
    };
}

/// The tests that every exercise gets. The starter's failure must hold `$words`.
macro_rules! graded {
    ($exercise:path, $words:literal) => {
        graded!($exercise, $words, |app, systems| app
            .add_systems(Update, systems));
    };
    ($exercise:path, $words:literal, |$app:ident, $systems:ident| $add:expr) => {
        use $exercise as exercise;

        #[allow(unused_macros)]
        macro_rules! add {
            ($to:ident, $these:expr) => {{
                let ($app, $systems) = ($to, $these);
                $add
            }};
        }

        #[test]
        fn the_solution_passes() {
            solution::grade().unwrap();
        }

        #[test]
        fn the_starter_fails_with_its_own_message() {
            let message = $crate::macros::fails_with(starter::grade(), $words);
            let name =
                $crate::macros::assert_names(stringify!($exercise), module_path!());
            if $crate::macros::has_a_page(&name) {
                harness::snapshot!(name, message);
            }
        }

        #[test]
        fn doing_nothing_fails() {
            assert!(exercise::check(|_| {}).is_err());
        }
    };
}

/// An answer that must fail with `$words`: systems for `Update`, or `app => …`.
macro_rules! wrong {
    ($name:ident, $words:literal, $app:ident => $answer:expr) => {
        #[test]
        fn $name() {
            $crate::macros::fails_with(exercise::check(|$app| _ = $answer), $words);
        }
    };
    ($name:ident, $words:literal, $systems:expr) => {
        wrong!($name, $words, app => add!(app, $systems));
    };
}

/// An answer that must pass.
macro_rules! right {
    ($name:ident, $app:ident => $answer:expr) => {
        #[test]
        fn $name() {
            exercise::check(|$app| _ = $answer).unwrap();
        }
    };
    ($name:ident, $systems:expr) => {
        right!($name, app => add!(app, $systems));
    };
}

#[track_caller]
pub fn fails_with(verdict: exercises::Verdict, words: &str) -> String {
    let message = verdict.expect_err("this answer must not pass").to_string();
    println!("{message}");
    assert!(message.contains(words), "it should say: {words}");
    message
}

/// A copied file that still names its old check could never be solved. Returns the name.
#[track_caller]
pub fn assert_names(check: &str, module: &str) -> String {
    let checked = check.rsplit(':').next().unwrap();
    assert!(
        module.split("::").any(|it| it == checked),
        "{module} names `{check}`; replace `{checked}` with the exercise's own name"
    );
    checked.replace('_', "-")
}

/// Only a page shows the starter's message, so an exercise without one needs no snapshot.
pub fn has_a_page(name: &str) -> bool {
    let page = format!("book/src/workshop/{name}.md");
    let mut folders = Path::new(env!("CARGO_MANIFEST_DIR")).ancestors();
    folders.any(|folder| folder.join(&page).is_file())
}
