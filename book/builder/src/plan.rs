//! A workshop's timetable, summed from the minutes on the exercises' pages.

use std::{path::Path, sync::LazyLock};

use anyhow::{Context, Result, ensure};
use regex::Regex;

use crate::text;

static MINUTES: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"\*\*([0-9]+) minutes").unwrap());

/// Each item is `Label=minutes`, or the name of a page in `folder`.
pub fn timetable(folder: &Path, limit: u32, items: &[String]) -> Result<String> {
    let mut table = String::from("| Start | Minutes | What |\n| --: | --: | --- |\n");
    let clock = |minutes: u32| format!("{}:{:02}", minutes / 60, minutes % 60);
    let mut total = 0;
    for item in items {
        let (what, minutes) = match item.rsplit_once('=') {
            Some((label, minutes)) => (text::with_code(label), minutes.parse().ok()),
            None => exercise(folder, item)?,
        };
        let minutes: u32 = minutes.with_context(|| {
            format!(
                "`{item}` has no length; write `Label=5`, or `**5 minutes**` on its page"
            )
        })?;
        table += &format!(
            "| {} | {minutes} | {} |\n",
            clock(total),
            what.replace('|', "\\|")
        );
        total += minutes;
    }
    ensure!(
        total <= limit,
        "this plan takes {total} minutes, not {limit}; leave something out"
    );
    Ok(table + &format!("| {} | | End |\n", clock(total)))
}

fn exercise(folder: &Path, name: &str) -> Result<(String, Option<u32>)> {
    let page = text::read(&folder.join(format!("{name}.md")))
        .ok()
        .with_context(|| {
            format!("there is no page {name}.md beside this one; correct the name")
        })?;
    let title = page
        .lines()
        .find_map(|line| line.strip_prefix("# "))
        .unwrap_or(name);
    let minutes = MINUTES
        .captures(&page)
        .and_then(|found| found[1].parse().ok());
    Ok((format!("[{title}]({name}.md)"), minutes))
}
