use std::{
    collections::BTreeMap,
    fs,
    io::Write,
    process::{Command, Stdio},
};

use mdbook_driver::MDBook;
use mdbook_preprocessor::PreprocessorContext;
use serde_json::json;
use walkdir::WalkDir;

use crate::fixture::{CODE, Checkout, RESULTS, SNAPSHOT, assert_has};

const EVERYTHING: &str = "{{#listing chapters-code/alpha/src/lib.rs:bar}}\n\n\
    {{#log alpha/bars.hit}}\n\n{{#chart alpha/scan Scan --x Rows}}\n\n[Other](../other.md#twice)";

#[test]
fn a_listing_is_captioned_dedented_and_free_of_markers() {
    let html = Checkout::new()
        .build(&format!("{{{{#listing {CODE}:bar}}}}"))
        .unwrap();
    assert_has(
        &html,
        &[
            CODE,
            ">/// Sets a bar.\nfn bar(_: Query&lt;&amp;Health&gt;) {\n    work(1);\n}",
        ],
    );
    assert!(!html.contains("ANCHOR") && !html.contains("fn main"));
}

#[test]
fn a_log_stays_text_and_names_its_command() {
    let html = Checkout::new().build("{{#log alpha/bars.hit}}").unwrap();
    assert_has(
        &html,
        &[
            "cargo run -p alpha --example bars -- hit</figcaption>",
            "Changed&lt;T&gt; {{#bevy}}\n```\n</code>",
        ],
    );
    assert!(!html.contains("source:"));
}

#[test]
fn figures_stand_inside_sentences() {
    let (quick, slow) = ("alpha/scan/Changed<T>/1000", "'alpha/scan/No filter/1000'");
    let page = format!(
        "{{{{#time {quick}}}}}; {{{{#faster {quick} {slow}}}}}; {{{{#slower {slow} {quick}}}}}; \
         {{{{#gain {quick} alpha/1000/Marker/1% {slow}}}}}; \
         {{{{#ratio alpha/scan/Changed<T>/100000 {quick}}}}}; \
         {{{{#share alpha/scan/Changed<T>/100000}}}}; \
         {{{{#near alpha/scan/Changed<T>/100000 'alpha/scan/No filter/100000'}}}}"
    );
    let html = Checkout::new().build(&page).unwrap();
    assert_has(
        &html.replace("&nbsp;", "\u{a0}"),
        &[
            "1.50\u{a0}µs <small>±0.03</small>",
            "; 4.0× faster; 4.0× slower; 4.0×; 330×; 3.0%; within 1%",
        ],
    );
}

#[test]
fn a_saving_is_not_called_better_when_it_is_lower() {
    let html = Checkout::new().build("{{#table alpha/scan Scan --at 1000 --saved}}");
    assert_has(&html.unwrap(), &[">Time saved</th>", "higher is better"]);
}

#[test]
fn a_chart_has_its_table_and_only_the_themes_colours() {
    let checkout = Checkout::new();
    let html = checkout
        .build("{{#chart alpha/scan Scan --x Rows --against 'No filter'}}")
        .unwrap();
    assert_has(
        &html,
        &[
            "<polyline",
            "log scale",
            "var(--chart-1)",
            "<table>",
            ">100,000</th>",
            "<b>4.0×</b>",
        ],
    );
    assert!(
        !html.contains("<T>")
            && !html.contains("fill=\"#")
            && !html.contains("stroke=\"#")
    );

    let html = checkout
        .build("{{#chart alpha/scan Scan --at 1000}}")
        .unwrap();
    assert_has(&html, &["<rect", "Changed&lt;T&gt;</text>"]);
}

#[test]
fn winners_are_the_quickest_series() {
    let html = Checkout::new().build("{{#winners alpha}}").unwrap();
    assert_has(&html, &["1,000 entities", "Dirty list<br><b>0.12%</b>"]);
}

#[test]
fn a_recording_has_its_data_and_a_still_of_one_scenario() {
    let checkout = Checkout::new();
    let step =
        |scenario, text| json!({ "scenario": scenario, "label": "1", "text": text });
    let steps = format!("{}\n{}", step("a", "</script>"), step("b", "`Changed<T>`"));
    checkout.write(
        "chapters-code/alpha/tests/snapshots/dial.snap",
        &format!("---\nx\n---\n{steps}"),
    );
    let html = checkout.build("{{#recording alpha/dial b}}").unwrap();
    assert_has(
        &html,
        &["\\u003c/script>", "<td><code>Changed&lt;T&gt;</code></td>"],
    );
    assert_eq!(html.matches("<td>").count(), 1);
    checkout.rejects("{{#recording alpha/dial c}}", &["no scenario `c`"]);
}

#[test]
fn versions_come_from_the_lock_file() {
    let checkout = Checkout::new();
    checkout.replace("Cargo.lock", "0.19.1", "0.19.7");
    let html = checkout
        .build("On {{#bevy}}, not \\{{#bevy}}: [`Ref`](bevy:Ref.html)")
        .unwrap();
    assert_has(
        &html,
        &[
            "On 0.19.7, not {{#bevy}}",
            "https://docs.rs/bevy/0.19.7/bevy/Ref.html",
            "Tested on Bevy 0.19.7.",
        ],
    );
}

#[test]
fn files_saved_on_windows_give_the_same_page() {
    let checkout = Checkout::new();
    let clean = checkout.build(EVERYTHING).unwrap();
    let page = "book/src/alpha/page.md";
    for file in [
        CODE,
        RESULTS,
        SNAPSHOT,
        page,
        "Cargo.lock",
        "chapters-code/alpha/Cargo.toml",
    ] {
        checkout.write(
            file,
            &format!("\u{feff}{}", checkout.read(file).replace('\n', "\r\n")),
        );
    }
    assert!(checkout.run(&[]).status.success());
    assert_eq!(checkout.content(), clean);
}

#[test]
fn a_build_writes_only_under_target() {
    let checkout = Checkout::new();
    checkout.write("book/src/alpha/page.md", EVERYTHING);
    let files = || -> BTreeMap<_, _> {
        let entries = WalkDir::new(checkout.path("")).into_iter();
        let entries = entries
            .filter_entry(|entry| entry.file_name() != "target")
            .flatten();
        entries
            .filter_map(|entry| {
                Some((entry.path().to_owned(), fs::read(entry.path()).ok()?))
            })
            .collect()
    };
    let before = files();
    assert!(checkout.run(&[]).status.success());
    assert_eq!(files(), before);
}

#[test]
fn it_speaks_mdbooks_preprocessor_protocol() {
    let checkout = Checkout::new();
    checkout.write("book/src/alpha/page.md", "Bevy {{#bevy}}");
    let book = MDBook::load(checkout.path("")).unwrap();
    let context = PreprocessorContext::new(book.root, book.config, "html".into());
    let mut child = Command::new(env!("CARGO_BIN_EXE_book-builder"))
        .arg("preprocess")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let input = serde_json::to_vec(&(context, book.book)).unwrap();
    child.stdin.take().unwrap().write_all(&input).unwrap();
    let output: serde_json::Value =
        serde_json::from_slice(&child.wait_with_output().unwrap().stdout).unwrap();
    assert!(
        output["items"][0]["Chapter"]["content"]
            .as_str()
            .unwrap()
            .starts_with("Bevy 0.19.1")
    );
}

#[test]
fn format_1_results_open_and_claim_no_simd_level() {
    let html = Checkout::new().build("{{#simd alpha}}").unwrap();
    assert_has(&html, &["an unrecorded SIMD level"]);
}

#[test]
fn a_table_of_series_is_not_headed_by_its_x() {
    let checkout = Checkout::new();
    let series = "--series Changed<T> 'No filter' Changed<T>";
    let table =
        format!("{{{{#table alpha/scan Scan --x Rows {series} --dearest-first}}}}");
    assert_has(
        &checkout.build(&table).unwrap(),
        &[
            "rowspan=\"2\">Variant</th>",
            "colspan=\"2\">Rows</th>",
            "<tbody>\n<tr><th scope=\"row\">No filter",
        ],
    );
}

#[test]
fn a_diagram_is_drawn_where_its_text_stands() {
    let checkout = Checkout::new();
    checkout.write("book/src/row.txt", "A <row>.\n\n{<T>}(é )\n\\_______/\n");
    assert_has(
        &checkout.build("{{#diagram book/src/row.txt}}").unwrap(),
        &[
            ">&lt;T&gt;</text>",
            "<rect x=\"267\" y=\"1\" width=\"213\"",
            "h474",
        ],
    );
}

#[test]
fn the_footer_names_the_next_bevy_only_for_what_was_tested_on_it() {
    let checkout = Checkout::new();
    let next = r#"{ name = "bevy_ecs", version = "0.20.1" }, { name = "insta""#;
    checkout.replace("Cargo.lock", r#"{ name = "insta""#, next);
    let footer = |page, words| assert_has(&checkout.build(page).unwrap(), &[words]);
    footer("Plain", "Tested on Bevy 0.19.1 and 0.20.1.");
    footer(
        "`cargo run --features window`",
        "on 0.20.1 except for what needs",
    );

    let render = |name| {
        let manifest = format!("chapters-code/{name}/Cargo.toml");
        checkout.replace(&manifest, "bevy =", "no-gpu.workspace = true\nbevy =");
    };
    render("beta");
    footer("See beta.", "on 0.20.1 except for what needs");
    render("alpha");
    footer("Plain", "Tested on Bevy 0.19.1.");
}

#[test]
fn a_price_is_the_difference_of_two_frames_unless_they_overlap() {
    let checkout = Checkout::new();
    for (old, new) in [
        ("scan/Changed<T>/100000", "price/Sprite/No writer"),
        ("scan/No filter/100000", "price/Sprite/Equal write"),
        ("1000/Dirty list/1%", "price/Sprite/Guarded"),
        ("scan/Changed<T>/1000", "price/Text/No writer"),
        ("scan/No filter/1000", "price/Text/Equal write"),
        ("1000/Marker/1%", "price/Text/Guarded"),
    ] {
        checkout.replace(RESULTS, old, new);
    }
    let extra = |name| {
        format!(
            "{{{{#extra 'alpha/price/{name}/Equal write' 'alpha/price/{name}/No writer' --per 100}}}}"
        )
    };
    let page = format!(
        "{{{{#prices alpha/price Prices --per 100}}}}\n\nJust {}",
        extra("Text")
    );
    assert_has(
        &checkout
            .build(&page)
            .unwrap()
            .replace("&nbsp;", " ")
            .replace('\u{a0}', " "),
        &[
            "Text</th><td>45 ns</td><td>4.0×</td><td>33×</td>",
            "Sprite</th><td><small>in the noise</small></td><td>1.01×</td>",
            "Just 45 ns",
        ],
    );
    checkout.rejects(&extra("Sprite"), &["the data disagrees"]);
}
