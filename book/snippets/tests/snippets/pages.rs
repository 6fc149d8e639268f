//! The files whose Rust blocks are run. The build script reads this list too.

use std::path::PathBuf;

pub fn all() -> Vec<PathBuf> {
    // Relative to this crate, so that no character of the checkout's path is read as a glob.
    let mut pages = skeptic::markdown_files_of_directory("../src");
    // An editor's lock link, such as `.#index.md`, leads nowhere.
    pages.retain(|page| page.is_file());
    pages.push("../../README.md".into());
    pages
}
