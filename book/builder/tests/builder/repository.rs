//! What readers copy, with and without the repository's address.

use crate::fixture::{Checkout, assert_has};

const PAGE: &str = "{{#checkout}}\n\n{{#install alpha}}\n\n\
    {{#install alpha --next --optional}}\n\n{{#listing chapters-code/alpha/src/lib.rs:inner}}";

#[test]
fn with_an_address_pages_clone_it_depend_on_it_and_link_to_it() {
    let checkout = Checkout::new();
    checkout.replace(
        "book.toml",
        "[output.html.search]",
        "[output.html]\ngit-repository-url = 'https://example.org/a/b/'\n[output.html.search]",
    );
    assert_has(
        &checkout.build(PAGE).unwrap().replace("&quot;", "\""),
        &[
            "git clone https://example.org/a/b only-what-changed\ncd only-what-changed",
            r#"alpha = { git = "https://example.org/a/b" }"#,
            r#"b", default-features = false, features = ["bevy_0_19"], optional = true }"#,
            "https://example.org/a/b/blob/HEAD/chapters-code/alpha/src/lib.rs#L6",
        ],
    );
}

#[test]
fn without_one_they_show_a_path_and_link_nowhere() {
    let html = Checkout::new().build(PAGE).unwrap().replace("&quot;", "\"");
    assert_has(
        &html,
        &[r#"alpha = { path = "../only-what-changed/chapters-code/alpha" }"#],
    );
    assert!(!html.contains("git ") && !html.contains("/blob/"));
}
