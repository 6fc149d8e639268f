//! Code and logs, cut from the chapters' files.

use std::{path::Path, sync::LazyLock};

use anyhow::{Context, Result, bail, ensure};
use regex::Regex;

use crate::{
    Workspace,
    repository::Repository,
    text::{self, escape},
    workspace::split_package,
};

static MARKER: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"^(?://|#) *(ANCHOR|ANCHOR_END): *([^ ]+)$").unwrap());

/// `FILE`, or `FILE:ANCHOR` with one or more anchors between commas.
pub fn listing(
    workspace: &Workspace,
    repository: &Repository,
    target: &str,
) -> Result<String> {
    let (file, anchors) = target
        .split_once(':')
        .map_or((target, None), |(file, anchors)| (file, Some(anchors)));
    let source = workspace.read(file)?;
    let lines: Vec<_> = source.lines().collect();
    let code = match anchors {
        Some(anchors) => {
            let parts = anchors.split(',').map(|name| anchored(&lines, name, file));
            parts.collect::<Result<Vec<_>>>()?.join("\n\n")
        }
        None => tidy(&lines),
    };
    ensure!(!code.is_empty(), "{file} is empty; list another file");
    let language = match Path::new(file).extension().and_then(|it| it.to_str()) {
        Some("rs") => "rust,noplayground",
        Some("patch") => "diff",
        other => other.unwrap_or("text"),
    };
    let first = anchors.and_then(|anchors| anchors.split(',').next());
    let starts_it = |line: &&str| marker(line).is_some_and(|it| Some(it.1) == first);
    let line = lines.iter().position(starts_it).map_or(1, |row| row + 2);
    let caption = match repository.source(file, line) {
        Some(url) => format!("<a href=\"{}\">{}</a>", escape(&url), escape(file)),
        None => escape(file),
    };
    Ok(text::captioned("listing", &caption, language, &code))
}

fn anchored(lines: &[&str], name: &str, file: &str) -> Result<String> {
    let find = |kind: &str| -> Vec<usize> {
        let is_match = |line: &str| marker(line) == Some((kind, name));
        (0..lines.len()).filter(|&i| is_match(lines[i])).collect()
    };
    let code = match (&find("ANCHOR")[..], &find("ANCHOR_END")[..]) {
        ([], _) => bail!(
            "{file} has no anchor `{name}`; add `// ANCHOR: {name}` or correct the name"
        ),
        ([first, second, ..], _) | (_, [first, second, ..]) => bail!(
            "anchor `{name}` is doubled in {file}, on lines {} and {}; rename one",
            first + 1,
            second + 1
        ),
        (&[start], &[end]) if start < end => tidy(&lines[start..end]),
        _ => bail!(
            "anchor `{name}` in {file} is unclosed; add `// ANCHOR_END: {name}` after it"
        ),
    };
    ensure!(
        !code.is_empty(),
        "anchor `{name}` in {file} is empty; put its markers around the code"
    );
    Ok(code)
}

fn marker(line: &str) -> Option<(&str, &str)> {
    let line = Some(line.trim()).filter(|line| line.contains("ANCHOR"))?;
    let (_, [kind, name]) = MARKER.captures(line)?.extract();
    Some((kind, name))
}

/// Drops anchor markers and the indentation that all lines share.
fn tidy(lines: &[&str]) -> String {
    let code: Vec<_> = lines.iter().filter(|line| marker(line).is_none()).collect();
    let indents = code.iter().filter(|line| !line.trim().is_empty());
    let indent = indents
        .map(|line| line.len() - line.trim_ascii_start().len())
        .min()
        .unwrap_or(0);
    let code: Vec<_> = code
        .iter()
        .map(|line| line.get(indent..).unwrap_or("").trim_end())
        .collect();
    code.join("\n").trim_matches('\n').to_owned()
}

/// `PACKAGE/EXAMPLE.SCENE`, captioned with the command that prints it.
pub fn log(
    workspace: &Workspace,
    target: &str,
    features: Option<&str>,
) -> Result<String> {
    let (package, name) = split_package(target)?;
    let log = snapshot(workspace, package, name)?;
    let (example, scene) = name
        .split_once('.')
        .context("name a log as PACKAGE/EXAMPLE.SCENE")?;
    let examples = workspace.package(package)?.folder.join("examples");
    // Cargo takes an example from either place.
    let sources = [format!("{example}.rs"), format!("{example}/main.rs")];
    let mut sources = sources
        .iter()
        .flat_map(|file| text::read(&examples.join(file)));
    ensure!(
        sources.any(|source| {
            source
                .split(|c: char| !c.is_alphanumeric() && c != '_')
                .any(|word| word == scene)
        }),
        "no example prints this log; play `{scene}` in {}/{example}.rs",
        workspace.show(&examples)
    );
    let features = features
        .map(|list| format!(" --features {list}"))
        .unwrap_or_default();
    let command =
        format!("cargo run -p {package} --example {example}{features} -- {scene}");
    Ok(text::captioned("log", &escape(&command), "text", &log))
}

/// `PACKAGE/NAME`: a snapshot that no example prints, such as a compiler error.
pub fn output(
    workspace: &Workspace,
    target: &str,
    caption: &str,
    language: &str,
) -> Result<String> {
    let (package, name) = split_package(target)?;
    Ok(text::captioned(
        "log",
        &escape(caption),
        language,
        &snapshot(workspace, package, name)?,
    ))
}

/// The text of an insta snapshot, without its header.
pub fn snapshot(workspace: &Workspace, package: &str, name: &str) -> Result<String> {
    let path = workspace
        .package(package)?
        .folder
        .join(format!("tests/snapshots/{name}.snap"));
    let file = workspace.show(&path);
    let remedy =
        format!("run `cargo test -p {package}` and review it with `cargo insta review`");
    ensure!(
        path.is_file(),
        "snapshot {file} is missing; correct the name, or {remedy}"
    );
    let snapshot = workspace.read(&file)?;
    let body = snapshot
        .split_once("\n---\n")
        .map_or("", |(_, body)| body.trim_end());
    ensure!(!body.is_empty(), "snapshot {file} holds no text; {remedy}");
    Ok(body.to_owned())
}
