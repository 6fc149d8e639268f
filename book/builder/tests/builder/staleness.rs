use crate::fixture::{CODE, Checkout};

const BOTH: &str = "{{#time alpha/1000/Marker/1%}} {{#time beta/1000/Marker/1%}}";

fn stale(checkout: &Checkout) -> Vec<&'static str> {
    let error = checkout.build(BOTH).err().unwrap_or_default();
    let stale: Vec<_> = ["alpha", "beta"]
        .into_iter()
        .filter(|name| {
            error.contains(&format!("page.md:3: the results of {name} are stale"))
        })
        .inspect(|name| assert!(error.contains(&format!("cargo book measure {name}"))))
        .collect();
    assert_eq!(error.is_empty(), stale.is_empty(), "{error}");
    stale
}

fn stale_after(file: &str, from: &str, to: &str) -> Vec<&'static str> {
    let checkout = Checkout::new();
    checkout.replace(file, from, to);
    stale(&checkout)
}

#[test]
fn a_chapters_code_and_benchmarks_affect_that_chapter_alone() {
    assert_eq!(stale_after(CODE, "work(1)", "work(2)"), ["alpha"]);
    assert_eq!(stale_after(CODE, "/// Sets a bar.", "#[inline]"), ["alpha"]);
    assert_eq!(
        stale_after("benches/benches/beta/main.rs", "{}", "{ run() }"),
        ["beta"]
    );
}

#[test]
fn bevy_and_the_release_profile_affect_every_chapter() {
    assert_eq!(
        stale_after("Cargo.lock", "0.19.1", "0.19.2"),
        ["alpha", "beta"]
    );
    assert_eq!(
        stale_after("Cargo.toml", "[]", "[]\n[profile.release]\nlto = true"),
        ["alpha", "beta"]
    );
}

#[test]
fn a_chapter_follows_the_chapters_that_it_calls() {
    let checkout = Checkout::new();
    checkout.replace(
        "chapters-code/beta/Cargo.toml",
        "bevy =",
        "alpha.workspace = true\nbevy =",
    );
    checkout.store_results("beta");
    checkout.replace(CODE, "work(1)", "work(2)");
    assert_eq!(stale(&checkout), ["alpha", "beta"]);
}

#[test]
fn line_endings_prose_and_unrelated_dependencies_affect_none() {
    let checkout = Checkout::new();
    checkout.replace(
        CODE,
        "/// Sets a bar.",
        "/// Other words.\n/// More.\n\n// And a comment.",
    );
    checkout.replace(CODE, "mod outer", "//! A summary.\nmod  outer");
    checkout.replace(CODE, "\n", "\r\n");
    checkout.replace("Cargo.lock", "1.49.0", "1.50.0");
    checkout.write("chapters-code/alpha/tests/new.rs", "#[test] fn new() {}");
    assert!(stale(&checkout).is_empty());
}

#[test]
fn a_chapter_follows_what_its_benchmarks_call() {
    let checkout = Checkout::new();
    let feature = "[features]\nbeta = [\"dep:beta\", \"alpha\"]\n[package]";
    checkout.replace("benches/Cargo.toml", "[package]", feature);
    checkout.store_results("beta");
    checkout.replace(CODE, "work(1)", "work(2)");
    assert_eq!(stale(&checkout), ["alpha", "beta"]);
}
