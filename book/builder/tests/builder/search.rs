use crate::fixture::{CODE, Checkout};

/// The kind of text that the search takes `words` for.
fn kind_of<'a>(html: &'a str, words: &str) -> &'a str {
    let before = &html[..html.find(words).unwrap()];
    before.rsplit('§').nth(1).unwrap_or("prose")
}

#[test]
fn the_search_is_told_prose_from_code_and_labels() {
    let page = format!(
        "Before.\n\n{{{{#listing {CODE}:bar}}}}\n\nBetween.\n\n\
         {{{{#table alpha/scan Caption --x Rows}}}}\n\nAfter."
    );
    let html = Checkout::new().build(&page).unwrap();
    for (words, kind) in [
        ("Before.", "prose"),
        (CODE, "label"),
        ("work(1)", "code"),
        ("Between.", "prose"),
        ("Caption", "prose"),
        ("No filter", "label"),
        ("After.", "prose"),
        ("Tested on", "label"),
    ] {
        assert_eq!(kind_of(&html, words), kind, "{words}");
    }
}

#[test]
fn a_tag_in_a_code_block_gets_no_signpost() {
    let html = Checkout::new().build("```text\n</figure>\n```").unwrap();
    assert!(html.contains("&lt;/figure&gt;\n</code>"), "{html}");
}
