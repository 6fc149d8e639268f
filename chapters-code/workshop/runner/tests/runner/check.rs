//! What passes, and what only looks as if it did.

use std::{
    fs::File,
    time::{Duration, SystemTime},
};

use crate::fixture::{Checkout, FIRST, SECOND, answering};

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
        answering("42").replace("first_steps", "second_wind"),
    ] {
        checkout.write(FIRST, &file);
        checkout.fails("check", "did not run to the end");
        assert_eq!(checkout.states()[0], "in progress");
    }
}

#[test]
fn panics_crashes_and_endless_loops_are_explained() {
    let checkout = Checkout::new();
    checkout.write(FIRST, &answering(r#"panic!("my own words")"#));
    let printed = checkout.fails("check", "The game panicked");
    // The runner turns backtraces off, so Rust's advice to ask for one would not work.
    assert!(printed.contains("my own words") && !printed.contains("RUST_BACKTRACE"));

    checkout.write(FIRST, &answering("answer() + 1"));
    checkout.fails("check", "a function that calls itself");

    checkout.write(FIRST, &answering(r#"loop { println!("again") }"#));
    // The runner reads the output to its end, so it returns only if the loop is dead.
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
