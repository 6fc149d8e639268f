//! The commands that compile nothing.

use std::fs;

use crate::fixture::{Checkout, FIRST, MANIFEST, SECOND, answering, entry, run};

#[test]
fn list_gives_name_state_and_title_in_the_manifests_order() {
    let checkout = Checkout::new();
    checkout.succeeds("start second-wind");
    assert_eq!(
        checkout.succeeds("list"),
        "first-steps  not started  A title\nsecond-wind  in progress  A title\n"
    );
}

#[test]
fn start_never_overwrites() {
    let checkout = Checkout::new();
    checkout.succeeds("start");
    assert_eq!(checkout.read(FIRST), answering("0"));
    for work in ["my work", ""] {
        checkout.write(FIRST, work);
        assert!(checkout.succeeds("start first-steps").contains(FIRST));
        assert_eq!(checkout.read(FIRST), work);
    }
}

#[test]
fn each_reset_makes_a_new_backup_and_says_where() {
    let checkout = Checkout::new();
    let backups = ["one try", "another"].map(|work| {
        checkout.write(FIRST, work);
        let said = checkout.succeeds("reset first-steps");
        assert_eq!(checkout.read(FIRST), answering("0"));
        said.lines()
            .next()
            .unwrap()
            .replace("Moved your work to ", "")
    });
    assert_eq!(
        backups.map(|path| checkout.read(&path)),
        ["one try", "another"]
    );
}

#[test]
fn a_reset_that_cannot_back_up_leaves_the_work_alone() {
    let checkout = Checkout::new();
    checkout.write(FIRST, "my work");
    checkout.write(
        "chapters-code/workshop/backups",
        "a file in the folder's way",
    );
    checkout.fails("reset", "backups");
    assert_eq!(checkout.read(FIRST), "my work");
}

#[test]
fn hints_come_one_at_a_time_and_never_include_the_solution() {
    let checkout = Checkout::new();
    let hints = [(); 3].map(|()| checkout.succeeds("hint"));
    assert_eq!(hints[0], "Hint 1 of 2 for first-steps: A nudge.\n");
    assert_eq!(hints[1], "Hint 2 of 2 for first-steps: A shove.\n");
    assert!(hints[2].starts_with(&format!("{}{}That is every", hints[0], hints[1])));
    assert!(checkout.succeeds("hint second-wind").contains("A nudge."));
    checkout.succeeds("reset first-steps");
    assert_eq!(checkout.succeeds("hint"), hints[0]);
    assert!(checkout.succeeds("hint second-wind").contains("A shove."));
}

#[test]
fn progress_from_the_first_release_still_counts() {
    let checkout = Checkout::new();
    let progress = "chapters-code/workshop/progress";
    checkout.write(FIRST, "my answer");
    checkout.write(&format!("{progress}/first-steps/passed"), "my answer");
    // A failure used to leave an empty file.
    checkout.write(SECOND, "");
    checkout.write(&format!("{progress}/second-wind/passed"), "");
    checkout.write(&format!("{progress}/second-wind/hint-0"), "");
    assert_eq!(checkout.states(), ["solved", "in progress"]);
    assert!(
        checkout
            .succeeds("hint")
            .starts_with("Hint 2 of 2 for second-wind")
    );
}

#[test]
fn an_exercise_needs_no_page() {
    let checkout = Checkout::new();
    fs::remove_file(checkout.root.join("book/src/workshop/first-steps.md")).unwrap();
    assert!(
        checkout
            .succeeds("start")
            .contains("at the top of that file")
    );
    assert!(
        checkout
            .succeeds("start second-wind")
            .contains("second-wind.md")
    );
}

#[test]
fn solution_prints_the_file_and_touches_nothing() {
    let checkout = Checkout::new();
    assert_eq!(checkout.succeeds("solution"), answering("42"));
    assert_eq!(checkout.states(), ["not started"; 2]);
}

#[test]
fn bad_input_gets_a_cause_and_a_remedy() {
    let checkout = Checkout::new();
    checkout.fails("start secnod_wind", "did you mean `second-wind`?");
    checkout.fails("reset ../../Cargo", "see `cargo workshop list`");
    checkout.fails("check", "run `cargo workshop start first-steps`");
    for (manifest, words) in [
        (entry("no-folder"), "restore it from git or the kit"),
        (entry("../up"), "use a-z"),
        (entry("twin").repeat(2), "lists `twin` twice"),
        (
            entry("first-steps").replace("hints", "hint"),
            "missing field `hints`",
        ),
    ] {
        checkout.write(MANIFEST, &manifest);
        checkout.fails("doctor", words);
    }

    let (succeeded, _, errors) =
        run(checkout.command("list").current_dir(&checkout.outside));
    assert!(!succeeded && errors.contains("inside the book's checkout"));
}

#[test]
fn the_alias_runs_a_program_that_cargo_test_never_relinks() {
    let parse = |text| toml::from_str::<toml::Table>(text).unwrap();
    let config = parse(include_str!("../../../../../.cargo/config.toml"));
    let alias = config["alias"]["workshop"].as_str().unwrap();
    let package = parse(include_str!("../../Cargo.toml"));
    let program =
        package["bin"].as_array().unwrap().iter().find(|it| {
            alias.contains(&format!("--bin {} ", it["name"].as_str().unwrap()))
        });
    assert!(program.unwrap().get("required-features").is_some());
    assert!(package["features"].get("default").is_none());
}
