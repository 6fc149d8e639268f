//! The chapters' packages and their locked versions, read without running Cargo.

use std::{
    collections::BTreeMap,
    io::ErrorKind,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, anyhow, ensure};
use serde::{Deserialize, de::DeserializeOwned};
use toml::Table;
use walkdir::WalkDir;

use crate::text;

/// The checkout that the book is built from.
pub struct Workspace {
    pub(crate) root: PathBuf,
    pub(crate) manifest: Table,
    pub(crate) packages: BTreeMap<String, Package>,
    pub(crate) bevy: String,
    /// The newest Bevy in the lock file, which `.ci/next-bevy` tests on.
    pub(crate) next_bevy: String,
    locked: Vec<Locked>,
    bench_features: BTreeMap<String, Vec<String>>,
}

/// A crate in `chapters-code/`.
pub(crate) struct Package {
    pub folder: PathBuf,
    pub dependencies: Table,
}

#[derive(Deserialize)]
struct Manifest {
    package: Named,
    #[serde(default)]
    dependencies: Table,
    #[serde(default)]
    features: BTreeMap<String, Vec<String>>,
}

#[derive(Deserialize)]
struct Named {
    name: String,
}

#[derive(Deserialize)]
struct Lock {
    package: Vec<Locked>,
}

#[derive(Deserialize)]
struct Locked {
    name: String,
    version: String,
    /// `name`, or `name version` where the lock file holds several.
    #[serde(default)]
    dependencies: Vec<String>,
}

impl Workspace {
    pub fn load(root: &Path) -> Result<Self> {
        let mut packages = BTreeMap::new();
        let folders = WalkDir::new(root.join("chapters-code")).max_depth(3);
        for entry in folders
            .into_iter()
            .filter_entry(|it| it.file_name() != "target")
        {
            let folder = entry?.into_path();
            if folder.join("Cargo.toml").is_file() {
                let Manifest {
                    package,
                    dependencies,
                    ..
                } = parse(&folder.join("Cargo.toml"))?;
                packages.insert(
                    package.name,
                    Package {
                        folder,
                        dependencies,
                    },
                );
            }
        }
        let locked = parse::<Lock>(&root.join("Cargo.lock"))?.package;
        let bevy = versions(&locked, "bevy")
            .next()
            .context("Cargo.lock has no `bevy`; restore it from git")?;
        // Cargo sorts the lock file by version.
        let next_bevy = versions(&locked, "bevy_ecs").last().unwrap_or(bevy);
        Ok(Self {
            root: root.to_owned(),
            manifest: parse(&root.join("Cargo.toml"))?,
            packages,
            bevy: bevy.to_owned(),
            next_bevy: next_bevy.to_owned(),
            locked,
            bench_features: parse::<Manifest>(&root.join("benches/Cargo.toml"))?.features,
        })
    }

    pub(crate) fn package(&self, name: &str) -> Result<&Package> {
        self.packages.get(name).with_context(|| {
            let names: Vec<_> = self.packages.keys().map(String::as_str).collect();
            format!(
                "there is no package `{name}`; use one of {}",
                names.join(", ")
            )
        })
    }

    /// The folder of a chapter's benchmarks.
    pub(crate) fn benches(&self, package: &str) -> PathBuf {
        self.root.join("benches/benches").join(package)
    }

    /// The packages that a chapter's benchmarks call: its own, and those that its
    /// feature in `benches/Cargo.toml` adds.
    pub(crate) fn benchmarked<'a>(&'a self, package: &'a str) -> Vec<&'a str> {
        let added = self.bench_features.get(package).into_iter().flatten();
        let added = added.filter(|name| self.packages.contains_key(*name));
        added.map(String::as_str).chain([package]).collect()
    }

    /// The packages that have benchmarks.
    pub(crate) fn measured_packages(&self) -> impl Iterator<Item = &str> {
        self.packages
            .keys()
            .map(String::as_str)
            .filter(|name| self.benches(name).is_dir())
    }

    /// The Bevy that a package's own code runs on.
    pub(crate) fn bevy_of(&self, package: &str) -> &str {
        let names = ["bevy", "bevy_ecs"].into_iter();
        let mut versions = names.flat_map(|name| self.locked_dependencies(package, name));
        versions.next().unwrap_or(&self.bevy)
    }

    /// The versions of `dependency` that `package` is locked to.
    pub(crate) fn locked_dependencies(
        &self,
        package: &str,
        dependency: &str,
    ) -> Vec<&str> {
        let entries = self.locked.iter().filter(|locked| locked.name == package);
        entries
            .flat_map(|locked| &locked.dependencies)
            .filter_map(|entry| {
                let mut words = entry.split(' ');
                let name = words.next().filter(|name| *name == dependency)?;
                words.next().or_else(|| versions(&self.locked, name).next())
            })
            .collect()
    }

    /// The text of a file that a page may show, by its path from the root.
    pub(crate) fn read(&self, file: &str) -> Result<String> {
        let path = self.root.join(file);
        ensure!(
            path.is_file(),
            "cannot read {file}; give a file's path from the checkout's root"
        );
        text::read(&inside(&self.root, &path)?).map_err(|error| match error.kind() {
            ErrorKind::InvalidData => anyhow!("{file} is not UTF-8; save it as UTF-8"),
            _ => error.into(),
        })
    }

    /// A path as the book shows it: from the root, with forward slashes.
    pub(crate) fn show(&self, path: &Path) -> String {
        let path = path.strip_prefix(&self.root).unwrap_or(path);
        path.to_string_lossy().replace('\\', "/")
    }
}

/// Where `path` really is. The book is published, so it takes nothing from outside the
/// checkout, or from `.git`, which can hold credentials.
pub(crate) fn inside(root: &Path, path: &Path) -> Result<PathBuf> {
    let (real_root, real) = (fs_err::canonicalize(root)?, fs_err::canonicalize(path)?);
    ensure!(
        real.strip_prefix(real_root)
            .is_ok_and(|rest| !rest.starts_with(".git")),
        "{} is outside the repository, and would be published; move it inside",
        path.strip_prefix(root).unwrap_or(path).display()
    );
    Ok(real)
}

/// Splits `PACKAGE/REST`, which is how pages name a snapshot or a benchmark.
pub(crate) fn split_package(name: &str) -> Result<(&str, &str)> {
    name.split_once('/')
        .with_context(|| format!("`{name}` must start with `PACKAGE/`"))
}

fn versions<'a>(locked: &'a [Locked], name: &str) -> impl Iterator<Item = &'a str> {
    let entries = locked.iter().filter(move |entry| entry.name == name);
    entries.map(|entry| entry.version.as_str())
}

fn parse<T: DeserializeOwned>(path: &Path) -> Result<T> {
    toml::from_str(&text::read(path)?)
        .with_context(|| format!("cannot read {}", path.display()))
}
