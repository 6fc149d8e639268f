//! The directives that read the workshop's manifest.

use crate::fixture::{Checkout, assert_has};

const MANIFEST: &str = "chapters-code/workshop/exercises/exercises.toml";

/// `page` has a page, and `draft` has none. Saved as Notepad would save it.
fn checkout() -> Checkout {
    let checkout = Checkout::new();
    let manifest = "\u{feff}[[exercise]]\r\n\
        name = 'page'\r\ntitle = 'A *|* Changed<T>'\r\nminutes = 15\r\nchapter = 3\r\n\
        hints = ['Try `*a = *b` on Changed<T>.', '''Two\r\n\r\nlines.''']\r\n\
        [[exercise]]\r\nname = 'draft'\r\ntitle = 'Draft'\r\nminutes = 5\r\nhints = []\r\n";
    checkout.write(MANIFEST, manifest);
    checkout
}

#[test]
fn headings_hints_and_the_list_come_from_the_manifest_as_text() {
    let page = "{{#exercise page}}\n\n{{#hints page}}\n\n{{#exercises}}";
    assert_has(
        &checkout().build(page).unwrap(),
        &[
            "A *|* Changed&lt;T&gt;</a></h1>",
            "<strong>15 minutes</strong> · <code>cargo workshop watch page</code>",
            "Hint 1</summary>",
            "Try <code>*a = *b</code> on Changed&lt;T&gt;.",
            "<p>Two  lines.</p>",
            "page.html\">A *|* Changed&lt;T&gt;</a></td>",
            "<td>Draft</td>",
        ],
    );
}

#[test]
fn a_plan_is_summed_and_gives_the_runners_names() {
    let checkout = checkout();
    assert_has(
        &checkout.build("{{#plan 65 Welcome=50 page}}").unwrap(),
        &["0:50", "<code>page</code>", "1:05"],
    );
    checkout.rejects("{{#plan 60 Welcome=50 page}}", &["takes 65 minutes"]);
}

#[test]
fn bad_input_gets_a_cause_and_a_remedy() {
    let checkout = checkout();
    checkout.rejects("{{#hints pgae}}", &["no exercise `pgae`", MANIFEST]);
    checkout.rejects("{{#plan 60 A=4294967295 B=1}}", &["a length in minutes"]);
    checkout.replace(MANIFEST, "minutes = 5", "");
    checkout.rejects("{{#exercises}}", &[MANIFEST, "minutes"]);
}
