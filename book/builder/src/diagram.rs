//! Still diagrams, drawn from text in which each thing stands where it will appear.
//!
//! The first line describes the picture for those who cannot see it. Below it,
//! `{this}` and `(that)` are boxes in two colours, `\___/` is a bracket, and
//! anything else is a label.

use std::sync::LazyLock;

use anyhow::{Context, Result};
use regex::Regex;

use crate::{Workspace, text::escape};

static PART: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"\{[^}]*\}|\([^)]*\)|\\_*/|[^ {(\\]+(?: [^ {(\\]+)*").unwrap()
});

const WIDTH: f64 = 480.0;
const ROW: f64 = 28.0;

pub fn html(workspace: &Workspace, file: &str) -> Result<String> {
    let source = workspace.read(file)?;
    let (description, picture) =
        source.trim_end().split_once('\n').with_context(|| {
            format!("{file} has no picture; draw it below a line that describes it")
        })?;
    let lines: Vec<_> = picture.trim_matches('\n').lines().collect();
    let columns = lines.iter().map(|line| line.chars().count()).max();
    let x_of = |text: &str| {
        (text.chars().count() as f64 * WIDTH / columns.unwrap_or(1) as f64).round()
    };

    let (mut shapes, mut top) = (String::new(), 1.0);
    for line in lines {
        for part in PART.find_iter(line) {
            let (left, right) = (x_of(&line[..part.start()]), x_of(&line[..part.end()]));
            shapes += &shape(part.as_str(), left, right - left, top);
        }
        let is_thin = line.trim().is_empty() || line.contains('\\');
        top += if is_thin { ROW / 2.0 } else { ROW };
    }
    Ok(format!(
        "<figure><svg class=\"chart\" viewBox=\"-1 0 {} {top}\" role=\"img\" \
         aria-label=\"{}\" fill=\"currentColor\" font-size=\"15\">{shapes}</svg></figure>\n",
        WIDTH + 2.0,
        escape(description)
    ))
}

fn shape(part: &str, left: f64, width: f64, top: f64) -> String {
    let label = |x: f64, anchor: &str, text: &str| {
        let (y, text) = (top + 18.0, escape(text.trim()));
        format!(r#"<text x="{x}" y="{y}" text-anchor="{anchor}">{text}</text>"#)
    };
    let middle = left + width / 2.0;
    let boxed = |colour: u8| {
        format!(
            r#"<rect x="{left}" y="{top}" width="{width}" height="{}" fill="var(--chart-{colour})" fill-opacity="0.15" stroke="var(--chart-{colour})"/>"#,
            ROW - 3.0
        ) + &label(middle, "middle", &part[1..part.len() - 1])
    };
    match part.as_bytes() {
        [b'{', ..] => boxed(0),
        [b'(', ..] => boxed(1),
        [b'\\', ..] => format!(
            r#"<path d="M{} {}v8h{}v-8" fill="none" stroke="currentColor" stroke-width="1.5"/>"#,
            left + 3.0,
            top + 2.0,
            width - 6.0
        ),
        [_] => label(middle, "middle", part),
        _ => label(left, "start", part),
    }
}
