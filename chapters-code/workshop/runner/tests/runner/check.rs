//! What passes, and what only looks as if it did.

use std::{
    fs::File,
    thread,
    time::{Duration, SystemTime},
};

use crate::fixture::{Checkout, FIRST, MANIFEST, SECOND, answering, entry, manifest};

#[test]
fn solved_lasts_only_until_the_next_edit() {
    let checkout = Checkout::new();
    checkout.write(SECOND, "a syntax error in another exercise (");
    assert!(checkout.succeeds("doctor").contains("Ready: 2 exercises"));
    checkout.succeeds("start");
    let printed = checkout.fails("check", "0 is wrong");
    assert!(!printed.contains('\x1b') && !printed.contains("running 1 test"));

    checkout.write(FIRST, &checkout.succeeds("solution").replace('\n', "\r\n"));
    assert!(checkout.succeeds("check").contains("first-steps passed"));
    assert_eq!(checkout.states(), ["solved", "in progress"]);
    checkout.write(
        SECOND,
        "use missing_one; use missing_two::*; const A: u8 = later;",
    );
    let printed = checkout.fails("check", "second-wind is not solved yet.\nIt does not");
    assert_eq!(printed.matches("error[").count(), 1, "{printed}");
    assert!(!printed.contains('\x1b'));

    // An old date, as a restored backup has, must not revive the program that passed.
    checkout.write(FIRST, &answering("41"));
    let file = File::options()
        .write(true)
        .open(checkout.root.join(FIRST))
        .unwrap();
    file.set_modified(SystemTime::now() - Duration::from_secs(3600))
        .unwrap();
    assert_eq!(checkout.states(), ["in progress"; 2]);
    checkout.fails("check", "41 is wrong");
}

#[test]
fn a_check_that_did_not_run_does_not_pass() {
    let checkout = Checkout::new();
    for file in [
        String::new(),
        "#[test] fn check() {}".to_owned(),
        "#[test] #[ignore] fn check() { panic!() }".to_owned(),
        answering("std::process::exit(0)"),
    ] {
        checkout.write(FIRST, &file);
        checkout.fails("check", "did not run to the end");
        assert_eq!(checkout.states()[0], "in progress");
    }
    checkout.write(
        FIRST,
        &answering("42").replace("first_steps", "second_wind"),
    );
    checkout.fails(
        "check",
        "Write `first_steps` there in place of `second_wind`",
    );
}

#[test]
fn panics_crashes_and_endless_loops_are_explained() {
    let checkout = Checkout::new();
    checkout.write(
        FIRST,
        &answering(r#"for _ in 0..9999 { println!("chatter") } panic!("my own words")"#),
    );
    let printed = checkout.fails("check", "The game panicked");
    // The runner turns backtraces off, so Rust's advice to ask for one would not work.
    assert!(printed.contains("my own words") && !printed.contains("RUST_BACKTRACE"));

    checkout.write(FIRST, &answering("answer() + 1"));
    checkout.fails("check", "a function that calls itself");

    checkout.write(FIRST, &answering(r#"loop { println!("again") }"#));
    let printed = checkout.fails("check --time-limit 1", "endless loop");
    assert!(printed.contains("again") && printed.len() < 20_000);
}

#[test]
fn a_save_during_the_check_is_checked_in_its_turn() {
    let checkout = Checkout::new();
    let (path, edit) = (checkout.root.join(FIRST), answering("7"));
    let passes_and_edits = format!("std::fs::write({path:?}, {edit:?}).unwrap(); 42");
    checkout.write(FIRST, &answering(&passes_and_edits));
    assert!(!checkout.fails("check", "7 is wrong").contains("passed"));
}

#[test]
fn only_a_verdict_on_the_same_file_takes_the_mark_away() {
    let checkout = Checkout::new();
    let (answer, checks) = (
        answering("42"),
        "chapters-code/workshop/exercises/src/lib.rs",
    );
    checkout.write(FIRST, &answer);
    checkout.succeeds("check");
    checkout.write(FIRST, &answering("7"));
    checkout.fails("check", "7 is wrong");
    checkout.write(FIRST, &answer);
    assert_eq!(checkout.states()[0], "solved");

    let sound = checkout.read(checks);
    checkout.write(checks, "const A: u8 = false;");
    checkout.fails("check first-steps", "The error above is not in your file");
    assert_eq!(checkout.states()[0], "solved");

    checkout.write(checks, &sound.replace("42", "43"));
    checkout.fails("check first-steps", "42 is wrong");
    assert_eq!(checkout.states()[0], "in progress");
}

#[test]
fn checks_at_once_take_turns() {
    let checkout = Checkout::new();
    checkout.write(FIRST, &answering("42"));
    thread::scope(|scope| {
        for _ in 0..4 {
            scope.spawn(|| checkout.succeeds("check first-steps"));
        }
    });
}

#[test]
fn the_random_games_are_heard_only_if_they_never_end() {
    let checkout = Checkout::new();
    let judge = include_str!("../../../exercises/src/judge.rs");
    assert!(judge.contains(r#"["[random games]", "[end of random games]"]"#));
    let begun = r#"print!("story"); println!("[random games]\nchatter");"#;
    let ended = r#"println!("[end of random games]\nreplay"); 7"#;
    checkout.write(FIRST, &answering(&format!("{begun}{ended}")));
    assert!(
        !checkout
            .fails("check", "story\n(later, in a random game)\nreplay\n")
            .contains("chatter")
    );
    checkout.write(FIRST, &answering(&format!("{begun} std::process::exit(0)")));
    checkout.fails("check", "in a random one)\nchatter\n");
}

#[test]
fn a_child_process_ends_with_the_check() {
    let checkout = Checkout::new();
    let held = checkout.root.join("held");
    // The program starts a copy of itself, which holds a lock for as long as it lives.
    let body = format!(
        r#"if std::env::var_os("WORKSHOP_VERDICT").is_some() {{
            std::process::Command::new(std::env::current_exe().unwrap())
                .env_remove("WORKSHOP_VERDICT").status().unwrap();
        }}
        let file = std::fs::File::create({held:?}).unwrap();
        file.lock().unwrap();
        std::thread::sleep(std::time::Duration::from_secs(60));
        0"#
    );
    checkout.write(FIRST, &answering(&body));
    checkout.fails("check --time-limit 2", "Stopped after");
    let is_free = |_| {
        thread::sleep(Duration::from_millis(20));
        File::open(&held).unwrap().try_lock().is_ok()
    };
    assert!((0..100).any(is_free));
}

#[test]
fn only_an_exercise_that_needs_the_renderer_builds_it() {
    let checkout = Checkout::new();
    let entries = entry("first-steps") + &entry("second-wind") + "feature = 'engine'";
    let needs = "exercises.path = 'exercises'\n\
        renderer = { path = '../renderer', optional = true }\n\
        [features]\ndefault = ['engine']\nengine = ['dep:renderer']";
    for (path, text) in [
        (MANIFEST, &*entries),
        (
            "chapters-code/workshop/Cargo.toml",
            &manifest("workshop", needs),
        ),
        (
            "chapters-code/renderer/Cargo.toml",
            &manifest("renderer", ""),
        ),
        (
            "chapters-code/renderer/src/lib.rs",
            "compile_error!(\"GPU\");",
        ),
        (FIRST, &answering("42")),
    ] {
        checkout.write(path, text);
    }
    checkout.succeeds("check first-steps");
    assert!(checkout.succeeds("start").contains("needs more of Bevy"));
    checkout.fails("check second-wind", "GPU");
    checkout.fails("doctor", "GPU");
}
