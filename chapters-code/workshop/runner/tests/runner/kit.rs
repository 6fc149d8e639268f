//! The offline kit. `.ci/offline-kit` proves the same of the real checkout.

use std::{fs, process::Command};

use walkdir::WalkDir;

use crate::fixture::{Checkout, FIRST, answering, manifest, run};

const BOOK_BUILDER: &str = r#"fn main() {
    std::fs::create_dir_all("../../target/book").unwrap();
    std::fs::write("../../target/book/index.html", "the book").unwrap();
}"#;

/// The fixture, with a `cargo book` and one dependency from a registry on disk.
fn checkout_with_a_dependency() -> Checkout {
    let checkout = Checkout::new();
    for (path, text) in [
        ("book.toml", ""),
        ("CHANGELOG.md", "changes"),
        (
            "book/src/page.md",
            "{{#diagram art/ticks.new}} ![](a%20b.webp) `.env`, id_rsa",
        ),
        ("book/src/art/ticks.new", "a kind that nobody foresaw"),
        ("book/src/a b.webp", "a picture"),
        ("chapters-code/builder/src/main.rs", BOOK_BUILDER),
        ("chapters-code/builder/Cargo.toml", &manifest("builder", "")),
        (
            "chapters-code/workshop/exercises/Cargo.toml",
            &manifest("exercises", "engine = '0.1'"),
        ),
        ("mirror/engine/Cargo.toml", &manifest("engine", "")),
        ("mirror/engine/src/lib.rs", ""),
        ("mirror/engine/.cargo-checksum.json", r#"{"files":{}}"#),
        (
            ".cargo/config.toml",
            "alias.book = 'run --package builder'\n\
             registry.token = 'PRIVATE'\n\
             source.crates-io.replace-with = 'mirror'\n\
             source.mirror.directory = 'mirror'",
        ),
    ] {
        checkout.write(path, text);
    }
    checkout
}

#[test]
fn the_kit_runs_elsewhere_offline_and_holds_nothing_private() {
    let mut checkout = checkout_with_a_dependency();
    for path in [
        FIRST,
        ".env",
        "notes.md",
        "book/src/id_rsa",
        "book/src/.env",
        "book/src/marks.txt",
        "target/book/marks.txt",
        "book/node_modules/tool/index.js",
        "target/book/id_rsa",
        "chapters-code/workshop/exercises/credentials.json",
        "chapters-code/workshop/exercises/.history/lib.rs",
        "chapters-code/workshop/backups/first-steps.1.rs",
        "chapters-code/workshop/progress/first-steps/passed",
    ] {
        checkout.write(path, "PRIVATE");
    }
    checkout.succeeds("kit");
    let archive = "checkout/target/workshop-kit.tar.gz";
    assert!(
        run(Command::new("tar")
            .args(["-xzf", archive])
            .current_dir(&checkout.outside))
        .0
    );
    fs::remove_dir_all(&checkout.root).unwrap();
    checkout.root = checkout.outside.path().join("only-what-changed");

    for entry in WalkDir::new(&checkout.root) {
        let path = entry.unwrap().into_path();
        let text = fs::read_to_string(&path).unwrap_or_default();
        assert!(!text.contains("PRIVATE"), "{} was packed", path.display());
    }
    assert_eq!(checkout.read("target/book/index.html"), "the book");
    assert_eq!(checkout.read("CHANGELOG.md"), "changes");
    assert_eq!(
        checkout.read("book/src/art/ticks.new"),
        "a kind that nobody foresaw"
    );
    assert_eq!(checkout.read("book/src/a b.webp"), "a picture");
    assert!(
        checkout
            .read(".cargo/config.toml")
            .contains("run --package builder")
    );

    checkout.write(FIRST, &answering("42"));
    let (passed, _, errors) = run(checkout
        .command("check --offline")
        .env("CARGO_HOME", checkout.outside.path().join("empty")));
    assert!(passed && errors.contains("Compiling engine"), "{errors}");
}

#[test]
fn there_is_no_kit_without_the_book() {
    let checkout = checkout_with_a_dependency();
    checkout.write(
        "chapters-code/builder/src/main.rs",
        "fn main() { panic!() }",
    );
    checkout.fails("kit", "the book did not build");
    assert!(!checkout.root.join("target/workshop-kit.tar.gz").exists());
}
