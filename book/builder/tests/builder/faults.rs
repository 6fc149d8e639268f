use std::fs;

use crate::fixture::{CODE, Checkout, RESULTS, SNAPSHOT, assert_has};

const TIME: &str = "{{#time alpha/scan/Changed<T>/1000}}";

fn rejects_anchor(code: &str, words: &[&str]) {
    let checkout = Checkout::new();
    checkout.write(CODE, code);
    checkout.rejects(&format!("{{{{#listing {CODE}:bar}}}}"), words);
}

#[test]
fn a_missing_anchor() {
    rejects_anchor(
        "// ANCHOR: bars\nx\n// ANCHOR_END: bars",
        &["no anchor `bar`", "add `// ANCHOR: bar`"],
    );
}

#[test]
fn an_empty_anchor() {
    rejects_anchor(
        "// ANCHOR: bar\n\n// ANCHOR_END: bar",
        &["is empty", "around the code"],
    );
}

#[test]
fn a_doubled_anchor() {
    rejects_anchor(
        &"// ANCHOR: bar\nx\n// ANCHOR_END: bar\n".repeat(2),
        &["doubled", "lines 1 and 4", "rename"],
    );
}

#[test]
fn an_unclosed_anchor() {
    rejects_anchor(
        "// ANCHOR: bar\nx",
        &["unclosed", "add `// ANCHOR_END: bar`"],
    );
    rejects_anchor("// ANCHOR_END: bar\nx\n// ANCHOR: bar", &["unclosed"]);
}

#[test]
fn a_missing_file() {
    Checkout::new().rejects(
        "{{#listing gone.rs:bar}}",
        &["cannot read gone.rs", "from the checkout's root"],
    );
}

#[test]
fn a_missing_or_empty_snapshot() {
    let checkout = Checkout::new();
    checkout.rejects(
        "{{#log alpha/bars.gone}}",
        &["bars.gone.snap is missing", "cargo test -p alpha"],
    );
    checkout.write(SNAPSHOT, "---\nsource: x\n---\n\n");
    checkout.rejects("{{#log alpha/bars.hit}}", &["holds no text"]);
}

#[test]
fn a_log_that_no_example_prints() {
    let checkout = Checkout::new();
    checkout.replace("chapters-code/alpha/examples/bars.rs", "hit", "hit_twice");
    checkout.rejects("{{#log alpha/bars.hit}}", &["play `hit` in"]);
}

#[test]
fn missing_results() {
    let checkout = Checkout::new();
    fs::remove_file(checkout.path(RESULTS)).unwrap();
    checkout.rejects(TIME, &["alpha.json is missing", "cargo book measure alpha"]);
}

#[test]
fn corrupt_results() {
    let checkout = Checkout::new();
    let whole = checkout.read(RESULTS);
    for broken in [
        "",
        &whole[..whole.len() / 2],
        "[]",
        &whole.replace("1500.0", "-1"),
    ] {
        checkout.write(RESULTS, broken);
        checkout.rejects(TIME, &["alpha.json is corrupt", "cargo book measure alpha"]);
    }
}

#[test]
fn results_from_a_later_release() {
    let checkout = Checkout::new();
    checkout.replace(RESULTS, "\"format\": 1", "\"format\": 3");
    checkout.rejects(TIME, &["newer release", "update this checkout"]);
}

#[test]
fn an_unknown_benchmark_group_series_or_package() {
    let checkout = Checkout::new();
    checkout.rejects(
        "{{#time alpha/scan/Gone/1000}}",
        &["no benchmark is named `scan/Gone/1000`"],
    );
    checkout.rejects(
        "{{#chart alpha/gone Caption}}",
        &["no group is named `gone`"],
    );
    checkout.rejects(
        "{{#chart alpha/scan Caption --series Gone}}",
        &["use one of Changed<T>, No filter"],
    );
    checkout.rejects("{{#time gamma/scan/x}}", &["use one of alpha, beta"]);
}

#[test]
fn a_claim_that_the_data_does_not_support() {
    let checkout = Checkout::new();
    for claim in [
        "{{#faster 'alpha/scan/No filter/1000' alpha/scan/Changed<T>/1000}}",
        "{{#slower alpha/scan/Changed<T>/1000 'alpha/scan/No filter/1000'}}",
        "{{#near alpha/scan/Changed<T>/1000 'alpha/scan/No filter/1000'}}",
        // Quicker, but the intervals overlap.
        "{{#faster alpha/scan/Changed<T>/100000 'alpha/scan/No filter/100000'}}",
    ] {
        checkout.rejects(claim, &["the data disagrees", "reword"]);
    }
}

#[test]
fn an_unknown_or_malformed_directive() {
    let checkout = Checkout::new();
    checkout.rejects(
        "{{#include x.rs}}",
        &["unknown directive `include`", "use one of listing"],
    );
    checkout.rejects("{{#faster alpha/a}}", &["<SECOND>"]);
    checkout.rejects("{{#bevy}", &["unclosed"]);
    checkout.rejects("See {{#log alpha/bars.hit}}", &["a line of its own"]);
}

#[test]
fn a_broken_link() {
    let checkout = Checkout::new();
    checkout.rejects("[x](gone.md)", &["no such page", "correct the path"]);
    checkout.rejects("[x](../other.md#gone)", &["no such heading"]);
    checkout.rejects("[x](#gone)", &["no such heading"]);
    checkout.rejects("![x](gone.png)", &["no such file"]);
    checkout.rejects("<a href=\"gone.html\">x</a>", &["no such page"]);
    checkout.rejects("[x](/other.md)", &["leaves the book"]);
    checkout.rejects("[x][gone]", &["define its reference"]);
}

#[test]
fn links_are_checked_against_the_ids_that_mdbook_gives() {
    let checkout = Checkout::new();
    checkout
        .build("[a](../other.md#use-changedt-then) [b](../other.md#twice-1)")
        .unwrap();
    assert_has(
        &checkout.read("target/book/other.html"),
        &["id=\"use-changedt-then\"", "id=\"twice-1\""],
    );
}

#[test]
fn a_type_that_would_be_read_as_a_tag() {
    Checkout::new().rejects("Use Changed<Health> here.", &["`<Health>`", "backticks"]);
}

#[test]
fn every_fault_is_reported_and_the_last_good_book_is_kept() {
    let checkout = Checkout::new();
    checkout.build("Good").unwrap();
    let error = checkout
        .build("{{#log alpha/bars.hit}}\n\n[x](gone.md)\n{{#gone}}")
        .unwrap_err();
    assert_has(
        &error,
        &["page.md:5: broken link", "page.md:6: unknown directive"],
    );
    assert_has(&checkout.content(), &["Good"]);

    assert!(checkout.run(&["--draft"]).status.success());
    assert_has(&checkout.content(), &["<mark>unknown directive"]);
}
