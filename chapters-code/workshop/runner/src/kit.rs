//! One archive that runs the workshop with no network.

use std::{
    collections::HashSet,
    path::{Path, PathBuf},
    process::{Command, Stdio},
};

use anstream::println;
use anyhow::{Context, Result, ensure};
use glob::{MatchOptions, Pattern};
use walkdir::WalkDir;

use crate::{
    cargo,
    exercise::{DESK, create_parent},
};

const FOLDER: &str = "only-what-changed";
const ARCHIVE: &str = "workshop-kit.tar.gz";
const CONFIG: &str = ".cargo/config.toml";

/// Only these, and the files that the book names, are packed, so that a key or a note
/// lying in the checkout is not handed to a room. `.ci/offline-kit` fails if one is missing.
const PACKED: &[&str] = &[
    "Cargo.toml",
    "Cargo.lock",
    "book.toml",
    "rustfmt.toml",
    ".gitattributes",
    ".gitignore",
    "CHANGELOG.md",
    "CONTRIBUTING.md",
    "README.md",
    "LICENSE-*",
    "*/**/Cargo.toml",
    "*/**/README.md",
    "*/**/LICENSE-*",
    "*/**/*.rs",
    "*/**/*.snap",
    ".ci/*.patch",
    ".ci/*.rs",
    "benches/results/*.json",
    "book/src/**/*.md",
    "book/theme/**/*.css",
    "book/theme/**/*.hbs",
    "book/theme/**/*.json",
    "book/theme/favicon.*",
    "book/**/*.js",
    "book/**/*.d.ts",
    "book/package*.json",
    "book/**/tsconfig*.json",
    "chapters-code/workshop/.gitignore",
    "chapters-code/workshop/exercises/exercises.toml",
    "chapters-code/workshop/tests/.gitkeep",
    "target/book/**/*.html",
    "target/book/**/*.css",
    "target/book/**/*.js",
    "target/book/**/*.png",
    "target/book/**/*.svg",
    "target/book/fonts/*",
];

/// A file of any kind in these is packed if a page or `book.toml` gives its name.
const NAMED: [&str; 2] = ["book", "target/book"];

/// The folders that [`PACKED`] applies to, beside the files at the root.
const SEARCHED: [&str; 5] = [".ci", "benches", "book", "chapters-code", "target/book"];

const BUILT: [&str; 2] = ["node_modules", "target"];

pub fn pack(root: &Path) -> Result<PathBuf> {
    println!("Building the book.");
    let built = cargo::command()
        .arg("book")
        .status()
        .context(cargo::MISSING)?;
    ensure!(
        built.success(),
        "the book did not build; mend the faults above"
    );

    let target = root.join("target");
    let staging = tempfile::tempdir_in(&target)?;
    let kit = staging.path().join(FOLDER);
    copy_sources(root, &kit)?;

    println!("Copying the dependencies of every platform.");
    let vendored = run(
        cargo::command()
            .args(["vendor", "--locked", "--respect-source-config"])
            .current_dir(&kit),
        "`cargo vendor` failed; it needs a network, and an up-to-date Cargo.lock",
    )?;
    create_parent(&kit.join(CONFIG))?;
    fs_err::write(kit.join(CONFIG), aliases(root)? + "\n" + &vendored)?;

    println!("Packing.");
    run(
        Command::new("tar")
            .args(["-czf", ARCHIVE, FOLDER])
            // Keeps macOS from adding a `._` file beside each one.
            .env("COPYFILE_DISABLE", "1")
            .current_dir(&staging),
        "`tar` failed; check that it is installed and that the disk has room",
    )?;
    fs_err::rename(staging.path().join(ARCHIVE), target.join(ARCHIVE))?;
    Ok(target.join(ARCHIVE))
}

fn copy_sources(root: &Path, kit: &Path) -> Result<()> {
    let patterns = PACKED.iter().map(|pattern| Pattern::new(pattern));
    let patterns = patterns.collect::<Result<Vec<_>, _>>()?;
    let options = MatchOptions {
        case_sensitive: true,
        require_literal_separator: true,
        require_literal_leading_dot: true,
    };
    let words = words_of_the_book(root)?;
    let below = SEARCHED.map(|folder| root.join(folder));
    let below = below
        .iter()
        .filter(|folder| folder.is_dir())
        .map(WalkDir::new);
    for walk in below.chain([WalkDir::new(root).max_depth(1)]) {
        let is_source = |entry: &walkdir::DirEntry| {
            entry.depth() == 0 || !BUILT.iter().any(|name| entry.file_name() == *name)
        };
        for entry in walk.into_iter().filter_entry(is_source) {
            let entry = entry?;
            let path = entry.path().strip_prefix(root)?;
            // A link is not a file here: it could lead out of the checkout.
            if entry.file_type().is_file()
                && !is_learners(path)
                && (patterns
                    .iter()
                    .any(|it| it.matches_path_with(path, options))
                    || is_named(path, &words))
            {
                create_parent(&kit.join(path))?;
                fs_err::copy(entry.path(), kit.join(path))?;
            }
        }
    }
    Ok(())
}

/// Every run of the letters that file names are made of, in the pages and `book.toml`.
fn words_of_the_book(root: &Path) -> Result<HashSet<String>> {
    let mut text = fs_err::read_to_string(root.join("book.toml"))?;
    for entry in WalkDir::new(root.join("book/src")) {
        let entry = entry?;
        if entry.file_type().is_file() && entry.path().extension() == Some("md".as_ref())
        {
            text += "\n";
            text += &String::from_utf8_lossy(&fs_err::read(entry.path())?);
        }
    }
    let text = text.replace("%20", "_");
    let words = text.split(|it: char| !it.is_alphanumeric() && !"._-".contains(it));
    Ok(words.map(str::to_owned).collect())
}

fn is_named(path: &Path, words: &HashSet<String>) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    NAMED.iter().any(|folder| path.starts_with(folder))
        && path.extension().is_some()
        && !path
            .iter()
            .any(|part| part.as_encoded_bytes().starts_with(b"."))
        && words.contains(&name.replace(' ', "_"))
}

fn is_learners(path: &Path) -> bool {
    path.strip_prefix(DESK).is_ok_and(|inside| {
        let is_ours = ["src", "exercises", "runner"]
            .iter()
            .any(|it| inside.starts_with(it));
        !is_ours && inside.extension().is_some_and(|it| it == "rs")
    })
}

/// The rest of Cargo's configuration may hold a token or the teacher's own linker.
fn aliases(root: &Path) -> Result<String> {
    let mut config: toml::Table =
        toml::from_str(&fs_err::read_to_string(root.join(CONFIG))?)?;
    config.retain(|key, _| key == "alias");
    Ok(config.to_string())
}

/// Returns what `command` printed. Its complaints are shown only if it fails.
fn run(command: &mut Command, advice: &'static str) -> Result<String> {
    let output = command.stderr(Stdio::piped()).output().context(advice)?;
    let complaints = String::from_utf8_lossy(&output.stderr);
    ensure!(output.status.success(), "{advice}\n{complaints}");
    Ok(String::from_utf8(output.stdout)?)
}
