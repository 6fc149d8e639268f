//! Expands every page, and gathers what is wrong with any of them.

use std::{
    borrow::Cow,
    path::{Path, PathBuf},
    sync::LazyLock,
};

use anyhow::{Result, anyhow, ensure};
use mdbook_preprocessor::{Preprocessor, PreprocessorContext, book::Book};
use regex::{Captures, Regex};

use crate::{
    Workspace, directive::Expander, fault::Fault, links::Site, repository::Repository,
    search, text, versions,
};

/// A backslash in front keeps a directive as text. Inside one, braces are quoted or paired.
static DIRECTIVE: LazyLock<Regex> = LazyLock::new(|| {
    let word = r#""[^"\n]*"|'[^'\n]*'|\{[^{}]*\}|[^{}]"#;
    Regex::new(&format!(r"(\\)?\{{\{{ *#(?:((?:{word})*?)\}}\}})?")).unwrap()
});

/// The preprocessor that `book.toml` calls `embed`.
pub struct Embed;

impl Preprocessor for Embed {
    fn name(&self) -> &str {
        "embed"
    }

    fn run(&self, context: &PreprocessorContext, mut book: Book) -> Result<Book> {
        let workspace = Workspace::load(&context.root)?;
        let api_links = versions::api_links(&workspace);
        let mut expander = Expander::new(&workspace, Repository::new(&context.config)?);
        let sources = context.root.join(&context.config.book.src);
        let mut site = Site::new(sources.clone());
        let mut pages: Vec<(PathBuf, String, Vec<Fault>)> = Vec::new();

        book.for_each_chapter_mut(|chapter| {
            let Some(path) = chapter.path.clone() else {
                return;
            };
            let source = text::normalise(&chapter.content);
            let linked = api_links
                .iter()
                .fold(source.clone(), |page, (from, to)| page.replace(from, to));
            let (expanded, faults) = expand(
                &linked,
                &sources.join(path.with_file_name("")),
                &mut expander,
            );
            site.add(&path, &expanded);
            let footer = versions::footer(&workspace, &path, &source);
            chapter.content = search::signpost(&format!("{expanded}\n\n{footer}\n"));
            pages.push((path, source, faults));
        });

        let mut report = Vec::new();
        for (path, source, mut faults) in pages {
            faults.extend(site.check(&path, &without_directives(&source)));
            faults.sort_by_key(|fault| fault.line);
            let page = workspace.show(&context.config.book.src.join(&path));
            report.extend(
                faults
                    .iter()
                    .map(|fault| format!("{page}:{}: {}", fault.line, fault.message)),
            );
        }
        let is_draft = context
            .config
            .get("preprocessor.embed.draft")?
            .unwrap_or(false);
        ensure!(
            is_draft || report.is_empty(),
            "the book has faults:\n{}",
            report.join("\n")
        );
        report
            .iter()
            .for_each(|fault| eprintln!("warning: {fault}"));
        Ok(book)
    }
}

fn expand(page: &str, folder: &Path, expander: &mut Expander) -> (String, Vec<Fault>) {
    let mut faults = Vec::new();
    let expanded = DIRECTIVE.replace_all(page, |found: &Captures| {
        let whole = found.get_match();
        if found.get(1).is_some() {
            return whole.as_str()[1..].to_owned();
        }
        let (before, after) = (&page[..whole.start()], &page[whole.end()..]);
        let alone = (before.is_empty() || before.ends_with('\n'))
            && after
                .lines()
                .next()
                .is_none_or(|rest| rest.trim().is_empty());
        let result = match found.get(2) {
            Some(directive) => expander.expand(directive.as_str(), folder, alone),
            None => Err(anyhow!("this directive is unclosed; end it with `}}}}`")),
        };
        // Only a draft gets as far as showing these marks.
        let mut mark = |message: String| {
            let html = format!(" <mark>{}</mark>", text::escape(&message));
            faults.push(Fault {
                line: text::line_at(page, whole.start()),
                message,
            });
            html
        };
        let stale: String = expander
            .stale
            .drain(..)
            .map(|package| {
                mark(format!(
                    "the results of {package} are stale, because its code has changed; \
                     run `cargo book measure {package}`"
                ))
            })
            .collect();
        result.unwrap_or_else(|error| mark(format!("{error:#}"))) + &stale
    });
    (expanded.into_owned(), faults)
}

/// Keeps the lines where they were.
fn without_directives(page: &str) -> Cow<'_, str> {
    DIRECTIVE.replace_all(page, |found: &Captures| {
        found[0].replace(|c| c != '\n', "x")
    })
}
