//! Tells the search which text is prose, which is code, and which only labels a figure.
//!
//! mdBook's index keeps a page's text and none of its tags. So each change of kind gets a
//! signpost: text that no browser shows, and that `book/theme/ranking.js` splits on.

use std::sync::LazyLock;

use mdbook_markdown::{MarkdownOptions, new_cmark_parser, pulldown_cmark::Event};
use regex::Regex;

static BOUNDARY: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(
        r#"<figure[^>]*>(<figcaption>)?|</?figcaption>|</figure>|<p class="tested">"#,
    )
    .unwrap()
});

/// Of a listing or a log the code is searched, and of any other figure the caption.
pub fn signpost(page: &str) -> String {
    let html = new_cmark_parser(page, &MarkdownOptions::default())
        .into_offset_iter()
        .filter(|(event, _)| matches!(event, Event::Html(_)));
    let (mut signposted, mut copied) = (String::new(), 0);
    let (mut caption, mut body) = ("prose", "label");
    for (_, span) in html {
        for found in BOUNDARY.find_iter(&page[span.clone()]) {
            let tags = found.as_str();
            if tags.starts_with("<figure") {
                let is_code = tags.contains("\"listing") || tags.contains("\"log");
                (caption, body) = match is_code {
                    true => ("label", "code"),
                    false => ("prose", "label"),
                };
            }
            let kind = match tags {
                "</figure>" => "prose",
                "<p class=\"tested\">" => "label",
                _ if tags.ends_with("<figcaption>") => caption,
                _ => body,
            };
            let end = span.start + found.end();
            signposted += &format!("{}<template>§{kind}§</template>", &page[copied..end]);
            copied = end;
        }
    }
    signposted + &page[copied..]
}
