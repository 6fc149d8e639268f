//! Makes a test of each Rust block in the pages and the README.

use std::{env, fs, io, path::Path};

#[path = "tests/snippets/pages.rs"]
mod pages;

/// What a program may `use`. Each is a dev-dependency too.
const CRATES: [&str; 2] = ["bevy", "bevy_changed_scan"];

fn main() -> io::Result<()> {
    skeptic::generate_doc_tests(&pages::all());
    // skeptic watches the pages that it knows, and would miss a new one.
    println!("cargo::rerun-if-changed=../src");

    let variable = |name| env::var(name).expect("Cargo sets it");
    let out = variable("OUT_DIR");
    let out = Path::new(&out);
    write_crate_list(&out.join("crates"))?;
    let arguments = format!("{}\n--edition=2024\n", variable("TARGET"));
    fs::write(out.join("target-and-edition"), arguments)?;

    let tests = out.join("skeptic-tests.rs");
    let calls = fs::read_to_string(&tests)?.replace("extern crate skeptic;", "");
    fs::write(tests, calls.replace("skeptic::rt::", "compiler::"))
}

/// skeptic gives rustc two paths for each crate in a workspace's tree, which for Bevy is
/// longer than Windows allows a command to be. It finds the built crates by name, so this
/// workspace of empty namesakes has it pass these alone. With no edition, it adds none.
fn write_crate_list(folder: &Path) -> io::Result<()> {
    for name in CRATES {
        fs::create_dir_all(folder.join(name))?;
        let manifest = format!("package.name = '{name}'\nlib.path = 'none.rs'\n");
        fs::write(folder.join(name).join("Cargo.toml"), manifest)?;
    }
    fs::write(
        folder.join("Cargo.toml"),
        format!("workspace.members = {CRATES:?}\n"),
    )
}
