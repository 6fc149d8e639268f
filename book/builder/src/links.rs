//! Checks that links lead somewhere, and that no type is mistaken for a tag.

use std::{
    collections::{HashMap, HashSet},
    path::{Component, Path, PathBuf},
    sync::LazyLock,
};

use anyhow::{Context, Result, ensure};
use mdbook_markdown::{
    MarkdownOptions, new_cmark_parser,
    pulldown_cmark::{BrokenLink, Event, LinkType, Options, Parser, Tag, TagEnd},
};
use percent_encoding::percent_decode_str;
use regex::Regex;

use crate::{fault::Fault, text};

static ID: LazyLock<Regex> = LazyLock::new(|| Regex::new(r#" id="([^"]+)""#).unwrap());
static ADDRESS: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r#" (?:href|src)="([^"]*)""#).unwrap());

/// The pages of the book, each with the ids that a link can point at.
pub struct Site {
    folder: PathBuf,
    pages: HashMap<PathBuf, HashSet<String>>,
}

impl Site {
    pub fn new(folder: PathBuf) -> Self {
        Self {
            folder,
            pages: HashMap::new(),
        }
    }

    pub fn add(&mut self, page: &Path, expanded: &str) {
        let mut ids = HashSet::new();
        let mut heading = String::new();
        for event in new_cmark_parser(expanded, &MarkdownOptions::default()) {
            match event {
                Event::Start(Tag::Heading { id, .. }) => {
                    ids.extend(id.map(|id| id.to_string()));
                    heading.clear();
                }
                Event::Text(text) | Event::Code(text) => heading += &text,
                Event::End(TagEnd::Heading(_)) => add_heading(&mut ids, &heading),
                Event::Html(html) | Event::InlineHtml(html) => {
                    ids.extend(ID.captures_iter(&html).map(|found| found[1].to_owned()));
                }
                _ => {}
            }
        }
        self.pages.insert(page.to_owned(), ids);
    }

    pub fn check(&self, page: &Path, source: &str) -> Vec<Fault> {
        let undefined = |link: BrokenLink<'_>| {
            let is_link =
                link.link_type != LinkType::Shortcut || link.reference.starts_with('`');
            is_link.then(|| ("".into(), "".into()))
        };
        let options = Options::ENABLE_TABLES | Options::ENABLE_GFM;
        let parser =
            Parser::new_with_broken_link_callback(source, options, Some(undefined));
        let mut faults = Vec::new();
        for (event, span) in parser.into_offset_iter() {
            let outcome = match &event {
                Event::Start(
                    Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. },
                ) => self.follow(page, dest_url),
                Event::Html(html) | Event::InlineHtml(html) => {
                    self.check_html(page, html)
                }
                _ => Ok(()),
            };
            if let Err(error) = outcome {
                let line = text::line_at(source, span.start);
                faults.push(Fault {
                    line,
                    message: error.to_string(),
                });
            }
        }
        faults
    }

    fn check_html(&self, page: &Path, html: &str) -> Result<()> {
        ensure!(
            !html
                .strip_prefix('<')
                .is_some_and(|name| name.starts_with(char::is_uppercase)),
            "`{}` would vanish as an HTML tag; put the type between backticks",
            html.trim()
        );
        ADDRESS
            .captures_iter(html)
            .try_for_each(|found| self.follow(page, &found[1]))
    }

    fn follow(&self, page: &Path, link: &str) -> Result<()> {
        ensure!(
            !link.is_empty(),
            "broken link with no address; define its reference"
        );
        let (address, fragment) = link.split_once('#').unwrap_or((link, ""));
        let address = address.split('?').next().unwrap_or_default();
        if address.contains(':') {
            return Ok(());
        }
        let [address, fragment] =
            [address, fragment].map(|part| percent_decode_str(part).decode_utf8_lossy());
        let target = resolve(page, &address).with_context(|| {
            format!("broken link `{link}` leaves the book; make it relative to this page")
        })?;
        let is_page = target
            .extension()
            .is_some_and(|it| it == "md" || it == "html");
        if !is_page {
            ensure!(
                self.folder.join(&target).is_file(),
                "broken link `{link}`: no such file; correct the path"
            );
            return Ok(());
        }
        let ids = self.pages.get(&target.with_extension("md")).with_context(|| {
            format!("broken link `{link}`: no such page; correct the path or add the page to SUMMARY.md")
        })?;
        ensure!(
            fragment.is_empty() || ids.contains(&*fragment),
            "broken link `{link}`: that page has no such heading; correct what follows the `#`"
        );
        Ok(())
    }
}

/// Gives a heading its id by mdBook's rule, which mdBook does not export.
fn add_heading(ids: &mut HashSet<String>, heading: &str) {
    let mut id = heading
        .trim()
        .to_lowercase()
        .replace(char::is_whitespace, "-");
    id.retain(|c| c.is_alphanumeric() || c == '_' || c == '-');
    let numbered = (1..).map(|n| format!("{id}-{n}"));
    let unused = [id.clone()]
        .into_iter()
        .chain(numbered)
        .find(|id| !ids.contains(id));
    ids.extend(unused);
}

fn resolve(page: &Path, address: &str) -> Option<PathBuf> {
    let mut target = page.to_owned();
    if !address.is_empty() {
        target.pop();
    }
    for part in Path::new(address).components() {
        match part {
            Component::Normal(name) => target.push(name),
            Component::ParentDir if target.pop() => {}
            Component::CurDir => {}
            _ => return None,
        }
    }
    Some(target)
}
