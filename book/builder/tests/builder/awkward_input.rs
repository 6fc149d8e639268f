//! Input that must work or get a clear error, and never hang, panic or leak.

use std::fs;

use crate::fixture::{Checkout, RESULTS, SNAPSHOT, assert_has};

const TIME: &str = "{{#time alpha/scan/Changed<T>/1000}}";

#[test]
fn nothing_outside_the_repository_is_listed() {
    let checkout = Checkout::new();
    let secret = tempfile::NamedTempFile::with_suffix(".snap").unwrap();
    fs::write(&secret, "---\nx\n---\nsecret").unwrap();
    let name = secret.path().file_stem().unwrap().display();
    checkout.write(".git/config", "secret");
    for directive in [
        format!("listing ../{name}.snap"),
        format!("diagram ../{name}.snap"),
        format!("output alpha/../../../../../{name} Caption"),
        "listing book/../.git/config".into(),
    ] {
        checkout.rejects(
            &format!("{{{{#{directive}}}}}"),
            &["outside the repository"],
        );
    }
}

#[cfg(unix)]
#[test]
fn nothing_is_published_through_a_link() {
    let checkout = Checkout::new();
    let secret = tempfile::NamedTempFile::new().unwrap();
    std::os::unix::fs::symlink(&secret, checkout.path("book/src/link.txt")).unwrap();
    let words = ["link.txt is outside the repository"];
    checkout.rejects("{{#listing book/src/link.txt}}", &words);
    assert_has(&checkout.build("Plain").unwrap_err(), &words);
}

#[cfg(unix)]
#[test]
fn an_editors_files_neither_fail_the_build_nor_get_published() {
    let checkout = Checkout::new();
    std::os::unix::fs::symlink("user@host.1", checkout.path("book/src/.#other.md"))
        .unwrap();
    let drafts = [".other.md.swp", "other.md~", "#other.md#"];
    for draft in drafts {
        checkout.write(&format!("book/src/{draft}"), "Unsaved");
    }
    checkout.build("Plain").unwrap();
    assert!(
        !drafts
            .iter()
            .any(|it| checkout.path("target/book").join(it).exists())
    );
}

#[test]
fn a_count_or_a_limit_must_be_a_whole_number() {
    let checkout = Checkout::new();
    for rows in ["0", "-1", "NaN", "inf", "1e308"] {
        let time = TIME.replace("}}", &format!(" --per {rows}}}}}"));
        checkout.rejects(&time, &["--per", "a whole number of rows"]);
    }
    checkout.rejects("{{#near alpha/a alpha/b NaN}}", &["LIMIT"]);
    checkout.replace(RESULTS, "/100000", "/0");
    checkout.rejects(
        "{{#table alpha/scan Scan --x Rows --per-row}}",
        &["a row count"],
    );
}

#[test]
fn times_that_no_clock_gives_are_corrupt() {
    let checkout = Checkout::new();
    let whole = checkout.read(RESULTS);
    for time in ["1.7e308", "5e-324"] {
        let times = ["1485.0", "1500.0", "1530.0"].iter();
        checkout.write(
            RESULTS,
            &times.fold(whole.clone(), |it, old| it.replace(old, time)),
        );
        checkout.rejects(
            "{{#chart alpha/scan Scan --x Rows}}",
            &["an impossible time"],
        );
    }
}

#[test]
fn an_unsteady_time_may_stand_in_a_table_but_not_in_a_sentence() {
    let checkout = Checkout::new();
    checkout.replace(RESULTS, "1530.0", "6290.0");
    checkout.rejects(TIME, &["too unsteady to quote", "measure again"]);
    checkout.rejects(
        "{{#ratio alpha/1000/Marker/1% alpha/scan/Changed<T>/1000}}",
        &["too unsteady"],
    );
    assert_has(
        &checkout
            .build("{{#table alpha/scan Scan --x Rows}}")
            .unwrap(),
        &["±4.7"],
    );
}

#[test]
fn a_blank_line_in_the_results_stays_text() {
    let checkout = Checkout::new();
    checkout.replace(RESULTS, "Test CPU", r"Test\n\n*CPU*");
    let html = checkout
        .build("{{#machines}}\n\n{{#chart alpha/scan Scan --x Rows}}")
        .unwrap();
    assert_eq!(html.matches("Test  *CPU*").count(), 2);
}

#[test]
fn a_link_may_be_percent_encoded() {
    let checkout = Checkout::new();
    checkout.write("book/src/a picture.png", "");
    checkout
        .build("![x](../a%20picture.png) [y](../other.md#tw%69ce)")
        .unwrap();
    assert!(checkout.path("target/book/a picture.png").exists());
}

#[test]
fn a_caption_may_hold_braces() {
    let page = "{{#output alpha/bars.hit {x}}}\n\n{{#output alpha/bars.hit 'Ends }} {'}}";
    assert_has(
        &Checkout::new().build(page).unwrap(),
        &[">{x}</fig", ">Ends }} {</fig"],
    );
}

#[test]
fn a_snapshot_that_is_not_utf_8_is_not_called_missing() {
    let checkout = Checkout::new();
    fs::write(checkout.path(SNAPSHOT), b"---\nx\n---\n5 \xb5s").unwrap();
    checkout.rejects(
        "{{#log alpha/bars.hit}}",
        &["is not UTF-8; save it as UTF-8"],
    );
}
