//! mdBook's HTML renderer, kept away from what an editor leaves among the pages.

use std::path::Path;

use anyhow::Result;
use mdbook_html::HtmlHandlebars;
use mdbook_renderer::{RenderContext, Renderer};
use walkdir::WalkDir;

use crate::workspace::inside;

/// Takes the place of the renderer of the same name. That one publishes every file beside
/// the pages, swap files included, and fails on a lock link such as `.#index.md`.
pub struct Html;

impl Renderer for Html {
    fn name(&self) -> &str {
        "html"
    }

    fn render(&self, context: &RenderContext) -> Result<()> {
        let published = tempfile::tempdir()?;
        copy_published(&context.root, &context.source_dir(), published.path())?;
        let mut context = context.clone();
        context.config.book.src = published.path().to_owned();
        HtmlHandlebars::new().render(&context)
    }
}

fn copy_published(root: &Path, from: &Path, to: &Path) -> Result<()> {
    let entries = WalkDir::new(from).min_depth(1).into_iter();
    let entries = entries.filter_entry(|entry| {
        let name = entry.file_name().to_string_lossy();
        !name.starts_with(['.', '#']) && !name.ends_with('~')
    });
    for entry in entries {
        let entry = entry?;
        let copy = to.join(entry.path().strip_prefix(from)?);
        if entry.file_type().is_dir() {
            fs_err::create_dir(copy)?;
        } else {
            fs_err::copy(inside(root, entry.path())?, copy)?;
        }
    }
    Ok(())
}
