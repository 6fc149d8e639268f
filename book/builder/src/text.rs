//! Text on its way from a file into a page.

use std::{io, path::Path};

/// Reads a file as if it had been saved with LF and no byte-order mark.
pub fn read(path: &Path) -> io::Result<String> {
    fs_err::read_to_string(path).map(|text| normalise(&text))
}

pub fn normalise(text: &str) -> String {
    text.trim_start_matches('\u{feff}').replace("\r\n", "\n")
}

/// Makes `text` safe in HTML content and in attributes.
pub fn escape(text: &str) -> String {
    let mut escaped = String::new();
    pulldown_cmark_escape::escape_html(&mut escaped, text)
        .expect("a String takes any text");
    // In Markdown, a blank line would end the HTML around it.
    escaped.replace(['\n', '\r'], " ")
}

/// Like [`escape`], but sets what stands between backticks as code.
pub fn with_code(text: &str) -> String {
    let parts = text.split('`').map(escape).enumerate();
    parts
        .map(|(i, part)| {
            if i % 2 == 1 {
                format!("<code>{part}</code>")
            } else {
                part
            }
        })
        .collect()
}

/// A code block that nothing in `body` can close, under a caption in HTML.
pub fn captioned(class: &str, caption: &str, language: &str, body: &str) -> String {
    let longest_run = body.split(|c| c != '`').map(str::len).max().unwrap_or(0);
    let fence = "`".repeat(longest_run.max(2) + 1);
    format!(
        "<figure class=\"{class}\"><figcaption>{caption}</figcaption>\n\n\
         {fence}{language}\n{body}\n{fence}\n\n</figure>\n",
    )
}

/// The line, from 1, that holds the byte at `offset`.
pub fn line_at(text: &str, offset: usize) -> usize {
    text[..offset].matches('\n').count() + 1
}
