//! Makes a test of each Rust block in the pages and the README.

use std::env;

fn main() {
    // Relative to this crate, so that no character of the checkout's path is read as a glob.
    let mut pages = skeptic::markdown_files_of_directory("../src");
    pages.push("../../README.md".into());
    skeptic::generate_doc_tests(&pages);

    // skeptic watches the pages that it knows, and would miss a new one.
    println!("cargo::rerun-if-changed=../src");
    println!(
        "cargo::rustc-env=TARGET={}",
        env::var("TARGET").expect("Cargo sets TARGET")
    );
}
