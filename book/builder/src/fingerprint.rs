//! Tells whether results still describe the code.

use std::{collections::BTreeSet, path::Path};

use anyhow::{Result, anyhow};
use proc_macro2::{Delimiter, TokenStream, TokenTree};
use sha2::{Digest, Sha256};
use walkdir::WalkDir;

use crate::{Workspace, text};

/// Plays scenes and sets worlds up; no benchmark times it.
const UNMEASURED: &str = "harness";

/// A hash of what decides a chapter's timings: its code and benchmarks, the
/// chapters that it calls, their direct dependencies and the release profile.
/// Comments, layout and line endings do not count.
pub fn fingerprint(workspace: &Workspace, package: &str) -> Result<String> {
    let mut hash = Sha256::new();
    hash_code(workspace, &workspace.root.join("benches/src"), &mut hash)?;
    hash_code(workspace, &workspace.benches(package), &mut hash)?;

    let shared = workspace
        .manifest
        .get("workspace")
        .and_then(|it| it.get("dependencies"));
    let mut versions = BTreeSet::new();
    let mut pending = workspace.benchmarked(package);
    while let Some(name) = pending.pop() {
        let package = workspace.package(name)?;
        hash_code(workspace, &package.folder.join("src"), &mut hash)?;
        for (key, declared) in &package.dependencies {
            let dependency = declared
                .get("package")
                .and_then(|it| it.as_str())
                .unwrap_or(key);
            if !workspace.packages.contains_key(dependency) {
                let inherited = shared.and_then(|shared| shared.get(key));
                let tables = [Some(declared), inherited].into_iter().flatten();
                let features: String = tables
                    .filter_map(|table| table.get("features"))
                    .map(|it| it.to_string())
                    .collect();
                let locked = workspace.locked_dependencies(name, dependency);
                versions.insert([dependency, &locked.join(" "), &features].join(" "));
            } else if dependency != UNMEASURED {
                pending.push(dependency);
            }
        }
    }
    versions.iter().for_each(|version| hash.update(version));

    for name in ["release", "bench"] {
        if let Some(profile) = workspace
            .manifest
            .get("profile")
            .and_then(|it| it.get(name))
        {
            hash.update(profile.to_string());
        }
    }
    Ok(hash.finalize()[..8]
        .iter()
        .map(|byte| format!("{byte:02x}"))
        .collect())
}

fn hash_code(workspace: &Workspace, folder: &Path, hash: &mut Sha256) -> Result<()> {
    for entry in WalkDir::new(folder).sort_by_file_name() {
        let entry = entry?;
        let is_hidden = entry.file_name().to_string_lossy().starts_with('.');
        if !is_hidden && entry.path().extension().is_some_and(|it| it == "rs") {
            let file = workspace.show(entry.path());
            let tokens = text::read(entry.path())?.parse().map_err(|_| {
                anyhow!("{file} is not valid Rust; `cargo check` shows where")
            })?;
            let mut code = file;
            write_code(tokens, &mut code);
            hash.update(code);
        }
    }
    Ok(())
}

/// Writes the tokens without doc comments, which arrive as `#[doc = ".."]`.
fn write_code(tokens: TokenStream, code: &mut String) {
    for token in tokens {
        match token {
            TokenTree::Group(group) => {
                let first = group.stream().into_iter().next();
                if group.delimiter() == Delimiter::Bracket
                    && matches!(first, Some(TokenTree::Ident(name)) if name == "doc")
                    && let Some(before) =
                        code.strip_suffix("#").or(code.strip_suffix("#!"))
                {
                    code.truncate(before.len());
                    continue;
                }
                let (open, close) = match group.delimiter() {
                    Delimiter::Brace => ('{', '}'),
                    Delimiter::Bracket => ('[', ']'),
                    Delimiter::Parenthesis | Delimiter::None => ('(', ')'),
                };
                code.push(open);
                write_code(group.stream(), code);
                code.push(close);
            }
            TokenTree::Punct(mark) => code.push(mark.as_char()),
            word => code.push_str(&format!(" {word} ")),
        }
    }
}
