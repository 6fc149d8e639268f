//! What the pages show of the workshop's manifest: headings, hints and timetables.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use serde::Deserialize;

use crate::text;

const MANIFEST: &str = "chapters-code/workshop/exercises/exercises.toml";

#[derive(Deserialize)]
pub struct Exercises {
    exercise: Vec<Exercise>,
}

#[derive(Deserialize)]
struct Exercise {
    name: String,
    title: String,
    minutes: u16,
    chapter: Option<u16>,
    #[serde(default)]
    symptom: String,
    hints: Vec<String>,
}

impl Exercises {
    pub fn load(root: &Path) -> Result<Self> {
        toml::from_str(&text::read(&root.join(MANIFEST))?)
            .with_context(|| format!("cannot read {MANIFEST}"))
    }

    /// The top of an exercise's page.
    pub fn heading(&self, name: &str) -> Result<String> {
        let Exercise { title, minutes, .. } = self.find(name)?;
        let title = inline(title);
        Ok(format!(
            "# {title}\n\n**{minutes} minutes** · `cargo workshop watch {name}`\n"
        ))
    }

    /// A fold for each hint. Each is one line of HTML, which Markdown leaves alone.
    pub fn hints(&self, name: &str) -> Result<String> {
        let fold = |(hint, number): (&String, usize)| {
            format!(
                "<details class=\"spoiler\"><summary>Hint {number}</summary>\
                 <p>{}</p></details>\n",
                text::with_code(&hint.replace('\n', " "))
            )
        };
        Ok(self.find(name)?.hints.iter().zip(1..).map(fold).collect())
    }

    /// Every exercise, linked to its page in `folder` if it has one.
    pub fn table(&self, folder: &Path) -> String {
        let mut table = String::from(
            "| Exercise | Name | Chapter | Symptom |\n| --- | --- | --: | --- |\n",
        );
        for it in &self.exercise {
            let chapter = it.chapter.map(|it| it.to_string()).unwrap_or_default();
            let (link, name, symptom) = (it.link(folder), &it.name, inline(&it.symptom));
            table += &format!("| {link} | `{name}` | {chapter} | {symptom} |\n");
        }
        table
    }

    /// Each item is `Label=minutes`, or the name of an exercise.
    pub fn timetable(
        &self,
        folder: &Path,
        limit: u32,
        items: &[String],
    ) -> Result<String> {
        let mut table = String::from(
            "| Start | Minutes | What | Name |\n| --: | --: | --- | --- |\n",
        );
        let clock = |minutes: u64| format!("{}:{:02}", minutes / 60, minutes % 60);
        let mut total = 0;
        for item in items {
            let (what, name, minutes) = match item.rsplit_once('=') {
                Some((label, minutes)) => {
                    let minutes = minutes.parse().ok().with_context(|| {
                        format!("`{item}` needs a length in minutes, as in `Break=5`")
                    })?;
                    (inline(label), String::new(), minutes)
                }
                None => {
                    let exercise = self.find(item)?;
                    (exercise.link(folder), format!("`{item}`"), exercise.minutes)
                }
            };
            table += &format!("| {} | {minutes} | {what} | {name} |\n", clock(total));
            total += u64::from(minutes);
        }
        ensure!(
            total <= limit.into(),
            "this plan takes {total} minutes, not {limit}; leave something out"
        );
        Ok(table + &format!("| {} | | End | |\n", clock(total)))
    }

    fn find(&self, name: &str) -> Result<&Exercise> {
        let found = self.exercise.iter().find(|it| it.name == name);
        found.with_context(|| {
            format!("there is no exercise `{name}`; correct it, or add it to {MANIFEST}")
        })
    }
}

impl Exercise {
    fn link(&self, folder: &Path) -> String {
        let (title, page) = (inline(&self.title), format!("{}.md", self.name));
        match folder.join(&page).is_file() {
            true => format!("[{title}]({page})"),
            false => title,
        }
    }
}

/// Text with code between backticks, made safe for a line or a cell of Markdown.
fn inline(words: &str) -> String {
    let mut safe = String::new();
    for letter in text::with_code(&words.replace('\n', " ")).chars() {
        if "\\|*_[]#~".contains(letter) {
            safe.push('\\');
        }
        safe.push(letter);
    }
    safe
}
